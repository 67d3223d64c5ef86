Other = {}
