Ear = {}
