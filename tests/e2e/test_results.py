"""What a result says, and what it offers."""

import re

from harness import wait_for
from link_play import WON, LinkTest

GROUP = "difficulty=beginner mode=relaxed rule=still"


class Results(LinkTest):
    def win(self):
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 24)
        self.measure()
        self.link(*self.winning_line())

    def test_a_third_clean_win_suggests_a_harder_game(self):
        earlier = "".join(f"{n}\twon\tunassisted\ttime\t600000\t0\t{GROUP}\t\t\t\t.\n" for n in (1, 2))
        self.app.write(".local/share/lianliankan/records/link.tsv", f"lianliankan-records 1\n{earlier}")
        self.app.start(animations=False, settings={"link/difficulty": "beginner"})
        self.win()
        self.app.find("label", re.compile("^New best time"))
        self.app.find("label", "3 wins in a row!")
        parts = self.app.find(name="Result").walk()
        self.assertEqual({part.name for part in parts if part.role.endswith("button")},
                         {"New Game", "Try Easy", "More"})
        self.app.more("Details")
        self.app.wait_for_dialog("Details")
        self.app.find(name=re.compile(r"Longest combo: \d+"))
        self.app.key("Escape")
        self.wait_equal(lambda: len(self.app.surfaces()), 1)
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
        self.app.find("label", re.compile("With help: 1 hint, 1 undo"))
        self.app.more("Watch")
        self.app.find("button", "Play from Here")
        self.assertNotIn(WON, self.app.labels())

    def test_clicks_that_go_on_after_a_mine_keep_the_result(self):
        self.app.start("--game", "mines", self.app.write("mines.txt", "*..*\n....\n....\n"))
        self.measure()
        self.click((1, 3))
        self.app.xdotool("mousemove", *self.at((1, 1)), "click", "--repeat", 8, "--delay", 250, 1)
        self.assertEqual(self.app.cell(1, 1).description, "Exploded")
        self.app.click_later(self.at((1, 1)))
        self.wait_equal(self.size, (9, 9))
