"""Weighs the guest's page, and times its answer to a tap in Chromium, with the processor slowed 4 times.

The guest plays whole rounds of the default room on a phone's screen, with animations and sound, against four
computers. A tap's work is the time in its handlers, and from the start of the next frame to its painting.
"""

import os
import statistics
import sys
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[1] / folder) for folder in ("page", "server")]
from browsers import Chromium, ChromiumTab  # noqa: E402
from guest import Guest  # noqa: E402
from room_client import Server, wait_for  # noqa: E402

N_ROUNDS = int(os.environ.get("LLK_BENCH_ROUNDS", 3))
SLOWDOWN = 4
FRAME_MS = 1000 / 60
SECONDS_BETWEEN_TAPS = 0.3
SECONDS_OF_EFFECTS = 0.3  # more, so that a link's own frames are not taken for the answer to the next tap

WATCH_TAPS = """() => {
  window.taps = [];
  let began, frameBegan, draws;
  const context = document.querySelector('.board canvas').getContext('2d');
  const {clearRect} = context;
  context.clearRect = (...area) => { draws++; clearRect.apply(context, area); };
  addEventListener('pointerdown', () => {
    draws = 0;
    requestAnimationFrame(() => frameBegan = performance.now());
    began = performance.now();
  }, true);
  addEventListener('pointerdown', (event) => {
    const handler = performance.now() - began;
    requestAnimationFrame(() => {
      const isAnswered = draws > 0;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        const now = performance.now();
        taps.push({work: handler + now - frameBegan, whole: now - event.timeStamp, isAnswered});
      };
      channel.port2.postMessage(null);
    });
  });
}"""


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


def report(name: str, taps: list[dict[str, float]]) -> None:
    work, whole = ([tap[key] for tap in taps] for key in ("work", "whole"))
    print(f"{name}, {len(taps)} taps: work median {statistics.median(work):.1f} ms "
          f"({statistics.median(work) / FRAME_MS:.2f} frames), "
          f"95th percentile {statistics.quantiles(work, n=20)[-1]:.1f} ms, "
          f"{statistics.mean(ms <= FRAME_MS for ms in work):.0%} within a frame; "
          f"touch to painted, median {statistics.median(whole):.1f} ms; "
          f"{statistics.mean(tap['isAnswered'] for tap in taps):.0%} were drawn in the next frame",
          flush=True)


def time_taps(server: Server, browser: Chromium, rule: str) -> None:
    taps: dict[str, list[dict[str, float]]] = {"on nothing": [], "select": [], "link": []}
    for _ in range(N_ROUNDS):
        room = server.make_room(rule=rule)
        host, guest = room.join("Host"), Guest(browser.open_tab(motion=True))
        guest.join(room.url)
        for _ in range(4):
            host.do("add-computer", skill="steady")
        host.do("start")
        guest.tab.call("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        guest.wait_for_play()
        guest.tab.run(WATCH_TAPS)
        while link := guest.find_link():
            for name, place in zip(taps, [(4, 300), *(guest.places[cell] for cell in link)]):
                guest.tab.stroke(place)
                time.sleep(SECONDS_BETWEEN_TAPS)
                taps[name] += guest.tab.run("() => taps.splice(0)")
            time.sleep(SECONDS_OF_EFFECTS)
        guest.tab.close()
    for name, each in taps.items():
        report(f"{rule}, {name}", each)


with Server() as server, Chromium() as browser:
    for language in "en", "ja":
        weigh(server, browser, language)
    for rule in "still", "down":
        time_taps(server, browser, rule)
