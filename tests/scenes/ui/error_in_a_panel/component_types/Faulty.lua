Faulty = {}

function Faulty:OnUpdate()
    UI.Row({ width = 2, height = 1, color = "#ff0000" }, function()
        UI.Custom({ width = 1, height = 1 }, function()
            error("on purpose")
        end)
    end)
end
