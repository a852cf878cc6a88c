"""A Wayland desktop whose screen can have a fractional scale."""

import os
import shutil
import subprocess

from .desktop import Desktop
from .wait import TIMEOUT, wait_for


class SwayDesktop(Desktop):
    """Headless sway, with no GPU. Its one window fills the screen. Use `App.launch`, actions and the tree."""

    backend = "wayland"

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        super().__init__(width, height)
        self.scale = scale

    @staticmethod
    def can_run() -> bool:
        """Sway 1.7 refuses to run as root."""
        if not (shutil.which("sway") and shutil.which("grim")):
            return False
        return os.getuid() != 0 or not subprocess.getoutput("sway --version").endswith(" 1.7")

    def _start_display(self) -> None:
        config = self.folder / "sway.conf"
        config.write_text(f"xwayland disable\nswaybg_command -\ndefault_border none\noutput HEADLESS-1 mode "
                          f"{self.screen.width}x{self.screen.height} scale {self.scale}\n")
        self.env.update(WLR_BACKENDS="headless", WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1",
                        SWAYSOCK=str(self.folder / "sway.sock"))
        self.spawn("sway", "--config", str(config))
        wait_for(lambda: "HEADLESS-1" in self.run("swaymsg", "-t", "get_outputs", check=False), "sway")
        self.env["WAYLAND_DISPLAY"] = next(self.folder.glob("wayland-?")).name

    def set_scale(self, scale: float) -> None:
        self.run("swaymsg", "output", "HEADLESS-1", "scale", scale)
        self.scale = scale

    def capture(self) -> bytes:
        """The screen's device pixels, row by row, three bytes each."""
        picture = subprocess.run(["grim", "-t", "ppm", "-"], env=self.env, capture_output=True, check=True,
                                 timeout=TIMEOUT).stdout
        return picture[-3 * self.screen.width * self.screen.height:]
