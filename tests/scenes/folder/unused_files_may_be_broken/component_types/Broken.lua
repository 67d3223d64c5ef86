Broken = = {}
