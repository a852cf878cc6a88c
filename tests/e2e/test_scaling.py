"""At a fractional scale, the board is drawn on the screen's own pixels."""

import itertools
import unittest

from harness import wait_for
from harness.sway import SwayDesktop

# Whole numbers of units at every scale below.
WIDTH, HEIGHT = 1575, 945
BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")
WELL, HAIRLINE = bytes.fromhex("000000"), bytes.fromhex("15171e")


def count_hairlines(pixels):
    """Those that are one pixel wide, with nothing smeared into the black beside them."""
    return sum(three == (WELL, HAIRLINE, WELL) for three in zip(pixels, pixels[1:], pixels[2:]))


@unittest.skipUnless(SwayDesktop.can_run(), "sway cannot run here")
class Scaling(unittest.TestCase):
    def test_the_lines_of_the_well_are_single_pixels_as_the_scale_changes(self):
        desktop = self.enterContext(SwayDesktop(WIDTH, HEIGHT, 1.25))
        app = desktop.app()
        self.addCleanup(app.finish)
        app.launch("--game", "blocks", app.write("game.llk", BLOCKS))
        if app.root.gtk_version < (4, 14):
            self.skipTest("this GTK has whole scales only")

        def measure():
            """The most lines that cross any of a few rows, and any of a few columns."""
            screen = desktop.capture()

            def scan(places):
                return count_hairlines([screen[(at := 3 * (y * WIDTH + x)):at + 3] for x, y in places])

            return (max(scan(zip(range(WIDTH), itertools.repeat(y))) for y in (735, 742)),
                    max(scan(zip(itertools.repeat(x), range(HEIGHT))) for x in (650, 657)))

        # The first three all round up to a whole scale of 2.
        for scale in (1.25, 1.5, 1.75, 1):
            with self.subTest(scale):
                desktop.set_scale(scale)
                wait_for(lambda: any(abs(each.extents.width * scale - WIDTH) < 3
                                     for each in app.root.children), "the new size")
                wait_for(lambda: measure() == (9, 19), "sharp lines")
