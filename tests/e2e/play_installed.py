"""Plays an installed game, which may be in a sandbox. Only the scripts in build-aux/proofs run this."""

import re
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import App, Node, wait_for
from harness.app import REGISTRY
from harness.case import shared_desktop
from link_play import LinkTest
from room_client import Room
from room_play import Player

THEMES = Path(__file__).resolve().parents[2] / "data/themes"


class InstalledApp(App):
    """A sandbox hides the process id, so this takes the only program on the desktop."""

    def _find_root(self):
        self.check_alive()
        found = self.desktop.accessibility_bus.call(*REGISTRY, "org.a11y.atspi.Accessible.GetChildren")
        return Node(self, tuple(found[0])) if found else None

    def _windows(self):
        found = self.desktop.run("xdotool", "search", "--onlyvisible", "--class", "lianliankan", check=False)
        return sorted(found.split(), key=int, reverse=True)

    def _find_window(self):
        self.check_alive()
        return min(self._windows(), key=int, default=None)

    def surfaces(self):
        return [rect for window in self._windows() if (rect := self.desktop.window_rect(window))]


class Installed(LinkTest):
    def setUp(self):
        self.desktop = shared_desktop()
        self.app = InstalledApp(self.desktop, Path(tempfile.mkdtemp(dir=self.desktop.folder)))
        # Flatpak insists on a system bus, and is given the private one.
        self.app.env["DBUS_SYSTEM_BUS_ADDRESS"] = self.app.env["DBUS_SESSION_BUS_ADDRESS"]
        self.addCleanup(self.app.finish)

    def pass_welcome(self):
        self.app.double_click(self.app.find("label", "Click anywhere to start"))
        self.measure()

    def test_a_move_is_played_and_the_game_resumes(self):
        self.app.start()
        self.pass_welcome()
        before = self.tiles()
        pair = self.legal_pairs()[0]
        self.link(pair)
        self.wait_equal(self.tiles, before - set(pair))
        faces = self.faces()

        self.app.restart()
        self.app.click(self.app.find("button", "Continue"))
        self.measure()
        self.assertEqual(self.faces(), faces)

    def test_every_theme_that_needs_a_font_has_it(self):
        self.app.start()
        self.pass_welcome()
        for theme in ("animals", "fruit", "mahjong"):
            with self.subTest(theme):
                faces = ElementTree.parse(THEMES / theme / "theme.xml").iter("face")
                names = {face.get("name") for face in faces}
                self.app.activate("theme", theme)
                wait_for(lambda: set(self.faces().values()) <= names, f"the faces of {theme}")
                self.assertEqual([label for label in self.app.labels() if "font" in label], [])

    def test_the_desktop_actions_commands_switch_a_running_game(self):
        self.app.start("--game", "mines")
        self.assertEqual(self.app.state("game"), "mines")
        for game in ("blocks", "mines"):
            result = self.app.launch_again("--game", game)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.wait_equal(lambda: self.app.state("game"), game)

    def test_a_room_is_opened_and_a_guest_joins_from_outside(self):
        self.app.start()
        self.pass_welcome()
        self.app.key("alt+Home")
        reply = Room(Player(self.app).open_room()).request("POST", "/seats", {"name": "Mei"})
        self.assertEqual(reply.status, 201)
        self.app.find(name=re.compile("^Mei"))

    def test_the_translation_is_found(self):
        self.app.start(language="zh_CN")
        self.app.find(name="主菜单")


if __name__ == "__main__":
    unittest.main()
