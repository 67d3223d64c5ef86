"""A small game of coloured blocks, for tests that edit it in the editor's window."""

from support.editor_case import EditorCase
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


class BlocksCase(EditorCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/game.config", {"initial_scene": "main"})
        self.write(SCENE_FILE, SCENE)
        self.write("game/component_types/Block.lua", BLOCK)
        template = {"name": "crate", "components": {"1": {"type": "Block", "image": "blue"}}}
        self.write("game/actor_templates/Crate.template", template)
        for name in ("red", "green", "blue"):
            self.write(f"game/images/{name}.png", png_from_rows(*[name[0].upper() * 50] * 50))

    def save(self, part: str) -> str:
        self.keys("ctrl+s")
        return self.wait_for_file(SCENE_FILE, part)
