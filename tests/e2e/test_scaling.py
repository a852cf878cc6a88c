"""At a fractional scale, the board and the QR code are drawn on the screen's own pixels."""

import itertools
import unittest

from harness import wait_for
from harness.sway import SwayDesktop

# Whole numbers of units at every scale below.
WIDTH, HEIGHT = 1575, 945
BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")
WELL, HAIRLINE = bytes.fromhex("000000"), bytes.fromhex("15171e")
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def count_hairlines(pixels):
    """Those that are one pixel wide, with nothing smeared into the black beside them."""
    return sum(three == (WELL, HAIRLINE, WELL) for three in zip(pixels, pixels[1:], pixels[2:]))


def has_sharp_finder(row):
    """Whether the row crosses a QR code's corner square, with no grey and with modules of one width."""
    runs = [(pixel, len(list(same))) for pixel, same in itertools.groupby(row)]
    return any(runs[i:i + 5] == [(BLACK, n), (WHITE, n), (BLACK, 3 * n), (WHITE, n), (BLACK, n)]
               for i, (_, n) in enumerate(runs) if n > 3)


@unittest.skipUnless(SwayDesktop.can_run(), "sway cannot run here")
class Scaling(unittest.TestCase):
    def setUp(self):
        self.desktop = self.enterContext(SwayDesktop(WIDTH, HEIGHT, 1.25))
        self.app = self.desktop.app()
        self.addCleanup(self.app.finish)

    def launch(self, *arguments):
        self.app.launch(*arguments)
        if self.app.root.gtk_version < (4, 14):
            self.skipTest("this GTK has whole scales only")

    def wait_at_each_scale(self, condition, what):
        # The first three all round up to a whole scale of 2.
        for scale in (1.25, 1.5, 1.75, 1):
            with self.subTest(scale):
                self.desktop.set_scale(scale)
                wait_for(lambda: any(abs(each.extents.width * scale - WIDTH) < 3
                                     for each in self.app.root.children), "the new size")
                wait_for(condition, what)

    def test_the_qr_code_has_no_grey_edge_as_the_scale_changes(self):
        self.launch()
        self.app.activate("open-room", True)

        def is_sharp():
            screen = self.desktop.capture()
            rows = (screen[3 * y * WIDTH:3 * (y + 1) * WIDTH] for y in range(0, HEIGHT, 10))
            return any(has_sharp_finder(zip(row[::3], row[1::3], row[2::3])) for row in rows)

        self.wait_at_each_scale(is_sharp, "a sharp code")

    def test_the_lines_of_the_well_are_single_pixels_as_the_scale_changes(self):
        self.launch("--game", "blocks", self.app.write("game.llk", BLOCKS))

        def measure():
            """The most lines that cross any of a few rows, and any of a few columns."""
            screen = self.desktop.capture()

            def scan(places):
                return count_hairlines([screen[(at := 3 * (y * WIDTH + x)):at + 3] for x, y in places])

            return (max(scan(zip(range(WIDTH), itertools.repeat(y))) for y in (735, 742)),
                    max(scan(zip(itertools.repeat(x), range(HEIGHT))) for x in (650, 657)))

        self.wait_at_each_scale(lambda: measure() == (9, 19), "sharp lines")
