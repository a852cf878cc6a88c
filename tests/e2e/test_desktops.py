"""What differs from one desktop to the next: its screen lock, its keyboard layout and its clipboard."""

import subprocess
import sys
from pathlib import Path

from gi.repository import GLib

from harness import wait_for
from harness.desktop import stop
from link_play import LinkTest

CODE = Path(__file__).parents[1] / "fixtures/link-1.code"
# X's codes for the keys that have these letters on a US keyboard.
KEY = {"q": 24, "p": 33, "s": 39, "h": 43, "z": 52}
COPY = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
Gtk.init()
Gdk.Display.get_default().get_clipboard().set(sys.argv[1])
GLib.MainLoop().run()
"""


class Desktops(LinkTest):
    def use_layout(self, layout):
        self.desktop.run("setxkbmap", layout)
        self.addCleanup(self.desktop.run, "setxkbmap", "us")

    def press(self, *keys):
        for key in keys:
            *modifiers, letter = key.split("+")
            self.app.key("+".join([*modifiers, str(KEY[letter])]))

    def resume(self):
        self.app.click("Resume")
        wait_for(lambda: "Paused" not in self.app.labels(), "the game to go on")

    def test_each_screen_lock_pauses(self):
        self.open("A A B B")
        for desktop in "gnome", "cinnamon", "mate", "xfce":
            with self.subTest(desktop):
                self.desktop.run("gdbus", "emit", "--session", "--object-path", f"/org/{desktop}/ScreenSaver",
                                 "--signal", f"org.{desktop}.ScreenSaver.ActiveChanged", "true")
                self.app.find("label", "Paused")
                self.resume()

    def check_shortcuts(self, layout):
        self.open("A B C D\nA B C D\nE E F F")
        self.use_layout(layout)
        for pause in "p", "ctrl+p":
            with self.subTest(pause):
                self.press(pause)
                self.app.find("label", "Paused")
                self.resume()
        for key, offered in ("s", "undo"), ("ctrl+z", "redo"):
            self.assertFalse(self.app.enabled(offered))
            self.press(key)
            wait_for(lambda: self.app.enabled(offered), f"{key} to work")
        self.press("ctrl+shift+z")
        wait_for(lambda: not self.app.enabled("redo"), "a redo")
        self.press("h")
        wait_for(lambda: "Hint" in [cell.description for cell in self.app.cells().values()], "a hint")
        self.press("ctrl+q")
        self.app.wait_for_exit()

    def test_shortcuts_on_a_russian_layout(self):
        self.check_shortcuts("ru")

    def test_shortcuts_on_a_greek_layout(self):
        self.check_shortcuts("gr")

    def test_a_latin_layout_goes_by_its_letters(self):
        self.open("A B C D\nA B C D\nE E F F")
        self.use_layout("us(dvorak)")
        self.press("ctrl+q", "p")
        self.app.key("s")
        wait_for(lambda: self.app.enabled("undo"), "a shuffle")
        self.assertNotIn("Paused", self.app.labels())

    def test_a_rebound_key_wins_over_a_plain_one(self):
        self.use_layout("ru")
        keys = GLib.Variant("a{ss}", {"hard-drop": "p"})
        self.app.start("--game", "blocks", settings={"blocks/keys": keys})
        self.app.find("label", "Click anywhere to start")
        self.app.key("Return")
        self.app.wait_for_go()
        self.press("p")
        wait_for(lambda: any(cell.face == "Block" for cell in self.app.cells().values()), "a piece to land")
        self.assertNotIn("Paused", self.app.labels())

    def test_a_code_is_pasted_from_another_program(self):
        self.open("A A B B")
        self.app.activate("paste-code")
        self.app.find("alert")
        self.addCleanup(stop, subprocess.Popen([sys.executable, "-c", COPY, CODE.read_text()],
                                               env={**self.desktop.env, "GTK_A11Y": "none"}))
        wait_for(lambda: self.app.activate("paste-code") or self.app.find_all(name="Pairs: 4"), "the deal")
