"""Start-up time, memory and wake-ups, beside an empty libadwaita window and KShisen.

The launches take turns with another build's lianliankan, if LLK_BENCH_OTHER names one. LLK_BENCH_ROUNDS is
the number of turns.
"""

import contextlib
import ctypes
import itertools
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import App, Desktop, wait_for  # noqa: E402
from harness.desktop import stop  # noqa: E402
from harness.sound import SoundServer  # noqa: E402

N_LAUNCHES = int(os.environ.get("LLK_BENCH_ROUNDS", 9))
N_CHANGES = 1000
N_PHOTOS = 42
IDLE_SECONDS = 3
MUSIC_SECONDS = 20
# A run of Arcade with 29 of its 120 seconds left.
LATE_RUN = """lianliankan 1
game link
origin fresh
option mode arcade
option columns 4
option rows 1
option kinds 2
option lives 2
option hints 4
option pair-ms 60000
option refund-ms 1000
option combo-ms 1000
option max-combo 10
option pair-points 10
option second-points 0
deal 4 1 0 1 2 3 3 2 1 2 0 3
92000 link 2 1 3 1
end
"""
RENDERER = {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan"}
SAVE = Path(__file__).parents[1] / "fixtures" / "link-1.llk"
ALL_PLANES, Z_PIXMAP = ctypes.c_ulong(-1), 2


class Launch(NamedTuple):
    shown_ms: float
    settled_ms: float
    pss_mb: float
    rss_mb: float


class Screen:
    """Tells when a window has been painted over the middle of the black screen."""

    def __init__(self, desktop: Desktop) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = self.xlib.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.env["DISPLAY"].encode()))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))
        self.middle = desktop.screen.center

    def is_painted(self) -> bool:
        image = ctypes.c_void_p(
            self.xlib.XGetImage(self.display, self.root, *self.middle, 1, 1, ALL_PLANES, Z_PIXMAP))
        pixel = self.xlib.XGetPixel(image, 0, 0)
        self.xlib.XDestroyImage(image)
        return bool(pixel & 0xffffff)


def processor_ms(pid: int) -> float:
    """Of all threads, those that have ended too."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value) * 1000


def memory_mb(pid: int, kind: str) -> float:
    return int(re.findall(rf"^{kind}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)[0]) / 1024


def count_sleeps(pid: int) -> dict[str, int]:
    counts = {}
    for task in Path(f"/proc/{pid}/task").iterdir():
        with contextlib.suppress(OSError):
            counts[task.name] = int(re.findall(r"\nvoluntary\w+:\s+(\d+)", (task / "status").read_text())[0])
    return counts


def settle(pid: int) -> None:
    before = -1.0
    while (now := processor_ms(pid)) - before > 0.5:
        before = now
        time.sleep(0.4)


def write_board(app: App) -> str:
    faces = [f"k{kind}" for kind in range(36)] * 4
    random.Random(1).shuffle(faces)
    return str(app.write("board.txt", "".join(" ".join(faces[i:i + 18]) + "\n" for i in range(0, 144, 18))))


def launch(screen: Screen, command: list[str], env: dict[str, str]) -> Launch:
    wait_for(lambda: not screen.is_painted(), "an empty screen")
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while not screen.is_painted():
            if process.poll() is not None:
                raise RuntimeError(f"{command[0]} ended with status {process.returncode}")
            time.sleep(0.002)
        shown = processor_ms(process.pid)
        settle(process.pid)
        return Launch(shown, processor_ms(process.pid), memory_mb(process.pid, "Pss"),
                      memory_mb(process.pid, "Rss"))
    finally:
        stop(process)


def compare_launches(desktop: Desktop, empty_window: str) -> None:
    screen = Screen(desktop)
    commands = {"empty window": [empty_window],
                "Lianliankan": [os.environ["LLK_APP"], write_board(desktop.app())]}
    if other := os.environ.get("LLK_BENCH_OTHER"):
        commands["the other build"] = [other, write_board(desktop.app())]
    if kshisen := shutil.which("kshisen", path=os.environ["PATH"] + ":/usr/games"):
        commands["KShisen"] = [kshisen]
    else:
        print("KShisen is not installed, and is skipped")

    # The programs take turns, so that a busy moment falls on all. Each keeps its caches, but no saved game.
    cache = {"XDG_CACHE_HOME": str(desktop.folder / "cache")}
    rounds = [[launch(screen, command, {**desktop.app().env, **RENDERER, **cache})
               for command in commands.values()] for _ in range(N_LAUNCHES)]
    medians = [Launch(*map(statistics.median, zip(*launches))) for launches in zip(*rounds)]
    for name, median in zip(commands, medians):
        print(f"{name}: on screen after {median.shown_ms:.0f} ms of processor time "
              f"({median.shown_ms / medians[0].shown_ms:.2f}x), at rest after {median.settled_ms:.0f} ms; "
              f"PSS {median.pss_mb:.0f} MB, RSS {median.rss_mb:.0f} MB")


def write_history(app: App, n_records: int) -> None:
    """A game under way, and this many results in five kinds of game."""
    data = ".local/share/lianliankan"
    app.write(f"{data}/saves/link.llk", SAVE.read_text())
    app.write(f"{data}/.utf-8", "")
    kinds = itertools.cycle(["beginner", "easy", "normal", "hard", "expert"])
    app.write(f"{data}/records/link.tsv", "lianliankan-records 1\n" + "".join(
        f"{1700000000 + n * 60}\twon\tunassisted\ttime\t{60000 + n * 7919 % 90000}\t0\t"
        f"difficulty={next(kinds)} mode=relaxed\t\tgame-{n}.llk\tAnn\t.\n" for n in range(n_records)))


def compare_launches_with_records(desktop: Desktop, empty_window: str) -> None:
    screen = Screen(desktop)
    runs = {"empty window": ([empty_window], desktop.app())}
    for n_records in (0, 10000, 100000):
        app = desktop.app()
        write_history(app, n_records)
        runs[f"{n_records} records, to a board"] = [os.environ["LLK_APP"], write_board(app)], app
        runs[f"{n_records} records, to the home screen"] = [os.environ["LLK_APP"]], app
    if other := os.environ.get("LLK_BENCH_OTHER"):
        write_history(app := desktop.app(), 0)
        runs["the other build, 0 records, to the home screen"] = [other], app
    rounds = [[launch(screen, command, {**app.env, **RENDERER}) for command, app in runs.values()]
              for _ in range(N_LAUNCHES)]
    medians = [Launch(*map(statistics.median, zip(*launches))) for launches in zip(*rounds)]
    for name, median in zip(runs, medians):
        print(f"{name}: {median.shown_ms:.0f} ms ({median.shown_ms / medians[0].shown_ms:.2f}x), "
              f"at rest after {median.settled_ms:.0f} ms")


def measure_photos(desktop: Desktop) -> None:
    """A folder filled by hand goes through the same reader as an import."""
    plain, own = desktop.app(), desktop.app()
    folder = own.write(".local/share/lianliankan/themes/photos/notes.txt", "").parent
    for number in range(N_PHOTOS):
        desktop.run("convert", "-seed", number, "-size", "400x300", "plasma:", "-scale", "1000%",
                    folder / f"{number}.jpg")
    began = time.monotonic()
    own.start(write_board(own), settings={"link/theme": "own:photos"})
    wait_for(lambda: own.cell(1, 1).face.isdigit(), "the photos")
    peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{own.process_id}/status").read_text())[0]
    print(f"{N_PHOTOS} photos of 12 megapixels: on the board after {time.monotonic() - began:.1f} s, "
          f"with a peak of {int(peak) / 1024:.0f} MB")
    own.quit()

    screen = Screen(desktop)
    rounds = [[launch(screen, [os.environ["LLK_APP"], write_board(app)], {**app.env, **RENDERER}).shown_ms
               for app in (plain, own)] for _ in range(N_LAUNCHES)]
    built_in, photos = map(statistics.median, zip(*rounds))
    print(f"a later launch with them: {photos:.0f} ms, {photos / built_in:.2f}x that with a built-in theme")


def report_wake_ups(app: App, what: str) -> None:
    time.sleep(2)  # for the save that follows a change
    settle(app.process_id)
    counts = []
    before = count_sleeps(app.process_id)
    for _ in range(IDLE_SECONDS * 10):
        time.sleep(0.1)
        now = count_sleeps(app.process_id)
        counts.append(sum(n - before.get(task, 0) for task, n in now.items()))
        before = now

    # One tick wakes several threads, and waits for the X server more than once.
    n_bursts = sum(active for active, _ in itertools.groupby(counts, bool))
    print(f"{what}: {n_bursts} bursts of work in {IDLE_SECONDS} s, {sum(counts)} wake-ups over all threads")


def watch_idling(app: App) -> None:
    report_wake_ups(app, "welcome screen")
    app.activate("new-game")
    wait_for(lambda: app.enabled("hint"), "a game")
    app.activate("shuffle")
    report_wake_ups(app, "in a game")
    app.activate("pause")
    report_wake_ups(app, "paused")


def watch_memory(app: App) -> None:
    steps = [("game", "link"), ("new-game", None), ("theme", "fruit"), ("new-game", None),
             ("theme", "animals"), ("game", "mines"), ("new-game", None), ("game", "blocks"),
             ("new-game", None), ("game", "link")]
    sizes = []
    for done in range(len(steps), N_CHANGES + 1, len(steps)):
        for action, value in steps:
            app.activate(action, value)
        if done % (N_CHANGES // 5) == 0:
            settle(app.process_id)
            sizes.append(f"{memory_mb(app.process_id, 'Anonymous'):.1f} MB after {done}")
    print("own memory over new games, theme changes and game switches:", ", ".join(sizes))


def report_music(app: App, what: str) -> None:
    time.sleep(2)
    before, sleeps = processor_ms(app.process_id), app.count_sleeps("music")
    time.sleep(MUSIC_SECONDS)
    share = (processor_ms(app.process_id) - before) / 1000 / MUSIC_SECONDS
    thread = "no music thread" if sleeps is None else \
        f"the music wakes {((app.count_sleeps('music') or 0) - sleeps) / MUSIC_SECONDS:.1f} times a second"
    print(f"{what}: {share:.2%} of a core; own memory {memory_mb(app.process_id, 'Anonymous'):.1f} MB, "
          f"RSS {memory_mb(app.process_id, 'Rss'):.1f} MB; {thread}")


def watch_music(desktop: Desktop) -> None:
    """The figures are the whole process's, so the music costs the difference."""
    with SoundServer(desktop) as server:
        server.start()
        app = desktop.app()
        app.start(write_board(app), env=server.env)
        for what in ("before music", "with calm music", "after music"):
            report_music(app, what)
            app.activate("music")
        app.quit()
        for has_music in (False, True):
            app = desktop.app()
            app.start(app.write("run.llk", LATE_RUN), settings={"music": has_music}, env=server.env)
            report_music(app, f"late in Arcade, {'with' if has_music else 'without'} music")
            assert app.enabled("hint"), "The run is not under way"
            app.quit()


with Desktop(1920, 1080) as desktop:
    compare_launches(desktop, sys.argv[1])
    compare_launches_with_records(desktop, sys.argv[1])
    measure_photos(desktop)
    watch_music(desktop)
    game = desktop.start()
    watch_idling(game)
    watch_memory(game)
