Part = { size = 1 }

function Part.Ring() end
