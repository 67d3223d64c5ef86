"""The editor's tree, inspector, assets and prompt, in a window."""

import json
import math
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.blocks_case import BLUE, GREEN, RED, SCENE, SCENE_FILE, UNIT, BlocksCase
from support.editor_case import tree_row

OVERRIDE_MARK, OVERRIDE_BLUE = (729, 200), (0x7F, 0xA8, 0xFF)
FAMILY = "actor:GetName(), actor:GetParent() and actor:GetParent():GetName()"


class PanelsTest(BlocksCase):
    def test_a_template_is_placed_and_overridden(self):
        self.open_editor()
        x, y = self.find(RED)
        self.keys("s")
        self.drag((80, 440), (x + UNIT, y + UNIT))
        self.save('{ "template": "Crate", "components": { "1": { "y": 1 } } },')
        self.find(BLUE)

        self.keys("F2", "ctrl+a")
        self.type("box\n")
        self.click((870, 203))
        self.keys("ctrl+a")
        self.type("2.5")
        self.save('"1": { "y": 1, "x": 2.5 } }, "name": "box" },')
        self.wait_for(lambda: self.pixel(OVERRIDE_MARK), OVERRIDE_BLUE.__eq__)
        self.click((1021, 203))
        self.save('{ "template": "Crate", "name": "box" },')
        self.wait_for(lambda: self.pixel(OVERRIDE_MARK), OVERRIDE_BLUE.__ne__)

        self.click((880, 262))
        self.type("light\n")
        self.save('"name": "box", "components": { "2": { "type": "Light" } } },')

        self.click((1018, 146))  # The template's component can only be disabled.
        self.wait_for_dialog()
        self.keys("Return")
        self.save('"1": { "enabled": false }')

    def test_a_search_leaves_the_matches_and_what_leads_to_them(self):
        rock = {"name": "rock", "children": [{"name": "moss"}, {"name": "Red Gem"}]}
        lamp = {"name": "lamp", "components": {"1": {"type": "Light"}}}
        self.write(SCENE_FILE, {"actors": [{"name": "sky"}, rock, lamp, {"template": "Crate"}]})
        self.open_editor()

        def rows_for(search, count):
            self.keys("ctrl+f", "ctrl+a")
            self.type(search)
            names = []
            for number in range(1, count + 1):
                self.click(tree_row(number))
                names.append(self.ask("actor:GetName()"))
            return names

        self.assertEqual(rows_for("gem red", 3), ["rock", "Red Gem", "Red Gem"])
        self.assertEqual(rows_for("light", 1), ["lamp"])
        self.keys("ctrl+f", "ctrl+a")
        self.type("crate\n")
        self.assertEqual(self.ask("actor:GetName()"), "crate")

    def test_rows_are_dragged_onto_a_parent_out_again_and_between_others(self):
        def placed(name, x):
            return {"name": name, "components": {"1": {"type": "Transform", "x": x}}}

        self.write(SCENE_FILE, {"actors": [placed("a", 1), placed("b", 3), placed("c", 7)]})
        self.open_editor()
        where = FAMILY + ", actor:GetComponent('Transform').x"
        self.drag(tree_row(3), tree_row(2))
        self.assertEqual(self.ask(where), "c\tb\t4.0")
        self.drag(tree_row(2), tree_row(3))  # Not under its own child.
        self.drag(tree_row(3), tree_row(8))
        self.assertEqual(self.ask(where), "c\tnil\t7.0")
        x, y = tree_row(1)
        self.drag(tree_row(3), (x, y - 9))
        self.keys("ctrl+s")
        expected = {"actors": [placed("c", 7), placed("a", 1), placed("b", 3)]}
        self.wait_for(lambda: json.loads((self.folder / SCENE_FILE).read_text()), expected.__eq__)

    def test_every_kind_of_edit_is_undone_and_redone_to_the_byte(self):
        self.open_editor()
        x, y = self.find(RED)
        texts = [SCENE]

        def saved(accept):
            self.keys("ctrl+s")
            return self.wait_for(lambda: (self.folder / SCENE_FILE).read_bytes().decode(), accept)

        def edited():
            texts.append(saved(texts[-1].__ne__))
            return texts[-1]

        self.click((x, y))
        self.keys("ctrl+d")
        line = SCENE.splitlines(keepends=True)[3]
        self.assertEqual(edited(), SCENE.replace(line, 2 * line))
        self.keys("F2", "ctrl+a")
        self.type("twin\n")
        self.assertIn(line + line.replace("classic", "twin"), edited())
        self.click((1018, 114))
        self.assertIn('{ "name": "twin" },', edited())
        self.drag(tree_row(2), tree_row(3))
        self.assertIn('"children"', edited())
        self.assertEqual(self.ask(FAMILY), "twin\tmodern")
        self.click(tree_row(1))
        self.keys("ctrl+x")
        self.assertNotIn('"classic"', edited())
        self.keys("ctrl+v")
        self.assertIn(line.strip().rstrip(","), edited())
        self.click(self.find(GREEN))
        self.keys("Delete")
        self.assertNotIn("twin", edited())

        for text in reversed(texts[:-1]):
            self.keys("ctrl+z")
            saved(text.__eq__)
        for text in texts[1:]:
            self.keys("ctrl+shift+z")
            saved(text.__eq__)

    def test_scenes_are_opened_and_images_placed_from_the_list(self):
        self.write("game/scenes/other.scene", {"actors": []})
        self.open_editor()
        x, y = self.find(RED)
        self.xdotool("mousemove", 80, 418, "click", "--repeat", 2, "--delay", 1, 1)
        self.wait_for_title("other.scene")
        self.click((150, 344))
        self.type("green")
        self.drag((80, 396), (x, y))
        self.wait_for(lambda: self.find(GREEN), lambda at: math.dist(at, (x, y)) < 3)
        self.keys("ctrl+s")
        self.wait_for_file("game/scenes/other.scene", '"image": "green"')

    def test_the_game_and_the_editor_have_lua_states_of_their_own(self):
        self.open_editor()
        self.click(self.find(RED))
        self.assertEqual(self.ask("package.loaded.native, package.loaded.app"), "nil\tnil")
        self.ask("(function() string.format, table.insert, UI.Label = nil end)(), 1")
        self.keys("Delete")
        self.assertNotIn('"classic"', self.save('game.\r\n  "actors": [\r\n    {\r\n'))


if __name__ == "__main__":
    unittest.main()
