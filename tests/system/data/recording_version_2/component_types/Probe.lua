-- run.replay holds hashes of this folder's files, so they must stay as they are.
Probe = {}

function Probe:OnStart()
    print("best " .. io.open("best.txt"):read("n"))
end

function Probe:OnTextInput(text)
    self.typed = (self.typed or "") .. text
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    self.roll, self.time = math.random(1000), os.time()
    Text.Draw(self.roll, frame, 0, "default", 16, 0, 0, 0, 255)
    if frame == 2 then print(frame .. " " .. self.typed) end
    if Input.GetActionDown("jump") then
        print(frame .. " jump at " .. Input.GetMousePosition().x)
        Application.Quit()
    end
end
