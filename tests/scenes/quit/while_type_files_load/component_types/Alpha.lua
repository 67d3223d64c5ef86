Alpha = {}

print("before")
Application.Quit()
print("after")
