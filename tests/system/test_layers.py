"""Holds the sources to the layers of the architecture."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# From the bottom up. A module may use those on lower rows, and those before it on its own.
ROWS = [
    ["base", "platform"],
    ["assets", "net", "input", "render", "ui", "audio", "physics", "tilemap"],
    ["script", "world", "components"],
    ["api"],
    ["engine", "replay", "lockstep", "tools", "editor", "app"],
]
MODULES = [module for row in ROWS for module in row]

LUA_HEADERS = {"lua.h", "lauxlib.h", "lualib.h", "luaconf.h"}
RENDERER_FOLDER = "src/render/screen"
# SDL_RenderCopy, SDL_CreateRenderer, SDL_UpdateTexture, IMG_LoadTexture and their like.
RENDERER_CALL = re.compile(r"\b(?:SDL|IMG)_\w*(?:Render|Texture)\w*(?=\s*\()")
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"]([^>"]+)[>"]', re.MULTILINE)

SOURCES = sorted(path for top in ("src", "include") for path in (ROOT / top).rglob("*.[ch]"))


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def module_of(path):
    return path.relative_to(ROOT).parts[1]


def rank(path):
    return MODULES.index(module_of(path))


def includes(source):
    return INCLUDE.findall(source.read_text(encoding="utf-8"))


def own_headers(source):
    """The project's headers that `source` includes, wherever the compiler finds them."""
    for name in includes(source):
        places = ((folder / name).resolve() for folder in (source.parent, ROOT / "include"))
        if header := next((place for place in places if place in SOURCES), None):
            yield header


class Layers(unittest.TestCase):
    def test_every_module_folder_is_listed(self):
        self.assertEqual({module_of(source) for source in SOURCES} - set(MODULES), set())

    def test_includes_point_down(self):
        pairs = [(source, header) for source in SOURCES for header in own_headers(source)]
        self.assertTrue(any(rank(header) < rank(source) for source, header in pairs))
        upward = [(name_of(a), name_of(b)) for a, b in pairs if rank(b) > rank(a)]
        self.assertEqual(upward, [])

    def test_private_headers_stay_in_their_module(self):
        leaks = [
            (name_of(source), name_of(header))
            for source in SOURCES
            for header in own_headers(source)
            if header.is_relative_to(ROOT / "src")
            and not source.is_relative_to(ROOT / "src" / module_of(header))
        ]
        self.assertEqual(leaks, [])

    def test_lua_is_unknown_below_script(self):
        users = [s for s in SOURCES if any(Path(n).name in LUA_HEADERS for n in includes(s))]
        self.assertTrue(users)
        self.assertEqual([name_of(s) for s in users if rank(s) < MODULES.index("script")], [])

    def test_one_folder_calls_the_renderer(self):
        callers = {name_of(s.parent) for s in SOURCES if RENDERER_CALL.search(s.read_text("utf-8"))}
        self.assertEqual(callers, {RENDERER_FOLDER})


if __name__ == "__main__":
    unittest.main()
