Probe = {}

function Probe:OnStart()
    Camera.SetPosition(0.1, "2", "extra")
    print(Camera.GetPositionX(), Camera.GetPositionY())
    for _, call in ipairs({
        function() Camera.SetPosition(1, nil) end,
        function() Camera.SetZoom() end,
        function() Camera.SetPosition("left", 1) end,
        function() Image.DrawPixel(0, 0, {}, 0, 0, 0) end,
    }) do
        Debug.LogError(select(2, pcall(call)))
    end
    print(Camera.GetPositionX(), Camera.GetPositionY())
end
