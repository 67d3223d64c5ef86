Probe = {}

function Probe:OnStart()
    _G.spare, _G.destroyed = Actor.Instantiate("link"), 0
    Actor.Destroy(Actor.Instantiate("link"))
end

function Probe:OnUpdate()
    if Application.GetFrame() > 0 then print(_G.destroyed > 0 and _G.destroyed < 20) end
    _G.destroyed = 0
end
