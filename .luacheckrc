std = "lua54"
max_line_length = 100
include_files = { "resources/**/*.lua", "examples/**/*.lua", "bench/**/*.lua", "tests/**/*.lua",
                  "support/**/*.lua", "src/**/*.lua" }

read_globals = {
    "Actor", "Application", "Assets", "Audio", "Camera", "Debug", "Event", "Image", "Input",
    "Matrix", "Mods", "Physics", "Rect", "Save", "Scene", "Text", "Time", "Timer", "Tween",
    "Vector2",
    "UI", "Wait", "Paths",
    "Canvas", "Draw", "Net",
    table = { fields = { "supersort" } },
}

-- A component file defines a global that only the engine reads, and its callbacks get `self`
-- whether they need it or not.
files["**/component_types/**/*.lua"] = {
    allow_defined_top = true,
    ignore = { "131", "212/self" },
}

-- These declare the API's globals, with functions that have no body.
files["support/definitions"] = { ignore = { "11.", "12.", "131", "14.", "21.", "241", "431" } }

-- Broken on purpose.
exclude_files = { "tests/scenes/**/Broken*.lua", "tests/scenes/**/._*.lua" }
