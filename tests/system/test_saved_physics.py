"""A restored level's bodies go on as those of the level that was saved do."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.level_case import LevelCase, actor


def body(**properties):
    return {"type": "Rigidbody", "bounciness": 0, **properties}


FLOOR = actor("floor", body(y=1, width=40, body_type="static", has_trigger=False))


class PhysicsTest(LevelCase):
    def compare(self, names, at, frames, changes="", tolerance=1e-3):
        """Saves at a frame, and follows the bodies from there in both runs."""
        report = "".join(
            f'do local b = get("{name}", "Rigidbody")\n'
            "print(b:GetPosition().x, b:GetPosition().y, b:GetRotation() / 100) end\n"
            for name in names
        )
        saving = f'{changes}\nif frame == {at} then assert(Scene.Save("a")) end\n'
        original = self.direct(f"{saving}if frame > {at} then {report} end", at + 1 + frames)
        restored = self.restore_and(report, frames + 1)
        self.assertEqual(len(original), frames * len(names))
        self.assertNotEqual(original[: len(names)], original[-len(names) :])
        for before, after in zip(original, restored, strict=True):
            for wanted, found in zip(before.split(), after.split(), strict=True):
                self.assertAlmostEqual(float(wanted), float(found), delta=tolerance)

    def test_flight_goes_on_whatever_on_start_does(self):
        self.component(
            "Throw",
            """
            function Throw:OnStart()
                local own = self.actor:GetComponent("Rigidbody")
                own:SetPosition(Vector2(-3, 0)) own:AddForce(Vector2(200, -300))
                own:SetAngularVelocity(900) own.linear_damping = 2
            end
            """,
        )
        self.write("game/actor_templates/Shot.template", actor("shot", body(y=-50)))
        self.scene(
            actor("ball", body(), "Throw"),
            actor("lift", {"type": "Transform", "x": 30}, body(start_velocity_y=-1)),
        )
        changes = """
            if frame == 5 then
                get("ball", "Rigidbody"):SetGravityScale(0.5)
                get("ball", "Rigidbody").linear_damping = 0
                get("lift", "Rigidbody"):SetBodyType("kinematic")
            elseif frame == 40 then
                Actor.Instantiate("Shot"):GetComponent("Rigidbody"):AddImpulse(Vector2(5, 0))
            end
        """
        self.compare(["ball", "lift", "shot"], at=40, frames=30, changes=changes)

    def test_joints_keep_the_frame_that_they_started_with(self):
        def joined(name, x, **joint):
            return actor(name, body(x=x, has_trigger=False), {"type": "Joint", **joint})

        self.scene(
            joined("door", 0, anchor_x=-1, has_limit=True, lower_limit=0, upper_limit=60),
            joined(
                "spring",
                10,
                joint_type="distance",
                connected_anchor_x=10,
                connected_anchor_y=-2,
                spring_frequency=1,
            ),
            joined(
                "slider",
                20,
                joint_type="prismatic",
                axis_x=1,
                axis_y=1,
                has_limit=True,
                upper_limit=1,
            ),
            joined("snapped", 30, break_force=0.1),
            joined("tail", 22, joint_type="weld", connected_actor="slider"),
        )
        self.compare(
            ["door", "spring", "slider", "snapped", "tail"], at=20, frames=60, tolerance=0.02
        )

    def test_a_stack_sleeps_on_and_falls_when_its_floor_goes(self):
        self.scene(FLOOR, *(actor(f"box{i}", body(y=-1.02 * i)) for i in range(3)))
        report = """
            for i = 0, 2 do
                local box = get("box" .. i, "Rigidbody")
                print(box:IsAwake(), box:GetPosition().y)
            end
        """
        saved = self.direct(f'if frame == 200 then {report} assert(Scene.Save("a")) end', 201)
        self.assertEqual([line.split()[0] for line in saved], ["false"] * 3)
        printed = self.restore_and(
            f"if frame == 1 or frame == 5 or frame == 35 then {report} end\n"
            'if frame == 5 then Actor.Destroy(Actor.Find("floor")) end',
            frames=36,
        )
        self.assertEqual(printed[:6], saved * 2)
        for before, after in zip(saved, printed[6:], strict=True):
            self.assertGreater(float(after.split()[1]), float(before.split()[1]) + 0.8)

    def test_a_touch_under_way_is_entered_once_and_left_once(self):
        calls = ("CollisionEnter", "CollisionExit", "TriggerEnter", "TriggerExit")
        self.component(
            "Feet",
            "".join(
                f'function Feet:On{c}(hit) print("{c}", hit.other:GetName()) end\n' for c in calls
            ),
        )
        zone = actor("zone", body(body_type="static", has_collider=False))
        self.scene(FLOOR, zone, actor("hero", body(), "Feet"))
        entered = self.direct('if frame == 10 then assert(Scene.Save("a")) end', 11)
        self.assertCountEqual(entered, ["CollisionEnter\tfloor", "TriggerEnter\tzone"])

        leave = 'print("leaving") get("hero", "Rigidbody"):SetPosition(Vector2(0, -9))'
        self.scene()
        printed = self.restore_and(f"if frame == 5 then {leave} end", frames=9)
        self.assertEqual(printed[0], "leaving")
        self.assertCountEqual(printed[1:], ["CollisionExit\tfloor", "TriggerExit\tzone"])

        self.component(
            "Feet",
            f"function Feet:OnRestore() {leave} end function Feet.OnTriggerExit() print('out') end",
        )
        self.assertEqual(self.restore_and("", frames=5), ["leaving", "out"])


if __name__ == "__main__":
    unittest.main()
