"""The base of end-to-end tests."""

import functools
import os
import subprocess
import unittest
from collections.abc import Callable
from pathlib import Path

from .app import program
from .desktop import Desktop
from .wait import TIMEOUT, wait_for


@functools.cache
def shared_desktop() -> Desktop:
    """One for the whole test file; it closes when Python exits."""
    return Desktop().__enter__()


def cli(*args: object, stdin: str = "") -> str:
    """What lianliankan-cli prints. It must succeed."""
    result = subprocess.run([program("LLK_CLI", "lianliankan-cli"), *map(str, args)], input=stdin,
                            capture_output=True, encoding="utf-8", timeout=TIMEOUT)
    assert result.returncode == 0, f"{args} ended with status {result.returncode}: {result.stderr}"
    return result.stdout


class AppTest(unittest.TestCase):
    """Gives each test `self.app`, with fresh folders and not yet started. A crash fails the test.

    With LLK_SCREENSHOTS set to a folder, each test leaves a picture of its last screen there.
    """

    def setUp(self) -> None:
        self.desktop = shared_desktop()
        self.app = self.desktop.app()
        self.addCleanup(self.app.finish)
        if folder := os.environ.get("LLK_SCREENSHOTS"):
            self.addCleanup(self.app.screenshot, Path(folder) / f"{self.id()}.png", self.desktop.screen)

    def wait_equal(self, read: Callable[[], object], expected: object) -> None:
        try:
            wait_for(lambda: read() == expected)
        except AssertionError:
            self.assertEqual(read(), expected)
