-- Says when a frame has been shown, then quits. With --uncapped, that is by the second update.
FirstFrame = {}

function FirstFrame:OnUpdate()
    if Application.GetFrame() == 1 then
        Debug.Log("shown")
        Application.Quit()
    end
end
