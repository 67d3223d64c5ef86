return { size = 3 }
