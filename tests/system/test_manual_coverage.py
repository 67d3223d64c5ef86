"""The manual has every setting, option, limit and property of the engine, with its default."""

import json
import re
import unittest

from PIL import Image
from support.engine_case import EngineCase
from support.pages import (
    DOCS,
    ENTRIES,
    PAGES,
    ROOT,
    code_spans,
    functions_with_options,
    option_entries,
    option_keys,
    page,
    rows,
    section,
    write_reference,
)

SOURCE = "\n".join(path.read_text("utf-8") for path in sorted((ROOT / "src").rglob("*.c")))
MANUAL = {path.name: text for path, text in PAGES.items() if path.parent == DOCS}

# This tells each entry where the manual has it.
for name in MANUAL:
    write_reference.fill_page(DOCS / name, ENTRIES)

# Prints each value as a line of its name and its JSON, or nothing if it is a table. A pair of
# equal numbers is shown as one.
SHOW = """
local function show(name, value)
    if type(value) == "string" then value = '"' .. value .. '"' end
    if type(value) == "userdata" and value.x == value.y then value = value.x end
    if type(value) ~= "table" then print(name, value == nil and "null" or value) end
end
"""


def schema(name):
    return json.loads((ROOT / f"support/schemas/{name}.json").read_text("utf-8"))["properties"]


def literal(text):
    """The value that a default spells, or NotImplemented if it is given in words."""
    try:
        return json.loads(re.sub(r"`|,(?=\d{3})", "", text).replace("nil", "null"))
    except ValueError:
        return NotImplemented


def names_in_first_column(text):
    return [name for row in rows(text) for name in code_spans(row[0])]


def defaults_in(text):
    """From a table whose rows start with names, then their defaults."""
    found = []
    for row in rows(text):
        names, values = code_spans(row[0]), row[1].split(", ")
        shared = len(values) != len(names)
        found += zip(names, map(literal, [row[1]] * len(names) if shared else values))
    return found


class Settings(EngineCase):
    maxDiff = None

    def test_each_config_key_has_one_row_with_its_default(self):
        """unit/config_schemas holds the schemas to the engine."""
        for name in ("game", "rendering", "input"):
            stated = defaults_in(section("configuration.md", f"{name}.config"))
            actual = [(k, v.get("default", NotImplemented)) for k, v in schema(name).items()]
            self.assertEqual(sorted(stated, key=str), sorted(actual, key=str))

    def test_limits(self):
        _, _, *table = [row for row in rows(section("sandbox.md", "Limits")) if len(row) == 5]
        listed = self.run_engine("--limit", "zzzzzzzz=1", exit_code=2).stderr
        names = re.search(r"the limits are (.*)", listed)[1].split(", ")
        self.assertEqual([row[0].strip("`") for row in table], names)
        in_schema = schema("game")["limits"]["properties"]
        self.assertCountEqual(in_schema, names)
        for name, row in zip(names, table):
            usual, granted, most = (literal(cell.split(", ")[0]) for cell in row[2:])
            in_source = re.search(rf"FIELD\({name}\), (\w+),", SOURCE)[1]
            self.assertEqual(usual, most if in_source.isupper() else float(in_source), name)
            rule = in_schema[name]
            self.assertEqual((usual, granted), (rule["default"], rule["maximum"]), name)
            refusal = self.run_engine("--limit", f"{name}={most + 1}", exit_code=2).stderr
            self.assertIn(f" to {most}, not", refusal)
            self.write_game("", config={"limits": {name: most}})
            held = re.findall(r"is held at (\d+)", self.run_engine("check", "game").stderr)
            self.assertEqual(held, [str(granted)] * (granted < most), name)

    def test_each_command_has_its_options_in_a_table(self):
        pages = {"check": "checking", "test": "testing", "pack": "shipping", "edit": "editor"}
        options = set(re.findall(r"^  (--[\w-]+)", self.run_engine("--help").stdout, re.MULTILINE))
        self.assertIn("--frames", options)

        def listed(*names):
            cells = " ".join(names_in_first_column("".join(page(f"{n}.md") for n in names)))
            return set(re.findall(r"--\w[\w-]*", cells))

        commands = (ROOT / "src/app/commands.c").read_text("utf-8")
        for command, name in pages.items():
            taken = re.search(rf'\{{"{command}",[^}}]*?"(--[^"]*)"', commands)[1].split()
            self.assertEqual(listed(name), set(taken), name)
        self.assertEqual(listed("command-line", "networking", *pages.values()), options)

    def test_environment_variables(self):
        read = set(re.findall(r'getenv\("(\w+)"\)', SOURCE))
        self.assertIn("XDG_DATA_HOME", read)
        listed = names_in_first_column(section("command-line.md", "Environment"))
        self.assertEqual(read - set(listed), set())
        man_page = (ROOT / "packaging/engine.1").read_text("utf-8")
        self.assertEqual([name for name in read if name not in man_page], [])

    def test_globals_that_give_way(self):
        listed = re.search(r"NEWER_GLOBALS\[\] = \{(.*?)\}", SOURCE, re.DOTALL)[1]
        first_paragraph = section("game-folder.md", "Names that give way").strip().split("\n\n")[0]
        named = [name for name in code_spans(first_paragraph) if name.isalpha()]
        self.assertCountEqual(named, re.findall(r"\w+", listed))


class Outputs(EngineCase):
    def test_statistics_and_phases(self):
        self.write_game("")
        stats = json.loads(self.play("--stats", "-"))
        self.assertEqual(names_in_first_column(section("command-line.md", "Statistics")), [*stats])
        phases = names_in_first_column(section("frame-order.md", "One frame"))
        self.assertEqual(phases, [*stats["phases"]])

    def test_fields_of_the_draw_log(self):
        written = set(re.findall(r'draw_log_(?:string|number)\(out, "(\w+)"', SOURCE))
        self.assertIn("pivot_x", written)
        listed = names_in_first_column(section("command-line.md", "The draw log"))
        self.assertEqual(written - set(listed), set())


class Api(EngineCase):
    maxDiff = None

    def native_properties(self):
        self.write_game("")
        self.run_engine("definitions", "game")
        rules = self.read_json("game/.troupe/schemas/component.json")["allOf"]
        natives = {rule["if"]["properties"]["type"]["const"] for rule in rules}
        return [entry for entry in ENTRIES if entry.owner in natives and not entry.call]

    def shown(self, lua):
        self.write_game(SHOW + lua)
        lines = [line.split("\t") for line in self.play().splitlines()]
        return {name: json.loads(value) for name, value in lines}

    def test_native_properties_are_in_tables_with_the_values_of_a_new_component(self):
        """system/definitions holds the list of them to the engine."""
        entries = self.native_properties()
        self.assertEqual([entry.key for entry in entries if not entry.places], [])
        self.assertEqual([entry.key for entry in entries if not entry.default], [])
        actual = self.shown(
            "".join(
                f'show("{entry.key}", self.actor:AddComponent("{entry.owner}").{entry.name})\n'
                for entry in entries
            )
        )
        stated = {entry.key: literal(entry.default) for entry in entries}
        literals = {key: value for key, value in stated.items() if value is not NotImplemented}
        self.assertGreater(len(literals), 150)
        for key, value in literals.items():
            self.assertAlmostEqual(value, actual[key], places=6, msg=key)

    def test_the_theme(self):
        actual = self.shown(
            """
            for key, value in pairs(UI.GetTheme()) do
                if type(value) == "table" then
                    value = ("#%02x%02x%02x%02x"):format(value.r, value.g, value.b, value.a)
                    value = value:gsub("ff$", "")
                end
                show(key, value)
            end
            """
        )
        stated = {e.name: literal(e.default) for e in ENTRIES if e.owner == "troupe.Theme"}
        self.assertEqual(stated, actual)

    def test_stating_the_default_options_of_a_draw_changes_nothing(self):
        calls = {
            "Draw.Image": '"dot", -2, -1',
            "Draw.NineSlice": '"dot", -1, -1, 0.5, 0.5',
            "Draw.Line": "0, -1, 1, -0.7",
            "Draw.Rect": "2, -1, 0.5, 0.3",
            "Draw.Circle": "-2, 1, 0.3",
            "Draw.Polygon": "{ 0, 0, 1, 0.2, 0, 1 }",
            "Text.DrawEx": '"two\\nlines", 500, 300',
        }
        lua = ["Camera.SetPosition(0.1, 0.1)"]
        for name, types in functions_with_options():
            if name in calls:
                defaults = [
                    f"{entry.name} = {json.dumps(literal(entry.default))}"
                    for entry in option_entries(types["options"])
                    if literal(entry.default) is not NotImplemented
                ]
                self.assertGreater(len(defaults), 5, name)
                options = f"frame == 0 and {{}} or {{ {', '.join(defaults)} }}"
                lua.append(f"{name}({calls[name]}, {options})")
        self.assertEqual(len(lua), 1 + len(calls))
        self.write_game("\n".join(lua), rendering={"clear_color_r": 100})
        Image.radial_gradient("L").resize((30, 20)).save(self.write("game/images/dot.png", b""))
        self.play("--screenshot", "0:0.png", "--screenshot", "1:1.png", frames=2)
        self.assertEqual(*((self.folder / f"{frame}.png").read_bytes() for frame in (0, 1)))

    def test_each_option_is_on_the_page_of_its_function(self):
        functions = {(entry.call or "").split("(")[0]: entry for entry in ENTRIES}
        missing = []
        for name, types in functions_with_options():
            text = MANUAL[functions[name].places[0].split("#")[0]]
            words = set(re.findall(r"\w+", " ".join(code_spans(text))))
            missing += [f"{name}: {key}" for key in option_keys(types["options"]) - words]
        self.assertEqual(missing, [])


if __name__ == "__main__":
    unittest.main()
