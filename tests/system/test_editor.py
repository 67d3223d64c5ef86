"""Editing scenes in the editor's window."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.editor_case import EditorCase, tree_row
from support.pictures import png_from_rows

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SCENE_FILE = "game/scenes/main.scene"

SCENE = """{
  // Drawn by a script, as in a classic game.
  "actors": [
    { "name": "classic", "components": { "1": { "type": "Block", "x": -1.0, "y": 0, "z": 1.50 } } },
    {
      "name": "modern",
      "components": {
        "look": { "type": "SpriteRenderer", "image": "green" },
        "place": { "type": "Transform", "x": 1, "y": -1 }
      }
    },
  ],
  "notes": 1e3
}
""".replace("\n", "\r\n")

BLOCK = """
Block = { image = "red", x = 0, y = 0 }
function Block:OnUpdate() Image.Draw(self.image, self.x, self.y) end
"""

# The camera's 640 pixels first fill 88% of the view's width.
UNIT = 64


class EditingTest(EditorCase):
    def setUp(self):
        super().setUp()
        self.write("game/game.config", {"initial_scene": "main"})
        self.write(SCENE_FILE, SCENE)
        self.write("game/component_types/Block.lua", BLOCK)
        template = {"name": "crate", "components": {"1": {"type": "Block", "image": "blue"}}}
        self.write("game/actor_templates/Crate.template", template)
        for name in ("red", "green", "blue"):
            self.write(f"game/images/{name}.png", png_from_rows(*[name[0].upper() * 50] * 50))

    def save(self, part):
        self.keys("ctrl+s")
        return self.wait_for_file(SCENE_FILE, part)

    def test_actors_are_moved_turned_and_scaled_and_only_their_numbers_change(self):
        (self.folder / SCENE_FILE).chmod(0o640)
        self.open_editor()
        (x, y), (green_x, green_y) = self.find(RED), self.find(GREEN)
        self.keys("s")
        self.drag((x, y), (x - UNIT + 3, y + UNIT // 2 - 3))
        expected = SCENE.replace('"x": -1.0, "y": 0', '"x": -2.0, "y": 0.5')
        self.assertEqual(self.save('"x": -2.0'), expected)
        self.assertEqual((self.folder / SCENE_FILE).stat().st_mode & 0o777, 0o640)

        self.click((green_x, green_y))
        self.keys("r")
        self.drag((green_x + 70, green_y), (green_x + 140, green_y))
        self.keys("e")
        self.drag((green_x + 56, green_y), (green_x, green_y + 56))
        expected = expected.replace('"y": -1 }', '"y": -1, "scale_x": 2, "rotation": 90 }')
        self.assertEqual(self.save("rotation"), expected)
        self.wait_for(lambda: self.box_of(GREEN), lambda box: box and box[3] - box[1] > 50)

        self.keys("ctrl+z", "ctrl+z", "ctrl+z")
        self.assertEqual(self.save('"x": -1.0'), SCENE)
        self.keys("ctrl+y")
        self.wait_for_title("*main.scene")

    def test_the_view_pans_zooms_and_selects_with_a_box(self):
        self.open_editor()
        x, y = self.find(RED)
        self.drag((600, 400), (640, 430), button=2)
        self.wait_for(lambda: self.find(RED), lambda at: at == (x + 40, y + 30))
        self.xdotool("mousemove", x + 40, y + 30, "click", "--repeat", 4, 4)
        self.wait_for(lambda: self.box_of(RED), lambda box: box and box[2] - box[0] > 60)
        self.keys("shift+f")
        self.wait_for(lambda: self.find(RED), lambda at: at == (x, y))
        self.drag((300, 120), (700, 400))
        self.keys("Delete")
        self.assertIn("// Drawn by a script", self.save('"actors": []'))

    def test_the_tree_the_assets_and_the_inspector(self):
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
        self.click((1021, 203))
        self.save('{ "template": "Crate", "name": "box" },')

        self.click((880, 262))
        self.type("light\n")
        self.save('"name": "box", "components": { "2": { "type": "Light" } } },')

        self.drag(tree_row(3), tree_row(1))
        self.keys("ctrl+d")
        self.assertEqual(self.ask("#Actor.Find('classic'):GetChildren()"), "2")
        self.keys("ctrl+f")
        self.type("sprite\n")
        self.assertEqual(self.ask("actor:GetName()"), "modern")

    def test_unsaved_work_and_other_programs_versions_are_not_lost_unasked(self):
        self.open_editor()
        self.click(self.find(RED))
        self.keys("Delete", "ctrl+q", "Escape")
        self.assertEqual(self.ask("#Actor.FindAll('classic')"), "0")

        theirs = SCENE.replace("1e3", "2e3")
        self.write(SCENE_FILE, theirs)
        self.keys("ctrl+s", "Escape")
        self.assertEqual(self.ask("1"), "1")
        self.assertEqual((self.folder / SCENE_FILE).read_bytes().decode(), theirs)

        self.close_window()
        self.wait_for(lambda: self.box_of((0x4C, 0x7D, 0xF0)), bool)  # The dialog's Save button.
        self.keys("Return")
        self.keys("Tab", "Tab", "Return")
        self.assertNotIn("classic\"", self.wait_for_file(SCENE_FILE, "1e3"))
        self.assertEqual(self.editor.wait(), 0)

    def test_closing_asks_about_what_is_still_being_typed(self):
        self.open_editor()
        self.click(self.find(RED))
        self.keys("F2")
        self.type("typed")
        self.close_window()
        self.wait_for_title("*")
        self.wait_for(lambda: self.box_of((0x4C, 0x7D, 0xF0)), bool)
        self.keys("Return")
        self.wait_for_file(SCENE_FILE, "typed")
        self.assertEqual(self.editor.wait(), 0)

    def test_a_broken_game_opens_and_shows_once_it_is_mended(self):
        self.write(SCENE_FILE, SCENE.replace('"modern",', '"modern"'))
        self.write("game/component_types/Block.lua", BLOCK + "end")
        self.open_editor()
        self.keys("ctrl+a", "Delete", "ctrl+shift+n", "ctrl+s", "F5", "F6", "F7")
        self.wait_for_title("[frame 0]")
        self.keys("F8")
        self.write(SCENE_FILE, SCENE)
        self.write("game/component_types/Block.lua", BLOCK)
        self.click(self.find(RED))
        self.keys("Delete")
        self.wait_for_title("*")
        self.editor.stop()
        self.assertNotIn('"classic"', self.wait_for_file(SCENE_FILE + ".unsaved~", "modern"))

    def test_a_folder_that_is_no_game_is_refused(self):
        self.write("other/notes.txt", "")
        self.assertIn("other has no game.config", self.run_engine("edit", "other", exit_code=1).stderr)


if __name__ == "__main__":
    unittest.main()
