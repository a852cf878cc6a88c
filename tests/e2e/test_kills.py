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
         "blocks": ["marathon", "sprint", "ultra", "classic", "zen"]}
# An action can overtake the keys, and from a cover any arrow but Right leads the focus to New Game.
KEYS = {"link": ["space m space", "Right", "n", "s"], "mines": ["n Right space", "Right f", "n Right f"],
        "blocks": ["z", "x", "c", "space"]}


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
        # Openbox still names the killed window as the active one, and the new window gets the same id, so
        # wait for the focus. If the first Return is lost, the next keys press the first screen's buttons, and
        # can give a game up.
        wait_for(lambda: self.desktop.run("xdotool", "getwindowfocus", "getwindowpid", check=False).strip()
                 == str(self.app.process.pid), "the keyboard focus")

    def play(self, game, chance):
        for _ in range(chance.randint(1, 4)):
            self.app.key("Return")
            time.sleep(2 if game == "blocks" and chance.random() < 0.15 else 0.02)  # Past the countdown.
            self.app.xdotool("key", "--delay", 1, *" ".join(chance.choices(KEYS[game], k=4)).split())
            time.sleep(chance.expovariate(100))
            action = chance.choice([["pause"], ["previous-game"]] * (1 + len(MODES[game]) // 2)
                                   + [["mode", mode] for mode in MODES[game]])
            self.app.activate(*action)
        self.app.check_alive()

    def test_every_kill_leaves_a_true_earlier_state(self):
        chance = random.Random(4)
        data = self.app.home / ".local/share/lianliankan"
        self.app.start(settings={"link/difficulty": "beginner"})
        self.app.quit()
        before, grown, lost, given_up = set(), Counter(), [], 0

        for _ in range(KILLS):
            game = chance.choice(["link", "link", "mines", "blocks"])
            self.launch(game)
            if chance.random() < 0.4 and not (data / f"saves/{game}-next.llk").exists():
                # The one way to give a game up: the previous one makes room.
                previous = data / f"saves/{game}-previous.llk"
                given_up += previous.exists()
                before -= {events(previous)} if previous.exists() else set()
                self.app.activate("new-game")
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
        self.assertLessEqual([fields[1] for fields in results].count("given-up"), given_up)
        self.assertEqual(len(set(replays)), len(replays))
        self.assertGreater(min(grown[game] for game in MODES), KILLS // 20)
