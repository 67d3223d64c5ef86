Spell = { type = "fire" }
