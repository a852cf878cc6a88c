"""No message lies over a cell or a button, or moves the board."""

import re

from harness import wait_for
from harness.wait import wait_until_steady
from link_play import STUCK, LinkTest

SIZES = [(360, 400), (360, 720), (640, 400), (1366, 768)]


def overlap(one, other):
    return (one.x < other.x + other.width and other.x < one.x + one.width
            and one.y < other.y + other.height and other.y < one.y + one.height)


class Messages(LinkTest):
    def places(self):
        grid = self.app.find("grid")
        return wait_until_steady(lambda: [node.extents for node in grid.children], "the cells")

    def check(self, provoke, text):
        before = self.places()
        provoke()
        alert = self.app.find("alert", re.compile(text))
        self.assertEqual(self.places(), before)
        own = [node.address for node in alert.walk()]
        buttons = [node.extents for node in self.app.find_all("button") if node.address not in own]
        window = self.app.root.children[0].extents
        for part in [alert, *alert.find_all("button")]:
            box = part.extents
            self.assertEqual([other for other in before + buttons if overlap(box, other)], [], text)
            self.assertLessEqual(box.x, window.width, text)

    def test_lianliankan(self):
        for size in SIZES:
            with self.subTest(size):
                self.open("A B C C / B A . .", animations=False)
                self.app.resize(*size)
                self.measure()
                self.check(lambda: self.click((3, 1), (4, 1)), STUCK)
                self.check(lambda: self.app.activate("copy-code"), "copied")
                self.check(lambda: self.app.activate("open-path", "/" + "long name " * 20), "Cannot open")

    def test_mines(self):
        board = self.app.write("mines.txt", "*..*\n....\n....\n")
        self.app.start("--game", "mines", animations=False)
        for size in SIZES:
            with self.subTest(size):
                self.app.launch_again(board)
                self.app.resize(*size)
                self.measure()
                self.click((1, 3))
                self.wait_equal(lambda: self.app.cell(1, 3).face, "Empty")
                self.check(lambda: self.app.activate("hint"), "^The marked cell is safe")
                self.check(lambda: self.click((1, 1)), "^You Hit a Mine.*green")

    def test_a_full_disk(self):
        self.open("A A B B", animations=False)
        self.app.resize(*SIZES[0])
        self.measure()
        saves = self.app.home / ".local/share/lianliankan/saves"
        wait_for((saves / "link.llk").exists, "the first save")
        saves.rename(self.app.home / "elsewhere")
        saves.touch()
        self.check(lambda: self.click((1, 1), (2, 1)), "cannot be saved")

    def test_a_message_too_long_for_its_strip_can_be_read(self):
        self.open("A A", animations=False)
        self.app.resize(*SIZES[0])
        self.app.activate("open-path", "/" + "long name " * 24)
        self.app.click("Read More")
        self.app.wait_for_dialog("Details")

    def test_odds_left_on_are_a_sign_of_help(self):
        self.app.start("--game", "mines", settings={"mines/odds": True}).activate("new-game")
        self.app.find("alert", re.compile("will count as played with help"))

    def test_a_tall_window_has_tiles_for_a_finger(self):
        self.app.start(animations=False).resize(360, 720)
        for mode in ("relaxed", "arcade"):
            self.app.activate("mode", mode)
            self.app.click("Click anywhere to start")
            self.places()
            # A rectangle is turned, and Arcade's first shape is not.
            first, diagonal = (self.app.cell(*place).rect for place in [(1, 1), (2, 2)])
            self.assertGreaterEqual(min(diagonal.y - first.y, diagonal.x - first.x), 40, mode)
