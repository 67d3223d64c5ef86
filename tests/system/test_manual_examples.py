"""The manual's examples parse, use only API that exists, and print what they say."""

import json
import re
import unittest

from PIL import Image
from support.engine_case import EngineCase
from support.pages import (
    ENTRIES,
    PAGES,
    blocks,
    code_spans,
    functions_with_options,
    option_keys,
    page,
)

TABLES = {entry.name for entry in ENTRIES if entry.owner == "troupe.Tables"} - {"table"} | {"Test"}
MEMBERS = {f"{entry.owner}.{entry.name}" for entry in ENTRIES}
METHODS = {entry.name for entry in ENTRIES if entry.separator == ":"}

# The pages show these as mistakes, or as something to add.
MEANT_TO_BE_UNKNOWN = {"Input.Rumble", "SetVelocty", "Rect.Contains"}


def without_strings_and_comments(lua):
    return re.sub(r"\"(?:\\.|[^\"\\\n])*\"|--.*", "", lua)


def arguments_at(lua, start):
    """Of the call whose bracket ends at `start`, with what is nested two deep left out."""
    arguments, depth = [""], 1
    for token in re.findall(r"\w+|\S", lua[start:]):
        depth += (token in ("(", "{", "function", "if", "do")) - (token in (")", "}", "end"))
        if depth == 0:
            break
        if depth == 1 and token == ",":
            arguments.append("")
        elif depth <= 2:
            arguments[-1] += token
    return arguments


def components_in(value):
    if isinstance(value, dict) and "type" in value:
        yield value
    elif isinstance(value, (dict, list)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from components_in(inner)


class LuaExamples(EngineCase):
    maxDiff = None

    def test_they_compile(self):
        examples = list(blocks("lua"))
        self.assertGreater(len(examples), 60)
        self.write_game(
            "".join(
                f'print(select(2, load([==[{example.text}]==], "={example.place}")) or "ok")\n'
                for example in examples
            )
        )
        self.assertEqual(set(self.play().splitlines()), {"ok"})

    def test_members_of_the_api_exist_in_examples_and_in_prose(self):
        texts = [(block.place, without_strings_and_comments(block.text)) for block in blocks("lua")]
        texts += [(path.name, " ".join(code_spans(text))) for path, text in PAGES.items()]
        named = re.compile(rf"(?<![\w/])(?:{'|'.join(TABLES)})\.[A-Z]\w*")
        unknown = [
            f"{place}: {name}"
            for place, text in texts
            for name in named.findall(text)
            if name not in MEMBERS | MEANT_TO_BE_UNKNOWN
        ]
        self.assertEqual(unknown, [])

    def test_methods_are_the_apis_or_the_pages_own(self):
        own = {}
        for block in blocks("lua"):
            names = re.findall(r"(?:function \w+[:.]|self:)(\w+)", block.text)
            own.setdefault(block.place.split(":")[0], set()).update(names)
        unknown = [
            f"{block.place}: {name}"
            for block in blocks("lua")
            for name in re.findall(r":([A-Z]\w*)\(", without_strings_and_comments(block.text))
            if name not in METHODS | MEANT_TO_BE_UNKNOWN | own[block.place.split(":")[0]]
        ]
        self.assertEqual(unknown, [])

    def test_options_exist(self):
        used, unknown = 0, []
        for name, types in functions_with_options():
            known, index = option_keys(types["options"]), list(types).index("options")
            spelling = name[name.index(":") :] if ":" in name else name
            for block in blocks("lua"):
                lua = without_strings_and_comments(block.text)
                for call in re.finditer(re.escape(spelling + "("), lua):
                    given = arguments_at(lua, call.end())[index:][:1]
                    tables = [argument for argument in given if argument.startswith("{")]
                    keys = re.findall(r"[{,](\w+)=", "".join(tables))
                    used += len(keys)
                    unknown += [f"{block.place}: {key}" for key in keys if key not in known]
        self.assertGreater(used, 40)
        self.assertEqual(unknown, [])

    def test_they_print_what_their_arrows_say(self):
        self.write_game("")
        named = r"`(actor_templates/\w+\.template)`:\n\n```json\n(.*?)```"
        for name, text in re.findall(named, page("scene-graph.md"), re.DOTALL):
            self.write(f"game/{name}", text)
        Image.new("RGB", (1, 1)).save(self.write("game/images/turret.png", b""))
        examples = [block for block in blocks("lua") if " --> " in block.text]
        self.assertGreater(len(examples), 5)
        for example in examples:
            with self.subTest(example.place):
                self.write_game(example.text)
                promised = " ".join(re.findall(r" --> (.*)", example.text))
                self.assertEqual(self.play().split(), promised.split())


class JsonExamples(EngineCase):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.values = []
        for block in blocks("json"):
            with self.subTest(block.place):
                is_log = block.text.startswith('{"frame"')
                texts = block.text.splitlines() if is_log else [block.text]
                self.values += [(block.place, json.loads(text)) for text in texts]
        self.write_game("")
        self.run_engine("definitions", "game")

    def schema(self, name):
        return self.read_json(f"game/.troupe/schemas/{name}.json")

    def test_built_in_components_have_those_properties_and_choices(self):
        natives = {
            rule["if"]["properties"]["type"]["const"]: rule["then"]["properties"]
            for rule in self.schema("component")["allOf"]
        }
        checked, wrong = 0, []
        for place, value in self.values:
            for component in components_in(value):
                for key, given in component.items() if component["type"] in natives else ():
                    rule = natives[component["type"]].get(key)
                    choices = rule.get("enum", [given]) if isinstance(rule, dict) else [given]
                    checked += 1
                    if not rule or given not in choices:
                        wrong.append(f"{place}: {key}")
        self.assertGreater(checked, 50)
        self.assertEqual(wrong, [])

    def test_configs_pass_the_check(self):
        """An example is taken for a config if it has a key that only this config has."""
        checked = 0
        for name in ("game", "rendering", "input"):
            keys = set(self.schema(name)["properties"])
            for place, value in self.values:
                if isinstance(value, dict) and keys & set(value) and "version" not in value:
                    game = self.write_game("", name=f"game{checked}")
                    own = {"initial_scene": "main"} if name == "game" else {}
                    self.write(game / f"{name}.config", value | own)
                    findings = self.run_engine("check", game).stderr.splitlines()
                    self.assertEqual([f for f in findings if "missing image" not in f], [], place)
                    checked += 1
        self.assertGreater(checked, 5)


if __name__ == "__main__":
    unittest.main()
