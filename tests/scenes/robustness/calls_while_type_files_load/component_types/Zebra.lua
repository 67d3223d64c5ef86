Zebra = {}
