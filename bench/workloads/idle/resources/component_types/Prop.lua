Prop = { number = 0 }
