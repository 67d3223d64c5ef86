Probe = {}

function Probe:OnStart()
    Camera.SetPosition(2, 1)
    local map = self.actor:GetComponent("Tilemap")
    print(map:GetTile("ground", 1, 0), map:GetTileFlips("ground", 1, 0))
    print(map:GetObject(1).tile, map:GetObject(1).flip_x, map:GetObject(1).flip_y)
    map:SetTile("ground", 3, 0, 1, { flip_x = true, flip_diagonal = true })
    map:SetTile("ground", 3, 1, 2147483649)
end
