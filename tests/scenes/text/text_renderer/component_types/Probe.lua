Probe = {}

function Probe:OnUpdate()
    if Application.GetFrame() == 0 then return end
    local actor = Actor.Find("sign")
    local label = actor:GetComponentByKey("a")
    actor:GetComponent("Transform").x = 5
    label.text, label.space = 42, "ui"
    assert(label:Measure() == Text.Measure("42", "", 20))
    local spaced = actor:AddComponent("TextRenderer")
    spaced.text, spaced.line_spacing, spaced.enabled = "a\nb", 1.01, false
    local _, height = Text.Measure("a\nb", { line_spacing = 1.01 })
    assert(select(2, spaced:Measure()) == height)
    if not pcall(function() label.size = 0 end) then print("bad size") end
end
