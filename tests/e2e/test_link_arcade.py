"""Arcade in the window, on saved runs that are small enough to finish at once."""

import re

from harness import wait_for
from link_play import LinkTest

# A B B A, with its winning line.
RUN = """lianliankan 1
game link
origin fresh
option mode arcade
option columns 4
option rows 1
option kinds 2
option lives 2
option hints 4
option pair-ms {pair_ms}
option refund-ms 1000
option combo-ms 60000
option max-combo 10
option pair-points 10
option second-points 0
deal 4 1 0 1 2 3 3 2 1 2 0 3
{events}
end
"""


class Arcade(LinkTest):
    def open_run(self, pair_ms, events=""):
        self.app.start(self.app.write("run.llk", RUN.format(pair_ms=pair_ms, events=events)))

    def click_until(self, condition, what):
        """A card ignores the clicks of its first moment."""
        def click_and_look():
            self.app.click(self.app.rect.center)
            return condition()

        wait_for(click_and_look, what)

    def test_a_cleared_stage_leads_to_the_next(self):
        self.open_run(60000)
        self.measure()
        self.click((2, 1), (3, 1), (1, 1), (4, 1))
        self.app.find("label", "Stage 2: Down")
        self.expect_gauge("Score", 30)
        self.expect_gauge("Lives", 3)
        self.click_until(lambda: self.gauge("Pairs") == "2", "the second stage")
        self.expect_gauge("Stage", 2)
        self.assertEqual(len(self.tiles()), 4)
        self.assertFalse(self.app.enabled("undo"))
        self.app.key("h")
        self.expect_gauge("Hints", 4)
        self.app.resize(360, 400)

    def test_time_runs_out(self):
        self.open_run(700, "100 link 2 1 3 1")
        self.app.find("label", "Out of Time")
        self.app.find("label", re.compile("Stage 1 · Score: 10"))
        self.click_until(lambda: self.gauge("Pairs") == "42", "a new game")

    def test_the_clock_counts_down_and_stops_behind_the_menu(self):
        self.open_run(60000, "100 link 2 1 3 1")
        first = self.gauge("Time Left")
        self.assertRegex(first, r"^(2:00|1:\d\d)$")
        wait_for(lambda: self.gauge("Time Left") < first, "the time left to fall")
        self.app.click("Main Menu")
        self.app.find("label", "Paused")
        self.app.key("Escape")
        wait_for(lambda: not self.app.find_all("menu"), "the menu to close")

        with self.subTest("a game started from the menu is not paused"):
            self.app.menu("Difficulty", "Beginner")
            self.expect_gauge("Pairs", 24)
            start = self.gauge("Time Left")
            wait_for(lambda: self.gauge("Time Left") < start, "the new game's clock to run")
            self.assertNotIn("Paused", self.app.labels())
