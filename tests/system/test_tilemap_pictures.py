"""Maps as the engine draws them, against Tiled's own tmxrasterizer and against plain arithmetic."""

import itertools
import json
import unittest

from PIL import Image, ImageChops
from support.display import Display
from support.pictures import load_picture
from support.tiled_maps import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    MAGENTA,
    TilemapCase,
    encode,
    layer,
    pattern,
    png,
    tileset,
    tmx,
)

WHITE = (255, 255, 255, 255)
FLIPS = [sum(flags) for flags in itertools.product((0, FLIP_X), (0, FLIP_Y), (0, FLIP_DIAGONAL))]
ALL_FLIPS = [[flips + tile for flips in FLIPS] for tile in (1, 6, 8)] + [[0, 2, 0, 3, 0, 4, 5, 7]]


class PictureCase(TilemapCase):
    def shoot(self, *frames, env=None):
        shots = [part for frame in frames for part in ("--screenshot", f"{frame}:{frame}.png")]
        mode = [] if env else ["--headless"]
        run = self.run_engine(
            "game", *mode, "--strict", "--frames", str(max(frames) + 1), *shots, env=env
        )
        self.assertEqual(run.stderr, "")
        return [load_picture(self.folder / f"{frame}.png") for frame in frames]

    def assert_alike(self, ours, theirs, tolerance=0):
        difference = ImageChops.difference(ours.convert("RGB"), theirs.convert("RGB"))
        worst = max(high for _, high in difference.getextrema())
        self.assertLessEqual(worst, tolerance, f"they differ in {difference.getbbox()}")


class AgainstTiled(PictureCase):
    def compare(self, name="level.tmx", corner=(0, 0), tolerance=0, frame=0, options=(), like=None):
        """`corner` is the map's pixel at the top left of Tiled's picture, which is of `like`."""
        output = self.folder / "tiled.png"
        self.run_tiled("tmxrasterizer", "--no-smoothing", *options, like or name, output)
        drawn = load_picture(self.folder / "tiled.png")
        self.assertGreater(len(drawn.getcolors(1 << 20)), 20)
        self.rendering(*drawn.size)
        x, y = (-(start + side / 2) / 8 for start, side in zip(corner, drawn.size))
        self.show(name, {"type": "Transform", "x": x, "y": y})
        theirs = Image.alpha_composite(Image.new("RGBA", drawn.size, WHITE), drawn)
        self.assert_alike(self.shoot(frame)[0], theirs, tolerance)

    def compare_both_formats(self, text, **settings):
        self.write("game/maps/level.tmx", text)
        self.compare(**settings)
        self.run_tiled("tiled", "--export-map", "json", "level.tmx", "exported.tmj")
        self.compare("exported.tmj", **settings)

    def test_every_encoding_and_flip(self):
        forms = ("csv", "xml", "base64", "zlib", "gzip")
        stripes = [
            layer(
                [row if i == at // 4 else [0] * 8 for at, row in enumerate(ALL_FLIPS * len(forms))],
                form=form,
            )
            for i, form in enumerate(forms)
        ]
        self.compare_both_formats(tmx(8, 4 * len(forms), tileset(), *stripes))

    def test_zstd_as_tiled_writes_it(self):
        # Tiled stores every layer as the last one is stored, and an empty one may claim anything.
        data = '<data encoding="base64" compression="zstd"/>'
        empty = f'<layer name="e" width="8" height="4">{data}</layer>'
        self.write("game/maps/source.tmx", tmx(8, 4, tileset(), layer(ALL_FLIPS), empty))
        for form, name in (("tmx", "level.tmx"), ("json", "level.tmj")):
            self.run_tiled("tiled", "--export-map", form, "source.tmx", name)
            self.assertIn("zstd", (self.folder / "game/maps" / name).read_text())
            self.compare(name)

    def test_margins_spacing_transparent_colour_and_a_tileset_elsewhere(self):
        sheet = Image.new("RGBA", (3 + 4 * 10 + 1, 3 + 2 * 10 + 1), (0, 255, 255, 255))
        for i in range(8):
            tile = pattern(8, 8, i)
            tile.paste(MAGENTA, (1, 2, 4, 4))
            sheet.paste(tile, (3 + i % 4 * 10, 3 + i // 4 * 10))
        self.write("game/art/wörld/sheet.png", png(sheet))
        self.write(
            "game/art/sets/spaced.tsx",
            '<tileset name="s" tilewidth="8" tileheight="8" margin="3" spacing="2" columns="4">'
            '<image source="../wörld/sheet.png" trans="ff00ff" width="44" height="24"/></tileset>',
        )
        external = '<tileset firstgid="9" source="../art/sets/spaced.tsx"/>'
        over = [[cell + 8 if cell else 0 for cell in row] for row in reversed(ALL_FLIPS)]
        text = tmx(8, 4, tileset(), external, layer(ALL_FLIPS), layer(over))
        self.compare_both_formats(text)

        self.run_tiled(
            "tiled", "--export-tileset", "json", "../art/sets/spaced.tsx", "../art/s.tsj"
        )
        self.write("game/maps/level.tmx", text.replace("sets/spaced.tsx", "s.tsj"))
        self.compare()

    def test_large_tiles_offsets_and_each_render_order(self):
        self.write("game/maps/tall.png", png(pattern(12, 20, 1)))
        self.write("game/maps/wide.png", png(pattern(22, 6, 2)))
        collection = (
            '<tileset firstgid="1" name="things" tilewidth="22" tileheight="20" columns="0">'
            '<tileoffset x="-3" y="2"/><tile id="0"><image source="tall.png"/></tile>'
            '<tile id="5"><image source="wide.png"/></tile></tileset>'
        )
        # It crosses the borders of chunks, at 32.
        rows = [[0] * 40 for _ in range(38)]
        for i, (row, column) in enumerate(itertools.product(range(29, 36), range(28, 36))):
            rows[row][column] = (1, 6, 0)[i % 3] and (1, 6)[i % 3] + FLIPS[i // 3 % 8]
        for order in ("right-down", "right-up", "left-down", "left-up"):
            with self.subTest(order):
                more = f'orientation="orthogonal" renderorder="{order}"'
                self.write("game/maps/level.tmx", tmx(40, 38, collection, layer(rows), more=more))
                self.compare()

    def test_groups_offsets_opacity_tint_and_image_layers(self):
        self.write("game/images/sky.png", png(pattern(20, 12, 3)))
        image = '<image source="../images/sky.png"/>'
        text = tmx(
            8,
            4,
            tileset(),
            f'<imagelayer name="sky" offsetx="2" offsety="1">{image}</imagelayer>',
            layer(ALL_FLIPS, 'visible="0"'),
            '<group name="outer" offsetx="4" offsety="2" opacity="0.8" tintcolor="#ffc080">',
            '<group name="inner" offsetx="-2" offsety="4">',
            layer(ALL_FLIPS, 'opacity="0.5" tintcolor="#80ffff" offsetx="2"'),
            f'</group><imagelayer name="badge" offsetx="30">{image}</imagelayer></group>',
            f'<group name="hidden" visible="0">{layer(ALL_FLIPS)}</group>',
        )
        self.compare_both_formats(text, tolerance=4)

    def test_an_infinite_map(self):
        def chunk(x, y):
            rows = [[1 + (i * j + x) % 8 + FLIPS[i % 8] for i in range(16)] for j in range(16)]
            return (
                f'<chunk x="{x}" y="{y}" width="16" height="16">{encode(rows, "zlib")[1]}</chunk>'
            )

        chunks = chunk(-48, -16) + chunk(-16, -16) + chunk(0, 16)
        data = f'<data encoding="base64" compression="zlib">{chunks}</data>'
        more = 'orientation="orthogonal" infinite="1"'
        text = tmx(
            5, 5, tileset(), f'<layer name="a" width="5" height="5">{data}</layer>', more=more
        )
        self.compare_both_formats(text, corner=(-48 * 8, -16 * 8))

    def test_tile_objects_and_their_templates(self):
        self.write(
            "game/maps/parts/set.tsx",
            '<tileset name="centred" tilewidth="8" tileheight="8" objectalignment="center">'
            '<tileoffset x="1" y="-2"/><image source="../tiles.png"/></tileset>',
        )
        self.write(
            "game/maps/parts/rock.tx",
            '<template><tileset firstgid="1" source="set.tsx"/>'
            f'<object gid="{FLIP_Y + 3}" width="16" height="16"/></template>',
        )
        objects = f"""
            <object id="1" gid="{FLIP_X + 1}" x="2" y="14" width="8" height="8"/>
            <object id="2" gid="2" x="6" y="10" width="8" height="8"/>
            <object id="3" gid="3" x="20" y="30" width="16" height="24"/>
            <object id="4" gid="{FLIP_X + 4}" x="40" y="4" width="8" height="16" rotation="90"/>
            <object id="5" gid="5" x="0" y="30" width="8" height="8" visible="0"/>
            <object id="6" template="parts/rock.tx" x="50" y="44"/>
            <object id="7" template="parts/rock.tx" x="10" y="50" gid="10" rotation="180"/>"""
        external = '<tileset firstgid="9" source="parts/set.tsx"/>'
        for order in ("topdown", "index"):
            group = f'<objectgroup name="things" draworder="{order}">{objects}</objectgroup>'
            text = tmx(8, 8, tileset(), external, group)
            # tmxrasterizer reads no templates, but the editor can put them in their objects.
            self.write("game/maps/level.tmx", text)
            self.run_tiled("tiled", "--detach-templates", "--export-map", "level.tmx", "plain.tmx")
            self.compare_both_formats(text, like="plain.tmx")

    def test_animated_tiles(self):
        frames = "".join(
            f'<frame tileid="{tile}" duration="{time}"/>'
            for tile, time in ((4, 100), (2, 50), (7, 200))
        )
        animated = tileset(inner=f'<tile id="0"><animation>{frames}</animation></tile>')
        self.write("game/maps/level.tmx", tmx(8, 4, animated, layer(ALL_FLIPS)))
        for frame in (5, 7, 10, 23):
            with self.subTest(frame):
                self.compare(frame=frame, options=("--advance-animations", str(frame * 1000 // 60)))


class AgainstArithmetic(PictureCase):
    """For what tmxrasterizer leaves out, or is too old to know."""

    def look_at(self, x, y, code=""):
        self.component("Eye", f"function Eye:OnStart() Camera.SetPosition({x}, {y}) {code} end")
        self.show("level", "Eye")

    def test_parallax_repeats_and_the_background_colour(self):
        sky = pattern(20, 12, 3)
        self.write("game/maps/sky.png", png(sky))
        image = '<image source="sky.png"/>'
        strip = f'<imagelayer repeatx="1" offsety="8" parallaxx="0.5">{image}</imagelayer>'
        more = 'orientation="orthogonal" parallaxoriginx="16" backgroundcolor="#102030"'
        group = f'<group name="far" parallaxx="0.5" parallaxy="0.5">{strip}</group>'
        self.write("game/maps/level.tmx", tmx(12, 12, group, more=more))
        self.look_at(10, 4)

        # The eye is at (80, 32), so the layer has moved by (80 - 16) * 3/4 and 32 * 1/2.
        expected = Image.new("RGBA", (64, 64), WHITE)
        expected.paste((16, 32, 48, 255), (0, 0, 96 - 48, 64))
        for left in range(0, 64, 20):
            expected.paste(sky, (left, 8 + 16))
        self.assert_alike(self.shoot(0)[0], expected)

    def test_parts_of_images_and_tiles_fitted_to_the_grid(self):
        tiles = [{"id": 0, "image": "tiles.png", "x": 6, "y": 2, "width": 4, "height": 2}]
        sets = [
            {"firstgid": 1, "tiles": tiles, "tilerendersize": "grid"},
            {
                "firstgid": 2,
                "tiles": tiles,
                "tilerendersize": "grid",
                "fillmode": "preserve-aspect-fit",
            },
        ]
        layers = [{"type": "tilelayer", "name": "a", "data": [1, 2]}]
        size = {"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
        self.write("game/maps/level.json", json.dumps({**size, "tilesets": sets, "layers": layers}))
        self.rendering(16, 8)
        self.look_at(1, 0.5)

        part = pattern(32, 16).crop((6, 2, 10, 4))
        expected = Image.new("RGBA", (16, 8), WHITE)
        expected.paste(part.resize((8, 8), Image.NEAREST), (0, 0))
        expected.paste(part.resize((8, 4), Image.NEAREST), (8, 2))
        self.assert_alike(self.shoot(0)[0], expected)

    def test_no_seam_and_no_neighbour_shows_at_any_zoom_or_angle(self):
        green = (0, 255, 0, 255)
        sheet = Image.new("RGBA", (24, 24), MAGENTA)
        sheet.paste(green, (8, 8, 16, 16))
        self.write("game/maps/tiles.png", png(sheet))
        rows = [[5 + FLIPS[(x + 3 * y) % 8] * (y % 2) for x in range(70)] for y in range(70)]
        # Where translucent tiles overlapped they would be darker.
        self.write("game/maps/level.tmx", tmx(70, 70, tileset(), layer(rows, 'opacity="0.5"')))
        views = [(1.37, 0), (1, 0), (0.31, 0), (0.5, 0), (2.5, 0), (7.77, 0), (1.37, 33), (1, 90)]
        listed = ", ".join(f"{{{zoom}, {angle}}}" for zoom, angle in views)
        self.component(
            "Eye",
            f"""function Eye:OnUpdate()
                local frame = Application.GetFrame()
                local view = ({{{listed}}})[frame + 1]
                Camera.SetPosition(32.5 + frame * 0.137, 32 + frame / 16)
                Camera.SetZoom(view[1])
                Camera.SetRotation(view[2])
            end""",
        )
        self.show("level", "Eye")
        display = Display()
        self.addCleanup(display.close)
        opengl = {"DISPLAY": display.name, "SDL_RENDER_DRIVER": "opengl"}
        opengl["ASAN_OPTIONS"] = self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0"  # Mesa leaks.
        expected = Image.new("RGBA", (101, 75), (127, 255, 127, 255))
        for env, image_filter in itertools.product((None, opengl), ("nearest", "linear")):
            self.rendering(101, 75, image_filter=image_filter, subpixel=image_filter == "linear")
            for view, shot in zip(views, self.shoot(*range(len(views)), env=env)):
                with self.subTest(view=view, opengl=bool(env), image_filter=image_filter):
                    self.assert_alike(shot, expected, tolerance=3)


if __name__ == "__main__":
    unittest.main()
