"""Buttons, lists, trees, menus, dialogs and the focus, worked from replays."""

import json
import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.player import Player
from support.ui_case import UiCase

GALLERY = Path(__file__).resolve().parents[2] / "examples" / "ui-gallery"


class Clicks(UiCase):
    def test_a_click_is_a_press_and_a_release_on_one_usable_widget(self):
        update = """
        for i = 1, 3 do
            if UI.Button("same", {width = 100, disabled = i == 3}) then print(i) end
            if UI.IsDoubleClicked() then print("double", i) end
            if UI.IsRightClicked() then print("right", i) end
        end
        """
        player = Player().click(50, 45).drag((50, 13), (50, 45)).click(50, 77).click(50, 77, 3)
        player.click(50, 13).click(50, 13).click(50, 45, 3)
        self.assertEqual(self.use(update, player), ["2", "1", "double 1", "1", "right 2"])

    def test_toggles_tabs_and_dropdowns(self):
        update = """
        local a, b, c
        self.on, a = UI.Toggle("on", self.on, {height = 26})
        self.tab, b = UI.Tabs(self.tab or 1, {"A", "B"}, {height = 30})
        self.items = self.items or {}
        for i = #self.items + 1, 1000 do self.items[i] = i end
        self.item, c = UI.Dropdown(self.item or 500, self.items)
        if a or b or c then print(self.on, self.tab, self.item) end
        """
        player = Player().click(8, 13).click(50, 45).press("tab", "return", "down", "return")
        player.click(20, 80).click(390, 290).click(20, 80).press("end", "return")
        expected = ["true 1 500", "true 2 500", "true 2 501", "true 2 1000"]
        self.assertEqual(self.use(update, player), expected)

    def test_a_tooltip_waits_for_the_pointer_to_rest(self):
        update = 'UI.Label("label", {tooltip = "tip"})'
        draws = map(json.loads, self.use(update, Player().move(5, 5).wait(30), "--draw-log", "-"))
        self.assertEqual(min(draw["frame"] for draw in draws if draw.get("text") == "tip"), 32)


class Focus(UiCase):
    GRID = """
    UI.Column({autofocus = %s}, function()
        for row = 1, 3 do
            UI.Row(function()
                for column = 1, 3 do
                    local name, off = row .. column, row == 2 and column == 2
                    if UI.Button(name, {width = 60, disabled = off}) then print(name) end
                end
            end)
        end
    end)
    """

    def test_directions_go_to_the_nearest_usable_widget(self):
        player = Player().pad("a", "dpad_right", "dpad_down", "a", "left_stick_right", "a")
        player.pad("dpad_right", "b", "dpad_up", "a")
        self.assertEqual(self.use(self.GRID % "true", player), ["11", "32", "33", "23"])

    def test_keys_are_the_games_until_the_ui_is_given_them(self):
        player = Player().press("down", "space").click(10, 10).press("space", "tab", "space")
        player.press("lshift+tab", "lshift+tab", "return", "escape", "return")
        self.assertEqual(self.use(self.GRID % "false", player), ["11", "12", "33"])

    def test_a_button_keeps_the_focus_as_its_text_changes(self):
        update = """
        UI.Button("other")
        if UI.Button("count " .. (self.n or 0)) then self.n = (self.n or 0) + 1 print(self.n) end
        """
        player = Player().press("tab", "tab", "space", "space")
        self.assertEqual(self.use(update, player), ["1", "2"])

    def test_a_dialog_blocks_and_then_gives_the_focus_back(self):
        update = """
        UI.Button("first")
        if UI.Button("ask") then self.asking = true print("ask") end
        if self.asking and UI.Modal(function()
            if UI.Button("no") then print("no") end
            if UI.Button("yes", {autofocus = true}) then print("yes") end
        end) then self.asking = false print("dismissed") end
        """
        player = Player().press("tab", "tab", "return", "return").click(10, 45)
        player.press("tab", "return", "escape", "return")
        self.assertEqual(self.use(update, player), ["ask", "yes", "no", "dismissed", "ask"])


class Menus(UiCase):
    BAR = """
    local function item(name) if UI.MenuItem(name) then print(name) end end
    UI.Row({gap = 0}, function()
        UI.Menu("A", {width = 50}, function()
            item("a1")
            UI.Menu("more", function() item("m1") item("m2") end)
        end)
        UI.Menu("B", {width = 50}, function() item("b1") end)
    end)
    UI.Panel({x = 200, y = 100, width = 100, height = 100}, function()
        if UI.Selectable("row") then print("row") end
        UI.ContextMenu(function() item("of row") end)
    end)
    UI.ContextMenu(function() item("of panel") end)
    """

    def test_the_mouse_opens_switches_and_closes(self):
        player = Player().click(20, 13).move(70, 13).click(90, 44)
        player.click(20, 13).move(20, 68).click(170, 92)
        player.click(20, 13).click(250, 120).click(250, 120)  # The first only closes the menu.
        player.click(250, 120, 3).click(270, 135).click(250, 180, 3).click(270, 195)
        self.assertEqual(self.use(self.BAR, player), ["b1", "m2", "row", "of row", "of panel"])

    def test_keys_walk_submenus(self):
        player = Player().press("tab", "return", "up", "right", "down", "return")
        player.press("return", "down", "right", "left", "up", "return")
        player.press("tab", "tab", "application", "return")
        self.assertEqual(self.use(self.BAR, player), ["m2", "a1", "of row"])


class Lists(UiCase):
    ROWS = """
    if Input.GetKeyDown("f1") then UI.ScrollTo("list", 50000) end
    local calls = 0
    UI.List(100000, {id = "list", width = 200, height = 100, row_height = 20}, function(i)
        calls = calls + 1
        if UI.Selectable(i, {height = 20}) then print(i) end
    end)
    assert(calls <= (frame < 2 and 17 or 10), calls)
    """

    def test_only_rows_in_view_are_declared_wherever_it_scrolls(self):
        player = Player().click(50, 30).send("scroll -2").click(50, 30)
        player.press("f1").click(50, 90).drag((195, 50), (195, 299)).click(50, 90)
        self.assertEqual(self.use(self.ROWS, player), ["2", "8", "50000", "100000"])

    def test_keys_move_beyond_the_view(self):
        player = Player().press("tab", *["down"] * 7, "return", "pagedown", "return")
        player.press("end", "up", "return").move(50, 50).send("scroll 100").press("up", "return")
        player.press("home", "return")
        self.assertEqual(self.use(self.ROWS, player), ["8", "12", "99999", "99998", "1"])

    def test_a_log_follows_until_it_is_scrolled_back(self):
        update = """
        local last
        UI.List(frame + 10, {height = 100, width = 100, row_height = 20, follow = true}, function(i)
            last = i
        end)
        if Input.GetKeyDown("f1") then print(last == frame + 10) end
        """
        player = Player().wait(5).press("f1").move(50, 50).send("scroll 2").press("f1")
        player.send("scroll -99").wait(5).press("f1")
        self.assertEqual(self.use(update, player), ["true", "false", "true"])

    def test_a_tree_folds_by_its_arrow_and_remembers_while_hidden(self):
        update = """
        if Input.GetKey("f1") then return end
        UI.Column({width = 200, gap = 0}, function()
            if UI.TreeNode("parent", function()
                if UI.TreeNode("child", {leaf = true}) then print("child") end
            end) then print("parent") end
        end)
        """
        player = Player().click(100, 36).click(100, 12).click(12, 12).send("key_down f1")
        player.send("key_up f1").click(100, 36).press("up", "left", "down", "return")
        self.assertEqual(self.use(update, player), ["parent", "child", "parent"])

    def test_drag_and_drop(self):
        update = """
        UI.Column({width = 200, height = 200, gap = 0}, function()
            for i = 1, 3 do
                if UI.Selectable(i) then print("clicked", i) end
                UI.DragSource("row", {i})
                if UI.DropTarget("other") then print("the wrong kind") end
                local value, where = UI.DropTarget("row", {between = true})
                if value then print(value[1], where, i) end
            end
        end)
        if UI.DropTarget("row") then print("column") end
        """
        player = Player()
        for y in (50, 60, 70, 150, 18):
            player.drag((50, 12), (50, y))
        player.move(50, 12).send("mouse_down 1").move(50, 60).press("escape").send("mouse_up 1")
        player.send("mouse_move 50 36", "mouse_down 1", "mouse_move 50 12", "mouse_up 1")
        expected = ["1 before 3", "1 inside 3", "1 after 3", "column", "2 inside 1"]
        self.assertEqual(self.use(update, player), expected)


class Gallery(UiCase):
    def test_a_thing_is_renamed_moved_and_deleted(self):
        player = Player().click(130, 235).click(130, 235).type("Moon").press("return")
        player.drag((100, 235), (100, 115)).press("delete", "tab", "return")
        self.write("input.replay", player.replay())
        options = ("--strict", "--replay", "input.replay", "--draw-log", "-")
        draws = map(json.loads, self.play(*options, game=GALLERY, frames=60).splitlines())
        texts = {draw.get("text") for draw in draws if draw["frame"] == 59}
        self.assertLessEqual({"Moved Moon inside Sky", "Deleted Moon", "Sapphire"}, texts)
        self.assertFalse({"Moon", "Pearl"} & texts)


if __name__ == "__main__":
    unittest.main()
