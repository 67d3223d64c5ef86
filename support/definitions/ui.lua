---@meta
-- The immediate-mode toolkit. Its option tables are in ui_options.lua.

---@class troupe.UI
UI = {}

---Shows text. Options: `wrap`, `align`. Text that does not fit or wrap ends in "…". With a `color`
---it is a badge.
---@param text any
---@param options? troupe.LabelOptions
function UI.Label(text, options) end

---A button. Returns whether it was clicked. Options: `icon`, `selected`, `flat`, `align`,
---`background`, `slice`.
---@param text any
---@param options? troupe.ButtonOptions
---@return boolean
function UI.Button(text, options) end

---Shows an image, which keeps its proportions. `color` tints it.
---@param name string
---@param options? troupe.WidgetOptions
function UI.Image(name, options) end

---A button that shows an image. Returns whether it was clicked. Options: `selected`, `flat`,
---`background`, `slice`.
---@param name string
---@param options? troupe.ButtonOptions
---@return boolean
function UI.ImageButton(name, options) end

---A switch for a boolean. Returns value, changed. Options: `label`, `detail`.
---@param text any
---@param value boolean?
---@param options? troupe.CaptionOptions
---@return boolean, boolean
function UI.Toggle(text, value, options) end

---A handle to drag along a range. Returns value, changed, finished. Options: `label`, `detail`,
---`step`, `integer`.
---@param value number
---@param min number
---@param max number
---@param options? troupe.SliderOptions
---@return number, boolean, boolean
function UI.Slider(value, min, max, options) end

---A number to drag or type. Returns value, changed, finished. Options: `label`, `detail`, `min`,
---`max`, `step`, `integer`.
---@param value number
---@param options? troupe.NumberFieldOptions
---@return number, boolean, boolean
function UI.NumberField(value, options) end

---A line of text to edit. Returns text, changed, finished. Options: `label`, `detail`,
---`placeholder`, `max_length`, `keep_focus`.
---@param text string
---@param options? troupe.TextFieldOptions
---@return string, boolean, boolean
function UI.TextField(text, options) end

---A choice from a list that opens. Returns index, changed. Options: `label`, `detail`,
---`placeholder`.
---@param index integer?
---@param items (string|number)[]
---@param options? troupe.DropdownOptions
---@return integer, boolean
function UI.Dropdown(index, items, options) end

---A row of tabs. Returns index, changed.
---@param index integer
---@param items (string|number)[]
---@param options? troupe.WidgetOptions
---@return integer, boolean
function UI.Tabs(index, items, options) end

---A row that can be chosen. Returns whether it was clicked. Options: `selected`, `icon`, `detail`,
---`depth`, `select_on_focus`.
---@param text any
---@param options? troupe.SelectableOptions
---@return boolean
function UI.Selectable(text, options) end

---Shows a bar that is filled from 0 to 1. Options: `label`, `detail`.
---@param fraction number
---@param options? troupe.CaptionOptions
function UI.Progress(fraction, options) end

---A bar that resizes its neighbours. Returns size, changed, finished. Options: `min`, `max`,
---`flat`. `size` is that of the widget before it, or if that one grows, of the one after.
---@param size number
---@param options? troupe.SplitterOptions
---@return number, boolean, boolean
function UI.Splitter(size, options) end

---Draws a dividing line.
---@param options? troupe.WidgetOptions
function UI.Separator(options) end

---Leaves room. Without a length it grows.
---@param pixels? number
function UI.Space(pixels) end

---Lays its children out from left to right. It takes the [box options](#layout).
---@param options troupe.BoxOptions
---@param body function
---@overload fun(body: function)
function UI.Row(options, body) end

---Lays its children out from top to bottom. It takes the box options.
---@param options troupe.BoxOptions
---@param body function
---@overload fun(body: function)
function UI.Column(options, body) end

---A column with a background. Options: `title`, `flat`.
---@param options troupe.PanelOptions
---@param body function
---@overload fun(body: function)
function UI.Panel(options, body) end

---Calls `body(i)`, inside a row, for the rows in view only. Options: `row_height`, `gap`, `follow`,
---`background`, `slice`.
---@param count integer
---@param options troupe.ListOptions
---@param body fun(i: integer)
---@overload fun(count: integer, body: fun(i: integer))
function UI.List(count, options, body) end

---A heading that folds what is under it. Returns whether it is open. Options: `default_open`,
---`open`, `icon`, `detail`.
---@param text any
---@param options? troupe.HeaderOptions
---@param body? function
---@return boolean
---@overload fun(text: any, body: function): boolean
function UI.Header(text, options, body) end

---A row of a tree, which folds its children. Returns clicked, open. It takes the options of
---`Header` and `Selectable`, and `leaf`.
---@param text any
---@param options? troupe.TreeNodeOptions
---@param body? function
---@return boolean, boolean
---@overload fun(text: any, body: function): boolean, boolean
function UI.TreeNode(text, options, body) end

---A [custom area](#custom-areas), in which `body(area)` draws.
---@param options troupe.CustomOptions
---@param body fun(area: troupe.CustomArea)
---@overload fun(body: fun(area: troupe.CustomArea))
function UI.Custom(options, body) end

---A button that opens a menu; inside a menu, a submenu. Returns whether it is open.
---@param text any
---@param options troupe.MenuItemOptions
---@param body function
---@return boolean
---@overload fun(text: any, body: function): boolean
function UI.Menu(text, options, body) end

---A menu for a right click on the last widget. Returns whether it is open.
---@param options troupe.BoxOptions
---@param body function
---@return boolean
---@overload fun(body: function): boolean
function UI.ContextMenu(options, body) end

---A menu that `UI.OpenPopup` opens. Returns whether it is open.
---@param id troupe.WidgetId
---@param options troupe.BoxOptions
---@param body function
---@return boolean
---@overload fun(id: troupe.WidgetId, body: function): boolean
function UI.Popup(id, options, body) end

---A panel that blocks all others for as long as it is declared. Unless told, it is centred, and 280
---to 480 pixels wide. Returns true on Escape.
---@param options troupe.PanelOptions
---@param body function
---@return boolean
---@overload fun(body: function): boolean
function UI.Modal(options, body) end

---Returns whether it was clicked, and closes the menus if so. Options: `checked`, `icon`, `detail`.
---@param text any
---@param options? troupe.MenuItemOptions
---@return boolean
function UI.MenuItem(text, options) end

---Opens that `Popup` at the pointer, or under the focus.
---@param id troupe.WidgetId
function UI.OpenPopup(id) end

---Closes the menus.
function UI.ClosePopups() end

---Brings a list's row into view, or scrolls another container to that many pixels. `math.huge` is
---the end.
---@param id troupe.WidgetId
---@param place number
function UI.ScrollTo(id, place) end

---Whether the pointer is over a panel or a control, or a menu or dialog is open. A drag belongs to
---the side on which it began, up to the frame of its release.
---@return boolean
function UI.WantsMouse() end

---Whether keys and gamepads are working a widget, a menu or a dialog, including the frame of the
---key that ends that.
---@return boolean
function UI.WantsKeyboard() end

---Whether a field is being edited. Use this one to hold back shortcuts.
---@return boolean
function UI.IsTyping() end

---While it is off, widgets look as usual but take no presses, wheel or text. It outlasts scenes. At
---first on.
---@param on boolean
function UI.SetInteractive(on) end

---While it is off, widgets look as usual but take no presses, wheel or text. It outlasts scenes. At
---first on.
---@return boolean
function UI.IsInteractive() end

---Whether the pointer is over the last widget.
---@return boolean
function UI.IsHovered() end

---Whether the last widget has the focus.
---@return boolean
function UI.IsFocused() end

---True in the frame of the press.
---@return boolean
function UI.IsDoubleClicked() end

---True in the frame of the press.
---@return boolean
function UI.IsRightClicked() end

---True when Enter ends the edit of a field.
---@return boolean
function UI.IsSubmitted() end

---`{x, y, w, h}` as it was last drawn; zeros in its first frame.
---@return troupe.Box
function UI.GetBounds() end

---Lets the player drag `value` from it, and returns true when that starts. The option `label` is
---shown by the pointer.
---@param kind string
---@param value any
---@param options? { label: string? }
---@return boolean
function UI.DragSource(kind, value, options) end

---The value and `"before"`, `"inside"` or `"after"`, when one of that kind is dropped on it. The
---options `inside` (true) and `between` (false) say which it accepts.
---@param kind string
---@param options? { inside: boolean?, between: boolean? }
---@return any, "before"|"inside"|"after"
function UI.DropTarget(kind, options) end

---Gives the focus to the widget with that `id`, or with none takes it away.
---@param id? troupe.WidgetId
function UI.SetFocus(id) end

---`"dark"` and `"light"` start afresh. A table changes the keys that it has.
---@param theme "dark"|"light"|troupe.Theme
function UI.SetTheme(theme) end

---Returns all the keys of the theme.
---@return troupe.Theme
function UI.GetTheme() end
