"""The real program is killed at 100 random moments while it plays and saves."""

import os
import random
import subprocess
import time

from harness import cli, wait_for
from harness.app import APP_ID, program
from link_play import LinkTest

KILLS = 100


def events(path):
    """A save's lines, less those that only tell the time."""
    return [line for line in path.read_text().splitlines() if line != "end" and not line.endswith(" clock")]


def deal_of(lines):
    return next(line for line in lines if line.startswith("deal"))


class Kills(LinkTest):
    def launch(self):
        env = {**self.app.env, "GTK_A11Y": "none"}
        self.app.process = subprocess.Popen([program("LLK_APP", "lianliankan")], env=env)
        wait_for(lambda: self.desktop.session_bus.owner(APP_ID), "the program")
        wait_for(self.is_ready, "a game")

    def is_ready(self):
        try:
            return self.app.enabled("new-game")
        except AssertionError:
            return False

    def test_every_kill_leaves_a_true_earlier_state(self):
        chance = random.Random(4)
        saves = self.app.home / ".local/share/lianliankan/saves"
        self.app.start(settings={"link/difficulty": "beginner"})
        self.app.activate("new-game")
        wait_for(lambda: self.app.enabled("shuffle"), "the deal")
        self.app.activate("shuffle")
        wait_for(lambda: self.app.enabled("undo"), "the shuffle")
        self.app.quit()
        last = events(saves / "link.llk")
        grown = 0

        for _ in range(KILLS):
            self.launch()
            # Going back to a game and pausing both write at once, so the kill has writes to hit.
            self.app.activate("previous-game" if self.app.enabled("previous-game") else "new-game")
            for _ in range(chance.randrange(4)):
                self.app.activate(chance.choice(["shuffle", "shuffle", "previous-game", "undo"]))
                self.app.activate("pause")
                self.app.activate("pause")
            time.sleep(chance.expovariate(300))
            self.app.kill()

            names = [name for name in os.listdir(saves) if name.endswith(".llk")]
            self.assertFalse([name for name in names if "unreadable" in name])
            for name in names:
                self.assertIn("status: playing", cli("verify", saves / name))
            heirs = [lines for name in names if deal_of(lines := events(saves / name)) == deal_of(last)]
            self.assertTrue(heirs, "The game under way is in one of the files")
            newest = max(heirs, key=len)
            self.assertEqual(newest[:len(last)], last)
            grown += len(newest) > len(last)
            last = newest
        self.assertGreater(grown, KILLS // 10)
