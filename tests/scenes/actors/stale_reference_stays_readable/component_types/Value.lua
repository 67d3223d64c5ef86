Value = {}
