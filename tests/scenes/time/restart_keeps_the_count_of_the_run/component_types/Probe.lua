Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if Input.GetKeyDown("r") then
        log("restart")
        Application.Restart()
    end
    Image.DrawPixel(frame, 0, 255, 0, 0, 255)
end
