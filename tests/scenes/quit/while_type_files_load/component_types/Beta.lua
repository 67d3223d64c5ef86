Beta = {}

print("next file")
