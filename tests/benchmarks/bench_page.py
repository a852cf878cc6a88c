"""Weighs the guest's page, and times its answer to a tap in Chromium, with the processor slowed 4 times.

The guest plays rounds of the default room on a phone's screen, with animations and sound, against four
computers. A tap's work, from Chromium's trace, is the time in its handlers and in the next frame.
"""

import os
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple

sys.path[:0] = [str(Path(__file__).parents[1] / folder) for folder in ("page", "server")]
from browsers import Chromium, ChromiumTab  # noqa: E402
from guest import Guest  # noqa: E402
from room_client import Server, wait_for  # noqa: E402

N_ROUNDS = int(os.environ.get("LLK_BENCH_ROUNDS", 2))
N_LINKS = 30
SLOWDOWN = 4
FRAME_MS = 1000 / 60
SECONDS_BETWEEN_TAPS = 0.3
SECONDS_OF_EFFECTS = 0.3  # more, so that a link's own frames are not taken for the answer to the next tap

# Notes for each tap whether the board is drawn in the next frame.
WATCH_TAPS = """() => {
  window.answers = [];
  let draws = 0;
  const context = document.querySelector('.board canvas').getContext('2d');
  const {clearRect} = context;
  context.clearRect = (...area) => { draws++; clearRect.apply(context, area); };
  addEventListener('pointerdown', () => {
    draws = 0;
    requestAnimationFrame(() => answers.push(draws > 0));
  });
}"""


class Tap(NamedTuple):
    work_ms: float
    is_answered: bool


def count_bytes(tab: ChromiumTab) -> tuple[int, int]:
    """The requests that have ended, and the bytes of their answers with the headers."""
    finished = tab.list_events("Network.loadingFinished")
    return len(finished), sum(each["encodedDataLength"] for each in finished)


def weigh(server: Server, browser: Chromium, language: str) -> None:
    tab = browser.open_tab(language=language)
    tab.call("Network.enable")
    for visit in "first visit", "reload":
        before = count_bytes(tab)
        tab.go(server.make_room().url)
        wait_for(lambda: Guest(tab).list("form"), "the page")
        if visit == "first visit":
            Guest(tab).tap_first(".lead")
            wait_for(lambda: Guest(tab).list(".lobby"), "the lobby")
        time.sleep(1)
        requests, size = (now - then for now, then in zip(count_bytes(tab), before))
        print(f"{language}, {visit}: {size / 1000:.0f} KB in {requests} requests", flush=True)
    tab.close()


def read_trace(browser: Chromium) -> list[float]:
    """Ends the trace, and returns each tap's work in ms."""
    events = browser.events[None]
    browser.call("Tracing.end")
    wait_for(lambda: any(each["method"] == "Tracing.tracingComplete" for each in events), "the trace")
    spans = sorted((span for each in events if each["method"] == "Tracing.dataCollected"
                    for span in each["params"]["value"] if "dur" in span), key=lambda span: span["ts"])
    events.clear()

    def find_next(name: str, after: dict[str, int]) -> dict[str, int]:
        return next(span for span in spans
                    if span["name"] == name and span["tid"] == after["tid"] and span["ts"] > after["ts"])

    work = []
    for tap in spans:
        if tap["name"] == "EventDispatch" and tap["args"]["data"]["type"] == "pointerdown":
            frame = find_next("FireAnimationFrame", tap)
            commit = find_next("Commit", frame)
            work.append((tap["dur"] + commit["ts"] + commit["dur"] - frame["ts"]) / 1000)
    return work


def report(name: str, taps: list[Tap]) -> None:
    work = [tap.work_ms for tap in taps]
    answered = statistics.mean(tap.is_answered for tap in taps)
    print(f"{name}, {len(taps)} taps: {answered:.0%} drawn in the next frame; "
          f"work median {statistics.median(work):.1f} ms, "
          f"95th percentile {statistics.quantiles(work, n=20)[-1]:.1f} ms, "
          f"{statistics.mean(ms <= FRAME_MS for ms in work):.0%} within a frame's time", flush=True)


def play_round(server: Server, browser: Chromium, rule: str) -> list[Tap]:
    """Each link takes three taps: on nothing, which is the control, and on its two tiles."""
    room = server.make_room(rule=rule)
    host, guest = room.join("Host"), Guest(browser.open_tab(motion=True))
    guest.join(room.url)
    for _ in range(4):
        host.do("add-computer", skill="steady")
    host.do("start")
    guest.tab.call("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
    guest.wait_for_play()
    guest.tab.run(WATCH_TAPS)
    browser.call("Tracing.start", categories="devtools.timeline,disabled-by-default-devtools.timeline",
                 transferMode="ReportEvents")
    for _ in range(N_LINKS):
        for place in (4, 300), *(guest.places[cell] for cell in guest.find_link()):
            guest.tab.stroke(place)
            time.sleep(SECONDS_BETWEEN_TAPS)
        time.sleep(SECONDS_OF_EFFECTS)
    taps = [Tap(*each) for each in zip(read_trace(browser), guest.tab.run("() => answers"), strict=True)]
    guest.tab.close()
    return taps


def time_taps(server: Server, browser: Chromium, rule: str) -> None:
    taps = [tap for _ in range(N_ROUNDS) for tap in play_round(server, browser, rule)]
    for offset, name in enumerate(("on nothing", "select", "link")):
        report(f"{rule}, {name}", taps[offset::3])


with Server() as server, Chromium() as browser:
    for language in "en", "ja":
        weigh(server, browser, language)
    for rule in "still", "down":
        time_taps(server, browser, rule)
