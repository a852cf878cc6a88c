"""Combos and the end of a game, as they are seen and heard."""

import re

from harness.sound import SoundServer
from link_play import LinkTest

GROUP = "difficulty=beginner mode=relaxed rule=still"


class Endings(LinkTest):
    def combos(self):
        return [label for label in self.app.labels() if "Combo" in label]

    def test_a_combo_waits_through_a_pause_and_then_runs_out(self):
        self.open("A A B B C C D D", animations=False)
        clicks = [word for column in range(1, 7) for word in ("mousemove", *self.at((column, 1)), "click", 1)]
        self.app.xdotool(*clicks, "key", "p")
        self.app.find("label", "Paused")
        self.assertEqual(self.combos(), ["Combo ×3"])
        self.app.key("p")
        self.wait_equal(self.combos, [])

    def test_a_record_gets_the_fanfare(self):
        server = self.enterContext(SoundServer(self.desktop))
        server.start()
        self.app.write(".local/share/lianliankan/records/link.tsv",
                       f"lianliankan-records 1\n1\twon\tunassisted\ttime\t600000\t0\t{GROUP}\t\t\t\t.\n")
        self.app.start(animations=False, settings={"link/difficulty": "beginner", "sound": True},
                       env=server.env)
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 24)
        self.measure()
        *first, last = self.winning_line()
        self.link(*first)
        self.wait_equal(self.combos, [])
        server.wait_for_silence()
        self.link(last)
        self.app.find("label", re.compile("^New best time"))
        self.wait_equal(lambda: server.heard()[-2:], ["link-1", "fanfare"])
