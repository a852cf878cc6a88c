"""A game is recorded, watched and played on; and records are cleared."""

import re

from harness import wait_for
from link_play import WON, LinkTest

NAME = "小明 Nguyễn <b>%s\tx"
PAIRS = [((1, 1), (2, 1)), ((3, 1), (4, 1)), ((5, 1), (6, 1))]


class Records(LinkTest):
    def show_records(self):
        self.app.menu("Records")
        self.app.wait_for_dialog("Records")
        self.app.find("list item", re.compile(rf"^Board File, \d:\d\d\.\d, {re.escape(NAME)}, With help"))
        self.app.key("Return")

    def win(self):
        self.open("A A B B C C", settings={"player-name": NAME})
        self.click(*(place for pair in PAIRS for place in pair))
        self.app.find("label", WON)

    def test_a_win_is_listed_watched_and_played_on(self):
        self.win()
        self.show_records()
        self.app.find(name=re.compile("Win Rate: 100%"))
        self.app.key("Tab", "Tab", "Return")  # Past the result, to Watch.

        self.app.find("button", "Play")
        self.assertEqual(self.tiles(), set())
        self.app.key("Tab", "Home")
        self.wait_equal(lambda: len(self.tiles()), 6)
        self.app.key("Right", "Right", "Left")
        self.wait_equal(lambda: len(self.tiles()), 4)

        self.app.click("Play from Here")
        self.expect_gauge("Pairs", 2)
        self.measure()
        self.click(*(place for pair in PAIRS[1:] for place in pair))
        self.app.find("label", WON)
        self.show_records()
        self.app.find(name=re.compile("^Played: 2,"))
        self.assertNotIn("Best Results", self.app.labels())

    def test_clearing_asks_first(self):
        self.win()
        replays = self.app.home / ".local/share/lianliankan/replays/link"
        self.show_records()
        self.app.click("Clear…")
        self.app.find("label", re.compile("deleted for good"))
        self.assertEqual(len(list(replays.iterdir())), 1)
        self.app.move("Clear Records")
        self.app.xdotool("click", "--repeat", 2, "--delay", 5, 1)
        self.app.find("label", re.compile("^No Records Yet"))
        wait_for(lambda: not list(replays.iterdir()), "the replay to go")
