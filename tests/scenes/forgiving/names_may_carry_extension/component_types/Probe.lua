Probe = {}

function Probe:OnStart()
    Actor.Instantiate("Coin.template")
    print(#Actor.FindAll("coin"), Audio.Play(3, "beep.wav", false))
    Image.Draw("hero.png", 0, 0)
    Text.Draw("hi", 0, 0, "sans.ttf", 12, 0, 0, 0, 255)
    Scene.Load("next.scene")
end
