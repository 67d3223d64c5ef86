---A menu for hosting or joining. It is all that the game knows of the network, and the game plays
---over one without it, from the command line.
---@class Lobby : Component
Lobby = { open = false, address = "127.0.0.1", port = 7777, status = "" }

function Lobby:OnStart()
    Event.Subscribe("lockstep_waiting", self, self.OnWaiting)
    Event.Subscribe("lockstep_end", self, self.OnEnd)
end

---@param event troupe.LockstepWaiting
function Lobby:OnWaiting(event)
    self.status = ("Waiting for the other player on port %d…"):format(event.port)
end

---@param event troupe.LockstepEnd
function Lobby:OnEnd(event)
    self.open, self.status = true, event.message
end

function Lobby:Menu()
    self.address = UI.TextField(self.address, { label = "Host" })
    self.port = UI.NumberField(self.port, { label = "Port", integer = true, min = 0, max = 65535 })
    UI.Row(function()
        if UI.Button("Host", { width = "grow" }) then
            self.status = select(2, Net.HostLockstep(self.port, self.address)) or ""
        end
        if UI.Button("Join", { width = "grow" }) then
            self.status = select(2, Net.JoinLockstep(self.address, self.port)) or "Joining…"
        end
        if UI.Button("Cancel", { width = "grow" }) then
            Net.Close()
            self.open, self.status = false, ""
        end
    end)
    if self.status ~= "" then UI.Label(self.status, { wrap = true }) end
end

function Lobby:OnUpdate()
    if Input.IsControllerConnected(1) and not self.open then return end
    Text.DrawEx("Blue: W A S D        Pink: arrow keys        N: play over the network", 400, 444,
                { size = 14, align = "center", color = "#7f8cc4" })
    self.open = self.open or Input.GetKeyDown("n")
    if not self.open then return end
    UI.Panel({ title = "Play over the network", anchor = "center", width = 380 }, function()
        self:Menu()
    end)
end
