"""Scene.Save and Scene.Restore: actors, fields and callbacks."""

import random
import re
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.level_case import LevelCase, actor
from support.pictures import png_from_rows
from support.save_files import save_file

SAMPLE = Path(__file__).with_name("data") / "level_version_1.save"
SOURCES = Path(__file__).resolve().parents[2] / "src"


class ContentsTest(LevelCase):
    def test_actors_come_back_in_order_with_their_family_and_keys(self):
        self.component(
            "Tag",
            "function Tag:OnUpdate() if Talk then print(self.actor:GetName(), self.key) end end",
        )
        self.scene(
            actor("child", "Tag", {"type": "Transform", "x": 1}),
            actor("doomed", "Tag"),
            actor("parent", {"type": "Transform", "x": 10, "scale_x": 2}, "Tag", "Tag"),
        )
        self.direct(
            """
            local child, parent = Actor.Find("child"), Actor.Find("parent")
            child:SetParent(parent)
            child:AddComponent("Tag")
            child.team, get("child", "Transform").note = "red", "mine"
            Time.SetExempt(child)
            parent:GetComponentByKey("2").enabled = false
            parent:RemoveComponent(parent:GetComponentByKey("3"))
            Actor.Destroy(Actor.Find("doomed"))
            assert(Scene.Save("a", { data = { gold = 5 } }))
            """,
            frames=1,
        )
        printed = self.restore_and(
            """
            if frame == 2 then return end
            local child, at = Actor.Find("child"), get("child", "Transform")
            print(child:GetParent():GetName(), at:GetWorldPosition().x, child.team, at.note)
            print(Actor.Find("doomed"), #child:GetParent():GetComponents("Tag"),
                  Time.IsExempt(child))
            print(child:AddComponent("Tag").key, Save.Read("a").data.gold, Save.Read("a").scene)
            Talk = true
            """,
            frames=3,
        )
        expected = ["parent\t12.0\tred\tmine", "nil\t1\ttrue", "r1\t5\tmain"]
        self.assertEqual(printed, expected + ["child\t1", "child\tr0", "child\tr1"])

    def test_fields_keep_their_references_and_their_shape(self):
        self.component("Bag")
        self.scene(actor("a", "Bag"), actor("b", "Bag", "Transform"), actor("dead", "Bag"))
        self.direct(
            """
            local a, b, dead = get("a", "Bag"), get("b", "Bag"), get("dead", "Bag")
            a.friend, a.other, a.place = b.actor, b, get("b", "Transform")
            a.ring = { at = Vector2(1, 2) }
            a.ring.ring, b.ring, b.at = a.ring, a.ring, a.ring.at
            a.set = { [b.actor] = 1, [b] = 2, [a.ring] = 3, ["@actor 1"] = "@unsaved" }
            for i = 1, 5000 do a.chain = { next = a.chain, i } end
            a.matrix, a.type = Matrix.TRS(0.1, 2), "boss"
            dead.hp, a.dead, b.dead, a.remains = 0, dead.actor, dead.actor, dead
            Actor.Destroy(dead.actor)
            assert(Scene.Save("a") and Scene.Save("b"))
            """,
            frames=1,
        )
        slots = self.folder / "s/slots"
        self.assertEqual((slots / "a.save").read_bytes(), (slots / "b.save").read_bytes())
        printed = self.restore_and(
            """
            local a, b, length = get("a", "Bag"), get("b", "Bag"), 0
            assert(a.friend == b.actor and a.other == b and a.place == get("b", "Transform"))
            assert(a.ring == b.ring and a.ring.ring == a.ring and b.at == a.ring.at)
            assert(a.dead == b.dead and a.remains.actor == a.dead)
            print(a.set[b.actor], a.set[b], a.set[a.ring], a.set["@actor 1"], b.at.y)
            while a.chain do length, a.chain = length + 1, a.chain.next end
            print(length, a.type, b.type, a.matrix:TransformPoint(0, 0))
            print(a.dead:GetName(), Actor.Find("dead"), a.remains.hp, a.remains.enabled)
            """
        )
        expected = ["1\t2\t3\t@unsaved\t2.0", "5000\tboss\tBag\t0.1\t2.0", "dead\tnil\t0\tfalse"]
        self.assertEqual(printed, expected)

    def test_functions_and_classes_are_found_again(self):
        self.write(
            "game/lib/queue.lua",
            "local Q = {} Q.__index = Q function Q:Size() return #self end return Q",
        )
        self.component(
            "Brain",
            """
            local Local = { Kind = function() return "local" end }
            local function flee() return "flee" end
            function Brain.Idle() return "idle" end
            function Brain.Chase() return "chase" end
            function Brain.Tick() print("tick") end
            function Brain:OnStart()
                self.state = Brain.Idle
                self.button = { clicks = 0, click = function() return self.button.clicks end }
            end
            function Brain:Change()
                self.state, self.plan, self.OnLateUpdate = Brain.Chase, flee, Brain.Tick
                self.queue = setmetatable({ 1, 2 }, (require("lib.queue")))
                self.thing = setmetatable({}, { __index = Local })
                self.button.clicks, self.job, self.exit = 4, coroutine.create(flee), os.exit
            end
            require("lib.queue")
            """,
        )
        self.scene(actor("a", "Brain"))
        self.direct('get("a", "Brain"):Change() assert(Scene.Save("a"))', frames=1)
        printed = self.restore_and(
            """
            local b = get("a", "Brain")
            print(b.state(), b.plan(), b.queue:Size(), b.thing:Kind(), b.button.click(),
                  b.job, b.exit)
            """
        )
        self.assertEqual(printed, ["tick", "chase\tflee\t2\tlocal\t4\tnil\tnil"])

        self.component("Brain")
        printed = self.restore_and(
            'print(get("a", "Brain").state)', warnings="refers to Brain.Chase"
        )
        self.assertEqual(printed, ["nil"])

    def test_the_camera_gravity_and_pace_come_back(self):
        self.scene(actor("hero", {"type": "Transform", "x": 3}))
        self.direct(
            """
            Camera.SetZoom(2) Camera.Follow(Actor.Find("hero"), 0, Vector2(1, 0))
            Physics.SetGravity(Vector2(0, -4)) Time.SetScale(0.5) Time.Pause()
            assert(Scene.Save("a"))
            """,
            frames=1,
        )
        printed = self.restore_and(
            """
            print(Camera.GetZoom(), Camera.GetPositionX(), Physics.GetGravity().y)
            print(Time.GetScale(), Time.IsPaused())
            """
        )
        self.assertEqual(printed, ["2.0\t4.0\t-4.0", "0.5\ttrue"])

    def test_native_types_need_only_their_properties(self):
        self.write("game/images/strip.png", png_from_rows("RGBY"))
        clips = {name: {"frames": [0, 1, 2, 3], "fps": 6} for name in ("idle", "run")}
        self.component("Pose", 'function Pose:OnStart() get("a", "Animator"):Play("idle") end')
        self.scene(
            actor(
                "a",
                {"type": "SpriteRenderer", "image": "strip"},
                {"type": "Animator", "frame_width": 1, "frame_height": 1, "clips": clips},
                "Pose",
            )
        )
        report = """
            local sprite, animator = get("a", "SpriteRenderer"), get("a", "Animator")
            if frame == 0 then animator:Play("run") sprite.flip_x, sprite.color_g = true, 9 end
            if frame == 25 then animator:Stop() Scene.DontDestroy(sprite.actor) end
            if frame == 25 or Loaded then
                print(animator.clip, animator.playing, animator:GetFrame(), sprite.region.x,
                      sprite.flip_x, sprite.color_g)
            end
        """
        expected = ["run\tfalse\t2\t2\ttrue\t9.0"]
        self.assertEqual(
            self.direct(report + 'if frame == 25 then Scene.Save("a") end', 26), expected
        )
        again = 'if frame == 1 then animator:Play("idle") animator:Stop() Scene.Restore("a") end'
        self.assertEqual(self.restore_and(f"Loaded = true {report} {again}", 3), expected * 2)

    def test_a_level_of_every_native_type_saves_again_as_it_was_restored(self):
        sources = "".join(path.read_text() for path in sorted(SOURCES.rglob("*.c")))
        types = re.findall(r'const NativeType \w+ = \{\s*\.name = "(\w+)"', sources)
        self.assertIn("Joint", types)
        actors = []
        for number, name in enumerate(types):
            place = {"type": "Transform", "x": 5 * number}
            actors.append(actor(name, place, {"type": "Rigidbody", "has_trigger": False}, name))
        self.scene(*actors)
        self.direct(
            """
            if frame ~= 5 then return end
            assert(Scene.Save("a") and Scene.Restore("a"))
            Application.AddTask("scene_change", function() assert(Scene.Save("b")) end)
            """,
            frames=7,
        )
        before, after = ((self.folder / f"s/slots/{slot}.save").read_text() for slot in "ab")
        self.assertEqual(before, after)

    def test_a_sprite_waits_for_its_canvas_to_be_made_again(self):
        for callback in ("OnStart", "OnRestore"):
            with self.subTest(callback):
                self.component(
                    "Screen",
                    f"""
                    function Screen:OnStart()
                        Canvas.Create("view", 300, 200)
                        get("tv", "SpriteRenderer").image = "view"
                        local animator = self.actor:AddComponent("Animator")
                        animator.frame_width, animator.clip = 100, "all"
                    end
                    if "{callback}" == "OnRestore" then
                        function Screen:OnRestore() Canvas.Create("view", 300, 200) end
                    end
                    """,
                )
                self.scene(actor("tv", "SpriteRenderer", "Screen"))
                self.direct('assert(Scene.Save("a"))', frames=2)
                self.scene()
                report = """local sprite = get("tv", "SpriteRenderer")
                print(sprite.image, ("%.1f"):format(sprite:GetBounds().w))"""
                self.assertEqual(self.restore_and(report), ["view\t1.0"])

    def test_version_1_is_read(self):
        self.component("Hero", "function Hero.Run() end")
        self.scene()
        self.scene(name="cave")
        self.write("s/slots/a.save", SAMPLE.read_bytes())
        printed = self.restore_and(
            """
            local hero, body = get("hero", "Hero"), get("hero", "Rigidbody")
            assert(hero.state == Hero.Run and hero.body == body and hero.bag.owner == hero.bag)
            print(Scene.GetCurrent(), hero.hp, hero.lamp:GetParent():GetName(), hero.lamp.fuel)
            print(("%.3f"):format(body:GetPosition().x), body:GetVelocity().x, body.width)
            print(get("lamp", "Joint"):IsConnected(), get("lamp", "ParticleSystem"):GetCount())
            """
        )
        self.assertEqual(printed, ["cave\t7\thero\t0.5", "4.100\t6.0\t0.5", "true\t0"])


class StartTest(LevelCase):
    def test_on_start_runs_again_and_what_it_does_to_the_level_is_undone(self):
        self.component(
            "Coin",
            """
            function Coin:OnStart() Coins = (Coins or 0) + 1 end
            function Coin:OnDestroy() print("coin destroyed") end
            """,
        )
        self.write("game/actor_templates/Coin.template", actor("coin", "Coin"))
        self.component(
            "Hero",
            """
            function Hero:OnStart()
                print("start", Scene.IsRestoring())
                self.hp, self.shield, self.log = 10, true, self.log or {}
                table.insert(self.log, "started")
                self.coin, self.purse = Actor.Instantiate("Coin"), self.actor:AddComponent("Coin")
                self.actor:GetComponent("Transform").x = 1
                Event.Subscribe("hit", self, function() self.hp = self.hp - 1 end)
                self.timer = Timer.Every(1, print)
                if Scene.IsRestoring() then
                    Scene.Load("main") Scene.Save("a") Scene.Restore("a")
                end
            end
            """,
        )
        self.scene(actor("hero", "Hero", "Transform"))
        self.direct(
            """
            local hero = get("hero", "Hero")
            hero.hp, hero.shield, hero.enabled, get("hero", "Transform").x = 3, nil, false, 0
            if frame == 1 then assert(Scene.Save("a")) end
            """,
            frames=2,
        )
        printed = self.restore_and(
            """
            if frame < 3 then return end
            local hero = get("hero", "Hero")
            Event.Publish("hit")
            print(hero.hp, hero.shield, #hero.log, hero.enabled, get("hero", "Transform").x)
            print(#Actor.FindAll("coin"), #hero.actor:GetComponents("Coin"), Coins,
                  hero.timer ~= nil)
            assert(hero.coin == Actor.Find("coin") and hero.purse == get("hero", "Coin"))
            """,
            frames=4,
        )
        old_level = ["coin destroyed"] * 2
        self.assertEqual(
            printed, old_level + ["start\ttrue", "2\tnil\t1\tfalse\t0.0", "1\t1\t2\ttrue"]
        )
        self.assertFalse((self.folder / "s/slots/a.backup").exists())

    def test_each_component_gets_the_one_call_that_it_is_due(self):
        self.component(
            "Own",
            """
            function Own:OnStart() print("start", self.key) self.n = 1 end
            function Own:OnRestore() print("restore", self.key, self.n) end
            """,
        )
        self.scene(actor("a", "Own", {"type": "Own", "enabled": False}))
        self.direct(
            """
            local a = Actor.Find("a")
            a:GetComponentByKey("1").n, a:GetComponentByKey("2").enabled = 5, true
            a:AddComponent("Own")
            assert(Scene.Save("a"))
            """,
            frames=1,
        )
        self.assertEqual(self.restore_and("", frames=3), ["restore\t1\t5", "start\tr0"])

    def test_a_save_made_in_on_start_lets_the_rest_start(self):
        self.component(
            "Early",
            "function Early:OnStart() self.a = 1 if Auto then Scene.Save('a') end self.b = 2 end",
        )
        self.component("Late", "function Late:OnStart() self.c = 3 end")
        self.scene(actor("a", "Early", "Late"))
        self.direct('Auto = true Scene.Load("main")', frames=2)
        printed = self.restore_and(
            'local e = get("a", "Early") print(e.a, e.b, get("a", "Late").c)'
        )
        self.assertEqual(printed, ["1\t2\t3"])

    def test_a_persistent_actor_is_the_same_one_afterwards(self):
        self.component("Item")
        self.component(
            "Keep", 'function Keep:OnStart() print("start") Scene.DontDestroy(self.actor) end'
        )
        self.write("game/actor_templates/Item.template", actor("item", "Item"))
        self.scene(actor("hero", "Keep", children=[actor("hat", "Item")]))
        self.scene(name="other")
        printed = self.direct(
            """
            local hero, keep = Actor.Find("hero"), get("hero", "Keep")
            if frame == 0 then
                Hero, Hat, keep.gold, get("hat", "Item").worn = hero, Actor.Find("hat"), 1, true
                assert(Scene.Save("a"))
                keep.gold, keep.curse, get("hat", "Item").worn = 2, true, false
                hero:AddComponent("Item")
                Actor.Instantiate("Item"):SetParent(hero)
                Music = Actor.Instantiate("Item")
                Scene.DontDestroy(Music)
                Scene.Load("other")
            elseif frame == 1 then
                assert(Scene.Restore("a"))
            else
                assert(hero == Hero and Actor.Find("hat") == Hat and Actor.Find("item") == Music)
                print(keep.gold, keep.curse, get("hat", "Item").worn, get("hero", "Item"))
                print(#Actor.FindAll("hero"), #hero:GetChildren(), Scene.GetCurrent())
            end
            """,
            frames=3,
        )
        self.assertEqual(printed, ["start", "1\tnil\ttrue\tnil", "1\t1\tmain"])

        self.scene()
        code = 'Scene.Load("other") print(get("hero", "Keep").gold, #Actor.FindAll("hat"))'
        self.assertEqual(self.restore_and(code, frames=3), ["start", "1\t1", "1\t1"])

        # This one is made in the frame of the restore, and has yet to start.
        self.component("Keep", "function Keep:OnStart() self.gold = 0 end")
        self.write("game/actor_templates/Hero.template", actor("hero", "Keep"))
        code = """
            if frame == 0 then Scene.DontDestroy(Actor.Instantiate("Hero")) Scene.Restore("a") end
            if frame == 2 then print(get("hero", "Keep").gold, #Actor.FindAll("hero")) end
        """
        self.assertEqual(self.direct(code, frames=3), ["1\t1"])


class RefusalTest(LevelCase):
    def test_a_level_that_cannot_be_built_leaves_the_live_one_alone(self):
        def level(actors, scene="main", version=1):
            return f'{{ level_format = {version}, scene = "{scene}", actors = {{ {actors} }} }}'

        def part(text):
            return level(f'{{ name = "bat", components = {{ {{ key = "k", {text} }} }} }}')

        cases = {
            part('type = "Wing"'): "actor 'bat', component 'k': .*Wing",
            part('type = "Rigidbody", properties = { width = "wide" }'): "width must be a number",
            part('type = "Rigidbody", properties = { girth = 1 }'): "no property 'girth'",
            part(
                'type = "Rigidbody", state = { position = Vector2(nan, 0) }'
            ): "'position' must be",
            part('type = "Live", fields = { a = "@actor 2" }'): '"@actor 2" stands for nothing',
            level('{ name = "a", parent = 2 }, { name = "b", parent = 1 }'): "parents form a cycle",
            level('{ name = "a", parent = 3 }'): "'parent' must be a whole number from 1 to 1",
            level("5"): "actor number 1: its record must be a table",
            level('&1 { name = "a" }, *1'): "its record occurs twice",
            level("", scene="lost"): "lost",
            level("", version=2): "level format 2, and this one reads 1",
            "12": "not written by Scene.Save",
        }
        for number, body in enumerate(cases):
            self.write(f"s/slots/{number + 10}.save", save_file(body))
        self.component("Live", 'function Live:OnDestroy() print("lost") end')
        self.scene(actor("a", "Live"))
        printed = self.direct(
            """
            if frame > 0 then return end
            for _, slot in ipairs(Save.List()) do print(Scene.Restore(slot)) end
            print(Scene.Restore("none"))
            """,
            frames=3,
            warnings="warning: cannot restore this level",
        )
        self.assertEqual(printed.pop(), "nil\tnothing is saved in slot 'none'")
        for line, cause in zip(printed, cases.values(), strict=True):
            self.assertRegex(line, rf"^nil\tslots/\d+.save: cannot restore this level: .*{cause}")

    def test_a_level_with_any_values_is_refused_or_plays(self):
        body = "\n".join(SAMPLE.read_text().splitlines()[1:-1])
        places = list(re.finditer(r'(?<== )(Vector2\(.*?\)|".*?"|[\w.]+)', body))
        values = ["-1", "0", "1", "2", "1e38", "nan", "true", "{}", '""', "Vector2(1e6, -1e6)"]
        values += ['"@actor 2"', '"@component 2 2"', '"@shared 1"', '"@gone 1 a"', '"@code _G.os"']
        values += ['"static"', '"Joint"', '"Transform"', '{ ["@metatable"] = "@shared 1" }']
        chance = random.Random(1)
        for slot in range(400):
            place = chance.choice(places)
            text = body[: place.start()] + chance.choice(values) + body[place.end() :]
            self.write(f"s/slots/{slot}.save", f"troupe save 1\n{text}\nchecksum none\n")
        self.scene(name="cave")
        self.component("Hero", "function Hero.Run() end")
        self.write_game("")
        self.component(
            "Player",
            """
            Application.AddTask("frame_end", function()
                local frame = Application.GetFrame()
                if frame % 2 == 0 then print((Scene.Restore(frame // 2))) end
                if frame % 6 == 1 then Actor.Destroy(Actor.Find("hero")) end
            end)
            """,
        )
        run = self.run_engine("game", "--headless", "--frames", "800", "--save-dir", "s")
        outcomes = run.stdout.split()
        self.assertEqual((len(outcomes), set(outcomes)), (400, {"true", "nil"}))

    def test_a_level_that_is_ending_does_not_replace_a_save(self):
        self.component("Auto", 'function Auto:OnDestroy() print((Scene.Save("a"))) end')
        self.scene(actor("a", "Auto"))
        printed = self.direct('Scene.Load("main")', frames=2, warnings="no level to save")
        self.assertEqual(printed, ["nil"])

    def test_the_last_request_wins(self):
        self.scene(actor("a"))
        self.scene(name="other")
        printed = self.direct(
            """
            print(Scene.GetCurrent(), Actor.Find("a") ~= nil)
            if frame == 0 then Scene.Save("a") Scene.Restore("a") Scene.Load("other") end
            if frame == 1 then Scene.Load("other") Scene.Restore("a") end
            """,
            frames=3,
        )
        self.assertEqual(printed, ["main\ttrue", "other\tfalse", "main\ttrue"])


if __name__ == "__main__":
    unittest.main()
