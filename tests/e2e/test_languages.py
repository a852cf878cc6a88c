"""Long words fit the smallest window, and a right-to-left language does not mirror the board."""

from harness import AppTest


class Languages(AppTest):
    def test_german_fits_the_smallest_window(self):
        self.app.start(language="de", animations=False, settings={"link/mode": "arcade"})
        self.app.resize(360, 400)
        for game, gauge in ("link", "Leben"), ("mines", "Minen"), ("blocks", "Punkte"):
            with self.subTest(game):
                self.app.activate("game", game)
                self.app.activate("new-game")
                self.app.find("label", gauge)
                self.assertEqual(self.app.rect[2:], (360, 400))
                self.assertLessEqual(max(node.rect.x + node.rect.width
                                         for node in self.app.find_all("button")), 360)

    def test_a_long_offer_leaves_the_buttons_free(self):
        self.app.start(self.app.write("board.txt", "A A B B\n"), language="de", animations=False)
        self.app.resize(640, 400)
        self.app.key("space", "Right", "space")
        self.app.find(name="Paare: 1")
        self.app.activate("new-game")
        offer = self.app.find("button", "Zurückholen").rect
        self.assertLessEqual(offer.x + offer.width, self.app.find("button", "Zurück").rect.x)

    def test_right_to_left(self):
        # So tall that it scrolls: a scrollbar on the left would push the picture off its cells.
        board = self.app.write("board.txt", "*.\n" * 20)
        self.app.start("--game", "mines", board, env={"GTK_DEBUG": "invert-text-dir"}, animations=False,
                       settings={"window-width": 360, "window-height": 400})
        self.assertLess(self.app.find(name="Main Menu").rect.x, self.app.rect.center[0])
        cells = self.app.cells()
        self.assertLess(cells[1, 1].rect.x, cells[2, 1].rect.x)

        self.app.click(cells[1, 1].rect.at(0.25, 0.5), button=3)
        self.wait_equal(lambda: self.app.cell(1, 1).face, "Flagged")
        self.app.key("Right", "space")
        self.wait_equal(lambda: self.app.cell(2, 1).face, "2")
