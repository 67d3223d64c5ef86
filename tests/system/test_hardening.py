"""Faults that need links or process limits to show. tests/scenes/hardening has the others."""

import resource
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.pictures import png_from_rows


class LinkTest(EngineCase):
    def test_search_for_a_missing_image_ends_among_circular_links(self):
        game = self.write_game('print(select(2, pcall(Image.Draw, "herro", 0, 0)))')
        self.write("game/images/hero.png", png_from_rows("R"))
        for number in range(30):
            (game / f"images/loop{number}").symlink_to(".")
        self.assertIn("did you mean 'hero'?", self.play())

    def test_messages_do_not_tell_what_lies_outside(self):
        game = self.write_game(
            """
            for _, name in ipairs({ "secret", "privat", "PRIVATE", "private" }) do
                print(pcall(Image.Draw, "out/" .. name, 0, 0))
            end
            for _, name in ipairs({ "secret.txt", "private.png", "inner", "inner/x" }) do
                print(io.open("images/out/" .. name))
            end
            """
        )
        (self.folder / "outside").mkdir()
        (game / "images").mkdir()
        (game / "images/out").symlink_to(self.folder / "outside")
        while_empty = self.play()
        self.assertEqual(len(while_empty.splitlines()), 8)

        self.write("outside/secret.txt", "secret")
        self.write("outside/private.png", png_from_rows("R"))
        self.write("outside/inner/x", "x")
        self.assertEqual(self.play(), while_empty)


class OpenFilesTest(EngineCase):
    def setUp(self):
        super().setUp()
        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))  # The engine inherits it.
        self.write("game/actor_templates/coin.template", {"name": "coin"})

    def test_forgotten_files_are_closed_before_descriptors_run_out(self):
        self.write_game(
            """
            collectgarbage("stop")
            assert(io.open("game.config"))
            if frame == 999 then print(Actor.Instantiate("coin"):GetName()) end
            """
        )
        self.assertEqual(self.play(frames=1000), "coin\n")

    def test_hoarded_files_leave_the_engine_its_own(self):
        self.write_game(
            """
            local hoard = {}
            for _ = 1, 1000 do hoard[#hoard + 1] = io.open("game.config") end
            print(#hoard, select(2, io.open("game.config")):match("Too many open files"))
            print(Actor.Instantiate("coin"):GetName())
            hoard[1]:close()
            print(io.type(io.open("game.config")))
            """
        )
        self.assertEqual(self.play(), "200\tToo many open files\ncoin\nfile\n")


if __name__ == "__main__":
    unittest.main()
