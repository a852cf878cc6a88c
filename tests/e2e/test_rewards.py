"""The rewards of stars, and the Journey's finale."""

import re

from harness import wait_for
from link_play import LinkTest

PROGRESS = ".local/share/lianliankan/progress/progress.ini"


class Rewards(LinkTest):
    def earn(self, levels):
        lines = "".join(f"{level}=2;60000;\n" for level in levels)
        self.app.write(PROGRESS, f"[progress]\nversion=1\n[link journey]\n{lines}[end]\n")

    def test_an_earned_reward_is_chosen_from_the_menu(self):
        self.earn(range(1, 14))
        self.open("1 1 2 2", animations=False)
        classic = self.still_picture(self.rect((1, 1)))
        self.app.activate("finale")
        self.assertEqual(self.app.find_all("button", "On to the Trail"), [])
        self.app.menu("Tile Theme", "Rewards…")
        self.app.wait_for_dialog("Rewards")
        self.app.find(None, re.compile("26 stars.*Next: Blossom Line, with 24 more stars"))
        locked = self.app.find("radio", "Blossom Line")
        self.assertEqual(locked.description, "Needs 50 stars")
        self.assertNotIn("sensitive", locked.states)
        self.app.click("Jade Tiles")
        self.wait_equal(lambda: self.app.setting("link/tile-back"), "jade")
        self.app.key("Escape")
        self.expect_gauge("Pairs", 2)
        wait_for(lambda: self.app.digest(self.rect((1, 1))) != classic, "the tiles to change")

    def test_the_finale_has_the_totals_and_leads_to_the_map_and_the_trail(self):
        self.earn([level for level in range(1, 91) if 1 <= level % 10 <= 7] + [100])
        self.app.start(animations=False, settings={"last-game": "mines"})
        self.app.activate("finale")
        onward = self.app.find("button", "On to the Trail")
        self.assertEqual(onward.description, "You Reached the Summit! 128 of 300 stars")
        wait_for(lambda: "focused" in onward.states, "the focus")
        self.app.find(None, "128 of 300 stars. Levels Cleared: 64/100. With Three Stars: 0. "
                            "Total of Best Times: 1:04:00")
        self.app.click("Map")
        self.app.find("button", "Play Level 101")
        self.app.activate("finale")
        self.app.click_later("On to the Trail")
        self.app.find("label", re.compile("^Level 101 · "))
