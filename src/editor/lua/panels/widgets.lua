---Parts that several panels are made of.
local style = require("style")

local widgets = {}

---A row across a panel or the window.
---@param id string
---@param body function
function widgets.bar(id, body)
    local px = style.px
    local padding = { px(8), px(3), px(6), px(3) }
    UI.Row({ id = id, color = "title", radius = 0, padding = padding, min_height = px(30) }, body)
end

---@param id string
---@param size { width: any, height: any }
---@param body function
function widgets.panel(id, size, body)
    UI.Column(
        { id = id, color = "panel", radius = 0, gap = 0, width = size.width, height = size.height },
        body
    )
end

---@param icon string
---@param tooltip string
---@param disabled boolean?
---@return boolean clicked
function widgets.icon_button(icon, tooltip, disabled)
    local side = style.px(20)
    return UI.Button("", {
        id = icon,
        icon = icon,
        tooltip = tooltip,
        disabled = disabled,
        flat = true,
        focusable = false,
        width = side,
        height = side,
        padding = 0,
    })
end

---What a panel says when it has nothing to show.
---@param text string
function widgets.hint(text)
    UI.Column({ padding = style.px(14), height = "grow" }, function()
        UI.Label(text, { wrap = true, text_color = "muted" })
    end)
end

---Whether every word of a search is in a text, in any letter case.
---@param text string
---@param search string
---@return boolean
function widgets.matches(text, search)
    text = text:lower()
    for word in search:lower():gmatch("%S+") do
        if not text:find(word, 1, true) then return false end
    end
    return true
end

return widgets
