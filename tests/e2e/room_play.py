"""Playing in rooms, in one window or in several."""

import json
import re
import subprocess
from pathlib import Path

from harness import App, wait_for
from link_play import LinkTest, Pair

LOST = "The connection is lost. Trying to reconnect…"


class Player(LinkTest):
    """The helpers of a test, for any window."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app, self.desktop = app, app.desktop

    @staticmethod
    def options(name: str, **choices: object) -> dict[str, object]:
        return {"animations": False,
                "settings": {"last-game": "link", "player-name": name,
                             "room-choices": json.dumps({"difficulty": "beginner", **choices})}}

    def open_room(self) -> str:
        """From the home screen. Returns the address."""
        self.app.click("Play Together")
        self.app.click_later("Open a Room")
        return self.app.find("label", re.compile("\nhttp://")).name.split()[-1]

    def scan_code(self, *distortions: str) -> str:
        """Waits for a QR code in a screenshot of the window, and returns the address in it.

        The distortions are ImageMagick's options, such as "-resize", "25%".
        """
        path = self.desktop.folder / "code.png"

        def scan() -> str:
            self.app.screenshot(path)
            if distortions:
                self.desktop.run("convert", path, *distortions, path)
            return self.desktop.run("zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable",
                                    path, check=False)

        return wait_for(scan, "a QR code that can be scanned")

    def agree_to_join(self) -> None:
        self.app.wait_for_dialog("Join a Room")
        self.app.key("Return")
        self.app.find("label", "The host starts the match")

    def wait_for_play(self) -> None:
        self.measure()
        wait_for(lambda: not self.app.find_all("label", re.compile("^[123]$")), "the countdown to end")

    def lanes(self) -> str:
        return self.app.find("image", re.compile(r": \d+ of \d+\.")).name

    def play(self, *pairs: Pair) -> None:
        self.click(*(place for pair in pairs for place in pair))

    def list_children(self) -> list[int]:
        tasks = Path(f"/proc/{self.app.process_id}/task").glob("*/children")
        return [int(child) for task in tasks for child in task.read_text().split()]

    def list_sockets(self, *options: str) -> list[str]:
        """The TCP and UDP sockets of the window and its children."""
        ids = [self.app.process_id, *self.list_children()]
        lines = subprocess.check_output(["ss", "-Htunp", *options], text=True).splitlines()
        return [line for line in lines if any(f"pid={each}," in line for each in ids)]

    def read_progress(self) -> str:
        path = self.app.home / ".local/share/lianliankan/progress/progress.ini"
        return path.read_text() if path.exists() else ""
