"""Holds support/definitions/ to what the engine registers, and the manual to the definitions."""

import re
import subprocess
import sys
import unittest

from support.engine_case import EngineCase
from support.pages import (
    DECLARATIONS,
    ENTRIES,
    ROOT,
    functions_with_options,
    option_keys,
    write_reference,
)

SOURCES = {path: path.read_text("utf-8") for path in (ROOT / "src").rglob("*.c")}

# Prints each member of the API as the definitions name it. It needs --trust for the metatables.
PROBE = """
local Test = require("troupe.test")
local STOCK = "concat insert move pack remove sort unpack"

local function list(owner, members, method_mark)
    for name, value in pairs(members) do
        local mark = type(value) == "function" and method_mark or "."
        local stock = owner == "table" and STOCK:find(name)
        if not stock and name ~= "enabled" then print(owner .. mark .. name) end
    end
end

-- Members are in __index, or in the first upvalue of a function there.
local function list_class(name, metatable)
    local index = metatable.__index
    if type(index) == "function" then index = select(2, debug.getupvalue(index, 1)) end
    if index then list(name, index, ":") end
end

Test.Case("probe", function()
    for name, members in pairs(require("troupe")) do list(name, members, ".") end
    list("Tables", require("troupe"), ".")
    list("Test", Test, ".")
    local actor = Test.True(Actor.Find("probe"))
    list_class("Actor", debug.getmetatable(actor))
    list_class("Vector2", debug.getmetatable(Vector2()))
    for name in ("%s"):gmatch("%%S+") do
        list_class(name, debug.getmetatable(actor:AddComponent(name)))
    end
    for name, value in pairs(debug.getregistry()) do
        local sealed = type(value) == "table" and rawget(value, "__metatable") == false
        if sealed and type(name) == "string" then list_class(name, value) end
    end
end)
"""

# Prints the keys that each function takes: those that it does not refuse like a made-up one.
OPTIONS_PROBE = """
local Test = require("troupe.test")
local function nothing() end

local function probe(name, call)
    local function complaint(key) return select(2, pcall(call, { [key] = true })) or "" end
    local example = complaint("zzzzzzzz")
    local refusal = Test.True(example:match("(%%a+ %%a+ ')zzzzzzzz"), name .. ": " .. example)
    for key in ("%s"):gmatch("%%S+") do
        local refused = complaint(key):find(refusal .. key .. "'", 1, true)
        if not refused then name = name .. " " .. key end
    end
    print(name)
end

Test.Case("probe", function()
    Canvas.Create("x", 1, 1)
    local map = Actor.Find("probe"):AddComponent("Tilemap")
    map.map = "x"
%s
end)
"""
EMPTY_MAP = {
    "orientation": "orthogonal",
    "width": 2,
    "height": 2,
    "tilewidth": 8,
    "tileheight": 8,
    "tilesets": [],
    "layers": [{"type": "tilelayer", "name": "x", "width": 2, "height": 2, "data": [0] * 4}],
}
# An argument for each type, by how its name starts.
ARGUMENTS = {
    "number": "1",
    "integer": "0",
    "boolean": "true",
    "fun": "nothing",
    "troupe.Vector": "Vector2(1, 1)",
    "troupe.Pair[]": "{ 0, 0, 1, 0, 0, 1 }",
    "troupe.TweenTarget": "{ 1 }",
    "table": "{ 2 }",
    "(": "{ 1 }",
    "Tilemap": "map",
    "": '"x"',
}
# Queries ignore an unknown key, a sequence shares its options' class with tweens, and Test's
# functions cannot be called at will.
NOT_PROBED = ("Physics.", "Tween.Sequence", "Test.")


def option_calls():
    """For each function with an `options` table: its name, a call in Lua, and the keys declared."""
    for name, types in functions_with_options():
        if not name.startswith(NOT_PROBED):
            arguments = [
                p if p == "options" else next(v for k, v in ARGUMENTS.items() if t.startswith(k))
                for p, t in types.items()
            ]
            yield name, f"{name}({', '.join(arguments)})", option_keys(types["options"])


def strings_in(pattern, *files):
    texts = [text for path, text in SOURCES.items() if not files or path.name in files]
    return {found for text in texts for found in re.findall(pattern, text)}


class Definitions(EngineCase):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.write_game("", config={"network": True})
        self.run_engine("definitions", "game")
        rules = self.read_json("game/.troupe/schemas/component.json")["allOf"]
        self.natives = {
            r["if"]["properties"]["type"]["const"]: r["then"]["properties"] for r in rules
        }

    def registered(self):
        self.write("game/tests/probe.lua", PROBE % " ".join(self.natives))
        members = set(self.run_engine("test", "game", "--trust", "--verbose").stdout.split())
        # Scripts have no way to list these two.
        callbacks = strings_in(r'"(On[A-Z]\w+)"', "callback_names.c", "roster.c")
        timer = SOURCES[ROOT / "src/api/timer.c"]
        methods = re.findall(r'\{"(\w+)",', timer[timer.index("METHODS[]") :].split(";")[0])
        return members | {f"Component:{c}" for c in callbacks} | {f"Routine:{m}" for m in methods}

    def test_they_have_what_the_engine_has_and_no_more(self):
        defined = {
            entry.key.removeprefix("troupe.")
            for entry in ENTRIES
            if entry.call
            or (entry.owner in [*self.natives, "troupe.Tables"] and entry.name != "enabled")
        }
        registered = self.registered()
        self.assertLessEqual({"Input.GetKey", "Rigidbody.mass", "Tween:Finish"}, registered)
        self.assertEqual(sorted(registered - defined), [], "add these to support/definitions/")
        self.assertEqual(sorted(defined - registered), [], "the engine lacks these")

    def test_each_function_takes_the_options_declared_and_no_others(self):
        calls = list(option_calls())
        self.assertGreater(len(calls), 40)
        keys = {key for _, _, declared in calls for key in declared}
        keys |= strings_in(r'\{"([a-z_]+)", (?:DRAW_OPTION|FOR)_') | strings_in(r"OPTION\((\w+),")
        probes = "".join(
            f'probe("{name}", function(options) {call} end)\n' for name, call, _ in calls
        )
        self.write("game/tests/options.lua", OPTIONS_PROBE % (" ".join(sorted(keys)), probes))
        self.write("game/maps/x.tmj", EMPTY_MAP)
        lines = self.run_engine("test", "game", "--verbose").stdout.splitlines()
        taken = {name: set(rest) for name, *rest in map(str.split, lines)}
        differences = {name: taken[name] ^ declared for name, _, declared in calls}
        self.assertEqual({name: keys for name, keys in differences.items() if keys}, {})

    def test_the_manual_is_up_to_date(self):
        run = subprocess.run(
            [sys.executable, write_reference.__file__, "--check"], capture_output=True, text=True
        )
        self.assertEqual((run.returncode, run.stderr), (0, ""))

    def test_classes_in_annotations_are_declared(self):
        """In the definitions, and in each game that we ship."""
        for game in [ROOT / "resources", ROOT / "support/starter", *(ROOT / "examples").iterdir()]:
            text = DECLARATIONS + "".join(path.read_text("utf-8") for path in game.rglob("*.lua"))
            declared = set(re.findall(r"---@(?:class|alias|generic) ([\w.]+)", text))
            types = re.findall(r"---@(?:(?:param|field) \S+|class \S+ :|type|return) (\S+)", text)
            used = set(re.findall(r"(?<![\w.\"])(?:troupe\.)?[A-Z]\w*", " ".join(types)))
            self.assertEqual(used - declared, set(), game)


if __name__ == "__main__":
    unittest.main()
