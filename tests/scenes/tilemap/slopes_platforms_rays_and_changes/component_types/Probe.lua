Probe = { touches = 0 }

local function body(name) return Actor.Find(name):GetComponent("Rigidbody") end
local function where(name)
    local at = body(name):GetPosition()
    print(("%s at %.1f %.1f"):format(name, at.x, at.y))
end

local function ray(x, y, options)
    local hit = Physics.Raycast(Vector2(x, y), Vector2(0, 1), 20, options)
    print(hit and ("%s at %.2f, normal %.2f %.2f"):format(hit.actor:GetName(), hit.point.y,
        math.abs(hit.normal.x), hit.normal.y) or "nothing")
end

function Probe:OnCollisionEnter() self.touches = self.touches + 1 end

function Probe:OnStart()
    local map = self.actor:GetComponent("Tilemap")
    ray(1.25, 0)
    ray(11.5, 0, { layers = "ground" })
    ray(13.5, 0)
    ray(13.5, 0, { layers = "default" })
    self.steps = {
        [150] = function()
            where("slider")
            where("jumper")
            print(body("ghost"):GetPosition().y > 10, self.touches >= 3)
            body("jumper"):DropThrough()
            map:SetTile("ground", 5, 4, 1) -- The outline under the sleeper is made anew.
            map:SetTile("ground", 5, 4, 0)
            map:SetTile("ground", 12, 4, 1)
            ray(12.5, 0)
        end,
        [250] = function()
            where("jumper")
            print("digging", body("sleeper"):IsAwake())
            map:SetTile("ground", 6, 5, 0)
        end,
        [310] = function()
            print(body("sleeper"):GetPosition().y > 7)
            map.solid = false
            ray(12.5, 0)
        end,
    }
end

function Probe:OnUpdate()
    local step = self.steps[Application.GetFrame()]
    if step then step() end
end
