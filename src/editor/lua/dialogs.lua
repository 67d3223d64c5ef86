---Questions that block the rest of the editor until they are answered.
local native = require("native")
local style = require("style")

---@alias Answer { text: string, color: string?, run: function? }

---@class Dialog
---@field title string
---@field text string?
---@field answers Answer[] The first is the default. Escape gives none of them.
---@field body function? Declares more widgets. Returns true to give the default answer.
---@field width number?

local dialogs = {}

local current = nil ---@type Dialog?
local count = 0

---@return boolean
function dialogs.is_open()
    return current ~= nil
end

---@param dialog Dialog
function dialogs.ask(dialog)
    native.blur()
    current, count = dialog, count + 1
end

---@param title string
---@param text string?
function dialogs.tell(title, text)
    dialogs.ask({ title = title, text = text, answers = { { text = "OK", color = "accent" } } })
end

---Asks for the name of a new file, until `create` accepts it.
---@param title string
---@param text string
---@param name string To start with.
---@param create fun(name: string): any, string?
function dialogs.ask_name(title, text, name, create)
    local dialog, problem = { title = title, text = text }, nil
    function dialog.body()
        name = UI.TextField(name, { id = "name" })
        local submitted = UI.IsSubmitted()
        if problem then UI.Label(problem, { text_color = "danger", wrap = true }) end
        return submitted
    end
    local function open()
        dialogs.ask(dialog)
        UI.SetFocus("name")
    end
    local function try()
        local tidy, done = name:match("^%s*(.-)%s*$"), nil
        if
            tidy == ""
            or ("/" .. tidy):find("/[.#~/]")
            or tidy:find('[%c\\:*?"<>|]')
            or tidy:find("[/~]$")
        then
            problem = "That cannot be the name of a file in a game."
        else
            done, problem = create(tidy)
        end
        if not done then open() end
    end
    dialog.answers = { { text = "Create", color = "accent", run = try }, { text = "Cancel" } }
    open()
end

function dialogs.show()
    local dialog, chosen = current, nil
    if not dialog then return end
    local options = {
        id = count,
        title = dialog.title,
        width = style.px(dialog.width or 420),
        gap = style.px(12),
    }
    local dismissed = UI.Modal(options, function()
        if dialog.text then UI.Label(dialog.text, { wrap = true }) end
        if dialog.body and dialog.body() then chosen = dialog.answers[1] end
        UI.Row({ justify = "end", gap = style.px(8) }, function()
            for _, answer in ipairs(dialog.answers) do
                if UI.Button(answer.text, { color = answer.color, min_width = style.px(84) }) then
                    chosen = answer
                end
            end
        end)
    end)
    if chosen or dismissed then current = nil end
    if chosen and chosen.run then chosen.run() end
end

return dialogs
