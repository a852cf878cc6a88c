"""Times a link from its click to the end of a rival's first frame: bench_room_delay.py PROGRAM SCHEMAS

Two windows play at once, each on a 1080p display of its own. Both print times of the same monotonic clock.
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Desktop  # noqa: E402

N_ROUNDS = int(os.environ.get("LLK_BENCH_ROUNDS", 3))
FRAME_MS = 1000 / 60


def start(desktop: Desktop, *args: str) -> subprocess.Popen[str]:
    env = {**desktop.app().env, "GSETTINGS_SCHEMA_DIR": sys.argv[2], "GSETTINGS_BACKEND": "memory"}
    return subprocess.Popen([sys.argv[1], str(desktop.pids["Xvfb"]), *args], env=env, text=True,
                            stdout=subprocess.PIPE)


def read_times(output: str, event: str) -> dict[str, float]:
    """By tile. Of two clicks on one tile, the later made the link."""
    return {words[1]: float(words[2]) for words in map(str.split, output.splitlines()) if words[0] == event}


def play(one: Desktop, other: Desktop, mode: str) -> list[float]:
    with start(one, mode) as host:
        url = next(line.split()[1] for line in host.stdout if line.startswith("room "))
        with start(other, mode, url) as guest:
            outputs = [host.stdout.read(), guest.stdout.read()]
    if host.returncode != 0 or guest.returncode != 0:
        raise RuntimeError("A window has failed")
    delays = []
    for sender, receiver in (outputs, outputs[::-1]):
        clicks = read_times(sender, "clicked")
        delays += [ms - clicks[tile] for tile, ms in read_times(receiver, "shown").items()]
    return delays


with Desktop(1920, 1080) as one, Desktop(1920, 1080) as other:
    for mode in ("versus", "together"):
        delays = [ms for _ in range(N_ROUNDS) for ms in play(one, other, mode)]
        median = statistics.median(delays)
        print(f"{mode}, {len(delays)} links: median {median:.1f} ms ({median / FRAME_MS:.2f} frames), "
              f"95th percentile {statistics.quantiles(delays, n=20)[-1]:.1f} ms, "
              f"longest {max(delays):.1f} ms, "
              f"{statistics.mean(ms <= 2 * FRAME_MS for ms in delays):.0%} within two frames", flush=True)
