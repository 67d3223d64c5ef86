"""Playing in the editor's window, and its timeline."""

import io
import re
import sys
import unittest
import wave
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.editor_case import ACCENT, EditorCase, tree_row

WALKER = """
Walker = { steps = 0 }
function Walker:OnStart()
    Audio.Play(0, "hum", true)
    io.open("progress.txt", "w"):write("started"):close()
end
function Walker:OnUpdate()
    if Application.GetFrame() == 10 then print("ready") end
    if Application.GetFrame() == 150 then print("far") end
    if Input.GetKeyDown("d") then
        self.steps = self.steps + 1
        print("steps " .. self.steps)
    end
    if Input.GetMouseButtonDown(1) then
        local at = Input.GetMousePosition()
        print(("click %d %d"):format(at.x // 20, at.y // 20))
    end
    if Input.GetKeyDown("r") then Application.Restart() end
    if Input.GetKeyDown("q") then Application.Quit() end
    Draw.Rect(0, 0, 1, 1, { color = "#ff0000" })
end
"""
# Frames are slow for as long as the test leaves the file there.
BRAKE = """
function Walker:OnLateUpdate()
    local file = io.open("brake.txt")
    for _ = 1, file and file:close() and 3e7 or 0 do end
end
"""
STEPS = "Actor.Find('hero'):GetComponent('Walker').steps"
STRIP_Y, BAR_Y = 440, 343


def hum():
    data = io.BytesIO()
    with wave.open(data, "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(b"\x00\x20" * 4410)
    return data.getvalue()


class PlayTest(EditorCase):
    def setUp(self):
        super().setUp()
        self.write("game/game.config", {"initial_scene": "main"})
        hero = {"name": "hero", "components": {"1": {"type": "Walker"}}}
        self.scene = self.write("game/scenes/main.scene", {"actors": [hero]})
        self.write("game/component_types/Walker.lua", WALKER)
        self.write("game/audio/hum.wav", hum())

    def start_and_walk(self):
        self.open_editor("--save-dir", "saves")
        self.keys("F5")
        self.wait_for_line("ready")
        for step in (1, 2):  # Two taps within one frame would count as one.
            self.keys("d")
            self.wait_for_line(f"steps {step}")

    def has_focus(self):
        """By the green border."""
        return self.display.grab(500, 200).getpixel((251, 199)) == (0x4C, 0xC3, 0x8A)

    def pause(self):
        self.keys("F5")
        return int(re.match(r"\[frame (\d+)", self.wait_for_title("[frame"))[1])

    def test_the_game_has_input_only_while_its_view_has_the_focus(self):
        self.start_and_walk()
        self.click((900, 400))
        self.wait_for(self.has_focus, lambda has: not has)
        self.keys("d")
        self.assertEqual(self.ask(STEPS), "2")
        square = (521, 258)  # The middle of the red one, which is the game's pixel (370, 230).
        self.click(square)
        self.wait_for(self.has_focus, bool)
        self.click(square)
        self.wait_for_line("click 18 11")
        self.keys("d", "q")
        self.wait_for_line("steps 3")
        self.wait_for_title("[frame")
        self.keys("shift+F6")
        self.assertEqual(self.ask("Actor.Find('hero') ~= nil"), "true")

    def test_going_back_new_code_live_edits_and_stopping(self):
        self.start_and_walk()
        frame = self.pause()
        self.keys("F6")
        self.wait_for_title(f"[frame {frame + 1}]")

        self.write("game/component_types/Walker.lua", WALKER.replace("steps + 1", "steps + 10"))
        self.keys("F7")
        self.assertEqual(self.ask(f"{STEPS}, Application.GetFrame()"), f"20\t{frame + 1}")

        self.drag((500, STRIP_Y), (200, STRIP_Y))
        self.wait_for_title("[frame 1]")
        self.click(tree_row(1))
        self.click((900, 142))
        self.keys("ctrl+a")
        self.type("5\n")
        self.keys("F5")
        self.wait_for_line("ready")
        self.keys("d")
        self.wait_for_line("steps 15")

        self.keys("F8")
        self.wait_for_title("main.scene")
        self.assertEqual(self.ask(STEPS), "0")
        self.assertFalse((self.folder / "saves").exists())

    def test_a_play_becomes_a_test_that_notices_a_change(self):
        self.start_and_walk()
        self.keys("r")
        self.wait_for_line("ready")
        self.keys("d")
        self.wait_for_line("steps 1")
        self.pause()
        self.click(tree_row(1))
        self.keys("ctrl+t")
        self.type("walk\n")
        self.wait_for_file("game/tests/walk.lua", "Test.Equal(component.steps, 1)")
        self.run_engine("test", "game")
        self.write("game/component_types/Walker.lua", WALKER.replace("steps + 1", "steps + 2"))
        self.run_engine("test", "game", exit_code=1)

    def test_a_play_with_live_edits_becomes_a_test_that_makes_them_again(self):
        self.start_and_walk()
        self.pause()
        self.click(tree_row(1))
        self.click((900, 142))
        self.keys("ctrl+a")
        self.type("40\n")
        self.keys("F5")
        self.wait_for(self.has_focus, bool)
        self.keys("d")
        self.wait_for_line("steps 41")
        self.pause()
        self.keys("ctrl+l")
        self.type("x = = 1\n")
        self.type(f"{STEPS} = {STEPS} * 2 error('halfway')\n")
        self.assertEqual(self.ask(STEPS), "82")
        self.keys("F6", "ctrl+t")
        self.type("edited\n")
        self.wait_for_file("game/tests/edited.lua", "Test.Equal(component.steps, 82)")
        self.run_engine("test", "game")

    def test_a_long_way_back_shows_its_progress(self):
        self.open_editor()
        self.keys("F5")
        self.wait_for_line("far")
        frame = self.pause()
        brake = self.write("game/brake.txt", "")
        self.write("game/component_types/Walker.lua", WALKER + BRAKE)
        self.keys("F7")

        def bar_length():
            row = self.display.grab(615, BAR_Y + 1).crop((355, BAR_Y, 615, BAR_Y + 1))
            return list(row.getdata()).count(ACCENT)

        first = self.wait_for(bar_length, bool)
        self.wait_for(bar_length, lambda length: length > first)
        brake.unlink()
        self.wait_for_title(f"[frame {frame}]")
        self.wait_for(bar_length, lambda length: length == 0)
        self.assertEqual(self.ask("Application.GetFrame()"), str(frame))

    def test_only_a_game_that_is_playing_is_heard(self):
        mix = self.folder / "mix.raw"
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(mix)}

        def listen(start):
            """A quarter of a second, or more."""
            return self.wait_for(lambda: mix.read_bytes()[start:], lambda data: len(data) > 44100)

        self.open_editor()
        self.find((255, 0, 0))
        self.keys("F6", "F6", "F7")
        self.wait_for_title("[frame 2]")
        self.assertFalse(any(listen(0)))
        self.keys("F5")
        self.wait_for_line("ready")
        self.wait_for(lambda: any(mix.read_bytes()[-400:]), bool)
        frame = self.pause()
        quiet_from = len(self.wait_for(mix.read_bytes, lambda data: not any(data[-8000:])))
        self.keys("shift+F6")
        self.wait_for_title(f"[frame {frame - 1}]")
        self.assertFalse(any(listen(quiet_from)))


if __name__ == "__main__":
    unittest.main()
