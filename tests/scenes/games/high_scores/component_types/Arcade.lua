Arcade = {}

-- By frame.
local SCORES = {
    { name = "cy", points = 50 },
    { name = "bo", points = 80 },
    { name = "al", points = 50 },
    { name = "bo", points = 20 },
    { name = "cy", points = 90 },
}

function Arcade:OnUpdate()
    local score = SCORES[Application.GetFrame()]
    if score then Event.Publish("score", score) end
end
