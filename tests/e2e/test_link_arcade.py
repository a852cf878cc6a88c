"""Arcade in the window, on saved runs that are small enough to finish at once."""

import re
from pathlib import Path

from harness import wait_for
from harness.window import PAST_DOUBLE_CLICK_SECONDS
from link_play import LinkTest

WON_RUN = Path(__file__).parents[1] / "fixtures/link-2-arcade-shapes.llk"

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

    def test_a_cleared_stage_leads_to_the_next(self):
        self.open_run(60000)
        self.measure()
        self.click((2, 1), (3, 1), (1, 1), (4, 1))
        self.app.find("label", "Stage 2: Down")
        self.expect_gauge("Score", 30)
        self.expect_gauge("Lives", 3)
        self.app.xdotool("sleep", PAST_DOUBLE_CLICK_SECONDS, "key", "Return")
        self.expect_gauge("Pairs", 2)
        self.expect_gauge("Stage", 2)
        self.assertEqual(self.app.find("button", "Shuffle").description, "Costs a life")
        self.assertEqual(len(self.tiles()), 4)
        self.assertFalse(self.app.enabled("undo"))
        self.app.key("h")
        self.expect_gauge("Hints", 4)
        self.app.resize(360, 400)

    def test_a_won_run_shows_and_speaks_its_spares(self):
        *moves, last, end = WON_RUN.read_text().splitlines()
        self.assertEqual(last, "365522 link 4 4 5 4")
        self.app.start(self.app.write("run.llk", "\n".join([*moves, end])))
        self.measure()
        self.click((4, 4), (5, 4))
        spares = "8 spare lives add 2400 points\n15 spare hints add 1500 points"
        self.app.find("label", spares)
        self.expect_said(spares)

    def test_the_result_outlasts_clicks_that_go_on_past_the_end(self):
        self.open_run(1000, "100 link 2 1 3 1")
        self.app.find("label", "Hurry!")
        edge = self.app.rect.at(0.03, 0.5)
        self.app.xdotool("mousemove", *edge, "click", "--repeat", 18, "--delay", 250, 1)
        self.assertLessEqual({"Out of Time", "10", "New Game"}, set(self.app.labels()))
        self.app.click_later(edge)
        self.app.find("label", re.compile("^Stage 1: Still\nClear the board in 1:12"))
        self.assertEqual(self.app.find_all("grid"), [])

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
            self.app.click("Click anywhere to start")
            self.expect_gauge("Pairs", 11)
            start = self.gauge("Time Left")
            wait_for(lambda: self.gauge("Time Left") < start, "the new game's clock to run")
            self.assertNotIn("Paused", self.app.labels())
