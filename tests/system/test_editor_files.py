"""Opening, saving and closing in the editor's window."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.blocks_case import BLOCK, RED, SCENE, SCENE_FILE, BlocksCase


class FilesTest(BlocksCase):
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
        self.wait_for_dialog()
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
        self.wait_for_dialog()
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

    def test_edits_that_an_interrupt_left_are_offered_back(self):
        leftover = self.folder / (SCENE_FILE + ".unsaved~")
        self.open_editor()
        self.click(self.find(RED))
        self.keys("Delete")
        self.wait_for_title("*")
        self.editor.stop()
        edited = leftover.read_bytes()
        self.assertNotIn(b'"classic"', edited)

        self.open_editor()
        self.wait_for_dialog()
        self.keys("Return")
        self.wait_for_title("*")
        self.assertEqual((self.folder / SCENE_FILE).read_bytes().decode(), SCENE)
        self.keys("ctrl+s")
        self.wait_for(leftover.exists, False.__eq__)
        self.assertEqual((self.folder / SCENE_FILE).read_bytes(), edited)
        self.editor.stop()

        leftover.write_text("{}")
        self.open_editor()
        self.wait_for_dialog()
        self.keys("Tab", "Return")
        self.wait_for(leftover.exists, False.__eq__)
        self.assertEqual(self.ask("#Actor.FindAll('modern')"), "1")

    def test_edits_that_were_put_off_outlast_a_second_interrupt(self):
        leftover = self.write(SCENE_FILE + ".unsaved~", "{}")
        self.open_editor()
        self.wait_for_dialog()
        self.keys("Escape")
        self.ask("1")
        self.click(self.find(RED))
        self.keys("Delete")
        self.wait_for_title("*")
        self.editor.stop()
        self.assertIn('"modern"', leftover.read_text())
        self.assertEqual((self.folder / (SCENE_FILE + ".unsaved1~")).read_text(), "{}")

    def test_saving_replaces_the_file_whole_and_only_if_it_was_edited(self):
        scene, link = self.folder / SCENE_FILE, self.folder / "old"
        link.hardlink_to(scene)
        self.open_editor()
        self.click(self.find(RED))
        self.keys("ctrl+s")
        self.ask("1")
        self.assertTrue(scene.samefile(link))
        self.keys("F2", "ctrl+a")
        self.type("new\n")
        self.assertEqual(self.save('"new"'), SCENE.replace('"classic"', '"new"'))
        self.assertEqual(link.read_bytes().decode(), SCENE)

    def test_a_folder_that_is_no_game_is_refused(self):
        self.write("other/notes.txt", "")
        stderr = self.run_engine("edit", "other", exit_code=1).stderr
        self.assertIn("other has no game.config", stderr)


if __name__ == "__main__":
    unittest.main()
