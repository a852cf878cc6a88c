"""Runs a benchmark of frames on 1080p displays of its own, with no GPU: bench_frames.py PROGRAM SCHEMAS

On X11 it takes turns with the same program of another build, if LLK_BENCH_OTHER names one.
"""

import os
import re
import statistics
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Desktop  # noqa: E402
from harness.sway import SwayDesktop  # noqa: E402

N_ROUNDS = int(os.environ.get("LLK_BENCH_ROUNDS", 3))
SCALES = [float(scale) for scale in os.environ.get("LLK_BENCH_SCALES", "1 1.25 1.5").split()]
FIGURES = re.compile(r"^(.*): \d+ frames\n.*\n  processor time: median (\S+) ms, 99th percentile (\S+) ms",
                     re.M)
Case = tuple[str, Desktop, str]


def run(desktop: Desktop, program: str) -> str:
    env = {**desktop.app().env, "GSETTINGS_SCHEMA_DIR": sys.argv[2], "GSETTINGS_BACKEND": "memory"}
    server = desktop.pids["Xvfb" if desktop.backend == "x11" else "sway"]
    return subprocess.check_output([program, str(server)], env=env, text=True)


def compare(cases: list[Case]) -> None:
    """The cases take turns, so that a busy moment falls on all. Each is held against the first."""
    rounds = [[run(desktop, program) for _, desktop, program in cases] for _ in range(N_ROUNDS)]
    print(rounds[-1][0], end="")
    first: dict[str, list[float]] = {}
    for (name, _, _), outputs in zip(cases, zip(*rounds)):
        for turns in zip(*map(FIGURES.findall, outputs)):
            game = turns[0][0]
            times = [statistics.median(float(turn[i]) for turn in turns) for i in (1, 2)]
            base = first.setdefault(game, times)
            print(f"{name}; {game}: median {times[0]:.2f} ms ({times[0] / base[0]:.2f}x), "
                  f"99th percentile {times[1]:.1f} ms ({times[1] / base[1]:.2f}x)", flush=True)


with Desktop(1920, 1080) as x11:
    other = os.environ.get("LLK_BENCH_OTHER")
    compare([("X11", x11, sys.argv[1])] + ([("X11, the other build", x11, other)] if other else []))

if SCALES and SwayDesktop.can_run():
    screens = [SwayDesktop(1920, 1080, scale).__enter__() for scale in SCALES]
    compare([(f"Wayland at {screen.scale:.0%}", screen, sys.argv[1]) for screen in screens])
elif SCALES:
    print("sway cannot run here, so scaling is skipped")
