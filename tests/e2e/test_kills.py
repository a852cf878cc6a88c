"""The real program is killed at random moments while it plays and saves, in every game and mode."""

import functools
import os
import random
import subprocess
import time
from collections import Counter

from harness import AppTest, cli, wait_for
from harness.app import APP_ID, program

KILLS = int(os.environ.get("LLK_KILLS", 80))
MODES = {"link": ["relaxed", "arcade", "daily", "practice"], "mines": [],
         "blocks": ["marathon", "sprint", "ultra", "classic"]}
KEYS = {"link": ["space", "m", "space", "Right"], "mines": ["space", "Right", "Down"],
        "blocks": ["space", "Left", "Up"]}


def events(path):
    """A save's lines, less those that only tell the time."""
    lines = path.read_text().splitlines()
    return tuple(line for line in lines if line != "end" and not line.endswith(" clock"))


@functools.cache
def has_moves(path, lines):
    return "moves: 0\n" not in cli("verify", path)


class Kills(AppTest):
    def launch(self, game):
        env = {**self.app.env, "GTK_A11Y": "none"}
        self.app.process = subprocess.Popen([program("LLK_APP", "lianliankan"), "--game", game], env=env)
        wait_for(lambda: self.desktop.session_bus.owner(APP_ID), "the program")
        wait_for(lambda: self.desktop.run("xdotool", "getactivewindow", "getwindowpid", check=False).strip()
                 == str(self.app.process.pid), "the window")

    def play(self, game, chance):
        """Never gives a game up: there is a new one only while there is no previous one."""
        for _ in range(chance.randint(1, 4)):
            if MODES[game] and chance.random() < 0.6:
                self.app.activate("mode", chance.choice(MODES[game]))
            else:
                self.app.activate("previous-game" if self.app.enabled("previous-game") else "new-game")
            time.sleep(2 if game == "blocks" and chance.random() < 0.03 else 0.03)  # Past the countdown.
            self.app.xdotool("key", "--delay", 1, *KEYS[game] * chance.randint(1, 3))
            if chance.random() < 0.7:
                self.app.activate("pause")

    def test_every_kill_leaves_a_true_earlier_state(self):
        chance = random.Random(4)
        data = self.app.home / ".local/share/lianliankan"
        self.app.start(settings={"link/difficulty": "beginner"})
        self.app.quit()
        before, grown, lost = set(), Counter(), []

        for _ in range(KILLS):
            game = chance.choice(["link", "link", "mines", "blocks"])
            self.launch(game)
            self.play(game, chance)
            time.sleep(chance.expovariate(1000))
            self.app.kill()

            saves = {path: events(path) for path in data.glob("saves/*.llk")}
            self.assertFalse([path for path in saves if "unreadable" in path.name or "other" in path.name])
            heirs = [*saves.values(), *map(events, data.glob("replays/*/*.llk"))]
            lost += [old for old in before if not any(heir[:len(old)] == old for heir in heirs)]
            now = {lines for path, lines in saves.items() if has_moves(path, lines)}
            grown[game] += bool(now - before)
            before = now

        results = [line.split("\t") for path in data.glob("records/*.tsv") for line in events(path)[1:]]
        replays = [events(path) for path in data.glob("replays/*/*.llk")]
        print(f"{KILLS} kills, {len(lost)} games lost; {len(results)} ended; new play after {dict(grown)}")
        self.assertEqual(lost, [])
        self.assertNotIn("given-up", [fields[1] for fields in results])
        self.assertEqual(len(set(replays)), len(replays))
        self.assertGreater(min(grown[game] for game in MODES), KILLS // 40)
