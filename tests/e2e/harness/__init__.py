"""Drives the real window with a real pointer and keys, and reads it as a screen reader would.

    class Menus(AppTest):
        def test_difficulty(self):
            self.app.start()
            self.app.menu("Difficulty", "Hard")
            self.wait_equal(lambda: self.app.state("difficulty"), "hard")

Outside a test: `with Desktop() as desktop: desktop.start(dark=True).screenshot("dark.png")`.
LLK_APP and LLK_CLI name the programs, and LLK_CLOCK the built clock.c; they default to those in _build.
"""

from .accessible import Cell, Node
from .app import App
from .case import AppTest, cli
from .clock import Clock
from .desktop import Desktop
from .geometry import Rect
from .orca import SpeechTest
from .wait import wait_for

__all__ = ["App", "AppTest", "Cell", "Clock", "Desktop", "Node", "Rect", "SpeechTest", "cli", "wait_for"]
