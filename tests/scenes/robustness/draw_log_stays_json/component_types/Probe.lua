Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        pcall(Image.Draw, "dot", 0 / 0, 1 / 0)
        pcall(Image.DrawPixel, -1 / 0, 0 / 0, 0, 0, 0, 0)
        pcall(Text.Draw, "\0\1\t\xff\xc3\xed\xa0\x80", 0, 0)
    else
        Text.Draw("next", 0, 0)
    end
end
