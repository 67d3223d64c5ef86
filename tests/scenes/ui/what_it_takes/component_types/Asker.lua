Asker = {}

function Asker:OnUpdate()
    local taken = (UI.WantsMouse() and " mouse" or "") .. (UI.WantsKeyboard() and " keyboard" or "")
    if UI.IsTyping() then taken = taken .. " typing" end
    if taken ~= "" then print(Application.GetFrame() .. taken) end
end
