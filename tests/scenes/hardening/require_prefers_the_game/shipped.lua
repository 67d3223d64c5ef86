return "game"
