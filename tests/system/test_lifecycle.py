"""Random spawning, destroying, adding, removing and loading, held against a model of the rules.

TROUPE_SEEDS=N plays N seeds in place of the usual few.
"""

import os
import sys
import unittest
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.engine_case import EngineCase
from support.lifecycle_model import Model

SEEDS, FRAMES = int(os.environ.get("TROUPE_SEEDS", "12")), 200

CALLBACKS = {
    "Full": {"OnStart", "OnUpdate", "OnLateUpdate", "OnDestroy"},
    "Quiet": {"OnStart", "OnDestroy"},
    "Late": {"OnLateUpdate"},
    "Bare": set(),
}
# The keys lie on both sides of those of added components, and sort differently as numbers.
TEMPLATES = {
    "ant": ("ant", {"2": "Full", "10": "Quiet", "z": "Full"}),
    "bee": ("bee", {"r1x": "Late", "B": "Full", "a": "Bare"}),
    "cat": ("cat", {}),
}
SCENES = {
    "hive": [TEMPLATES["bee"], TEMPLATES["ant"], TEMPLATES["bee"]],
    "field": [TEMPLATES["cat"], ("ant", {"s": "Full"})],
    "void": [],
}


def actor_json(plan):
    return {"name": plan[0], "components": {key: {"type": kind} for key, kind in plan[1].items()}}


class LifecycleTest(EngineCase):
    def setUp(self):
        super().setUp()
        self.write("game/game.config", {"initial_scene": "hive"})
        diary = Path(__file__).parent / "data/lifecycle_diary.lua"
        self.write("game/diary.lua", diary.read_bytes())
        for name, callbacks in CALLBACKS.items():
            listed = ", ".join(f'"{callback}"' for callback in sorted(callbacks))
            code = f'{name} = require("diary").define({listed})'
            self.write(f"game/component_types/{name}.lua", code)
        for name, plan in TEMPLATES.items():
            self.write(f"game/actor_templates/{name}.template", actor_json(plan))
        for name, plans in SCENES.items():
            self.write(f"game/scenes/{name}.scene", {"actors": list(map(actor_json, plans))})

    def diary(self, seed):
        return self.play("--strict", "--seed", str(seed), frames=FRAMES).splitlines()

    def check(self, diary):
        model = Model(diary, TEMPLATES, SCENES, CALLBACKS)
        model.play("hive", FRAMES)
        return model.counts

    def test_the_engine_does_what_the_model_allows(self):
        counts = Counter()
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                counts += self.check(self.diary(seed))
        actions = [name[3:] for name in dir(Model) if name.startswith("do_")]
        self.assertEqual([action for action in actions if counts[action] < SEEDS], [])
        print(f"{sum(counts.values())} actions and questions")

    def test_the_model_notices_a_call_that_is_lost_or_repeated(self):
        diary = self.diary(0)
        for callback in sorted(CALLBACKS["Full"]):
            at = max(i for i, line in enumerate(diary) if line.startswith(callback))
            for changed in (diary[:at] + diary[at + 1 :], diary[: at + 1] + diary[at:]):
                with self.subTest(callback), self.assertRaises(AssertionError):
                    self.check(changed)


if __name__ == "__main__":
    unittest.main()
