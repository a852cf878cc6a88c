"""The game as a process: its folders, its settings, its life and its actions."""

import os
import platform
import re
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gi.repository import GLib

from .accessible import Node
from .wait import TIMEOUT, wait_for, wait_until_steady
from .window import Window

if TYPE_CHECKING:
    from .desktop import Desktop

APP_ID = "com.example.Lianliankan"
SETTINGS_GROUP = APP_ID.replace(".", "/")
WINDOW_PATH = f"/{SETTINGS_GROUP}/window/1"
REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
VARIANT_TYPES = {bool: "b", int: "i", float: "d", str: "s"}
# Not ours: GTK 4.8 warns when Orca asks where something is on the screen, and 4.24 at any popover on X11.
WARNING = re.compile(r"-WARNING \*\*: [\d:.]+ (?!Screen coordinates|gdk_frame_timings)")
Value = bool | int | float | str | GLib.Variant


def program(variable: str, name: str) -> str:
    return os.path.abspath(os.environ.get(variable) or Path(__file__).resolve().parents[3] / "_build" / name)


def to_variant(value: Value) -> GLib.Variant:
    return value if isinstance(value, GLib.Variant) else GLib.Variant(VARIANT_TYPES[type(value)], value)


class App(Window):
    """Its home folder, and so its settings and saves, last from one start to the next."""

    def __init__(self, desktop: "Desktop", home: Path) -> None:
        self.desktop, self.home = desktop, home
        self.process: subprocess.Popen[bytes] | None = None
        self._log = home / "output.log"
        self._log.touch()
        self._keyfile = home / ".config/glib-2.0/settings/keyfile"
        self.env = {
            **desktop.env,
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home / ".config"),
            "XDG_DATA_HOME": str(home / ".local/share"),
            "XDG_STATE_HOME": str(home / ".local/state"),
            "XDG_CACHE_HOME": str(home / ".cache"),
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-criticals",
            "GDK_BACKEND": desktop.backend,
            "GIO_USE_VFS": "local",
        }
        if schemas := os.environ.get("LLK_GTK_SCHEMAS"):
            self.env["GSETTINGS_SCHEMA_DIR"] = schemas

    def write(self, name: str, text: str) -> Path:
        """Makes a file in the home folder, which is also the program's working folder."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def launch(self, *args: str | Path, language: str = "", dark: bool = False, scale: int = 1,
               animations: bool = True, text_scale: float = 1, settings: Mapping[str, Value] | None = None,
               env: Mapping[str, str] | None = None, wrapper: Sequence[str | Path] = ()) -> None:
        """Returns once the program can be read. Sound is off unless a setting asks for it.

        The wrapper is a command that ends by executing the program in its own place.
        """
        assert not self.process, "The program is running already"
        self._preset({**({"sound": False} if self.setting("sound") is None else {}), **(settings or {})})
        self.write(".config/gtk-4.0/settings.ini", f"[Settings]\ngtk-enable-animations={int(animations)}\n"
                                                   f"gtk-font-name=Sans {10 * text_scale:g}\n")
        self.scale = scale
        self._launch_env = {**self.env, "LANGUAGE": language, "GDK_SCALE": str(scale),
                            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default", **(env or {})}
        if language:
            self._launch_env |= self.translating_locale()
        with self._log.open("a") as log:
            self.process = subprocess.Popen([*wrapper, program("LLK_APP", "lianliankan"), *args],
                                            cwd=self.home, env=self._launch_env, stdout=log, stderr=log)
        self.process_id = self.process.pid
        self.root = wait_for(self._find_root, "the program's accessible tree")

    def translating_locale(self) -> dict[str, str]:
        """From 2.39, glibc ignores LANGUAGE in C.UTF-8, so that locale is lent another name."""
        if tuple(map(int, platform.libc_ver()[1].split("."))) < (2, 39):
            return {}
        if not (alias := self.home / "en_US.UTF-8").exists():
            alias.symlink_to("/usr/lib/locale/C.utf8")
        return {"LOCPATH": str(self.home), "LC_MESSAGES": alias.name}

    def start(self, *args: str | Path, **options: Any) -> "App":
        """Launches it on X, and returns once the window shows and it or a dialog has the keyboard."""
        self.xdotool("mouseup", 1, "mouseup", 2, "mouseup", 3, "mousemove", *self.desktop.screen.at(1, 1))
        self.launch(*args, **options)
        self.window_id = wait_for(self._find_window, "the window")
        wait_for(lambda: any(node.states & {"active", "modal"} for node in self.root.children), "the focus")
        wait_until_steady(lambda: (self.rect, self.root.children[0].extents), "the window to come to rest")
        return self

    def _find_root(self) -> Node | None:
        self.check_alive()
        bus = self.desktop.accessibility_bus
        for name, path in bus.call(*REGISTRY, "org.a11y.atspi.Accessible.GetChildren"):
            if bus.process_id(name) == self.process_id:
                return Node(self, (name, path))
        return None

    def _find_window(self) -> str | None:
        self.check_alive()
        return min(self.search_surfaces().split(), key=int, default=None)

    def launch_again(self, *args: str | Path) -> subprocess.CompletedProcess[str]:
        """Runs a second copy, which hands its arguments to the first and ends."""
        return subprocess.run([program("LLK_APP", "lianliankan"), *args], cwd=self.home, env=self._launch_env,
                              capture_output=True, text=True, timeout=TIMEOUT)

    @property
    def output(self) -> str:
        return self._log.read_text(errors="replace")

    def check_alive(self) -> None:
        assert self.process, "The program is not running"
        if (status := self.process.poll()) is not None:
            raise AssertionError(f"The program ended with status {status}:\n{self.output}")

    def count_sleeps(self, thread: str) -> int | None:
        """How often the thread of that name has slept, or None if there is none."""
        for task in Path(f"/proc/{self.process_id}/task").iterdir():
            try:
                if (status := (task / "status").read_text()).startswith(f"Name:\t{thread}\n"):
                    return int(re.findall(r"\nvoluntary\w+:\s+(\d+)", status)[0])
            except OSError:
                continue
        return None

    def wait_for_exit(self) -> None:
        assert self.process, "The program is not running"
        status = self.process.wait(TIMEOUT)
        self.kill()
        assert status == 0, f"The program ended with status {status}:\n{self.output}"

    def quit(self) -> None:
        """Closes the window as a player would, and expects a clean exit."""
        self.present()
        self.key("alt+F4")
        self.wait_for_exit()

    def request_quit(self) -> None:
        """Activates app.quit over the bus, which needs no focus, and does not wait for the exit."""
        self.desktop.session_bus.call(APP_ID, f"/{SETTINGS_GROUP}", "org.gtk.Actions.Activate", "sava{sv}",
                                      "quit", [], {})

    def kill(self) -> None:
        if self.process:
            self.process.send_signal(signal.SIGKILL)
            self.process.wait()
            self.process = None
            wait_for(lambda: not self.desktop.session_bus.owner(APP_ID), "the bus name to be free")

    def restart(self, *args: str | Path, **options: Any) -> "App":
        """Quits, then starts with these arguments and options alone."""
        self.quit()
        return self.start(*args, **options)

    def finish(self) -> None:
        """Ends the program, and fails if it had crashed, hung or warned."""
        try:
            if self.process:
                self.call_actions("List")
        finally:
            self.kill()
        assert not (self._log.exists() and WARNING.search(self.output)), self.output

    def _load_settings(self) -> GLib.KeyFile:
        keyfile = GLib.KeyFile()
        if self._keyfile.exists():
            keyfile.load_from_file(str(self._keyfile), GLib.KeyFileFlags.NONE)
        return keyfile

    def _preset(self, settings: Mapping[str, Value]) -> None:
        keyfile = self._load_settings()
        for path, value in settings.items():
            keyfile.set_value(*f"{SETTINGS_GROUP}/{path}".rsplit("/", 1), to_variant(value).print_(True))
        self.write(str(self._keyfile), keyfile.to_data()[0])

    def setting(self, path: str) -> Any:
        """The stored value of "key" or "child/key", or None if it was never written."""
        try:
            text = self._load_settings().get_value(*f"{SETTINGS_GROUP}/{path}".rsplit("/", 1))
        except GLib.Error:
            return None
        return GLib.Variant.parse(None, text, None, None).unpack()

    def call_actions(self, method: str, signature: str = "", *args: object) -> Any:
        try:
            return self.desktop.session_bus.call(APP_ID, WINDOW_PATH, f"org.gtk.Actions.{method}", signature,
                                                 *args)
        except GLib.Error as error:
            raise AssertionError(f"{method} {args} failed: {error.message}\n{self.output}") from None

    def enabled(self, action: str) -> bool:
        return self.call_actions("Describe", "s", action.removeprefix("win."))[0]

    def state(self, action: str) -> Any:
        return next(iter(self.call_actions("Describe", "s", action.removeprefix("win."))[2]), None)

    def activate(self, action: str, value: Value | None = None) -> None:
        self.enabled(action)  # Activate ignores an unknown name, but Describe fails on it.
        parameter = [] if value is None else [to_variant(value)]
        self.call_actions("Activate", "sava{sv}", action.removeprefix("win."), parameter, {})
