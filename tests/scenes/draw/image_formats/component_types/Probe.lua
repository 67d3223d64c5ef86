Probe = {}

function Probe:OnUpdate()
    for i, name in ipairs({ "a", "b", "c", "d", "both", "both.bmp" }) do
        Image.DrawUI(name, 2 * i - 2, 0)
    end
end
