Probe = {}

local function overwrite(path, text)
    for _, root in ipairs({ "", "resources/" }) do
        local file <close> = io.open(root .. path, "w")
        if file then file:write(text) end
    end
end

function Probe:OnStart()
    overwrite("scenes/next.scene", '{ "actors": [] }')
    overwrite("actor_templates/Coin.template", '{ "name": "forged" }')
    overwrite("actor_templates/New.template", "{}")
    overwrite("images/hero.png", "forged")
    print(Actor.Instantiate("Coin"):GetName(), (pcall(Actor.Instantiate, "New")))
    Image.DrawUI("hero", 0, 0)
    Scene.Load("next")
end
