Data = { no = true }
