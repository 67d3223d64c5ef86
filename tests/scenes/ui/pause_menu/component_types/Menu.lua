Menu = {}

function Menu:OnStart()
    Time.SetExempt(self.actor)
end

function Menu:OnUpdate()
    if not Time.IsPaused() then return end
    UI.Column({ autofocus = true }, function()
        UI.Button("Stay")
        if UI.Button("Resume") then
            print("resumed in frame " .. Application.GetFrame())
            Time.Resume()
        end
    end)
end
