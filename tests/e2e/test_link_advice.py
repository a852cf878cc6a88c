"""Hints, warnings, undoing a mistake and Play for Me."""

import re

from damage import FIXTURES
from harness import wait_for
from link_play import STUCK, WON, LinkTest

# Linking the two As on the right leaves a crossed square.
TRAP = "A B . A . C C D D / B A . A . . . . ."
FATAL = ((4, 1), (4, 2))
LOST = "This board can no longer be cleared"
BACK = "Undo the Mistake"


class Advice(LinkTest):
    def described(self, description):
        return {place for place, cell in self.app.cells().items() if cell.description == description}

    def test_following_hints_wins(self):
        self.open_deal("--size", "4x4", "--rule", "down", "--seed", 2, animations=False)
        for _ in range(100):
            self.app.activate("hint")
        for left in range(8, 1, -1):
            self.app.click("Hint") if left % 2 else self.app.key("h")
            self.wait_equal(lambda: len(self.described("Hint")), 2)
            self.link(tuple(self.described("Hint")))
            self.assertEqual(self.described("Hint"), set())
        self.app.menu("This Game", "Play for Me")
        self.app.find("label", WON)

    def test_a_hint_asked_for_while_tiles_slide_is_where_they_land(self):
        self.open("rule: left / A A B B")
        self.app.xdotool("mousemove", *self.at((1, 1)), "click", 1, "mousemove", *self.at((2, 1)), "click", 1,
                         "key", "h")
        self.wait_equal(lambda: self.described("Hint"), {(1, 1), (2, 1)})

    def test_a_search_that_gives_up_marks_nothing_and_leads_back_to_a_proof(self):
        """The solver leaves this position open after ten times as long as a hint may take."""
        self.app.start(FIXTURES / "link-1-large.llk", animations=False)
        self.app.activate("hint")
        card = self.app.find("alert", "The game cannot tell which pair is safe")
        self.assertEqual([button.name for button in card.find_all("button")],
                         ["Shuffle", "Undo Recent Moves", "Close"])
        self.app.click("Undo Recent Moves")
        self.expect_said("can be cleared again")
        self.app.activate("hint")
        self.expect_said("Hint: ")

    def test_a_lost_game_says_so_and_goes_back(self):
        self.open(TRAP)
        self.link(((6, 1), (7, 1)), FATAL)
        self.assertEqual(self.app.find_all("alert", LOST), [], "The warning is off by default")
        self.app.click("Hint")
        self.app.find("alert", LOST)
        self.app.key("Escape")
        wait_for(lambda: not self.app.find_all("alert", LOST), "Escape to close the message")
        self.app.menu("This Game", BACK)
        self.expect_gauge("Pairs", 4)
        self.assertEqual(self.described("Crossed"), set(FATAL))
        self.expect_said("The crossed pair was the mistake")
        wait_for(lambda: self.gauge("Time") > "0:05", "longer than a remark stays")
        self.app.find("alert", re.compile("The crossed pair was the mistake"))

    def test_the_ways_on_keep_their_order(self):
        def offers(text):
            return [button.name for button in self.app.find("alert", text).find_all("button")]

        self.open(TRAP)
        self.link(FATAL)
        self.app.click("Hint")
        lost = offers(LOST)
        self.link(((6, 1), (7, 1)), ((8, 1), (9, 1)))
        self.assertEqual([*offers(STUCK), "Close"], lost)

    def test_the_warning_and_the_automatic_shuffle_are_preferences(self):
        self.open(TRAP)
        self.app.key("ctrl+comma")
        self.app.wait_for_dialog("Preferences")
        self.app.move("Sound")
        self.app.xdotool("click", "--repeat", 20, "--delay", 10, 5)
        self.app.click("Warn After a Mistake")
        self.app.click("Shuffle Automatically")
        wait_for(lambda: self.app.setting("auto-shuffle") and self.app.setting("warn-when-lost"), "both")
        self.app.key("Escape")
        wait_for(lambda: len(self.app.root.children) == 1, "the dialog to close")
        self.app.click("Resume")
        self.measure()

        self.link(FATAL)
        self.app.find("alert", LOST)
        self.expect_said(LOST)
        self.link(((6, 1), (7, 1)), ((8, 1), (9, 1)))
        self.expect_gauge("Linkable", 2)
        self.assertNotIn(STUCK, self.app.labels())
        self.assertEqual(self.app.find_all("alert", LOST), [])

        self.app.click("Undo")
        self.app.find("alert", STUCK)

    def test_a_click_takes_over_from_show_me(self):
        self.open_deal("--level", "beginner", "--seed", 1)
        self.app.activate("show-me")
        wait_for(lambda: self.gauge("Pairs") != "24", "the game to play itself")
        self.app.click(self.app.find(name=re.compile("^Pairs: ")))
        self.expect_clock_to_run()
        left = self.gauge("Pairs")
        self.expect_clock_to_run()
        self.expect_clock_to_run()
        self.assertEqual(self.gauge("Pairs"), left)
