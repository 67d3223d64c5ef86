"""The editor's scene view, in a window."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.blocks_case import GREEN, RED, SCENE, SCENE_FILE, UNIT, BlocksCase


class SceneViewTest(BlocksCase):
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

    def test_a_drag_snaps_only_when_asked_to(self):
        self.open_editor()
        x, y = self.find(RED)

        def x_after_dragging(*held):
            """By 0.44 of a unit, which is nearer to two steps of the grid than to one."""
            for key in held:
                self.xdotool("keydown", key)
            self.drag((x, y), (x - 28, y))
            for key in held:
                self.xdotool("keyup", key)
            found = float(self.ask("actor:GetComponent('Block').x"))
            self.keys("ctrl+z")
            return found

        self.assertAlmostEqual(x_after_dragging(), -1 - 28 / UNIT, delta=0.01)
        self.assertEqual(x_after_dragging("ctrl"), -1.5)
        self.keys("s")
        self.assertEqual(x_after_dragging(), -1.5)
        self.assertAlmostEqual(x_after_dragging("ctrl"), -1 - 28 / UNIT, delta=0.01)

        x, y = self.find(GREEN)
        self.click((x, y))
        self.keys("r")
        self.drag((x + 70, y), (x + 110, y))  # By 1.57.
        self.keys("e")
        self.drag((x + 56, y), (x + 50, y + 42))  # By 40 degrees.
        self.save('"scale_x": 1.5, "rotation": 45 }')

    def test_the_grid_has_a_line_at_each_step_and_can_be_hidden(self):
        self.open_editor()
        x, y = self.find(RED)

        def count_lines():
            """Across two units of the white background."""
            row = self.display.grab(x + 8 + 2 * UNIT, y + 41)
            row = row.crop((x + 8, y + 40, *row.size))
            return sum(colour != (255, 255, 255) for colour in row.getdata())

        self.assertEqual(count_lines(), 8)
        self.keys("g")
        self.wait_for(count_lines, lambda count: count == 0)

    def test_the_view_pans_zooms_and_selects_with_a_box(self):
        self.open_editor()
        x, y = self.find(RED)
        self.drag((600, 400), (640, 430), button=2)
        self.wait_for(lambda: self.find(RED), lambda at: at == (x + 40, y + 30))
        self.xdotool("mousemove", x + 40, y + 30, *["click", 4] * 4, "mousemove", 900, 400)
        self.wait_for(lambda: self.box_of(RED), lambda box: box and box[2] - box[0] > 60)
        self.keys("shift+f")
        self.wait_for(lambda: self.find(RED), lambda at: at == (x, y))
        self.drag((300, 120), (700, 400))
        self.keys("Delete")
        self.assertIn("// Drawn by a script", self.save('"actors": []'))


if __name__ == "__main__":
    unittest.main()
