Probe = {}

function Probe:OnUpdate()
    if Application.GetFrame() == 0 then return end
    local actor = Actor.Find("sign")
    local label = actor:GetComponentByKey("a")
    actor:GetComponent("Transform").x = 5
    label.text, label.space = 42, "ui"
    assert(label:Measure() == Text.Measure("42", "", 20))
    if not pcall(function() label.size = 0 end) then print("bad size") end
end
