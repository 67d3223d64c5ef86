Plain = {}
