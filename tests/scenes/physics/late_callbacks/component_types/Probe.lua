local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    wait(60)
    local function report(self, collision)
        print(self.actor:GetName() .. " and " .. collision.other:GetName())
    end
    local plain = Actor.Find("a"):GetComponent("Plain")
    plain.OnTriggerEnter, plain.OnTriggerExit = report, report
    rawset(_G.Other, "OnTriggerExit", report)
    Actor.Find("c"):AddComponent("Log")
    Actor.Find("d"):GetComponent("Plain").OnCollisionExit = report
    wait(5)
    for _, name in ipairs({ "a", "b", "c", "d" }) do
        print("moving " .. name)
        body(name):SetPosition(body(name):GetPosition() + Vector2(0, -5))
        body(name):Wake()
        wait(3)
    end
    print("back")
    body("a"):SetPosition(Vector2(0, 0))
    wait(3)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
