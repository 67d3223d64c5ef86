"""Maps that are broken, enormous or oddly saved, and maps in saved levels."""

import base64
import codecs
import json
import random
import unittest
import zlib

from support.level_case import actor
from support.tiled_maps import FLIP_X, TilemapCase, layer, properties, tileset, tmx

GROUND = layer([[1, 2], [3, 4]])
GOOD = tmx(2, 2, tileset(), GROUND)
BOMB = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
# A zstd frame that gives no size, of 100 blocks which each repeat one byte 131072 times.
ZSTD_BOMB = base64.b64encode(
    b"\x28\xb5\x2f\xfd\x00\x58" + b"\x02\x00\x10\x00" * 99 + b"\x03\x00\x10\x00"
).decode()


def with_data(attributes, text):
    return tmx(2, 2, tileset(), f'<layer name="ground"><data {attributes}>{text}</data></layer>')


def with_object(text):
    return tmx(2, 2, tileset(), f'<objectgroup name="things">\n{text}</objectgroup>')


def as_json(**changes):
    ground = {"type": "tilelayer", "name": "ground", "data": [1, 2, 3, 4]}
    size = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    sets = [{"firstgid": 1, "image": "tiles.png", "tilewidth": 8, "tileheight": 8}]
    return json.dumps({**size, "tilesets": sets, "layers": [ground], **changes}, indent=1)


PACKED = 'encoding="base64" compression='
BROKEN = [
    (
        GOOD.replace("orthogonal", "isometric"),
        'level.tmx:2:1: orientation "isometric" is not supported',
    ),
    (GOOD.replace("orthogonal", "staggered"), 'orientation "staggered" is not supported'),
    (as_json(orientation="hexagonal"), 'orientation "hexagonal" is not supported'),
    (GOOD[:-20], "this XML is damaged"),
    ("", "level.tmx:1:1"),
    ("<html><body>404</body></html>", "this file holds a web page, not a Tiled map"),
    ("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
    ('<tileset name="a"/>', "this file holds a tileset, not a Tiled map"),
    ('<!DOCTYPE map [<!ENTITY a "aaaa">]><map/>', "a DOCTYPE with declarations"),
    ("<map>" + "<group>" * 200, "nested too deeply"),
    (GOOD.replace('tilewidth="8"', 'tilewidth="0"', 1), "tilewidth must be a whole number from 1"),
    (as_json(tileheight=None), "tileheight is missing"),
    (
        as_json(layers=[{"type": "tilelayer", "name": "a", "data": [1, 2, -3, 4]}]),
        "layer 'a': item 3 of data",
    ),
    (as_json(layers=[7]), "each of layers must be an object, not a number"),
    (
        with_data('encoding="csv"', "1,2,3"),
        "level.tmx:4:22: layer 'ground': data has 3 cells, not the 4",
    ),
    (with_data('encoding="csv"', "1,2,x,4"), 'item 3 of data is not a tile id: "x"'),
    (
        with_data('encoding="csv"', "1,2,3,99"),
        "column 1, row 1 has the id 99, which is in no tileset",
    ),
    (with_data('encoding="base64"', "AAAA?AAA"), "data is not base64"),
    (with_data(PACKED + '"zlib"', "AAAAAAAA"), "the compressed data is damaged"),
    (with_data(PACKED + '"zstd"', "AAAAAAAA"), "the compressed data is damaged"),
    (with_data(PACKED + '"lzma"', "AAAA"), 'compression "lzma" is not supported'),
    (with_data(PACKED + '"zlib"', BOMB), "data has more than the 4 cells expected"),
    (with_data(PACKED + '"zstd"', ZSTD_BOMB), "data has more than the 4 cells expected"),
    (as_json(width=900000, height=900000), "more than 67108864 cells"),
    (
        GOOD.replace("tiles.png", "tile.png"),
        "level.tmx:3:65: tileset 'set1': image \"tile.png\" is missing",
    ),
    (GOOD.replace("tiles.png", "../../outside.png"), "is outside the game's folder"),
    (GOOD.replace("tiles.png", "C:/art/tiles.png"), "is outside the game's folder"),
    (GOOD.replace("tiles.png", "level.tmx"), "an SVG or XML document, not a PNG"),
    (
        tmx(2, 2, tileset(more='columns="5"'), GROUND),
        "columns is 5, but the image now has room for 4",
    ),
    (tmx(2, 2, tileset(first=2000000), GROUND), "firstgid must be"),
    (tmx(2, 2, '<tileset firstgid="1" source="level.tmx"/>'), "holds a map, not a Tiled tileset"),
    (
        tmx(2, 2, '<tileset firstgid="1" source="bad.tsx"/>'),
        "bad.tsx:1:1: tileset 'bad': margin must be",
    ),
    (
        tmx(2, 2, tileset(inner='<tile id="0"><animation><frame tileid="8"/></animation></tile>')),
        "tile 0: tileid is 8, which is not in the tileset",
    ),
    (
        tmx(2, 2, tileset(inner=f'<tile id="1">{properties(solid="yes")}</tile>')),
        "tile 1: the property 'solid' must be a bool",
    ),
    (
        tmx(2, 2, tileset(), layer([[1, 2], [3, 4]], 'tintcolor="red"')),
        "tintcolor must be a colour",
    ),
    (
        tmx(2, 2, tileset(), layer([[1, 2], [3, 4]], 'mode="overlay"')),
        'mode "overlay" is not supported',
    ),
    (
        with_object('<object id="7" x="1,5"/>'),
        "level.tmx:5:1: layer 'things', object 7: x must be a number",
    ),
    (with_object('<object id="7" gid="40"/>'), "object 7: gid 40 is in no tileset"),
    (with_object('<object id="7" template="gone.tx"/>'), 'template "gone.tx" is missing'),
    (
        with_object(
            '<object id="7"><properties><property name="hp" type="int" value="2.5"/>'
            "</properties></object>"
        ),
        "object 7, property 'hp': value must be a whole number",
    ),
]


class Files(TilemapCase):
    def load_each(self, contents, code="", warnings=""):
        """What each map's loading says, with its name replaced by "level"."""
        for i, content in enumerate(contents):
            self.write(
                f"game/maps/m{i}.tmx",
                content.replace("level.tmx", f"m{i}.tmx") if isinstance(content, str) else content,
            )
        self.show("")
        lines = self.direct(
            f"""local map = get("map", "Tilemap")
            if frame >= {len(contents)} then return end
            local ok, why = pcall(function() map.map = "m" .. frame end)
            print(ok and ({code or '"loaded"'})
                or (why:gsub("m%d+%.tmx", "level.tmx"):gsub("%c", " ")))""",
            frames=len(contents) + 1,
            warnings=warnings,
        )
        self.assertEqual(len(lines), len(contents))
        return lines

    def test_each_fault_is_named_with_its_file_and_field(self):
        self.write("outside.png", (self.folder / "game/maps/tiles.png").read_bytes())
        self.write(
            "game/maps/bad.tsx",
            '<tileset name="bad" tilewidth="8" tileheight="8" margin="-1">'
            '<image source="tiles.png"/></tileset>',
        )
        for (_, expected), said in zip(BROKEN, self.load_each([text for text, _ in BROKEN])):
            with self.subTest(expected):
                self.assertIn(expected, said)
                self.assertIn("game/maps/", said)

    def test_files_as_editors_save_them(self):
        named = GOOD.replace("ground", "sôl")
        forms = [
            named.encode(),
            codecs.BOM_UTF8 + named.encode(),
            named.encode("utf-16"),
            named.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
            ("\r\n " + named.replace("\n", "\r\n").replace("tiles.png", ".\\TILES.png")).encode(),
            named.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map').encode(),
            as_json().replace("ground", "sôl").encode("utf-16"),
        ]
        self.assertEqual(self.load_each(forms, 'map:GetTile("sôl", 0, 1)'), ["3"] * len(forms))

    def test_maps_with_random_damage_never_crash_the_engine(self):
        triangle = '<object x="1" y="1"><polygon points="0,0 7,7 0,7"/></object>'
        shapes = f"<objectgroup>{triangle}</objectgroup>"
        things = f"""<objectgroup name="o">{properties(solid=True)}
            <object id="1" gid="2" x="9" y="9" width="4" height="30" rotation="10"/>
            <object id="2" width="20" height="7"><ellipse/></object></objectgroup>"""
        whole = tmx(2, 2, tileset(inner=f'<tile id="1">{shapes}</tile>'), GROUND, things)
        words = ["0", "-1", "7", "0.001", "1e7", "16384", "2147483649", "1e999", "", "x"]
        chance = random.Random(1)
        damaged = []
        for _ in range(150):
            parts = whole.split('"')
            for _ in range(2):
                parts[chance.randrange(5, len(parts), 2)] = chance.choice(words)
            damaged.append('"'.join(parts))
        said = self.load_each(damaged, "#map:GetObjects()", warnings="some are left out")
        self.assertGreater(said.count("2"), 10)

    def test_a_scene_with_a_missing_map_does_not_start_and_check_says_so(self):
        self.write("game/maps/level1.tmx", GOOD)
        for command in (["game", "--headless", "--frames", "1"], ["check", "game"]):
            said = self.run_engine(*command, exit_code=1).stderr
            self.assertRegex(said, r"main\.scene:1:\d+: .*no map 'level'.*did you mean 'level1'")

    def test_check_reads_every_map_and_the_templates_that_they_use(self):
        self.component("Spin")
        self.write("game/actor_templates/Coin.template", actor("coin", "Spin"))
        self.write("game/maps/level.tmx", with_object('<object id="1" type="Coin"/>'))
        self.assertNotIn("warning:", self.run_engine("check", "game").stderr)

        self.write("game/maps/typo.tmx", with_object('<object id="4" type="Coinn"/>'))
        self.write("game/maps/iso.tmx", GOOD.replace("orthogonal", "isometric"))
        self.show("Level")
        said = self.run_engine("check", "game").stderr
        self.assertRegex(said, r'iso\.tmx:2:1: warning: orientation "isometric"')
        self.assertRegex(said, r"main\.scene.*'Level'")
        self.assertRegex(said, r"typo\.tmx.*object 4 .*'Coinn'; did you mean 'Coin'")

    def test_check_tries_the_overrides_of_objects(self):
        self.component("Patrol", "Patrol.speed, Patrol.radius = 1, 1")
        self.write("game/actor_templates/Crate.template", actor("crate", "Rigidbody", "Patrol"))
        good = properties(
            Patrol__speed=2, Transform__scale_x=2, mass=2, radius="wide", note="for the artist"
        )
        bad = {
            "Rigidbdy.mass': .* no component .*did you mean 'Rigidbody'": {"Rigidbdy__mass": 2},
            "Rigidbody.mass': Rigidbody.mass must be at least 0": {"Rigidbody__mass": -2},
            "body_type': Rigidbody.body_type must be ": {"body_type": "still"},
            "Rigidbody.mas': Rigidbody has no .*did you mean 'mass'": {"Rigidbody__mas": 2},
            "sped': Patrol has no property 'sped'; did you mean 'speed'": {"sped": 2},
        }
        objects = [good, *(properties(**values) for values in bad.values())]
        listed = "".join(
            f'<object id="{i + 1}" type="Crate">{one}</object>' for i, one in enumerate(objects)
        )
        self.write("game/maps/level.tmx", with_object(listed))
        said = self.run_engine("check", "game").stderr
        self.assertEqual(said.count("warning:"), len(bad), said)
        for i, fault in enumerate(bad):
            self.assertRegex(said, rf"level\.tmx.* object {i + 2} \(Crate\), property '{fault}")

    def test_a_bad_override_is_reported_and_the_other_objects_are_made(self):
        self.write("game/actor_templates/Crate.template", actor("crate", "Rigidbody"))
        objects = [properties(Rigidbdy__mass=2), properties(Rigidbody__mass=-2), properties(mass=2)]
        listed = "".join(
            f'<object id="{i + 1}" type="Crate">{one}</object>' for i, one in enumerate(objects)
        )
        self.write("game/maps/level.tmx", with_object(listed))
        self.component(
            "Probe",
            "function Probe:OnUpdate() "
            'print(Actor.FindAll("crate")[3]:GetComponent("Rigidbody").mass) end',
        )
        self.show("level", "Probe")
        run = self.run_engine("game", "--headless", "--frames", "1")
        self.assertEqual(run.stdout, "2.0\n")
        self.assertRegex(
            run.stderr,
            r"level\.tmx: object 1 \(Crate\), property 'Rigidbdy.mass': .*did you mean 'Rigidbody'",
        )
        self.assertRegex(
            run.stderr, r"object 2 \(Crate\), property 'Rigidbody.mass': .*must be at least 0"
        )

    def test_a_map_that_holds_itself_grows_by_frames_not_at_once(self):
        self.write(
            "game/actor_templates/Room.template", actor("room", {"type": "Tilemap", "map": "level"})
        )
        self.write("game/maps/level.tmx", with_object('<object id="1" type="Room"/>'))
        self.assertEqual(self.direct('print(#Actor.FindAll("room"))', frames=2), ["2", "4"])

    def test_a_saved_level_keeps_changed_tiles_and_spawns_nothing_twice(self):
        self.write("game/actor_templates/Coin.template", actor("coin"))
        coins = "".join(f'<object id="{i}" type="Coin" x="{i * 8}"/>' for i in (1, 2))
        floor = layer([[0, 0], [1, 1]], 'id="4"', inner=properties(solid=True))
        self.write(
            "game/maps/level.tmx",
            tmx(2, 2, tileset(), floor, f'<objectgroup id="5" name="o">{coins}</objectgroup>'),
        )
        self.direct(
            f"""local map = get("map", "Tilemap")
            if frame == 1 then assert(Scene.Save("a")) return end
            map:SetTile("ground", 0, 0, {FLIP_X + 3})
            map:SetTile("ground", 1, 1, 0)
            map:SetLayerVisible("o", false)
            Actor.Destroy(map:GetObject(1).actor)""",
            frames=2,
        )
        report = """local map = get("map", "Tilemap")
            local function top(x)
                local hit = Physics.Raycast(Vector2(x, -1), Vector2(0, 1), 9)
                return hit and math.floor(hit.point.y + 0.5)
            end
            print(map:GetTile("ground", 0, 0), (map:GetTileFlips("ground", 0, 0)),
                top(0.5), top(1.5),
                map:GetLayer("o").visible, #Actor.FindAll("coin"), map:GetObject(1).actor,
                map:GetObject(2).actor == Actor.Find("coin"))"""
        expected = ["3", "true", "0", "nil", "false", "1", "nil", "true"]
        self.assertEqual(
            [line.split() for line in self.restore_and(report, frames=4)], [expected] * 3
        )


if __name__ == "__main__":
    unittest.main()
