-- A field of sprites, of which 1,000 fill the view and the rest surround it as densely.
Spawner = { count = 100000 }

local COLUMNS, ROWS = 40, 25 -- In the view, which is 6.4 by 3.6 units.

local function place(number, column, row)
    local gem = Actor.Instantiate("Gem")
    local transform = gem:GetComponent("Transform")
    transform.x, transform.y = (column + 0.5) * 6.4 / COLUMNS - 3.2, (row + 0.5) * 3.6 / ROWS - 1.8
    gem:GetComponent("SpriteRenderer").image = "gem" .. number % 8 + 1
end

function Spawner:OnStart()
    local made, spare = 0, self.count - COLUMNS * ROWS
    for row = -115, 139 do
        for column = -180, 219 do
            local in_view = column >= 0 and column < COLUMNS and row >= 0 and row < ROWS
            -- A gap of one cell keeps the neighbours' edges out of the view.
            local beside = column >= -1 and column <= COLUMNS and row >= -1 and row <= ROWS
            if in_view or (not beside and spare > 0) then
                made, spare = made + 1, spare - (in_view and 0 or 1)
                place(made, column, row)
            end
        end
    end
    assert(made == self.count)
end
