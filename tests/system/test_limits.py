"""The adjustable limits: how each is reported, and who may change it."""

import io
import shutil
import struct
import sys
import unittest
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase

# For each limit: a value, Lua code that needs more, and a value that is enough for it.
CASES = {
    "lua_memory_mb": (4, "local _ = ('x'):rep(5 << 20)", 20),
    "file_size_mb": (1, "Assets.Load('text', 'large')", 2),
    "save_folder_mb": (1, "assert(io.open('big', 'w'):write(('x'):rep(1 << 20)))", 2),
    "json_depth": (149, "Assets.Load('json', 'deep')", 150),
    "image_side": (8, "Image.Draw('wide', 0, 0)", 9),
    "actors": (5, "for _ = 1, 5 do Actor.Instantiate('coin') end", 6),
    "particles": (999, "Actor.Instantiate('fountain')", 2000),
    "draws": (9, "for _ = 1, 10 do Image.DrawPixel(0, 0, 0, 0, 0, 255) end", 10),
    "event_depth": (179, "Event.Subscribe(frame, self, Nest) Event.Publish(0, 1)", 180),
    "callback_seconds": (0.05, "local t = os.clock() repeat until os.clock() - t > 0.3", 0),
}

NEST = "Nest = {} function Nest(_, depth) if depth < 180 then Event.Publish(0, depth + 1) end end"


def encode(size, kind, **options):
    data = io.BytesIO()
    Image.new("RGB", size, "red").save(data, kind, **options)
    return data.getvalue()


class LimitCase(EngineCase):
    def messages(self, *arguments, exit_code=0):
        options = ["--headless", "--frames", "2", "--save-dir", "saves"]
        return self.run_engine("game", *options, *arguments, exit_code=exit_code).stderr


class EachLimitTest(LimitCase):
    def test_error_says_how_to_raise_it_and_raising_it_works(self):
        self.write("game/data/large.txt", "x" * (2**20 + 1))
        self.write("game/data/deep.json", "[" * 150 + "]" * 150)
        self.write("game/images/wide.png", encode((9, 1), "PNG"))
        self.write("game/actor_templates/coin.template", {})
        fountain = {"type": "ParticleSystem", "burst_quantity": 1000}
        self.write("game/actor_templates/fountain.template", {"components": {"1": fountain}})
        for name, (low, code, enough) in CASES.items():
            with self.subTest(name):
                once = "" if name == "event_depth" else "if frame > 0 then return end"
                self.write_game(f"{NEST} {once} {code}", config={"limits": {name: low}})
                advice = f'raise it with --limit {name}=N, or "limits" in game.config'
                self.assertRegex(self.messages(), rf"\b{low}\b.*{advice}")
                self.assertEqual(self.messages("--limit", f"{name}={enough}"), "")

    def test_memory_error_in_a_coroutine_names_the_limit_too(self):
        self.write_game("self.actor:StartCoroutine(string.rep, 'x', 5 << 20)")
        self.assertIn("--limit lua_memory_mb", self.messages("--limit", "lua_memory_mb=4"))

    def test_memory_cannot_be_hoarded_one_size_of_block_at_a_time(self):
        # Little is in use at once, but a few survivors of each size hold on to its blocks.
        self.write_game(
            """
            local kept = {}
            for size = 48, 480, 8 do
                local batch = {}
                for i = 1, (2 << 20) // (size + 24) do batch[i] = ("x"):rep(size) end
                table.move(batch, 1, 1, #kept + 1, kept)
            end
            """
        )
        self.assertEqual(self.messages("--limit", "lua_memory_mb=200"), "")
        if "__asan" not in Path(self.engine).read_text(errors="ignore"):  # That build has no pools.
            self.assertIn("not enough memory", self.messages("--limit", "lua_memory_mb=8"))

    def test_every_image_format_is_measured_before_it_is_decoded(self):
        self.write_game("print(pcall(Image.GetSize, 'photo'))")
        side = 0x1A3
        for kind, options, layout, stored in (
            ("PNG", {}, ">I", 0),
            ("JPEG", {"comment": b"\xff\xc0 no frame"}, ">H", 0),
            ("GIF", {"comment": b"a, b"}, "<H", 0),
            ("BMP", {}, "<I", 0),
            ("WEBP", {"exif": b"extended"}, "<H", -1),
        ):
            with self.subTest(kind):
                data = encode((side, side), kind, **options)
                self.write("game/images/photo.png", data)
                self.assertEqual(self.play(), f"true\t{side}\t{side}\n")
                real, vast = (struct.pack(layout, n + stored) for n in (side, 60000))
                self.write("game/images/photo.png", data.replace(real, vast))
                self.assertIn("this image is 60000x60000 pixels", self.play())

    def test_image_of_another_format_is_not_decoded_by_guesswork(self):
        self.write_game("print(pcall(Image.GetSize, 'photo'))")
        self.write("game/images/photo.png", 'GIF8<svg width="64" height="64"></svg>')
        self.assertRegex(self.play(), "^false")


class EngineMemoryTest(LimitCase):
    LIMIT = "--limit", "engine_memory_mb=40"

    def test_whatever_fills_it_ends_the_run(self):
        self.write("game/images/large.bmp", encode((1024, 1024), "BMP"))
        for kind, code in {
            "event names": "Event.Subscribe(name, self, print)",
            "field names": "Tween.To({ [name] = 0 }, 0, { [name] = 1 }):Stop()",
            "clip names": "animator.clips = { [name] = { from = 0, to = 0 } }",
            "images": "Image.Draw('large', 0, 0) Assets.Unload('image', 'large')",
        }.items():
            with self.subTest(kind):
                self.write_game(
                    f"""local animator = self.actor:AddComponent("Animator")
                    local long = ("x"):rep(1 << 20)
                    for n = 1, 1000 do local name = long .. n pcall(function() {code} end) end"""
                )
                self.assertRegex(
                    self.messages(*self.LIMIT, exit_code=1),
                    r"error: the game is ended, .* 40 MB\); raise it with --limit engine_memory_mb",
                )

    def test_memory_of_scripts_is_not_counted(self):
        self.write_game(
            """Kept = Kept or { ("x"):rep(1 << 20) }
            for n = 1, 50 do Kept[#Kept + 1] = Kept[1] .. n end
            local start = os.clock() repeat until os.clock() - start > 0.1"""
        )
        self.assertEqual(self.messages(*self.LIMIT), "")


class AdjustingTest(LimitCase):
    def test_command_line_wins_when_it_is_the_lower_too(self):
        self.write_game(CASES["draws"][1], config={"limits": {"draws": 100}})
        self.assertEqual(self.messages(), "")
        self.assertIn("the limit is 3 ", self.messages("--limit", "draws=3", "--trust"))

    def test_game_gets_only_so_much_unless_it_is_trusted(self):
        for name, asked, granted in (("callback_seconds", 0, 60), ("lua_memory_mb", 99999, 4096)):
            with self.subTest(name):
                self.write_game("", config={"limits": {name: asked}})
                self.assertRegex(
                    self.messages(), rf"config:1:\d+: warning: {name} is held at {granted},"
                )
                self.assertEqual(self.messages("--trust"), "")
                self.assertEqual(self.messages("--limit", f"{name}=7"), "")

    def test_what_is_held_back_is_not_granted(self):
        self.write_game("Assets.Load('text', 'vast')", config={"limits": {"file_size_mb": 2000}})
        with self.write("game/data/vast.txt", "").open("wb") as sparse:
            sparse.truncate(2**30 + 1)
        self.assertIn("this file is too large (the limit is 1024 MB)", self.messages())

    def test_faults_in_the_config_are_warnings(self):
        for limits, warning in (
            (3, "limits must be an object, not a number"),
            ({"actor": 5}, "there is no limit named 'actor'; did you mean 'actors'?"),
            ({"actors": 0}, "actors must be a whole number from 1 to 100000000"),
            ({"actors": "many"}, 'actors must be a number, not the string "many"'),
        ):
            with self.subTest(limits):
                self.write_game("", config={"limits": limits})
                self.assertIn(f"warning: {warning}", self.messages())

    def test_faults_on_the_command_line_are_errors(self):
        self.write_game("")
        for value, error in (
            ("actors", "--limit needs NAME=VALUE"),
            ("time=5", "the limits are callback_seconds, lua_memory_mb"),
            ("actors=1.5", "actors must be a whole number from 1 to 100000000, not '1.5'"),
            ("callback_seconds=-1", "callback_seconds must be a number from 0 (no limit) to"),
            ("callback_seconds=soon", "not 'soon'"),
        ):
            with self.subTest(value):
                self.assertIn(error, self.messages("--limit", value, exit_code=2))


class SaveFolderTest(LimitCase):
    BLOCK = "local block = ('x'):rep(100 << 10)"

    def fill(self, code):
        """Runs the code with room for 1 MiB, and returns its messages."""
        self.write_game(f"{self.BLOCK} {code}")
        return self.messages("--limit", "save_folder_mb=1")

    def size(self):
        return sum(
            4096 + path.is_file() * path.stat().st_size for path in self.folder.glob("saves/**/*")
        )

    def test_no_way_of_writing_gets_past_it(self):
        self.write("game/data/large.txt", "x" * 2**21)
        for name, code in {
            "one file": "local f = io.open('a', 'w') for _ = 1, 50 do f:write(block) end",
            "appending": "for _ = 1, 50 do io.open('a', 'a'):write(block) end",
            "default output": "io.output('a') for _ = 1, 50 do io.write(block) end",
            "a gap": "local f = io.open('a', 'w') f:seek('set', 1 << 30) f:write('x') f:close()",
            "empty files": "for i = 1, 300 do pcall(io.close, io.open(i, 'w')) end",
            "folders": "io.open(('a/'):rep(300) .. 'b', 'w')",
            "renaming": "io.open('a', 'w'):close() os.rename('a', ('b/'):rep(300) .. 'c')",
            "a copy of a game file": "io.open('data/large.txt', 'a')",
            "removed but open": """Open = {} for i = 1, 50 do
                Open[i] = io.open('a', 'w') pcall(io.stdout.write, Open[i], block) os.remove('a')
                end""",
        }.items():
            with self.subTest(name):
                shutil.rmtree(self.folder / "saves", ignore_errors=True)
                self.assertEqual(self.fill(code).count("warning: the save folder is full"), 1)
                self.assertLessEqual(self.size(), 2**20)

    def test_rewriting_and_removing_give_room_back(self):
        self.assertEqual(
            self.fill(
                """for i = 1, 50 do
                    assert(io.open("same", "w"):write(block):close())
                    assert(io.open(i, "w"):write(block):close())
                    assert(os.remove(i))
                end"""
            ),
            "",
        )

    def test_what_earlier_runs_saved_counts(self):
        self.write("saves/old", "x" * 2**20)
        self.assertIn("Disk quota exceeded", self.fill("assert(io.open('new', 'w'):write(block))"))

    def test_counted_files_behave_as_plain_ones(self):
        self.write_game(
            """
            math.randomseed(3)
            for _, mode in ipairs({ "w", "a", "r+", "a+", "w+", "r+b" }) do
                local file = assert(io.open("file", mode))
                print(file:seek())
                for _ = 1, 100 do
                    print(io.type(file:write(("0123456789"):rep(math.random(0, 2) * 3))))
                    print(file:seek("set", math.random(0, 300)), file:read(math.random(9)))
                    print(file:seek(math.random(9) == 1 and "end" or "cur", math.random(0, 1)))
                end
                print(file:close(), io.open("file"):read("a"))
            end
            """
        )
        self.assertEqual(self.play("--save-dir", "saves"), self.play("--trust"))


if __name__ == "__main__":
    unittest.main()
