---@meta
-- What the functions of `UI` take.

---@alias troupe.WidgetId string|number
---@alias troupe.Length number|"fit"|"grow"|string
---@alias troupe.Anchor
---| "top_left"
---| "top"
---| "top_right"
---| "left"
---| "center"
---| "right"
---| "bottom_left"
---| "bottom"
---| "bottom_right"

---@class troupe.WidgetOptions
---Pixels; `"fit"` the content; `"grow"` to an equal share of what is left; or a share of the
---parent, as `"30%"`. Default: its content.
---@field width? troupe.Length
---Pixels; `"fit"` the content; `"grow"` to an equal share of what is left; or a share of the
---parent, as `"30%"`. Default: its content.
---@field height? troupe.Length
---@field min_width? number # Limits on its size. Default: none.
---@field max_width? number # Limits on its size. Default: none.
---@field min_height? number # Limits on its size. Default: none.
---@field max_height? number # Limits on its size. Default: none.
---One number, or `{left, top, right, bottom}`. Default: the theme's in a panel, 0 in a row or
---column.
---@field padding? troupe.Edges
---Takes it out of the flow, to its parent's or the screen's `"top_left"`, `"top"`, `"top_right"`,
---`"left"`, `"center"`, `"right"`, `"bottom_left"`, `"bottom"` or `"bottom_right"`. Default: none.
---@field anchor? troupe.Anchor
---@field margin? number # Keeps an anchored widget this far from the edges. Default: 0.
---Move it right and down from its anchor, which is `"top_left"` unless given. Default: 0.
---@field x? number
---Move it right and down from its anchor, which is `"top_left"` unless given. Default: 0.
---@field y? number
---A colour, or the name of one in the [theme](#themes), such as `"danger"`. Default: the theme's.
---@field color? troupe.Color
---A colour, or the name of one in the [theme](#themes), such as `"danger"`. Default: the theme's.
---@field text_color? troupe.Color
---@field font? string # Of its text. Default: the theme's.
---@field size? number # Of its text. Default: the theme's.
---@field radius? number # Of its corners. Default: the theme's, but 0 in a row or column.
---@field tooltip? string # Text to show when the pointer or the focus rests on it. Default: none.
---@field disabled? boolean # It fades and does not react. Default: `false`.
---@field id? troupe.WidgetId # Its [identity](#identity). Default: none.
---Whether [keys and gamepads](#keyboard-and-gamepad) can reach it. Default: `true`, but not for a
---splitter.
---@field focusable? boolean
---Takes the [focus](#keyboard-and-gamepad), and keeps it from being lost. Default: `false`.
---@field autofocus? boolean

---@class troupe.BoxOptions : troupe.WidgetOptions
---@field gap? number # Between children. Default: the theme's.
---Across the box: `"start"`, `"center"`, `"end"` or `"stretch"`. A row centres widgets and
---stretches containers unless told. Default: `"stretch"` in a column.
---@field align? "start"|"center"|"end"|"stretch"
---Along it: `"start"`, `"center"` or `"end"`. Default: `"start"`.
---@field justify? "start"|"center"|"end"
---Scrolls along it when the children do not fit. Give it a size, or a limit. Default: `false`.
---@field scroll? boolean
---While it is scrolled to the end, it stays there as it fills, like a log. Default: `false`.
---@field follow? boolean
---An image to stretch behind it, all but a border `slice` pixels thick. Default: none.
---@field background? string
---An image to stretch behind it, all but a border `slice` pixels thick. Default: the theme's.
---@field slice? number

---@class troupe.PanelOptions : troupe.BoxOptions
---@field title? string # A heading.
---@field flat? boolean # Drops the border.

---@class troupe.ListOptions : troupe.WidgetOptions
---@field row_height? number # In pixels.
---@field gap? number # In pixels.
---@field follow? boolean # Stays at the end as it fills.
---@field background? string # An image to stretch behind it.
---@field slice? number # The thickness of that image's border.

---@class troupe.CustomOptions : troupe.WidgetOptions
---@field gap? number # Between children.
---@field align? "start"|"center"|"end"|"stretch" # Across the area.
---@field justify? "start"|"center"|"end" # Along the area.
---@field capture_scroll? boolean # Containers around it do not scroll.

---@class troupe.LabelOptions : troupe.WidgetOptions
---@field wrap? boolean # Breaks lines to fit.
---@field align? troupe.TextAlign # Of the text.

---@class troupe.ButtonOptions : troupe.WidgetOptions
---@field selected? boolean # Shows it as on.
---@field flat? boolean # No background at rest.
---@field background? string # An image to stretch behind it.
---@field slice? number # The thickness of that image's border.
---@field icon? string # An image's name.
---@field align? troupe.TextAlign # Of the text.

---@class troupe.CaptionOptions : troupe.WidgetOptions
---@field label? string # A caption at the left.
---@field detail? string|number # A second, fainter text.

---@class troupe.SliderOptions : troupe.CaptionOptions
---@field step? number # Between values.
---@field integer? boolean # Whole numbers only.

---@class troupe.NumberFieldOptions : troupe.SliderOptions
---@field min? number # Limits on the value.
---@field max? number # Limits on the value.

---@class troupe.TextFieldOptions : troupe.CaptionOptions
---@field placeholder? string # Shown while it is empty.
---@field max_length? integer # In characters.
---@field keep_focus? boolean # Goes on typing after Enter.

---@class troupe.DropdownOptions : troupe.CaptionOptions
---@field placeholder? string # Shown when the index names no item.

---@class troupe.ItemOptions : troupe.WidgetOptions
---@field icon? string # An image's name.
---@field detail? string|number # A second, fainter text.

---@class troupe.MenuItemOptions : troupe.ItemOptions
---@field checked? boolean # Shows a tick.

---@class troupe.SelectableOptions : troupe.ItemOptions
---@field selected? boolean # Shows it as chosen.
---@field depth? integer # Of indentation.
---@field select_on_focus? boolean # Arriving by key counts as a click.

---@class troupe.HeaderOptions : troupe.ItemOptions
---@field default_open? boolean # Whether it is open at first.
---@field open? boolean # Whether it is open, in place of what it remembers.

---@class troupe.TreeNodeOptions : troupe.HeaderOptions, troupe.SelectableOptions
---@field leaf? boolean # It cannot open.

---@class troupe.SplitterOptions : troupe.WidgetOptions
---@field min? number # Limits on the size.
---@field max? number # Limits on the size.
---@field flat? boolean # No line at rest.

---@class troupe.CustomArea
---@field x number # Its rectangle on the screen, as last drawn.
---@field y number # Its rectangle on the screen, as last drawn.
---@field w number # Its rectangle on the screen, as last drawn.
---@field h number # Its rectangle on the screen, as last drawn.
---@field mouse_x number # The pointer, from its corner.
---@field mouse_y number # The pointer, from its corner.
---@field delta_x number # How far the pointer moved in this frame.
---@field delta_y number # How far the pointer moved in this frame.
---@field hovered boolean # The pointer is over it, and nothing is in between.
---For a press of any button that began on it, wherever the pointer has gone since.
---@field pressed boolean
---For a press of any button that began on it, wherever the pointer has gone since.
---@field held boolean
---For a press of any button that began on it, wherever the pointer has gone since.
---@field released boolean
---For a press of any button that began on it, wherever the pointer has gone since.
---@field double_clicked boolean
---@field button? integer # The button of that press, or `nil`.
---The wheel's movement over it. With the option `capture_scroll`, containers around it do not
---scroll.
---@field scroll number
---@field focused boolean # It was the last thing clicked.

---@class troupe.Theme
---@field panel? troupe.Color # Behind a panel. Default: `"#21242c"`.
---@field title? troupe.Color # Behind a panel's heading. Default: `"#2a2e38"`.
---@field popup? troupe.Color # Behind a menu. Default: `"#2c303b"`.
---@field field? troupe.Color # Behind a field. Default: `"#16181e"`.
---Of buttons. The colours for hovering and pressing are worked out from those of the surfaces.
---Default: `"#383e4c"`.
---@field control? troupe.Color
---@field border? troupe.Color # Of borders. Default: `"#3a3f4d"`.
---@field text? troupe.Color # The colour of text. Default: `"#e2e5ec"`.
---@field muted? troupe.Color # The colour of captions and details. Default: `"#939bad"`.
---@field accent? troupe.Color # The colour of what is on. Default: `"#4c7df0"`.
---@field selection? troupe.Color # The colour of selected rows and text. Default: `"#31477c"`.
---@field focus? troupe.Color # The colour of the focus ring. Default: `"#9dbbff"`.
---@field success? troupe.Color # Colours for scripts to name. Default: `"#4cc38a"`.
---@field warning? troupe.Color # Colours for scripts to name. Default: `"#f0b849"`.
---@field danger? troupe.Color # Colours for scripts to name. Default: `"#e5555a"`.
---@field shadow? troupe.Color # Around pop-ups. Default: `"#00000070"`.
---@field backdrop? troupe.Color # Over what is behind a dialog. Default: `"#08090ca0"`.
---@field font? string # A name in `fonts/`, or `""` for the built-in font. Default: `""`.
---@field size? number # Of text. Default: 13.
---@field control_height? number # The least for buttons and fields. Default: 26.
---@field row_height? number # The least for rows and menu items. Default: 24.
---@field padding? number # In panels. Default: 10.
---@field gap? number # Between widgets. Default: 6.
---@field indent? number # For a level of a tree. Default: 16.
---@field label_width? number # For captions. Default: 90.
---@field radius? number # Of corners. Default: 5.
---@field border_width? number # Of borders. Default: 1.
---@field panel_background? string # An image to use in place of flat colour. Default: `""`.
---@field button_background? string # An image to use in place of flat colour. Default: `""`.
---@field slice? number # The thickness of the borders of those images. Default: 8.
---A clip for when a key or gamepad moves the focus, or a slider takes a step. Default: `""`.
---@field move_sound? string
---@field accept_sound? string # A clip for when a widget is clicked or pressed. Default: `""`.
---A clip for when Escape or the gamepad's B backs out of something. Default: `""`.
---@field cancel_sound? string
