Probe = {}

function Probe:OnStart()
    Camera.SetPosition(2, 1)
    local map = self.actor:GetComponent("Tilemap")
    Application.AddTask("update", function()
        local frame = Application.GetFrame()
        if frame == 1 then
            map:SetLayerVisible("front", false)
            Time.Pause()
        elseif frame == 2 then
            map:SetTile("back", 3, 1, 2)
        elseif frame == 3 then
            map.map = "" -- What is held on screen must outlive the map's use.
        end
    end)
end
