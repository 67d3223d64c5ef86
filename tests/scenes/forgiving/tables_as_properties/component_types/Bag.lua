Bag = {}
