Probe = {}

function Probe:OnStart()
    print(dofile("resources/answer.lua"), loadfile("answer.lua")(), (require("answer")))
end
