"""The menu, its dialogs, and what is remembered."""

import re
import signal

from harness import cli, wait_for
from harness.wait import wait_until_steady
from link_play import LinkTest


def level_size(level):
    rows = [line.split() for line in cli("link", "deal", "--level", level).splitlines()
            if ":" not in line and not line.startswith("#")]
    return len(rows[0]), len(rows)


class Menus(LinkTest):
    def test_choices_keep_or_offer_back_the_game_and_are_remembered(self):
        self.app.start(settings={"link/difficulty": "beginner"}, animations=False)
        self.app.key("space")
        dealt = wait_for(self.faces, "the tiles")
        self.measure()
        self.link(self.legal_pairs()[0])
        tiles, animals = self.tiles(), self.faces()

        self.app.menu("Tile Theme", "Shapes")
        wait_for(lambda: self.faces() != animals, "other faces")
        self.assertEqual(self.tiles(), tiles)
        self.assertTrue(self.app.enabled("undo"))
        game = self.faces()

        self.app.menu("Difficulty", "Easy")
        self.wait_equal(self.size, level_size("easy"))
        self.app.click("Resume Previous Game")
        self.wait_equal(self.faces, game)
        wait_for(lambda: not self.app.find_all(name="Resume Previous Game"), "the offer to go", timeout=3)
        self.assertEqual(self.app.state("difficulty"), "beginner")

        self.app.menu("Mode", "Free Play Options…")
        self.app.wait_for_dialog("Free Play")
        self.app.click("Movement: Still")
        self.app.click("Left", "Play")
        self.app.find("label", "Beginner · Left")
        self.app.find(name="Resume Previous Game")
        self.assertEqual(len(self.tiles()), len(dealt))

        self.app.resize(700, 500)
        self.app.restart(language="zh_CN")
        self.assertEqual(self.app.rect[2:], (700, 500))
        for key, value in {"difficulty": "beginner", "rule": "left", "theme": "shapes"}.items():
            self.assertEqual((self.app.state(key), self.app.setting(f"link/{key}")), (value, value))

    def test_the_main_menu_has_ten_items_at_most(self):
        self.app.start(animations=False)
        for game in ("link", "mines", "blocks"):
            self.app.activate("game", game)
            self.app.activate("new-game")
            self.app.click("Main Menu")
            self.app.find(name="About Lianliankan")
            self.app.move(self.app.rect.at(0.1, 0.9))  # A tooltip is a surface too.
            items = [node.name for node in self.app.find("menu").walk() if node.role.endswith("menu item")]
            self.assertLessEqual(len(items), 10, items)
            self.assertLessEqual({"New Game", "Difficulty"}, set(items))
            self.app.key("Escape")
            self.wait_equal(lambda: len(self.app.surfaces()), 1)

    def test_a_press_on_a_tooltip_that_has_just_closed(self):
        self.open("A A B B")
        self.app.move("Main Menu")
        tooltip, = wait_for(lambda: set(self.app.search_surfaces().split()) - {str(self.app.window_id)})
        x, y = self.desktop.window_rect(tooltip).center
        # While the game is busy, the press goes to the tooltip that the key will close.
        self.app.process.send_signal(signal.SIGSTOP)
        self.app.xdotool("key", "Left", "mousemove", x, y, "mousemove", x + 1, y, "mousedown", 1)
        self.app.process.send_signal(signal.SIGCONT)
        wait_for(lambda: not self.desktop.run("xdotool", "getwindowpid", tooltip, check=False), "it to go")
        self.app.xdotool("mousemove", *self.at((4, 1)), "mousemove", *self.at((3, 1)), "mouseup", 1)
        self.link(((1, 1), (2, 1)))

    def test_escape_after_a_double_click_on_a_submenu(self):
        self.app.start().key("space")
        self.app.find("grid")
        for item in ["Mode", "Tile Theme", "Difficulty"]:
            self.app.click("Main Menu")
            self.app.xdotool("mousemove", *self.app.point(item), "click", "--repeat", 2, "--delay", 200, 1)
            self.app.key("Escape")
            self.wait_equal(lambda: len(self.app.surfaces()), 1)
            # The window must be laid out again before the pointer moves.
            self.app.activate("game", "mines")
            self.app.find("label", "Mines")
            self.app.activate("game", "link")

    def test_custom_board(self):
        self.open("A A", animations=False)
        self.app.menu("Difficulty", "Custom…")
        for preset in ("24×12", "30×16"):
            self.app.find(name=preset)
        self.app.click("18×8")
        self.app.click("Play")
        self.app.find("label", "18×8")
        self.expect_gauge("Pairs", 72)
        self.wait_equal(lambda: len(self.app.surfaces()), 1)

        self.app.menu("Difficulty", "Custom…")
        play = self.app.find(name="Play")
        self.app.wait_for_dialog("Custom Board")
        self.app.key("ctrl+a", "5", "Tab", "3", "Return")
        self.app.find("label", re.compile("must be even"))
        self.assertNotIn("sensitive", play.states)
        self.assertEqual(self.gauge("Pairs"), "72")
        self.app.key("ctrl+a", "4", "Return")
        self.wait_equal(self.size, (5, 4))
        self.assertEqual(self.app.state("difficulty"), "custom")

    def test_the_rules_open_on_their_picture_in_a_low_window(self):
        self.app.start(animations=False, text_scale=1.5).resize(360, 400)
        self.app.activate("help")
        self.app.wait_for_dialog("How to Play")
        heading = self.app.find("label", "Linking")
        self.assertGreater(wait_until_steady(lambda: heading.extents, "the page to come to rest").y, 250)

    def test_a_chooser_opens_on_the_current_choice_in_a_low_window(self):
        self.app.start(animations=False, settings={"link/layout": "bridge"}).resize(360, 400)
        self.app.activate("choose", "layout")
        self.app.wait_for_dialog("Layout")
        card = next(card for card in self.app.find("grid", "Layout").children if card.name == "Bridge")
        wait_for(lambda: 0 < card.extents.y < 400 - card.extents.height, "the card to come into view")

    def test_help_windows_open_and_close(self):
        self.open("A A", animations=False)
        for item, text in [("How to Play", "Getting Stuck"), ("Keyboard Shortcuts", "Select or link a tile")]:
            self.open("A A")
            self.app.menu("Help", item)
            self.app.wait_for_dialog(item)
            self.app.find(name=text)
            self.app.find("label", "Paused")
            self.app.key("Escape")
            self.wait_equal(lambda: len(self.app.surfaces()), 1)
