-- The look of the menus, and the pieces that they share.
UI.SetTheme({
    font = "ember", size = 10, control_height = 20, row_height = 16, gap = 4, label_width = 70,
    panel_background = "ui_panel", button_background = "ui_button", slice = 6, radius = 0,
    text = "#fff1d0", muted = "#a99bc0", accent = "#ffa63d", focus = "#ffd86b",
    selection = "#7a3b52", panel = "#1d1633", title = "#2b2147", popup = "#1d1633",
    field = "#120d22", control = "#3d3060", border = "#5d4b85", backdrop = "#0b0716a0",
    move_sound = "menu_move", accept_sound = "menu_accept", cancel_sound = "menu_move",
})

local Menu = {}

---A dialog with a heading.
---@param heading string
---@param width integer
---@param body fun()
---@return boolean dismissed By Escape or the gamepad's B.
function Menu.Page(heading, width, body)
    local options = { id = heading, width = width, gap = 3, padding = 10, autofocus = true }
    return UI.Modal(options, function()
        UI.Label(heading, { size = 20, align = "center", text_color = "accent" })
        body()
    end)
end

---A row of a table: a name at the left, and figures at the right.
---@param name string
---@param figures (string|number)[]
---@param color? string
function Menu.Figures(name, figures, color)
    UI.Row({ text_color = color }, function()
        UI.Label(name, { width = "grow" })
        for _, figure in ipairs(figures) do UI.Label(figure, { width = 44, align = "right" }) end
    end)
end

---@param seconds number
---@return string
function Menu.Clock(seconds)
    return ("%d:%02d"):format(seconds // 60, seconds // 1 % 60)
end

return Menu
