Probe = {}

local function animator(name)
    return Actor.Find(name):GetComponent("Animator")
end

function Probe:OnStart()
    local brief = animator("brief")
    print((select(2, pcall(brief.Play, brief, "wlak"))))
    local clip = { frames = { 0 }, loop = true, repeats = 1 }
    print((select(2, pcall(brief.AddClip, brief, "bad", clip))))
    brief:Play("walk", function() Actor.Destroy(brief.actor) end)
    self.brief = brief
end

function Probe:OnUpdate()
    if Application.GetFrame() < 3 then return end
    assert(not Actor.Find("brief"))
    self.brief:Restart("walk", error)
    print(animator("alone").playing, animator("no_grid").playing, animator("short").playing)
end
