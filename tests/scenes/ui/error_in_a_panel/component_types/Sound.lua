Sound = {}

function Sound:OnUpdate()
    Draw.Rect(0, 1, 1, 1, { space = "ui", color = "#ffff00" })
    for _, body in ipairs({ error, coroutine.yield }) do
        local options = { x = 2, width = 2, height = 1, color = "#0000ff" }
        assert(not coroutine.resume(coroutine.create(UI.Row), options, body))
    end
    UI.Row({ anchor = "bottom_right", width = 2, height = 1, color = "#00ff00" }, function() end)
    if UI.IsRightClicked() then print("clicked") end
end
