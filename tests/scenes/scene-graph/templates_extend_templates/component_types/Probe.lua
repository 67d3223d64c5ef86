Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    for _, actor in ipairs({ Actor.Instantiate("Boss"), Actor.Find("placed") }) do
        local stats = actor:GetComponentByKey("stats")
        local replaced = actor:GetComponentByKey("a")
        show(actor:GetName(), stats.life, stats.speed, stats.loot, replaced.type)
        list(actor:GetChildren())
        show(actor:GetChildren()[1]:GetComponent("Transform").x)
    end
    local plain = Actor.Instantiate("Enemy")
    show(plain:GetComponent("Stats").life, #plain:GetChildren())
end
