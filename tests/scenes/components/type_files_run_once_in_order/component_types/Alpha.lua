Alpha = {}

print("Alpha", Vector2(3, 4):Length(), Application.GetFrame())
