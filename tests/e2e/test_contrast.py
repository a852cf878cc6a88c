"""The desktop's high contrast reaches every board."""

from harness import AppTest, Rect, wait_for

BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")
BLACK, WHITE = "000000", "FFFFFF"


class Contrast(AppTest):
    def open(self, game, text):
        self.app.start("--game", game, self.app.write("game.txt", text), animations=False,
                       env={"ADW_DEBUG_HIGH_CONTRAST": "1"})

    def expect_share(self, area, color, least):
        def measure():
            path = self.app.screenshot(self.app.home / "area.png", area)
            pixels = self.desktop.run("convert", path, "-depth", 8, "txt:-")
            return pixels.count(f"#{color}") / (pixels.count("\n") or 1)

        wait_for(lambda: measure() >= least, f"{least:.0%} of #{color}")

    def test_tiles_are_white_on_black_with_a_heavy_cursor(self):
        self.open("link", "A A . B B\n")
        self.expect_share(self.app.cell(1, 1), WHITE, 0.25)
        self.expect_share(self.app.cell(3, 1), BLACK, 0.9)
        self.app.key("Right", "Right")
        self.expect_share(self.app.cell(3, 1), "00E5FF", 0.12)

    def test_mines_has_white_cells_and_a_heavy_cursor(self):
        self.open("mines", ".*..\n....\n..*.\n")
        self.app.key("space", "Right")
        self.expect_share(self.app.cell(1, 1), WHITE, 0.55)
        self.expect_share(self.app.cell(2, 1), "FF2BD6", 0.3)

    def test_the_well_has_a_white_rim_on_black(self):
        self.open("blocks", BLOCKS)
        x, y, _, height = self.app.cell(1, 12).rect
        self.expect_share(Rect(x - 2, y, 2, height), WHITE, 1)
        self.expect_share(Rect(x - 14, y, 6, height), BLACK, 1)
