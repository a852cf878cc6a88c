"""Plays in short episodes: plain noise never gets far into a game, so some episodes steer."""

import contextlib
import itertools
import random
import re
import shutil
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from damage import DATA, WAYS, stored_files
from gi.repository import GLib
from harness import App, Clock, Node, Rect
from harness.app import APP_ID
from harness.wait import Gone

from . import gestures
from .fence import FilePortal, fence_in
from .gestures import Words

ROOT = Path(__file__).resolve().parents[3]
SCHEMAS = ElementTree.parse(ROOT / "data" / f"{APP_ID}.gschema.xml")
GAMES = ["link", "mines", "blocks"]
DIALOGS = [("preferences", None), ("records", None), ("records", None), ("help", None), ("shortcuts", None),
           ("about", None), ("difficulty", "custom"), ("choose", "layout"), ("choose", "stage"),
           ("choose", "theme"), ("enter", "free"), ("calendar", None), ("home", None), ("home", None),
           ("enter", "race"), ("enter", "together"), ("open-room", False),
           ("enter", "puzzles"), ("map", None), ("rewards", None), ("enter", "editor")]
NONSENSE = ["", "0", "-1", "99999999999999999999", "custom", "<b>%s%n", "连连看", "a b\nc", "x" * 3000]
BOARDS = {"pairs.txt": "A B\nA B\n", "stuck.txt": "A B\nB A\n", "stones.txt": "A * A\nB C .\nC B .\n",
          "field.txt": "*..\n...\n..*\n", "empty.txt": "", "broken.llk": "lianliankan 1\n\x01",
          "pack.txt": "# One\nA A\n---\nA B\nB A\n---\nA B B A\n"}
SETTINGS = {"window-width": 480, "window-height": 440, "link/custom-width": 4, "link/custom-height": 2,
            "link/custom-kinds": 2, "mines/custom-width": 5, "mines/custom-height": 4,
            "mines/custom-mines": 2}
DAYS = [date(1970, 1, 2), date(1999, 12, 31), date(2028, 2, 28), date(2038, 1, 18), date(2200, 12, 31)]
EVENTS_A_START = 2500
GEOMETRY = re.compile(r"Window (\d+)\s+Position: (-?\d+),(-?\d+).*\s+Geometry: (\d+)x(\d+)")
# GTK itself miscounts when a button goes down and comes up on different sides of a modal dialog's opening.
# On X11 it also finds no monitor for the list of a row that is off the screen, and carries on.
WARNING = re.compile(r"WARNING(?!.*Broken accounting of active state)"
                     r"|CRITICAL(?!.*gdk_monitor_get_geometry: assertion)")


class Monkey:
    """A seed fixes the dice. Deals and timing vary, so two runs drift apart; `trail` is what came last."""

    def __init__(self, app: App, seed: int, env: dict[str, str]) -> None:
        self.app, self.random = app, random.Random(seed)
        self.sent: Counter[str] = Counter()
        self.trail: deque[str] = deque(maxlen=30)
        self.untried: list[str] = []
        self.burst = 1
        self.files = Path(shutil.copytree(ROOT / "tests/fixtures", app.home / "files"))
        for name, text in BOARDS.items():
            app.write(f"files/{name}", text)
        self.day = date(2027, 1, 30)
        self.clock = Clock(app, f"{self.day} 12:00")
        self.env = {**fence_in(app), **self.clock.env, **env}
        self.portal = FilePortal(app, self.files, seed)
        self.starts = 0
        self.began = time.monotonic()
        stored_files(app.home)

    def start(self) -> None:
        """Damages some of what is stored, at first the fixtures and later what the game wrote."""
        stored = sorted(path for path in (self.app.home / DATA).rglob("*") if path.is_file())
        damage = {path: self.random.choice(sorted(WAYS)) for path in stored if self.random.random() < 0.4}
        self.trail.append(f"== start with {({path.name: way for path, way in damage.items()})}")
        for path, way in damage.items():
            WAYS[way](path)
        self.app.start(*self.random.choice([[], ["--game", self.random.choice(GAMES)]]), settings=SETTINGS,
                       env=self.env)
        self.portal.check_in_use(self.app)
        self.starts += 1

    def run(self, events: int) -> None:
        # A short run spends its events on many episodes, and a long one stays longer in each.
        self.burst = 1 if events < 2000 else 4
        while self.sent.total() < events:
            self.start()
            self.play(min(events, self.sent.total() + EVENTS_A_START))
            self.quit()

    def play(self, until: int) -> None:
        episodes: list[Callable[[], None]] = [
            self.noise, self.noise, self.noise, self.actions, self.actions, self.menu, self.dialog,
            self.dialog, self.resize, self.finish_game, self.follow_hints, self.replay, self.open_file,
            self.double_click_menu, self.double_click_buttons, self.change_day]
        # Every episode has its turn before one comes again.
        waiting: list[Callable[[], None]] = []
        for game in itertools.cycle(self.random.sample(GAMES, len(GAMES))):
            self.act("game", game)
            for _ in range(4):
                waiting = waiting or self.random.sample(episodes, len(episodes))
                episode = waiting.pop()
                self.trail.append(f"== {episode.__name__} in {game}, event {self.sent.total()}")
                episode()
                self.check_output()
                if self.random.random() < 0.85:
                    self.close_dialogs()
                if self.sent.total() >= until:
                    return

    def quit(self) -> None:
        self.close_dialogs()
        self.portal.serve()
        self.app.request_quit()
        self.app.wait_for_exit()
        self.check_output()

    def check_output(self) -> None:
        assert not WARNING.search(self.app.output), self.app.output

    def call(self, method: str, signature: str = "", *args: object) -> Any:
        self.portal.serve()
        return self.app.call_actions(method, signature, *args)

    def act(self, name: str, value: object = None, method: str = "Activate") -> None:
        """Unlike App.activate, it does not mind if the action is absent or the value is wrong."""
        self.trail.append(f"{name} {value!r:.80}")
        self.sent["actions"] += 1
        values = [] if value is None else [GLib.Variant("s" if isinstance(value, str) else "i", value)]
        try:
            if method == "SetState":
                self.call(method, "sva{sv}", name, values[0], {})
            else:
                self.call(method, "sava{sv}", name, values, {})
        except AssertionError as error:
            if "InvalidArgs" not in str(error):  # How later versions of GLib refuse these.
                raise

    def send(self, events: Iterable[tuple[str, Words]]) -> None:
        words: Words = []
        for kind, more in events:
            self.sent[kind] += 1
            # On X11, GTK cannot place a menu whose button has been dragged off the screen.
            if "F10" in more:
                words += ["windowmove", self.app.window_id, 0, 0]
            words += more
        self.trail.append("xdotool " + " ".join(map(str, words)))
        self.app.xdotool(*words)
        self.call("List")

    def keys(self, *names: str) -> None:
        self.send(("keys", gestures.key(name)) for name in names)

    def surfaces(self) -> dict[str, Rect]:
        """Oldest first. One may go while they are listed, which only shortens the list."""
        found = self.app.search_surfaces("getwindowgeometry", "%@")
        return {window: Rect(*map(int, box))
                for window, *box in sorted(GEOMETRY.findall(found), key=lambda row: int(row[0]))}

    def close_dialogs(self) -> None:
        for _ in range(4):
            if list(self.surfaces()) == [self.app.window_id]:
                break
            self.keys("Escape")
        self.app.xdotool("windowactivate", self.app.window_id)

    def newest_surface(self) -> tuple[str, Rect]:
        return [(self.app.window_id, self.app.desktop.screen), *self.surfaces().items()][-1]

    def escape(self) -> None:
        """Then the window is laid out again, while the pointer still rests where the menu or dialog was."""
        self.keys("Escape")
        window = self.app.window_id
        self.send([gestures.nudge(self.random, window, self.surfaces().get(window, self.app.desktop.screen))])

    def noise(self, count: int = 40) -> None:
        screen = self.app.desktop.screen
        window, area = self.newest_surface()
        self.send(gestures.nudge(self.random, window, area)
                  if window == self.app.window_id and self.random.random() < 0.02
                  else gestures.gesture(self.random, area, screen) for _ in range(count * self.burst))

    def value_for(self, name: str, signature: str) -> object:
        valid = {
            "game": GAMES,
            "choose": ["layout", "stage", "theme"],
            "open-path": [str(path) for path in sorted(self.files.iterdir())],
            "layout": ["rectangle", *sorted(path.stem for path in ROOT.glob("data/layouts/*"))],
            "theme": sorted(path.parent.name for path in ROOT.glob("data/themes/*/theme.xml")),
        }.get(name, [])
        valid = valid + [node.attrib["value"] for node in SCHEMAS.findall(f".//key[@name='{name}']//choice")]
        if self.random.random() < 0.05:
            return self.random.choice([None, 7, "7"])
        if not signature:
            return None
        return self.random.choice(valid if valid and self.random.random() < 0.75 else NONSENSE)

    def actions(self) -> None:
        """Goes through every action on offer before it repeats one."""
        for _ in range(8):
            offered = self.call("DescribeAll")
            if not offered.keys() & self.untried:
                self.untried += self.random.sample(sorted(offered), len(offered))
            name = next(name for name in self.untried if name in offered)
            self.untried.remove(name)
            self.act(name, self.value_for(name, offered[name][1]))
        self.noise(10)

    def menu(self) -> None:
        self.keys("F10")
        for _ in range(2):
            self.keys(*["Down"] * self.random.randrange(9), self.random.choice(["Return", "Right", "Left"]))
            self.noise(3)

    def dialog(self) -> None:
        self.act(*self.random.choice(DIALOGS))
        for _ in range(3):
            self.noise(12)
        self.send([gestures.double_click(self.random, self.newest_surface()[1])])
        self.escape()

    def double_click_menu(self) -> None:
        for _ in range(3):
            self.keys("F10")
            area = self.newest_surface()[1]
            # The submenus are in the upper half.
            self.send([gestures.double_click(self.random,
                                             gestures.middle(area._replace(height=area.height * 2 // 3)))])
            self.escape()

    def find_button(self, node: Node) -> Node | None:
        """Any one that shows. It reads no more of the tree than it must."""
        if node.role in ("button", "combo box", "list item"):
            return node
        children = [] if node.role in ("label", "grid") else node.children
        found = (self.find_button(child) for child in self.random.sample(children, len(children))
                 if child.showing)
        return next(filter(None, found), None)

    def double_click_buttons(self) -> None:
        if self.random.random() < 0.5:
            self.act(*self.random.choice(DIALOGS))
        for _ in range(3):
            with contextlib.suppress(Gone):
                if button := self.find_button(self.app.root.children[-1]):
                    self.send([gestures.double_click(self.random, gestures.middle(button.rect))])
        self.escape()

    def change_day(self) -> None:
        self.act(*self.random.choice([("home", None), ("calendar", None), ("mode", "daily")]))
        for _ in range(3):
            near = [self.day + timedelta(days) for days in (1, 1, 2, 40, -1)]
            self.day = max(DAYS[0], self.random.choice([*near, self.random.choice(DAYS)]))
            when = f"{self.day} {self.random.choice(['00:00:00', '12:00:00', '23:59:59'])}"
            self.trail.append(f"the clock says {when}")
            self.sent["dates"] += 1
            self.clock.set(when)
            self.noise(5)

    def resize(self) -> None:
        window = self.app.window_id
        for _ in range(3):
            size = self.random.choice([(1, 1), (360, 400), (780, 300), (360, 580), (
                self.random.randint(300, 700), self.random.randint(300, 560))])
            self.send([("resizes", ["windowmove", window, 0, 0, "windowsize", window, *size])])
            self.noise(6)
        if self.random.random() < 0.3:
            self.send([("resizes", ["windowminimize", window, "windowactivate", window])])

    def finish_game(self) -> None:
        """A tiny board falls to random clicks, and a well fills up under hard drops."""
        if self.call("Describe", "s", "game")[2] == ["blocks"]:
            self.act("new-game")
            for _ in range(4):
                self.keys(*self.random.choices(["space", "space", "space", "Up", "Left"], k=12))
        else:
            self.act("mode", "relaxed")
            self.act("difficulty", "custom", "SetState")
            self.act("new-game")
            area = gestures.middle(self.surfaces().get(self.app.window_id, self.app.desktop.screen))
            for _ in range(3):
                self.send(("clicks", gestures.click(self.random, area)) for _ in range(16))
                self.act("show-me")
        self.noise(8)

    def follow_hints(self) -> None:
        for _ in range(5):
            self.act(self.random.choice(["hint", "hint", "hint", "show-me", "rewind", "undo", "shuffle"]))
            self.keys("Return", "h", "Return")

    def replay(self) -> None:
        self.act("watch")
        self.noise(25)
        self.noise(10)

    def open_file(self) -> None:
        kept = sorted((self.app.home / DATA).rglob("*.llk"))
        folder = kept if kept and self.random.random() < 0.3 else sorted(self.files.iterdir())
        self.act("open-path", str(self.random.choice(folder)))
        self.noise(25)

    def report(self) -> str:
        lines = {path.stem: path.read_bytes().count(b"\n") for path in (self.app.home / DATA).rglob("*.tsv")}
        rate = self.sent.total() / (time.monotonic() - self.began)
        return (f"{self.sent.total()} events, {rate:.0f} a second, {dict(self.sent)}; {self.starts} starts; "
                f"{self.portal.answers} files chosen; lines of records {lines}")
