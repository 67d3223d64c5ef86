"""Every kind of text file, in every form that editors save and people type."""

import unittest

from support.check_case import CheckCase, png, wav

PROBE = """Probe = {}
function Probe:OnStart()
    local body = self.actor:GetComponent("Rigidbody")
    print(self.actor:GetName(), self.word, body.width, body.has_trigger, [[a
b]] == "a\\nb")
    print(Assets.Load("json", "shop").price, require("lib.word"), dofile("lib/word.lua"))
    print(Input.GetDeadZone(), Camera.GetZoom())
    Audio.Play(0, "song", false)
    Audio.RegisterBeat(0, function() print("beat", Application.GetFrame()) end)
end
function Probe:OnUpdate()
    if Input.GetActionDown("jump") then print("jump", Application.GetFrame()) end
end
"""

# Each line that ends in a comma or an opening bracket can take a comment.
JSON_FILES = {
    "game.config": '{\n"initial_scene": "main",\n"updates_per_second": 10\n}\n',
    "rendering.config": '{\n"zoom_factor": 2.5,\n"subpixel": true\n}\n',
    "input.config": '{\n"actions": {"jump": ["space"]},\n"dead_zone": 0.5\n}\n',
    "scenes/main.scene": '{\n"preload": {"image": ["hero"]},\n"actors": [{"template": "Ž"}]\n}\n',
    "actor_templates/Ž.template": '{\n"name": "游戏😀",\n"components": {\n'
    '"1": {"type": "Probe", "word": "é"},\n'
    '"2": {"type": "Rigidbody", "width": 1.5, "has_trigger": false}}\n}\n',
    "audio/song.json": '{\n"bpm": 120,\n"offset": 0.2\n}\n',
    "data/shop.json": '{\n"name": "shop",\n"price": "9"\n}\n',
}
OTHER_FILES = {
    "component_types/Probe.lua": PROBE,
    "lib/word.lua": '-- A word.\nreturn "ü"\n',
    "input.replay": "# Jump.\n3 key_down space\n",
}
# At 10 frames a second, beat 1 comes 0.2 + 0.5 seconds in.
PRINTED = "游戏😀\té\t1.5\tfalse\ttrue\n9\tü\tü\n0.5\t2.5\njump\t3\nbeat\t7\n"

ENCODINGS = {
    "plain": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no last newline": lambda text: text.rstrip().encode(),
}
JSON_STYLES = {
    "trailing commas": lambda text: text.replace("\n}", ",\n}").replace('"]', '",]'),
    "line comments": lambda text: "// Top\n" + text.replace(",\n", ', // it\'s "so"\n') + "// End",
    "block comments": lambda text: text.replace(": ", " /* a\n, */ : /**/ "),
    "numbers and booleans in quotes": lambda text: quote(text, "10 2.5 true 0.5 1.5 false 120 0.2"),
}


def quote(text, values):
    for value in values.split():
        text = text.replace(f": {value}", f': "{value}"')
    return text


class SavedForms(CheckCase):
    def save(self, encode=str.encode, restyle=str):
        for name, text in JSON_FILES.items():
            self.write(f"game/{name}", encode(restyle(text)))
        for name, text in OTHER_FILES.items():
            self.write(f"game/{name}", encode(text))
        self.write("game/audio/song.wav", wav(2))
        self.write("game/images/hero.png", png())

    def assert_reads_as_meant(self):
        self.assertEqual(self.play("--replay", "game/input.replay", frames=9), PRINTED)
        self.assertEqual(self.findings("game"), [])

    def test_encodings(self):
        for name, encode in ENCODINGS.items():
            with self.subTest(name):
                self.save(encode)
                self.assert_reads_as_meant()

    def test_json_styles(self):
        for name, restyle in JSON_STYLES.items():
            with self.subTest(name):
                self.save(ENCODINGS["Notepad's Unicode"], restyle)
                self.assert_reads_as_meant()

    def assert_refused(self, name, text, message):
        """A run and a check must both give this place and cause."""
        self.save()
        self.write(f"game/{name}", text)
        run = self.run_engine("game", "--headless", "--frames", "1", "--strict", exit_code=1)
        self.assertRegex(run.stderr, f"{name}:{message}")
        run = self.run_engine("check", "game", "--strict", exit_code=1)
        self.assertRegex(run.stderr, f"{name}:{message}")

    def test_json_slips_are_named_in_every_kind_of_file(self):
        for name, text in JSON_FILES.items():
            with self.subTest(name):
                smart = text.replace('"', "“", 1).replace('"', "”", 1)
                self.assert_refused(name, smart, "2:1: .*smart quotes")
                self.assert_refused(name, text.replace('":', "”:", 1), r"2:\d+: .*smart quotes")
                self.assert_refused(name, text.replace('"', "'"), "2:1: .*single quotes")
                self.assert_refused(name, text.replace(",\n", "\n", 1), "3:1: .*missing comma")

    def test_a_markdown_fence_is_named(self):
        self.assert_refused("game.config", "```json\n{}\n```", "1:1: .*Markdown fence")

    def test_an_accent_that_is_encoded_another_way_is_named(self):
        scene = '{"actors": [{"template": "Z\u030c"}]}'
        self.assert_refused("scenes/main.scene", scene, "1:26: .*did you mean 'Ž'. Its accents")

    def test_a_string_that_is_no_number_or_boolean_is_refused_by_name(self):
        cases = [
            ("game.config", "updates_per_second", "10", "ten"),
            ("rendering.config", "zoom_factor", "2.5", "2,5"),
            ("rendering.config", "subpixel", "true", "yes"),
            ("input.config", "dead_zone", "0.5", ""),
            ("actor_templates/Ž.template", "width", "1.5", "1.5m"),
            ("actor_templates/Ž.template", "has_trigger", "false", "0"),
            ("audio/song.json", "bpm", "120", "nan"),
        ]
        for name, key, value, typed in cases:
            with self.subTest(key):
                text = JSON_FILES[name].replace(f": {value}", f': "{typed}"')
                self.assert_refused(name, text, rf'\d+:\d+: .*{key} must be .*, not .*"{typed}"')

    def test_lua_slips_are_named(self):
        cases = [
            ("x = “a”", 5, "smart quotes"),
            ("x = ‘a’", 5, "smart quotes"),
            ('x = "a”', 5, "smart quotes"),
            ("x = {a = 1 b = 2}", 12, "missing comma"),
            ("x = {f = function() end g = 1}", 25, "missing comma"),
            ("print(1 2)", 9, "missing comma"),
            ("größe = 1", 3, "only ASCII"),
            ("```lua", 1, "Markdown fence"),
            ("x =\u00a01", 4, "no-break space"),
            ("x = –1", 5, "dash in place of a minus sign"),
            ("if x != 1 then end", 6, "~="),
            ("if x && y then end", 7, "as and"),
            ("if x = 1 then end", 6, "write =="),
            ("x += 1", 3, r"write x = x \+ y"),
            ("x = 1; // note", 8, "starts with --"),
            ('x = {"a": 1}', 9, "name = value"),
        ]
        for code, column, cause in cases:
            with self.subTest(code):
                text = f"Probe = {{}}\n{code}\n"
                self.assert_refused("component_types/Probe.lua", text, f"2:{column}: .*{cause}")


if __name__ == "__main__":
    unittest.main()
