"""A real Orca on the private desktop, and what it says.

    class Menus(SpeechTest):
        def test_menu(self):
            self.start()
            self.press("F10", until="New Game")
            self.press("Down", until=re.compile("^Mode"))

Drive by keys and actions only: walking the accessible tree changes what GTK sends.
"""

import functools
import re
import shutil
import signal
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .case import AppTest, shared_desktop
from .desktop import LIBEXEC, Desktop
from .wait import TIMEOUT, wait_for

# A string matches any utterance that contains it.
Text = str | re.Pattern[str]

CUSTOMIZATIONS = """
import signal
import orca.debug
from gi.repository import GLib

orca.debug.debugFile.reconfigure(line_buffering=True)
GLib.unix_signal_add(GLib.PRIORITY_LOW, signal.SIGUSR2,
                     lambda: print("CAUGHT UP", file=orca.debug.debugFile) or True)
try:
    from orca.gsettings_registry import get_registry
except ImportError:
    import orca.settings
    from gi.repository import Atspi
    # Grabbing the keys of Orca's own commands takes seconds, whenever a window becomes active.
    Atspi.Device.add_key_grab = lambda *arguments: 0
    orca.settings.enableKeyEcho = orca.settings.enableSound = False
else:
    get_registry().set_runtime_value("typing-echo", "key-echo", False)
    get_registry().set_runtime_value("sound", "enabled", False)
"""
# An utterance may span lines, and is followed by its voice.
LOG_ENTRY = re.compile(r"SPEECH OUTPUT: '(?P<text>(?s:.*?))' ?(?:voice=\w+)? ?(?:\{.*\}|None)?\n"
                       r"|: Interrupting presentation\n")


@dataclass
class Utterance:
    """With no voice, nothing takes time to say: `interrupted` tells that Orca called for silence later on.

    Every key press does that. So look at it before the next key, when it means that a player was cut off.
    """

    text: str
    interrupted: bool = False

    def matches(self, text: Text) -> bool:
        return text in self.text if isinstance(text, str) else bool(text.search(self.text))


class Orca:
    """It ends with its desktop. Each reading starts at the latest `mark`, unless it is given another."""

    def __init__(self, desktop: Desktop) -> None:
        self.log = desktop.folder / "orca.log"
        self.log.touch()
        self._mark = 0
        customizations = desktop.folder / ".local/share/orca/orca-customizations.py"
        customizations.parent.mkdir(parents=True)
        customizations.write_text(CUSTOMIZATIONS)

        desktop.spawn(shutil.which("at-spi-bus-launcher", path=LIBEXEC) or "at-spi-bus-launcher")
        wait_for(lambda: desktop.session_bus.owner("org.a11y.Bus"), "the accessibility service")
        self._process = desktop.spawn(sys.executable, str(Path(__file__).with_name("orca_launcher.py")),
                                      "--debug-file", str(self.log))
        wait_for(lambda: self._process.poll() is not None or re.search(
            "Starting (registry|Atspi main)", self._read(0)), "Orca", 3 * TIMEOUT)
        assert self._process.poll() is None, f"Orca did not start:\n{desktop.output}"

    def mark(self) -> int:
        """Sets aside all that was said so far."""
        self._mark = self.log.stat().st_size
        return self._mark

    def _read(self, since: int | None) -> str:
        with self.log.open("rb") as log:
            log.seek(self._mark if since is None else since)
            return log.read().decode(errors="replace")

    def catch_up(self) -> None:
        """Returns once Orca has dealt with every event that has reached it."""
        end = self.log.stat().st_size
        self._process.send_signal(signal.SIGUSR2)
        wait_for(lambda: "CAUGHT UP" in self._read(end), "Orca to catch up")

    def utterances(self, since: int | None = None) -> list[Utterance]:
        said: list[Utterance] = []
        for entry in LOG_ENTRY.finditer(self._read(since)):
            if entry["text"] is None:
                for utterance in said:
                    utterance.interrupted = True
            elif text := " ".join(entry["text"].split()):
                said.append(Utterance(text))
        return said

    def spoken(self, since: int | None = None) -> list[str]:
        return [utterance.text for utterance in self.utterances(since)]

    def heard(self, since: int | None = None) -> list[str]:
        """What was spoken after the last interruption."""
        return [utterance.text for utterance in self.utterances(since) if not utterance.interrupted]

    def wait(self, text: Text, since: int | None = None) -> str:
        """Waits for an utterance that matches, and returns the whole of it."""
        try:
            return wait_for(lambda: [said.text for said in self.utterances(since) if said.matches(text)])[0]
        except AssertionError:
            raise AssertionError(f"Orca did not say {text!r}. It said {self.spoken(since)}") from None


@functools.cache
def shared_orca() -> Orca:
    return Orca(shared_desktop())


class SpeechTest(AppTest):
    """Also gives each test `self.orca`, which is listening before the game starts."""

    def setUp(self) -> None:
        super().setUp()
        self.orca = shared_orca()
        self.orca.catch_up()
        self.orca.mark()

    def start(self, *args: str | Path, **options: Any) -> None:
        """Returns once the focus has been spoken."""
        self.app.start(*args, **options)
        self.orca.wait(re.compile(r"Or press Enter|row \d|^Board|Pause"))
        self.catch_up()

    def catch_up(self) -> None:
        """Lets the game, and then Orca, finish what they have begun."""
        self.app.call_actions("List")
        self.orca.catch_up()

    def press(self, *keys: str, until: Text) -> str:
        """Sets a mark, presses the keys, and returns the first utterance that matches."""
        self.catch_up()
        self.orca.mark()
        self.app.key(*keys)
        said = self.orca.wait(until)
        self.catch_up()
        return said

    def assert_spoken_once(self, text: Text, *keys: str, until: Text) -> None:
        """Counts from the mark. The keys must make Orca say `until`: a repeat would have come before that."""
        self.orca.wait(text)
        end = self.orca.log.stat().st_size
        self.app.key(*keys)
        self.orca.wait(until, since=end)
        count = sum(utterance.matches(text) for utterance in self.orca.utterances())
        self.assertEqual(count, 1, f"{text!r} in {self.orca.spoken()}")
