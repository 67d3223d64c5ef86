Probe = {}

function Probe:OnStart()
    local coin = Actor.Instantiate("Coin")
    coin:GetComponent("Trace").worth = 5
    print(Actor.Find("coin") == coin, Actor.FindAll("coin")[1]:GetComponent("Trace").worth)
end
