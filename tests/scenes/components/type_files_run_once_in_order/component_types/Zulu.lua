Zulu = {}

print("Zulu")
