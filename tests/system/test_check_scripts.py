"""What `engine check` finds in Lua files, and what it must not be fooled by."""

import random
import re
import unittest
from pathlib import Path

from support.check_case import CheckCase, png, scene_of

ROOT = Path(__file__).resolve().parents[2]
PROBE = "component_types/Probe.lua"


class Findings(CheckCase):
    def test_literal_names(self):
        self.expect_in_callback(
            r"""
            Image.Draw(§"herro", 0, 0)
            local draw, name = Image.DrawUI, §'Hero.png'
            draw(name, 0, 0)
            Image.GetSize(self.big and §[[giant]] or "h\x65r\111")
            Text.Draw("hero", 0, 0, §"Arial")
            Audio.Play(0, §"jmup", false)
            Audio.Play(§"land", 1, false)
            Actor.Instantiate §"Coin"
            self.actor:AddComponent(§"Probes")
            self.actor:GetComponent(§"Rigidbdy")
            Assets.Load("json", §"shop")
            Assets.Load(§"imgae", "hero")
            dofile(§"resources/lib/maz.lua")
            require(§"lib.mase")
            """,
            "warning: missing image herro; did you mean 'hero'?",
            "warning: 'Hero.png' differs in letter case from the file images/hero.png",
            "warning: missing image giant",
            "warning: font Arial missing",
            "warning: failed to play audio clip jmup; did you mean 'jump'?",
            "warning: failed to play audio clip land",
            "warning: template Coin is missing",
            "warning: failed to locate component Probes; did you mean 'Probe'?",
            "warning: there is no component type 'Rigidbdy' to find; did you mean 'Rigidbody'?",
            "warning: missing .json file shop in data/",
            "warning: 'imgae' is not a kind of asset; did you mean 'image'?",
            "warning: file 'resources/lib/maz.lua' is missing; "
            "did you mean 'resources/lib/maze.lua'?",
            "warning: module 'lib.mase' is missing; did you mean 'lib.maze'?",
            files={"lib/maze.lua": "return {}"},
        )

    def test_names_in_options_and_canvases(self):
        self.expect_in_callback(
            """
            Canvas.Create("map")
            Canvas.Clear(§"mpa")
            Draw.Image("map", 0, 0)
            Draw.NineSlice(§"frame", 0, 0, 1, 1)
            self.actor:AddComponent("SpriteRenderer").image = "map"
            Text.DrawEx("a", 0, 0, {font = §"serif"})
            UI.Button("hero", {icon = §"herro", font = "default"})
            UI.DragSource("item", {icon = "mine"})
            self.actor:AddComponent("TextRenderer").font = §"mono"
            """,
            "warning: nothing creates the canvas 'mpa'; did you mean 'map'?",
            "warning: missing image frame; add the file to images/, or correct the name",
            "warning: font serif missing",
            "warning: missing image herro; did you mean 'hero'?",
            "warning: TextRenderer.font ",
        )
        sprite = {"type": "SpriteRenderer", "image": "view1"}
        self.expect(
            {
                "rendering.config": {"canvases": {"view1": [8, 8]}},
                PROBE: 'Probe = {}\nCanvas.Clear("view1")',
                "scenes/main.scene": {"actors": [{"components": {"1": sprite}}]},
            }
        )
        self.expect(
            {
                PROBE: 'Probe = {}\nCanvas.Create("view" .. 1)',
                "scenes/main.scene": {"actors": [{"components": {"1": sprite}}]},
            }
        )

    def test_an_extension_in_capitals_is_noted_once_in_a_file(self):
        self.expect_in_callback(
            'Image.Draw(§"boss", 0, 0) Image.Draw("boss", 1, 1) Image.Draw("boss.PNG", 0, 0)',
            "warning: 'boss' differs in letter case from the file images/boss.PNG",
            files={"images/boss.PNG": png()},
        )

    def test_sounds_and_volume_groups(self):
        self.expect_in_callback(
            """
            Audio.SetGroup(0, §"musik")
            Audio.SetGroupVolume(§"efects", Audio.GetGroupVolume("voice"))
            UI.SetTheme({move_sound = §"jmup", accept_sound = "jump", cancel_sound = ""})
            """,
            "warning: there is no volume group 'musik'; did you mean 'music'?",
            "warning: there is no volume group 'efects'; did you mean 'effects'?",
            "warning: failed to play audio clip jmup",
        )

    def test_input_names(self):
        self.expect_in_callback(
            """
            print(Input.GetKey(§"spcae"), Input.GetKeyDown("Left Shift"), Input.GetKeyUp("F1"))
            print(Input.GetControllerButton(0, §"strat"), Input.GetButton("a"), Input.GetAxis("lx"))
            print(Input.GetAction(§"jupm", 1), Input.GetButtonDown("jump"), Input.GetAxis(§"wlak"))
            """,
            "warning: unknown key 'spcae'; did you mean 'space'?",
            "warning: unknown gamepad button 'strat'; did you mean 'start'?",
            "warning: unknown action 'jupm'; did you mean 'jump'?",
            "warning: unknown axis 'wlak'",
            files={"input.config": {"actions": {"jump": "space"}}},
        )

    def test_the_api(self):
        game = self.expect_in_callback(
            """
            Image.§Drw("hero", 0, 0)
            print(2 * math.§Pi, Input[§"GetKye"]("a"), require("troupe").Time.§Nope())
            debug.§Log("x")
            §Imgae.Draw("hero", 0, 0)
            Debug:§Log("x")
            os.§execute("")
            """,
            "warning: Image has no 'Drw'; did you mean 'Draw'?",
            "warning: math has no 'Pi'; did you mean 'pi'?",
            "warning: Input has no 'GetKye'; did you mean 'GetKey'?",
            "warning: Time has no 'Nope'",
            "warning: debug has no 'Log'; did you mean 'Debug.Log'?",
            "warning: nothing defines the global 'Imgae'; did you mean 'Image'?",
            "warning: the colon passes Debug itself as the first argument; "
            "did you mean 'Debug.Log'?",
            "warning: os.execute is absent unless the game is run with --trust",
        )
        self.assertEqual(len(self.findings(game, "--trust")), 7)

    def test_actors_and_native_components(self):
        self.expect_in_callback(
            """
            self.body = self.actor:GetComponent("Rigidbody")
            self.body:§SetVelocty(Vector2(0, 0))
            self.body.§AddForce(Vector2(0, 1))
            local body = Actor.Find("x"):AddComponent("Rigidbody")
            body.§fricton, body.body_type, body.mine = 0, §"statc", 1
            print(self.actor:§GetId(), self.actor.§GetName(), self.actor.GetName(self.actor))
            """,
            "warning: Rigidbody has no method 'SetVelocty'; did you mean 'SetVelocity'?",
            "warning: AddForce is a method of Rigidbody; call it with a colon",
            "warning: Rigidbody has no property 'fricton'; did you mean 'friction'?",
            "warning: Rigidbody.body_type must be ",
            "warning: an actor has no method 'GetId'; did you mean 'GetID'?",
            "warning: GetName is a method of an actor; call it with a colon",
        )

    def test_callbacks(self):
        script = """
            local M = {
              §OnUpdte = function(self) end,
              speed = 1, §speed = 2,
              OnRestart = function(self) self:Start() end,
              Start = function(self) self:OnRestart() end,
              Think = function() end,
            }
            function M:§onStart() end
            M.§LateUpdate = function() §self.x = 1 end
            function §OnDestroy() end
            function M:§Think() end
            Probe = M
        """
        self.expect(
            {PROBE: script},
            "warning: nothing calls 'OnUpdte'; did you mean 'OnUpdate'?",
            "warning: duplicate key 'speed' replaces the one on line 4",
            "warning: nothing calls 'onStart'; did you mean 'OnStart'?",
            "warning: nothing calls 'LateUpdate'; did you mean 'OnLateUpdate'?",
            "warning: there is no self here",
            "warning: nothing calls the global function OnDestroy; did you mean `function Probe:",
            "warning: duplicate key 'Think' replaces the one on line 7",
        )

    def test_a_type_must_define_its_global(self):
        must = "error: this file must define a global table, as in `Probe = {}`"
        self.expect({PROBE: "local Probe = §{}\nreturn Probe"}, must + "; its Probe is local")
        self.expect({PROBE: "§Prob = {}"}, must + "; it defines Prob instead")
        self.expect({PROBE: "§Probe = 5"}, must)

    def test_a_fault_at_the_top_of_a_needed_file_is_an_error(self):
        self.expect({PROBE: "Probe = {}\nDebug.§Lg(1)"}, "error: Debug has no 'Lg'")
        self.expect({PROBE: "Probe = {w = Image.GetSize(§'x')}"}, "error: missing image x")
        self.expect(
            {PROBE: "Probe = require 'lib.a'", "lib/a.lua": "§end"}, "error: <eof> expected"
        )
        for doubtful in ("if X then %s end", "X = X and %s", "do return end %s"):
            self.expect({PROBE: "Probe = {}\n" + doubtful % "Debug.§Lg(1)"}, "warning: ")

    def test_what_precedes_a_syntax_error_is_checked_and_what_follows_is_trusted(self):
        script = """
            Probe = {}
            function Probe:§OnUpdte() Later() end
            local x = §= 1
            function Later() Image.Drw() end
        """
        self.expect({PROBE: script}, "warning: nothing calls", "error: unexpected symbol")


class NotFooled(CheckCase):
    def test_comments_and_strings(self):
        self.expect_in_callback(
            r"""
            -- Image.Drw("nope")
            --[==[ ]] Image.Drw("nope") ]==]
            local text = "\"Image.Drw('nope')\z
                Image.Drw()" .. [=[ ]] Image.Drw("nope") ]=] .. '\\' .. "--[["
            local n = 0x1e+1 // 1e-3 .. 3 ::again:: Image.§Drw()
            """,
            "warning: Image has no 'Drw'",
        )

    def test_locals_hide_the_api_only_in_their_scope(self):
        self.expect_in_callback(
            """
            do local Image <const> = {} Image.Paint("nope") end
            for _, Input in ipairs({}) do Input.GetKey("nope") end
            local function show(Image, ...) Image.Draw("nope") end
            repeat local Scene = self.other until not Scene or Scene.Done()
            do local _ENV = {} Anything.Goes() Image.Drw() end
            local name = "nope"
            name = "hero"
            Image.Draw(name, 0, 0)
            local Image = Image.§Paint("hero")
            Image.Draw("nope")
            """,
            "warning: Image has no 'Paint'",
        )

    def test_a_game_may_replace_extend_and_probe_the_api(self):
        helpers = """
            _G.Time = {}
            function Image.Draw(name) end
            function math.clamp() end
            for _, name in ipairs({"Left"}) do Vector2[name] = 0 end
        """
        self.expect_in_callback(
            """
            print(Time.delta, Time.Tick(), math.clamp(), Vector2.Left, Camera.Shake())
            Image.Draw("nope")
            if Input.Rumble then Input.Rumble() end
            local unpack = table.unpak or table.unpack
            if type(Steam) == "table" then Steam.Start() end
            pcall(function() Audio.Play(0, "optional") Scene.Load("bonus") end)
            self.actor.Hurt = print
            self.actor:Hurt()
            """,
            files={
                "component_types/Helpers.lua": helpers,
                "component_types/Camera.lua": "Camera = {Shake = print}",
                "types/troupe.lua": "---@meta\nDebug = {}",
            },
        )

    def test_globals_may_be_made_in_roundabout_ways(self):
        self.expect(
            {
                "component_types/A.lua": "function class(name) _G[name] = {} end",
                PROBE: "class('Probe')\nfunction Probe:OnStart() Made.Up() end",
            }
        )
        self.expect({PROBE: "dofile('resources/lib/all.lua')", "lib/all.lua": "Probe = {}"})
        self.expect(
            {PROBE: "dofile('all.txt') Probe.x = More.x", "all.txt": "Probe, More = {}, {}"}
        )
        self.expect(
            {"scenes/main.scene": scene_of("a/Bat"), "component_types/a/Bat.lua": "Bat = {}"}
        )

    def test_kinds_that_the_game_registers(self):
        self.expect(
            {
                PROBE: 'Probe = {}\nAssets.RegisterType("level", {folder="lv", extension="txt"})',
                "lv/one.txt": "",
                "scenes/main.scene": '{"preload": {"level": ["one", §"onee"]}}',
            },
            "error: missing .txt file onee in lv/; did you mean 'one'?",
        )

    def test_no_game_code_runs(self):
        game = self.write_game("")
        script = 'Probe = {} print("ran") io.open("ran", "w") while true do end'
        self.write(f"game/{PROBE}", script)
        before = sorted(self.folder.rglob("*"))
        self.assertEqual(self.findings(game, "--trust"), [])
        self.assertEqual(sorted(self.folder.rglob("*")), before)

    def test_mangled_and_extreme_files_do_no_harm(self):
        game = self.write_game("")
        chance = random.Random(1)
        for number, path in enumerate(sorted(ROOT.glob("examples/firefly-parade/[!t]*/*")) * 4):
            if path.suffix not in (".lua", ".scene", ".template"):
                continue
            parts = re.findall(r"\w+|.", path.read_text(encoding="utf-8"), re.DOTALL)
            for _ in range(chance.randint(1, 12)):
                parts[chance.randrange(len(parts))] = chance.choice([*parts, *"'“”\\\0"])
            self.write(game / path.parent.name / f"{number}{path.suffix}", "".join(parts))
        pieces = ["(", "{", "do ", "a.", "a or ", "a..", "not ", "local a = a ", "f()", "function "]
        for number, piece in enumerate(pieces):
            self.write(f"game/component_types/Deep{number}.lua", f"Image.Draw({piece * 20000}")
        self.assertTrue(self.findings(game))


if __name__ == "__main__":
    unittest.main()
