"""--watch: what saving a script changes in a running game, and what it keeps."""

import unittest

from support.check_case import wav
from support.watch_case import WatchCase

HERO = "component_types/Hero.lua"


class Scripts(WatchCase):
    def play(self, code, *more_types):
        self.put(HERO, code)
        self.place("Hero", *more_types)
        self.start()

    def test_code_is_swapped_and_state_stays(self):
        for definition in ("Hero = {", "Hero = Hero or {"):
            with self.subTest(definition):
                code = f"""
                    {definition} speed = 1, lives = 3, bag = {{ size = 5 }}, at = Vector2(1, 2) }}
                    score = 0
                    local jumps, gravity, seen = 0, 10, {{}}
                    function Hero:OnStart() self.x = 7 print("started") end
                    function Hero:Jump() jumps = jumps + 1 seen[jumps] = true end
                    function Hero:Tell() return "v1", jumps, gravity, #seen end
                """
                if self.printed:
                    self.reload(HERO, code)
                    self.assertEqual(self.ask("get('Hero'):Tell()"), "v1 3 10 3")
                    continue
                self.play(code)
                self.ask("kept, bag = Hero, Hero.bag; Hero.lives, Hero.bag.coins, score = 2, 9, 50")
                self.ask("Hero.at.x = 8; Hero:Jump(); Hero:Jump()")
                self.edit(HERO, ("v1", "v2"), ("speed = 1", "speed = 4"), ("0, 10", "0, 20"))
                self.edit(HERO, ("size = 5", "size = 6, colour = 'red'"))
                self.ask("Hero:Jump()")
                self.assertEqual(self.ask("get('Hero'):Tell()"), "v2 3 20 3")
                self.assertEqual(self.ask("get('Hero').x, get('Hero').speed, Hero.lives"), "7 4 2")
                self.assertEqual(self.ask("bag.size, bag.colour, bag.coins"), "6 red 9")
        self.assertEqual(self.ask("Hero == kept, Hero.bag == bag, score"), "true true 50")
        self.assertEqual(self.ask("Hero.at.x, Hero.speed, bag.colour"), "8.0 1 nil")
        self.edit(
            HERO, ("lives = 3", "lives = 3.0"), ("score = 0", "score = 1"), ("(1, 2)", "(3, 2)")
        )
        self.assertEqual(self.ask("Hero.lives, score, Hero.at.x"), "3.0 1 3.0")
        self.assertEqual(self.printed.count("started"), 1)

    def test_an_editor_may_save_by_renaming(self):
        self.play("Hero = { n = 1 }")
        script = self.folder / "game" / HERO
        for n in (2, 3):
            draft = self.write("game/component_types/.Hero.lua.tmp", f"Hero = {{ n = {n} }}")
            if n == 3:
                script.rename(script.with_name("Hero.lua~"))
            draft.replace(script)
            self.await_line("Hero.lua: note: reloaded")
            self.assertEqual(self.ask("get('Hero').n"), str(n))

    def test_whoever_holds_a_function_gets_the_new_one(self):
        self.put("audio/music.wav", wav(1))
        self.play(
            """
            Hero = {}
            heard = {}
            local count = 0
            local function task() heard.task = "v1" end
            local function timer() heard.timer = "v1" end
            function Hero:OnHit() heard.event = "v1" end
            function Hero:OnBeat() heard.beat = "v1" end
            function Hero:Step() heard.coroutine = "v1" end
            function Hero:Counter() return function() count = count + 1 return count end end
            function Hero:OnStart()
                self.state, self.set, self.count = Hero.Step, { [Hero.Step] = true }, self:Counter()
                Event.Subscribe("hit", self, self.OnHit)
                Application.AddTask("update", task)
                Timer.Every(0, timer)
                Audio.SetTempo("music", 6000)
                Audio.Play(0, "music", true)
                Audio.RegisterBeat(0, self.OnBeat)
                self.actor:StartCoroutine(function()
                    local step = Hero.Step
                    while true do step() Wait.Frames(1) end
                end)
            end
            function Hero:Leave()
                Event.Unsubscribe("hit", self, self.OnHit)
                Application.RemoveTask("update", task)
                Audio.UnregisterBeat(0, self.OnBeat)
            end
        """
        )
        heard = "heard.task, heard.timer, heard.event, heard.beat, heard.coroutine"
        self.assertEqual(self.ask("get('Hero').count()"), "1")
        for old, new in (("v1", "v2"), ("v2", "v3")):
            self.edit(HERO, (old, new))
            self.ask("Event.Publish('hit')")
            self.assertEqual(self.ask(heard), " ".join([new] * 5))
        self.assertEqual(self.ask("get('Hero').state == Hero.Step"), "true")
        self.assertEqual(self.ask("get('Hero').set[Hero.Step]"), "true")
        self.assertEqual(self.ask("Hero:Counter()(), get('Hero').count()"), "2 3")

        # A function that is taken out and put back is still the one that was subscribed.
        self.edit(HERO, ("function Hero:OnHit", "-- function Hero:OnHit"))
        self.assertEqual(self.ask("Hero.OnHit"), "nil")
        self.edit(HERO, ("-- function", "function"), ("v3", "v4"))
        self.assertEqual(
            self.ask("Event.Publish('hit') return heard.event, not Hero.OnHit"), "v4 false"
        )

        self.ask("get('Hero'):Leave()")
        self.ask("heard = {} Event.Publish('hit')")
        self.assertEqual(self.ask(heard), "nil v4 nil nil v4")

    def test_lines_that_did_nothing_at_first_do_not_reset_state(self):
        self.put("component_types/Game.lua", "Game = { level = 1 } score = 0")
        self.play("Hero = { n = 1 } chosen, score, Game.level = nil, 0, 1")
        self.ask("chosen, score, Game.level = 'sword', 50, 4")
        for change in (("n = 1", "n = 2"), ("n = 2", "n = 3")):
            self.edit(HERO, change)
            self.assertEqual(self.ask("chosen, score, Game.level"), "sword 50 4")
        self.edit(HERO, ("nil, 0, 1", "'axe', 0, 2"))
        self.assertEqual(self.ask("chosen, score, Game.level"), "axe 50 2")

    def test_callbacks_come_and_go(self):
        self.play("Hero = {}\nfunction Hero:OnUpdate() ran = 'update' end")
        self.edit(HERO, ("OnUpdate", "OnLateUpdate"), ("ran = 'update'", "late = true"))
        self.ask("ran = nil")
        self.assertEqual(self.ask("ran, late"), "nil true")

    def test_a_variable_that_is_pointed_at_another_thing_changes_neither(self):
        self.play(
            """
            Hero = {}
            local function idle() return "idle" end
            local function walk() return "walk" end
            local MODES = { easy = { bats = 1, log = {} }, hard = { bats = 9, log = {} } }
            local state, mode = idle, MODES.easy
            function Hero.Now() return state(), mode.bats, #mode.log end
            function Hero.All() return idle, walk, MODES end
        """
        )
        self.ask("a, b, modes = Hero.All(); easy = modes.easy; easy.log[1] = 'played'")
        self.edit(HERO, ("= idle, MODES.easy", "= walk, MODES.hard"))
        self.assertEqual(self.ask("Hero.Now()"), "walk 9 0")
        self.assertEqual(
            self.ask("a(), b(), modes.easy == easy, easy.bats, #easy.log"), "idle walk true 1 1"
        )

    def test_what_a_file_starts_is_not_started_twice(self):
        self.put("actor_templates/Rock.template", {"name": "rock"})
        self.play(
            """
            Hero = {}
            ticks = {}
            local function tick(name) ticks[name] = (ticks[name] or 0) + 1 end
            Application.AddTask("update", function() tick("one") end)
            timer = Timer.Every(100, tick, "timer")
            Event.Subscribe("hit", Hero, function() tick("hit") end)
            Actor.Instantiate("Rock")
        """
        )
        self.edit(HERO, ('"one"', '"two"'), ("Every(100", "Every(0"))
        self.edit(HERO, ("Hero = {}", "Hero = { edited = true }"))
        self.ask("ticks, since = {}, Application.GetFrame() Event.Publish('hit')")
        frames = "Application.GetFrame() - since"
        self.assertEqual(
            self.ask(f"ticks.one, ticks.two == {frames}, ticks.timer == {frames}, ticks.hit"),
            "nil true true 1",
        )
        self.assertEqual(self.ask("timer:IsRunning(), #Actor.FindAll('rock')"), "true 1")
        self.reload(HERO, "Hero = {}")
        self.ask("ticks = {} Event.Publish('hit')")
        self.assertEqual(self.ask("next(ticks), #Actor.FindAll('rock')"), "nil 0")

    def test_modules_and_the_files_that_use_them(self):
        self.put("lib/tuning.lua", "local M = { speed = 1 }\nlocal n = 0\n"
                 "function M.next() n = n + 1 return 'v1', n end\nreturn M")  # fmt: skip
        self.put("lib/double.lua", "return function(x) return 2 * x end")
        self.put("lib/moves.lua", "function Hero:Jump() return 'hop' end")
        self.put("lib/extra.lua", "function extra() return 'v1' end")
        self.put("lib/kinds.lua", "return {}")
        self.put(
            "component_types/Zombie.lua", "Zombie = {} table.insert(require 'lib.kinds', Zombie)"
        )
        self.play(
            """
            local tuning, double = require "lib.tuning", require "lib.double"
            Hero = { speed = tuning.speed }
            require "lib.moves"
            dofile "resources/lib/extra.lua"
            table.insert(require "lib.kinds", Hero)
            function Hero.Use() return double(10), tuning.next() end
        """
        )
        self.assertEqual(self.ask("Hero.Use()"), "20 v1 1")
        self.edit("lib/tuning.lua", ("v1", "v2"), ("speed = 1", "speed = 5"))
        self.edit("lib/double.lua", ("2 *", "3 *"))
        self.edit("lib/extra.lua", ("v1", "v2"))
        self.assertEqual(
            self.ask("Hero:Jump(), extra(), Hero.speed, Hero.Use()"), "hop v2 5 30 v2 2"
        )
        self.edit("lib/moves.lua", ("hop", "leap"))
        self.ask("kinds = require 'lib.kinds'")
        self.assertEqual(self.ask("Hero:Jump(), #kinds, kinds[1] == Hero"), "leap 2 true")

    def test_inheritance_and_patches_of_the_api(self):
        self.put("component_types/Base.lua", "Base = {} Base.__index = Base\n"
                 "function Base:Name() return 'v1' end")  # fmt: skip
        self.play(
            """
            Hero = setmetatable({}, Base)
            local upper = string.upper
            function string.upper(text) return upper(text) .. "!" end
        """
        )
        self.edit("component_types/Base.lua", ("v1", "v2"))
        self.edit(HERO, ('"!"', '"?"'))
        self.assertEqual(
            self.ask("get('Hero'):Name():upper(), getmetatable(Hero) == Base"), "V2? true"
        )

    def test_new_types_and_types_that_were_broken(self):
        self.put("component_types/Late.lua", "Late = { n = require('lib.late').n }")
        self.put("component_types/Typo.lua", "Typo = {")
        self.put("component_types/helpers.lua", "function help() return 1 end")
        self.play("Hero = {}")
        self.assertIn("note: loaded", self.save("lib/late.lua", "return { n = 1 }"))
        self.assertIn("note: loaded", self.save("component_types/Typo.lua", "Typo = { n = 2 }"))
        self.assertIn("note: loaded", self.save("component_types/New.lua", "New = { n = 3 }"))
        self.assertIn("has not loaded", self.save("lib/unused.lua", "return 1"))
        self.assertIn(
            "has not loaded", self.save("component_types/foes/Bat.lua", "Bat = { n = 4 }")
        )
        self.edit("component_types/helpers.lua", ("1", "5"))
        self.ask("function add(type) return Actor.Find('Hero'):AddComponent(type) end")
        self.assertEqual(
            self.ask("add('Late').n, add('Typo').n, add('New').n, add('foes/Bat').n, help()"),
            "1 2 3 4 5",
        )
        self.edit("component_types/foes/Bat.lua", ("4", "6"))
        self.assertEqual(self.ask("get('Hero', 'foes/Bat').n"), "6")

    def test_a_broken_file_changes_nothing(self):
        self.put("lib/ids.lua", "local n = 0 return function() n = n + 1 return n end")
        good = "Hero = Hero or { speed = 1 }\nfunction Hero.Version() return 'v1' end\n"
        self.put(HERO, good)
        self.place("Hero")
        self.start("--limit", "callback_seconds=0.5", "--limit", "lua_memory_mb=64")
        self.ask("kept = Hero; next_id = require 'lib.ids'")
        damage = good.replace("v1", "v2") + (
            "Hero.speed, leak, Oracle.x, math.floor = 9, true, true, nil\nnext_id()\n"
            "Application.AddTask('update', function() leak = true end)\n"
        )
        for code, message in (
            (damage + "function (", "Hero.lua:6:10: error: "),
            (damage + "nothing()", "Hero.lua:6: error: attempt to call a nil value"),
            (damage + "require 'absent'", "Hero.lua:6: error: module 'absent' not found"),
            (damage + "Timer.After(1)", "Hero.lua:6: error: bad argument #2 to 'After'"),
            (damage + "error({})", "error object is a table"),
            (damage + "while true do end", "callback_seconds"),
            (
                damage + "local text = ('x'):rep(1e8)",
                "not enough memory",
            ),
            (damage + "Hero = nil", "must define a global table"),
            ("", "must define a global table"),
        ):
            with self.subTest(message):
                self.assertIn(message, self.save(HERO, code))
                self.assertEqual(
                    self.ask(
                        "Hero == kept, Hero.Version(), Hero.speed, leak, Oracle.x, math.floor(1.5)"
                    ),
                    "true v1 1 nil nil 1",
                )
        self.reload(HERO, good.replace("v1", "v3"))
        self.assertEqual(self.ask("get('Hero').Version(), next_id()"), "v3 1")

    def test_mending_an_endless_loop_brings_the_component_back(self):
        self.put(HERO, "Hero = {} function Hero:OnUpdate() while true do end end")
        self.place("Hero")
        self.start("--limit", "callback_seconds=0.5")
        self.assertEqual(self.ask("get('Hero').enabled"), "false")
        self.edit(HERO, ("while true do end", "ran = true"))
        self.assertEqual(self.ask("ran"), "true")
        self.ask("get('Hero').enabled = false")
        self.edit(HERO, ("ran", "walked"))
        self.assertEqual(self.ask("walked"), "nil")

    def test_a_file_that_fails_for_want_of_another_is_taken_in_with_it(self):
        self.play("Hero = { n = 1 }")
        self.assertIn("module 'lib.n' not found", self.save(HERO, "Hero = { n = require 'lib.n' }"))
        self.save("lib/n.lua", "return 2")
        self.assertEqual(self.ask("get('Hero').n"), "2")


if __name__ == "__main__":
    unittest.main()
