Probe = {}

function Probe:OnStart()
    local sprite = Actor.Find("thing"):GetComponent("SpriteRenderer")
    for _, write in ipairs({
        { "image", "qaud" }, { "region", { -1, 0, 1, 1 } }, { "parallax", 1e9 }, { "order", "top" },
    }) do
        print((select(2, pcall(function() sprite[write[1]] = write[2] end)):gsub("^.-:%d+: ", "")))
    end
    print(sprite.image, sprite.region)
    sprite.region = { x = 1, y = 0, w = 2, h = 2 }
end
