"""Save slots as files: their format, damage, backups and names."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.save_files import save_file

SAMPLE = Path(__file__).with_name("data") / "value_version_1.save"
SAMPLE_IN_LUA = r"""
    local sword = { name = "sword", worn = 0.25 }
    local sample = {
        name = "Žofie \"Z\" 游戏", gold = 120, speed = 3.0, alive = true, at = Vector2(1.5, -2),
        bytes = "\0\255\r\n\\", hand = sword, items = { sword, "rope" },
        odd = { math.huge, -0.0, math.mininteger }, [2.5] = 1, ["two words"] = 2, [false] = 3,
    }
"""


class SlotCase(EngineCase):
    def lua(self, code, warnings=""):
        """Runs the code once, and returns the lines that it printed."""
        self.write_game(code)
        run = self.run_engine("game", "--headless", "--frames", "1", "--strict", "--save-dir", "s")
        if warnings:
            self.assertIn(warnings, run.stderr)
        else:
            self.assertEqual(run.stderr, "")
        return run.stdout.splitlines()

    def files(self):
        return {path.name: path.read_text() for path in (self.folder / "s/slots").iterdir()}


class FormatTest(SlotCase):
    def test_version_1_is_written_as_in_the_sample(self):
        self.lua(SAMPLE_IN_LUA + 'assert(Save.Write("a", sample))')
        text = SAMPLE.read_text()
        self.assertEqual(self.files(), {"a.save": text})
        self.assertEqual(text, save_file("\n".join(text.splitlines()[1:-1])))

    def test_version_1_is_read_however_an_editor_saved_it(self):
        text = SAMPLE.read_text()
        forms = [
            text.encode(),
            text.replace("\n", "\r\n").encode("utf-8-sig"),
            text.replace("\n", "\r").encode(),
            text.encode("utf-16"),
            text.replace("\n  ", "\n\t").replace("\n", " \n\n").encode(),
            text.rstrip().encode(),
        ]
        for number, form in enumerate(forms):
            self.write(f"s/slots/{number}.save", form)
        printed = self.lua(
            SAMPLE_IN_LUA
            + """
            for _, slot in ipairs(Save.List()) do
                local v = Save.Read(slot)
                print(v.name == sample.name and v.bytes == sample.bytes and v.hand == v.items[1],
                      v.gold, v.speed, v.at.x, v.at.y, v.odd[2], v.odd[3], v[2.5], v[false])
            end
            """
        )
        line = "true\t120\t3.0\t1.5\t-2.0\t-0.0\t-9223372036854775808\t1\t3"
        self.assertEqual(printed, [line] * len(forms))

    def test_an_edit_by_hand_needs_the_checksum_turned_off(self):
        self.write("s/slots/a.save", save_file("{ gold = 1 }").replace("= 1", "= 9"))
        self.write("s/slots/b.save", "troupe save 1\n{ gold = 9, } -- rich\nchecksum none\n")
        self.write("s/slots/c.save", "troupe save 1\n{\n  gold = 9\n  hp = 1\n}\nchecksum none\n")
        a, b, c = self.lua(
            'print(Save.Read("a")) print(Save.Read("b").gold) print(Save.Read("c"))',
            warnings="s/slots/c.save:4:3: warning: this file is damaged",
        )
        self.assertRegex(a, r'^nil\tslots/a.save: this file is damaged: .*"checksum none"')
        self.assertEqual(b, "9")
        self.assertEqual(c, "nil\tslots/c.save:4:3: this file is damaged: expected ',' or '}'")

    def test_a_newer_file_is_refused_and_kept(self):
        files = {"a.save": save_file("<new>", version=2), "a.backup": save_file("1")}
        files["b.backup"] = files["a.save"]
        for name, text in files.items():
            self.write(f"s/slots/{name}", text)
        printed = self.lua(
            "for _, s in ipairs(Save.List()) do print(Save.Read(s)) print(Save.Write(s, 2)) end",
            warnings="from a newer engine",
        )
        self.assertEqual(len(printed), 4)
        for line in printed:
            self.assertRegex(line, "^nil\t.*it has save format 2, and this one reads 1")
        self.assertEqual(self.files(), files)
        self.assertEqual(self.lua('Save.Delete("a") print(Save.Write("a", 2))'), ["true"])


class DamageTest(SlotCase):
    def test_every_cut_and_every_changed_byte_is_noticed(self):
        whole = save_file('{ name = "a b", 12 }').encode()
        forms = [whole[:size] for size in range(len(whole) - 1)]
        for at in range(len("troupe save 1"), len(whole)):
            for byte in (0, whole[at] ^ 1, whole[at] ^ 0x80):
                forms.append(whole[:at] + bytes([byte]) + whole[at + 1 :])
        for number, form in enumerate(forms):
            self.write(f"s/slots/{number}.save", form)
            self.write(f"s/slots/{number}.backup", save_file('"old"'))
        printed = self.lua(
            "for _, slot in ipairs(Save.List()) do print(Save.Read(slot)) end", warnings="damaged"
        )
        self.assertEqual(len(printed), len(forms))
        for line in printed:
            self.assertRegex(line, r"^old\tslots/\d+.save.*damaged.*; the save before it is used$")

    def test_a_damaged_file_never_becomes_the_backup(self):
        self.lua('Save.Write("a", 1) Save.Write("a", 2)')
        self.assertEqual(self.files(), {"a.save": save_file("2"), "a.backup": save_file("1")})
        for damaged in (save_file("2")[:-9], "troupe save 1\n{\nchecksum none\n"):
            self.write("s/slots/a.save", damaged)
            self.lua('assert(Save.Write("a", 3))')
            kept = {"a.save": save_file("3"), "a.backup": save_file("1"), "a.damaged": damaged}
            self.assertEqual(self.files(), kept)
        self.assertEqual(self.lua('print(Save.Delete("a"), Save.Read("a"))'), ["true\tnil"])
        self.assertEqual(self.files(), {})

    def test_a_write_that_stopped_between_its_renames_leaves_the_old_save(self):
        self.write("s/slots/a.backup", save_file("1"))
        self.write("s/slots/a.new", save_file("2"))
        printed = self.lua('print(Save.List()[1], Save.Read("a")) Save.Write("a", 3)')
        self.assertEqual(printed, ["a\t1"])
        self.assertEqual(self.files(), {"a.save": save_file("3"), "a.backup": save_file("1")})

    def test_a_refused_value_leaves_the_slot_alone(self):
        printed = self.lua(
            """
            Save.Write("a", false)
            print(pcall(Save.Write, "a", { player = { friend = self.actor } }))
            print(pcall(Save.Write, "a", nil), Save.Read("a"))
            """
        )
        message = "cannot save slot 'a': player.friend is an Actor"
        self.assertEqual(printed, [f"false\t{message}", "false\tfalse"])


class NameTest(SlotCase):
    def test_names_and_numbers_are_listed_in_order(self):
        self.assertEqual(self.lua("print(#Save.List(), Save.Delete(1))"), ["0\ttrue"])
        self.assertFalse((self.folder / "s").exists())
        for stray in (".DS_Store", "._a.save", "a.save~", "notes.txt", "gone.damaged"):
            self.write(f"s/slots/{stray}", "")
        printed = self.lua(
            """
            for _, slot in ipairs({ "Žofie 游戏", "a.b", "a", 2.0, 10, "a" }) do
                Save.Write(slot, 1)
            end
            print(table.concat(Save.List(), "|"), Save.Read("2"))
            """
        )
        self.assertEqual(printed, ["10|2|a|a.b|Žofie 游戏\t1"])

    def test_a_name_cannot_be_a_path(self):
        self.lua(
            r"""
            local calls = { Save.Write, Save.Read, Save.Delete, Scene.Save, Scene.Restore }
            for _, call in ipairs(calls) do
                for _, name in ipairs({ "", "..", "../a", "/a", "a/b", "a\\b", "C:a", "a\0b", "a\n",
                                        ".a", "a ", "\255", ("a"):rep(101), 1.5, {}, true }) do
                    local ok, message = pcall(call, name, {})
                    assert(not ok and message:find("#1"), name)
                end
            end
            """
        )
        self.assertFalse((self.folder / "s").exists())

    def test_links_do_not_lead_out(self):
        outside = self.write("outside/a.save", save_file('"private"'))
        code = 'print((Save.Read("a")), (Save.Write("a", 1)), (Save.Delete("a")), #Save.List())'
        (self.folder / "s").mkdir()
        (self.folder / "s/slots").symlink_to(outside.parent)
        self.assertEqual(self.lua(code, warnings="save folder"), ["nil\tnil\tnil\t0"])

        (self.folder / "s/slots").unlink()
        (self.folder / "s/slots").mkdir()
        for name in ("a.save", "a.new", "a.backup"):
            (self.folder / "s/slots" / name).symlink_to(outside)
        self.assertEqual(self.lua(code, warnings="save folder"), ["nil\ttrue\ttrue\t0"])
        self.assertEqual(list(outside.parent.iterdir()), [outside])
        self.assertEqual(outside.read_text(), save_file('"private"'))

    def test_the_folder_is_the_users_own_for_that_game(self):
        code = 'print(Save.Read("runs")) Save.Write("runs", 1)'
        game = self.write_game(code, "Žofie 游戏/game", {"game_id": "mine"})
        env = {"XDG_DATA_HOME": str(self.folder / "Žofie 游戏/data")}
        self.assertEqual([self.play(game=game, env=env) for _ in range(2)], ["nil\n", "1\n"])
        self.assertTrue((self.folder / "Žofie 游戏/data/troupe/mine/slots/runs.save").is_file())

    def test_a_game_with_a_global_of_that_name_keeps_it(self):
        self.write_game("print(Save.best, Save.Write)")
        self.write("game/component_types/Old.lua", "Old = {} Save = Save or { best = 3 }")
        self.assertEqual(self.play(), "3\tnil\n")


if __name__ == "__main__":
    unittest.main()
