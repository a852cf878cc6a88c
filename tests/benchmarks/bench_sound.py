"""The time from a click to its sound in a recording of the sound server."""

import ctypes
import itertools
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import App, Desktop, wait_for  # noqa: E402
from harness.sound import SoundServer  # noqa: E402

N_LAUNCHES = 5
N_CLICKS = 80
N_RESTS = 3


class Mouse:
    """Clicks at a known time, which starting xdotool would blur."""

    def __init__(self, desktop: Desktop) -> None:
        self.xlib, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(desktop.env["DISPLAY"].encode()))

    def aim(self, app: App) -> None:
        """At two unlike tiles in turn, so that every click selects one and none is a double-click."""
        self.points = itertools.cycle([app.point(app.cell(column, 1)) for column in (1, 3)])

    def click(self) -> float:
        self.xtest.XTestFakeMotionEvent(self.display, 0, *next(self.points), ctypes.c_ulong(0))
        for is_press in (True, False):
            self.xtest.XTestFakeButtonEvent(self.display, 1, is_press, ctypes.c_ulong(0))
        now = time.monotonic()
        self.xlib.XFlush(self.display)
        return now


def launch(desktop: Desktop, mouse: Mouse, server: SoundServer, has_music: bool) -> App:
    app = desktop.app()
    # At this volume the music plays, but rounds to zeros, so that the sounds can still be recognized.
    app.start(app.write("board.txt", "A A B B C C D D E E F F\n" * 8),
              settings={"sound": True, "music": has_music, "music-volume": 1}, env=server.env)
    mouse.aim(app)
    server.listen(0.5)
    return app


def measure(mouse: Mouse, server: SoundServer, n_clicks: int = 1, gap: float = 0.25) -> list[float]:
    server.forget()
    clicks = []
    for _ in range(n_clicks):
        clicks.append(mouse.click())
        time.sleep(gap)
    wait_for(lambda: server.heard() == ["select"] * n_clicks, "a sound for each click")
    return [(heard - click) * 1000 for click, heard in zip(clicks, server.times())]


def report(what: str, delays: list[float]) -> None:
    tail = f"95th percentile {statistics.quantiles(delays, n=20)[-1]:.1f} ms, " if len(delays) >= 20 else ""
    print(f"{what}: median {statistics.median(delays):.1f} ms, {tail}"
          f"longest {max(delays):.1f} ms of {len(delays)}")


def main(has_music: bool) -> None:
    print("with music:" if has_music else "without music:")
    with Desktop() as desktop, SoundServer(desktop) as server:
        server.start()
        mouse = Mouse(desktop)
        firsts = []
        for _ in range(N_LAUNCHES):
            app = launch(desktop, mouse, server, has_music)
            firsts += measure(mouse, server)
            server.wait_for_silence()
            app.kill()
        report("the first sound", firsts)

        launch(desktop, mouse, server, has_music)
        measure(mouse, server)
        report("a sound alone", measure(mouse, server, N_CLICKS, 0.263))
        report("a sound over another", measure(mouse, server, N_CLICKS, 0.113))
        rested = []
        for _ in range(N_RESTS):
            wait_for(lambda: server.count_streams() == int(has_music), "the stream to rest")
            rested += measure(mouse, server)
        report("a sound after a rest", rested)


main(has_music=False)
main(has_music=True)
