Part = {}
