Probe = {}

function Probe.OnStart()
    local shop = Assets.Load("json", "town/shop")
    print(shop.items[2].name, shop.items[2].price, shop.tax)
    print(Assets.Load("json", "town/shop.json") == shop)
    local fresh = Assets.Reload("json", "town/shop")
    print(fresh == shop, fresh == Assets.Load("json", "town/shop"))
    print(Assets.Load("json", "null"), Assets.GetState("json", "null"))
    print(Assets.Load("text", "wide"), #Assets.Load("text", "empty"))
end
