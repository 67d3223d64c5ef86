Probe = {}

function Probe:OnStart()
    print(Actor.Instantiate("coin"):GetName(), Audio.Play(3, "beep", false))
    Image.DrawUI("hero", 0, 0)
    Image.DrawUI("cast/foe", 1, 0)
    Text.Draw("hi", 50, 50, "sans", 12, 0, 0, 0, 255)
end
