"""Turning a piece by touchpad and by wheel. Xvfb has no touchpad, so this uses sway's virtual pointer."""

import re
import socket
import struct
import time
import unittest

from harness import wait_for
from harness.sway import SwayDesktop

GAME = ("lianliankan 1\ngame blocks\norigin fresh\n"
        "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")
SIZE = 800
DISPLAY, REGISTRY, MANAGER, POINTER = 1, 2, 3, 4
MOTION, MOTION_ABSOLUTE, AXIS, FRAME, AXIS_SOURCE, AXIS_STOP, AXIS_DISCRETE = 0, 1, 3, 4, 5, 6, 7
VERTICAL = 0
WHEEL, FINGER = 0, 1


class Pointer:
    """Speaks just enough of Wayland's wire format for zwlr_virtual_pointer_v1."""

    def __init__(self, connection):
        self.connection = connection
        self.request(DISPLAY, 1, REGISTRY)
        while True:
            _, _, size = struct.unpack("IHH", connection.recv(8, socket.MSG_WAITALL))
            announced = connection.recv(size - 8, socket.MSG_WAITALL)
            if b"zwlr_virtual_pointer_manager_v1" in announced:
                break
        self.request(REGISTRY, 0, *memoryview(announced).cast("i"), MANAGER)
        self.request(MANAGER, 0, 0, POINTER)

    def request(self, target, opcode, *words):
        self.connection.sendall(struct.pack(f"IHH{len(words)}i", target, opcode, 8 + 4 * len(words), *words))

    def send(self, opcode, *words, source=None):
        self.request(POINTER, opcode, int(time.monotonic() * 1000) % 2**31, *words)
        if source is not None:
            self.request(POINTER, AXIS_SOURCE, source)
        self.request(POINTER, FRAME)

    def swipe(self, direction, lift=True):
        for _ in range(10):
            self.send(AXIS, VERTICAL, direction * 12 * 256, source=FINGER)
            time.sleep(0.02)
        if lift:
            self.send(AXIS_STOP, VERTICAL, source=FINGER)
            # With nothing between them, GDK merges the stop into a swipe that follows at once.
            self.send(MOTION, 256, 0)

    def roll(self, notches):
        self.send(AXIS_DISCRETE, VERTICAL, notches * 15 * 256, notches, source=WHEEL)


@unittest.skipUnless(SwayDesktop.can_run(), "sway cannot run here")
class Touchpad(unittest.TestCase):
    def setUp(self):
        desktop = self.enterContext(SwayDesktop(SIZE, SIZE))
        connection = self.enterContext(socket.socket(socket.AF_UNIX))
        connection.connect(str(desktop.folder / desktop.env["WAYLAND_DISPLAY"]))
        self.pointer = Pointer(connection)
        self.app = desktop.app()
        self.addCleanup(self.app.finish)
        self.app.launch(self.app.write("game.llk", GAME))
        wait_for(lambda: any(cell.row > 2 and "piece" in cell.face for cell in self.app.cells().values()),
                 "the piece to fall")
        self.pointer.send(MOTION_ABSOLUTE, 1, 1, 2, 2)

    def expect_turns(self, *runs):
        """Each run is the number of turns made one way, before the next is made the other way."""
        save = self.app.home / ".local/share/lianliankan/saves/blocks.llk"

        def made():
            text = save.read_text() if save.exists() else ""
            keys = "".join(re.findall(r"^\d+ press (\d)$", text, re.MULTILINE))
            return tuple(len(run[0]) for run in re.finditer(r"(.)\1*", keys))

        wait_for(lambda: len(made()) >= len(runs), "the turns to be saved")
        self.assertEqual(made(), runs)

    def test_a_swipe_turns_once(self):
        self.pointer.swipe(1)
        self.pointer.swipe(1)
        self.pointer.swipe(-1, lift=False)
        time.sleep(0.5)
        self.pointer.swipe(-1)
        self.pointer.roll(1)
        self.expect_turns(2, 2, 1)

    def test_each_notch_turns_once(self):
        for notches in 1, 1, 1, -2, 1:
            self.pointer.roll(notches)
        self.expect_turns(3, 2, 1)
