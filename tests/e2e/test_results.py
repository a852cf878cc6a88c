"""What a result says, and what it offers."""

import re

from harness import wait_for
from link_play import WON, LinkTest


class Results(LinkTest):
    def win(self):
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 24)
        self.measure()
        self.link(*self.winning_line())

    def test_three_clean_wins_suggest_the_next_level_once(self):
        self.app.start(animations=False, settings={"link/difficulty": "beginner"})
        for number in range(1, 5):
            self.win()
            self.app.find("label", re.compile("to beat$" if number == 1 else "best"))
            self.app.find("label", re.compile(r"Longest combo: \d+\nNo help used"))
            self.assertEqual(len(self.app.find_all("button", "Try Easy")), int(number == 3))
        self.app.click("Home")
        card = self.app.find("button", "Free Play")
        wait_for(lambda: re.fullmatch(r"Best \d:\d\d · Beginner", card.description), "the best time")

    def test_help_is_named(self):
        self.open("A A B B")
        self.app.key("h")
        self.expect_said("Hint")
        self.link(((1, 1), (2, 1)))
        self.app.click("Undo")
        self.expect_gauge("Pairs", 2)
        self.link(((1, 1), (2, 1)), ((3, 1), (4, 1)))
        self.app.find("label", re.compile("for help: 1 hint, 1 undo"))
        self.app.click_later("Watch Replay")
        self.app.find("button", "Play On From Here")
        self.assertNotIn(WON, self.app.labels())

    def test_clicks_that_go_on_after_a_mine_keep_the_result(self):
        self.app.start("--game", "mines", self.app.write("mines.txt", "*..*\n....\n....\n"))
        self.measure()
        self.click((1, 3))
        self.app.xdotool("mousemove", *self.at((1, 1)), "click", "--repeat", 8, "--delay", 250, 1)
        self.assertEqual(self.app.cell(1, 1).description, "Exploded")
        self.app.click_later(self.at((1, 1)))
        self.wait_equal(self.size, (9, 9))
