Broken = {}
Broken = = 1
