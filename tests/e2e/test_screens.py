"""Every screen opens in the smallest window, with no warning from GTK."""

import os
import re
from pathlib import Path

from harness import Clock, wait_for
from link_play import STUCK, WON, LinkTest

SMALLEST = (360, 400)
GOLD = (0xff, 0xd4, 0x60)


class Screens(LinkTest):
    def look(self, name):
        """A window grows when what it holds does not fit."""
        self.assertEqual(self.app.rect[2:], SMALLEST, name)
        if folder := os.environ.get("LLK_SCREENSHOTS"):
            self.app.screenshot(Path(folder) / f"{self.id()}.{name}.png", self.desktop.screen)

    def close(self, name):
        self.look(name)
        self.app.key("Escape")
        self.wait_equal(lambda: len(self.app.surfaces()), 1)

    def visit(self, title, *action):
        self.app.activate(*action)
        self.app.wait_for_dialog(title)
        self.close(title)

    def test_a_game_from_stuck_to_its_replay(self):
        self.open("A B / B A", animations=False)
        self.app.resize(*SMALLEST)
        self.app.find("alert", STUCK)
        self.look("stuck")
        self.open("A A")
        self.wait_equal(self.size, (2, 1))
        self.measure()
        self.click((1, 1), (2, 1))
        self.app.find("label", WON)
        self.look("won")
        self.app.activate("records")
        self.app.wait_for_dialog("Records")
        self.look("records")
        self.app.find("list item")
        self.app.key("Return")
        self.app.click("Watch")
        self.app.find(name="Play from Here")
        self.look("replay")

    def test_dialogs(self):
        self.app.start(animations=False).resize(*SMALLEST)
        self.visit("Preferences", "preferences")
        self.visit("How to Play", "help")
        self.visit("Free Play", "enter", "free")
        self.visit("Tile Theme", "choose", "theme")
        self.visit("Layout", "choose", "layout")
        self.visit("Custom Board", "difficulty", "custom")

    def test_home_and_the_calendar(self):
        six_weeks = Clock(self.app, "2027-05-31 12:00")  # the tallest kind of month
        self.app.start(animations=False, language="de", env=six_weeks.env).resize(*SMALLEST)
        for action, button in ("home", "Freies Spiel"), ("calendar", "Spielen"):
            self.app.activate(action)
            self.app.find("button", button)
            self.look(action)
            # GTK reports the size that a shrunken card would have at its full size.
            zoom = 0.8 if action == "home" else 1
            for node in self.app.find_all("button"):
                self.assertLessEqual(node.rect.x + node.rect.width * zoom, SMALLEST[0], node)
                self.assertLessEqual(node.rect.y + node.rect.height * zoom, SMALLEST[1], node)

    def test_the_map_and_the_calendar_fit_and_fill_the_window_with_large_text(self):
        six_weeks = Clock(self.app, "2027-05-31 12:00")
        self.app.start(animations=False, language="de", text_scale=1.6, env=six_weeks.env)
        for width, height in SMALLEST, (1600, 1000):
            self.app.resize(width, height)
            for action, name in ("map", re.compile(r".*Level 1\b.*")), ("calendar", "Spielen"):
                self.app.activate(action)
                self.app.find("button", name)
                self.assertEqual(self.app.rect[2:], (width, height))
                # GTK misreports the places of reduced widgets, so the main button is found by its colour.
                wait_for(lambda: any(self.app.pixel((width // 2 + 60, height - up)) == GOLD
                                     for up in (18, 22, 32)), f"the {action} to end with its button")
        sunday, saturday = (self.app.find("button", day).rect.x for day in ("05/02/27", "05/08/27"))
        self.assertGreater(saturday - sunday, 1100)

    def test_about(self):
        self.app.start(animations=False).resize(*SMALLEST)
        self.app.activate("about")
        self.app.find("label", "Link matching tiles to clear the board")
        self.look("about")
        for surface in self.app.surfaces():
            self.assertLessEqual(surface.width, SMALLEST[0])
            self.assertLessEqual(surface.height, SMALLEST[1])

    def test_each_game(self):
        app = self.app.start(animations=False)
        app.resize(*SMALLEST)
        for game in ("link", "mines", "blocks"):
            app.activate("game", game)
            self.wait_equal(lambda: app.state("game"), game)
            self.look(f"{game}-welcome")
            self.visit("Keyboard Shortcuts", "shortcuts")
            app.present()
            app.activate("new-game")
            app.find("grid")
            self.look(f"{game}-playing")
            app.activate("pause")
            app.find("label", "Paused")
            self.look(f"{game}-paused")
            app.key("F10")
            wait_for(lambda: len(app.surfaces()) == 2, "the menu")
            self.close(f"{game}-menu")

    def test_the_keyboard_returns_to_the_board_after_a_menu(self):
        self.open("A A B B")
        for column, path in enumerate([["This Game", "Try Again"], ["Tile Theme", "Shapes"]], 1):
            self.app.menu(*path)
            self.wait_equal(lambda: self.app.cells_with("focused"), [(column, 1)])
            self.app.key("Right")
            self.wait_equal(lambda: self.app.cells_with("focused"), [(column + 1, 1)])
