Probe = {}

local function box(name, options)
    UI.Button("", options)
    Probe.Show(name)
end

function Probe.Show(name)
    local rect = UI.GetBounds()
    if not name or rect.w == 0 then return end
    print(table.concat({ name, rect.x, rect.y, rect.w, rect.h }, " "))
end

function Probe:OnUpdate()
    UI.Panel({ width = 300 }, function()
        UI.Row(function()
            box("fixed", { width = 50 })
            box("capped", { width = "grow", max_width = 40 })
            box("share", { width = "25%" })
            box("grown", { width = "grow" })
        end)
        box("stretched")
        UI.Row({ justify = "end" }, function()
            box("tall", { width = 30, height = 24 })
            box("at the end", { width = 30, height = 10 })
        end)
    end)
    self.Show("panel")
    UI.Row({ width = 100, gap = 0 }, function()
        box("first third", { width = "grow", height = 5 })
        box(nil, { width = "grow", height = 5 })
        box("last third", { width = "grow", height = 5 })
    end)
    UI.Column({ anchor = "bottom_right", margin = 4, padding = 5 }, function()
        box("inside", { width = 40 })
    end)
    self.Show("corner")
    box("moved", { anchor = "center", x = 5, y = -5, width = 20, height = 10 })
end
