Probe = {}

function Probe:OnStart()
    print(Scene.GetCurrent(), Actor.Instantiate("items/Coin"):GetName())
    print(Audio.Play(3, "sfx/beep", false))
    Image.DrawUI("cast/hero", 0, 0)
    Text.Draw("hi", 50, 50, "ui/sans", 12, 0, 0, 0, 255)
end
