"""Long words fit the smallest window, and a right-to-left language does not mirror the board."""

from harness import AppTest


class Languages(AppTest):
    def test_german_fits_the_smallest_window(self):
        self.app.start(language="de", animations=False, settings={"link/mode": "arcade"})
        self.app.resize(360, 400)
        for game, gauge in ("link", "Tipps"), ("mines", "Minen"), ("blocks", "Punkte"):
            with self.subTest(game):
                self.app.activate("game", game)
                self.app.activate("new-game")
                if game == "link":
                    self.app.click("Zum Starten klicken")
                self.app.find("label", gauge)
                self.assertEqual(self.app.rect[2:], (360, 400))
                self.assertLessEqual(max(node.rect.x + node.rect.width
                                         for node in self.app.find_all("button")), 360)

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
