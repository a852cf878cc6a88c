"""Undo, Redo, Restart, Pause, and being stuck."""

from pathlib import Path

from harness import wait_for
from harness.wait import wait_until_steady
from link_play import STUCK, LinkTest


class Controls(LinkTest):
    def test_undo_redo_and_restart(self):
        self.open("rule: down / A B C / D D C / A B .")
        dealt = self.faces()
        self.assertFalse(self.app.enabled("undo"))
        self.link(((1, 2), (2, 2)))
        played = self.faces()
        self.assertEqual(played[1, 2], dealt[1, 1])

        self.app.click("Undo")
        self.wait_equal(self.faces, dealt)
        self.app.menu("This Game", "Redo")
        self.wait_equal(self.faces, played)
        self.app.key("ctrl+z")
        self.wait_equal(self.faces, dealt)
        self.app.key("ctrl+shift+z")
        self.wait_equal(self.faces, played)

        self.app.menu("This Game", "Try Again")
        self.wait_equal(self.faces, dealt)
        self.assertEqual(self.gauge("Pairs"), "4")

        # Pausing at once holds the clock still to be read.
        self.expect_clock_to_run()
        self.app.key("ctrl+r", "p")
        self.app.find("label", "Paused")
        self.assertEqual(self.gauge("Time"), "0:00")

    def test_pause_hides_the_board(self):
        self.open("A A B / C C B")
        board = self.area(3, 2)
        self.app.click("Pause")
        self.app.find("label", "Paused")
        self.assertEqual(self.app.cells(), {})
        curtain = self.still_picture(board)

        self.app.double_click(self.at((1, 1)))
        wait_for(self.tiles, "the tiles")
        self.expect_nothing_selected()
        self.assertNotEqual(self.still_picture(board), curtain)

        # Other tiles, and a link under way, leave no trace in the picture.
        self.app.xdotool("mousemove", *self.at((1, 2)), "click", "--delay", 0, 1,
                         "mousemove", *self.at((2, 2)), "click", "--delay", 0, 1, "key", "p")
        self.app.find("label", "Paused")
        self.assertEqual(self.still_picture(board), curtain)
        self.app.click("Resume")
        self.wait_equal(self.tiles, {(1, 1), (2, 1), (3, 1), (3, 2)})

        with self.subTest("an open menu is no pause"):
            self.app.click("Main Menu")
            self.app.find("menu")
            self.expect_clock_to_run()
            self.assertFalse(self.app.state("pause"))
            self.app.key("Escape")
            wait_for(lambda: not self.app.find_all("menu"), "the menu to close")

        with self.subTest("minimising is"):
            self.app.minimize()
            wait_for(lambda: self.app.state("pause"), "the pause")
            self.app.present()
            self.app.find("label", "Paused")
            self.assertEqual(self.app.cells(), {})

    def test_stuck_offers_a_way_on(self):
        self.open("A B C / B A C")
        self.link(((3, 1), (3, 2)))
        card = self.app.find("alert", STUCK)
        self.expect_said(STUCK)
        self.assertEqual(self.gauge("Linkable"), "0")
        self.assertEqual(len(self.app.root.children), 1, "It is said without a dialog")

        self.assertEqual([button.name for button in card.find_all("button")], ["Shuffle", "Why?"])
        self.assertEqual(len(self.app.find_all("button", "Shuffle")), 1)
        self.app.click("Undo")
        self.expect_gauge("Pairs", 3)
        self.assertNotIn(STUCK, self.app.labels())
        self.expect_clock_to_run()

        self.link(((3, 1), (3, 2)))
        self.app.key("Return")
        wait_for(lambda: self.gauge("Linkable") != "0", "a move")
        hint = self.app.find("button", "Hint").rect
        wait_for(lambda: self.app.pixel(hint.at(0.15, 0.3)) != self.app.pixel(hint.at(-0.15, 0.3)),
                 "the bar's buttons to be drawn again")
        self.assertNotIn(STUCK, self.app.labels())

        # A cell that the shuffle left empty cannot be selected.
        tiles = self.tiles()
        self.still_picture(self.rect(min(tiles)))
        self.click(min(tiles))
        self.expect_selected(min(tiles))
        self.click(*(set(self.faces()) - tiles))
        self.app.key("l")
        wait_for(self.lit, "a kind to be lit")
        self.assertEqual(self.app.cells_with("selected"), [min(tiles)])

    def test_many_new_games_leave_no_timer_running(self):
        self.open("A A B B")
        self.link(((1, 1), (2, 1)))
        self.app.key(*["ctrl+n"] * 20, "p")
        self.app.find("label", "Paused")
        status = Path(f"/proc/{self.app.process_id}/status")

        def wakeups():
            self.app.xdotool("sleep", 0.4)
            return [line for line in status.read_text().splitlines() if line.startswith("voluntary_ctxt")]

        self.assertTrue(wait_until_steady(wakeups, "the program to sleep for longer than a clock's tick"))
