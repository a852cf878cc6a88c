"""A private X server, window manager, session bus and accessibility bus."""

import atexit
import contextlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from gi.repository import Gio

from .app import App
from .bus import Bus
from .geometry import Rect
from .wait import wait_for

# No service folders: nothing installed on the machine (portals, dconf, gvfs) can be started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow send_destination="*"/> <allow receive_sender="*"/> <allow own="*"/>
  </policy>
</busconfig>"""
# Alt+F4 is the only binding. Without <mouse/> Openbox grabs the buttons, and loses clicks in a fast burst.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <mouse/>
</openbox_config>"""
LIBEXEC = "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core"


def stop(process: subprocess.Popen[Any]) -> None:
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Desktop:
    """Use as `with Desktop() as desktop`. It shares nothing with the user's session or with another one."""

    backend = "x11"

    def __init__(self, width: int = 1600, height: int = 1000) -> None:
        self.screen = Rect(0, 0, width, height)
        self.pids: dict[str, int] = {}
        self.roles: dict[tuple[str, str], str] = {}  # of accessible nodes, whose addresses are never reused
        self._cleanup = contextlib.ExitStack()

    def __enter__(self) -> "Desktop":
        atexit.register(self._cleanup.close)
        self.folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="llk-")))
        self._log = self._cleanup.enter_context((self.folder / "desktop.log").open("w"))
        self.env = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(self.folder),
                    "XDG_RUNTIME_DIR": str(self.folder), "GSETTINGS_BACKEND": "memory",
                    "PULSE_SERVER": f"unix:{self.folder}/no-sound", "LIANLIANKAN_LISTEN": "127.0.0.1"}

        self.session_bus = self._start_bus("DBUS_SESSION_BUS_ADDRESS", "session")
        self.accessibility_bus = self._start_bus("AT_SPI_BUS_ADDRESS", "accessibility")
        self._start_display()
        self.spawn(shutil.which("at-spi2-registryd", path=LIBEXEC) or "at-spi2-registryd")
        wait_for(lambda: self.accessibility_bus.owner("org.a11y.atspi.Registry"), "the AT-SPI registry")
        return self

    def _start_display(self) -> None:
        size = f"{self.screen.width}x{self.screen.height}x24"
        self.env["DISPLAY"] = ":" + self._serve(
            "Xvfb", "-displayfd", "1", "-screen", "0", size, "-dpi", "96", "-nolisten", "tcp", "-noreset")
        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.spawn("openbox", "--sm-disable", "--config-file", str(config), "--startup", f"touch '{ready}'")
        wait_for(ready.exists, "the window manager")

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    @property
    def output(self) -> str:
        return Path(self._log.name).read_text(errors="replace")

    def spawn(self, *command: str, piped: bool = False) -> subprocess.Popen[str]:
        """Starts a program that ends with the desktop."""
        process = subprocess.Popen(command, env=self.env, text=True, stdin=subprocess.DEVNULL,
                                   stdout=subprocess.PIPE if piped else self._log, stderr=self._log)
        self.pids[command[0]] = process.pid
        self._cleanup.enter_context(process)
        self._cleanup.callback(stop, process)
        return process

    def _serve(self, *command: str) -> str:
        """Starts a server that prints its address when it is ready."""
        output = self.spawn(*command, piped=True).stdout
        if not output or not (address := output.readline().strip()):
            raise RuntimeError(f"{command[0]} did not start:\n{self.output}")
        return address

    def _start_bus(self, variable: str, name: str) -> Bus:
        config = self.folder / f"{name}.conf"
        config.write_text(BUS_CONFIG.format(socket=Gio.dbus_address_escape_value(str(self.folder / name))))
        self.env[variable] = self._serve(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")
        return self._cleanup.enter_context(contextlib.closing(Bus(self.env[variable])))

    def app(self) -> App:
        """The game with fresh folders, not yet started."""
        app = App(self, Path(tempfile.mkdtemp(dir=self.folder)))
        self._cleanup.callback(app.kill)
        return app

    def start(self, *args: str | Path, **options: Any) -> App:
        return self.app().start(*args, **options)

    def run(self, *command: object, check: bool = True) -> str:
        """Runs a program on this desktop and returns what it printed."""
        result = subprocess.run(list(map(str, command)), env=self.env, capture_output=True, text=True,
                                timeout=60)
        if check and result.returncode != 0:
            raise RuntimeError(f"{command} failed: {result.stderr}")
        return result.stdout.strip()

    def window_rect(self, window: str) -> Rect | None:
        """Where an X window is, or None if it is not shown. xdotool counts a frame's offset twice."""
        info = self.run("xwininfo", "-id", window, check=False)
        if "IsViewable" not in info:
            return None
        return Rect(*map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", info)))


class WaylandDesktop(Desktop):
    """Headless Weston. It has no pointer and no keyboard: use `App.launch`, actions and the tree."""

    backend = "wayland"

    def _start_display(self) -> None:
        self.spawn("weston", "--no-config", "--backend=headless-backend.so",
                   "--use-pixman", "--idle-time=0", "--socket=wayland", f"--width={self.screen.width}",
                   f"--height={self.screen.height}")
        wait_for((self.folder / "wayland").exists, "the compositor")
        self.env["WAYLAND_DISPLAY"] = "wayland"
