Link = {}

function Link:OnDestroy()
    _G.destroyed = _G.destroyed + 1
    local old = _G.spare
    _G.spare = Actor.Instantiate("link")
    Actor.Destroy(old)
end
