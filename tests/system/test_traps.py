"""The sources keep away from library calls that mislead, and tests/README.md names real tests."""

import re
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
ROOT = TESTS.parent

# What is wrong with each, and the files that may use it all the same.
TRAPS = {
    r"cJSON_(Get|Has)ObjectItem\(": ("ignores letter case; use json_member", ()),
    r"cJSON_GetArrayItem\(": ("walks the array at each call; use JSON_EACH", ()),
    r"cJSON_Print\w*\(": ("loses precision; use json_append_float", ("component_schema.c",)),
    r"cJSON_Parse\w*\(": ("accepts trailing junk; use json_parse", ("json.c",)),
    r"TTF_(Render|Size|Measure)Text\w*\(": ("reads Latin-1, not UTF-8", ()),
    r"Mix_(ChannelFinished|HookMusicFinished)\(": ("calls back on the audio thread", ()),
    r"Mix_(Play|FadeIn)(Music|Channel)\w*\(": ("is outside game time; use audio/audio.h", ()),
    r"luaL_(loadbuffer|loadfile|dofile)\(": ("accepts bytecode; use script_compile", ()),
}


class TrapsTest(unittest.TestCase):
    def test_no_source_makes_a_misleading_call(self):
        sources = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("include/**/*.h")]
        self.assertGreater(len(sources), 100)
        found = [
            f"{path.relative_to(ROOT)}: {call[0]}) {fault}"
            for path in sources
            for pattern, (fault, allowed) in TRAPS.items()
            if path.name not in allowed and (call := re.search(pattern, path.read_text("utf-8")))
        ]
        self.assertEqual(found, [])

    def test_each_test_that_the_readme_names_exists(self):
        readme = (TESTS / "README.md").read_text("utf-8")
        named = re.findall(r"`(unit|system|scenes)/([a-z_0-9/-]+)(?:: (\w+))?`", readme)
        self.assertGreater(len(named), 50)
        for kind, name, case in named:
            with self.subTest(f"{kind}/{name}: {case}"):
                if kind == "scenes":
                    self.assertTrue((TESTS / kind / name / "expect.txt").is_file())
                else:
                    (source,) = (TESTS / kind).glob(f"test_{name}.*")
                    self.assertTrue(case in source.read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
