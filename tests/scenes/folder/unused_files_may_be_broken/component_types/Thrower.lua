Thrower = {}

error("while loading")
