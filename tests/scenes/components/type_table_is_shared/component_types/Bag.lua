Bag = { items = {}, size = 1 }
