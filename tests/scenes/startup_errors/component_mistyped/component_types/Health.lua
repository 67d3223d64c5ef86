Health = {}
