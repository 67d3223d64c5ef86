Early = {}

print(Actor.Find("probe"), #Actor.FindAll("probe"), Input.GetKey("a"))
Camera.SetZoom(2)
Event.Publish("early")
pcall(Scene.GetCurrent)
pcall(Actor.Instantiate, "Late")
pcall(Text.Draw, "early", 0, 0)
