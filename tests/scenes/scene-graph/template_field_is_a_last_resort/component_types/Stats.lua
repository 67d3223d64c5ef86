Stats = {}
