"""What each click on the board does."""

from harness import wait_for
from link_play import LinkTest


class Clicks(LinkTest):
    def test_selecting(self):
        self.open("A B C / C B A")
        tile = self.rect((1, 1))
        plain = self.still_picture(tile)
        self.app.move(tile)
        wait_for(lambda: self.app.digest(tile) != plain, "the hover to show")
        hovered = self.still_picture(tile)

        self.app.press(tile)
        self.expect_selected((1, 1))
        self.app.release()
        wait_for(lambda: self.app.digest(tile) not in (plain, hovered), "the selection to show")
        self.app.click_later(tile)
        self.expect_selected()

        self.app.double_click(self.at((2, 1)))
        self.app.key("l")
        self.wait_equal(self.lit, {(2, 1), (2, 2)})
        self.assertEqual(self.app.cells_with("selected"), [(2, 1)])
        self.click((3, 1))
        self.expect_selected((3, 1))

        with self.subTest("a gap belongs to the nearest tile"):
            x, y, _, _ = self.rect((2, 2))
            for across, down, place in [(-1, -1, (1, 1)), (1, -1, (2, 1)), (-1, 1, (1, 2))]:
                self.app.click((x + across, y + down))
                self.expect_selected(place)

        with self.subTest("a left press counts while the right button is held"):
            self.app.press(self.at((1, 1)), 3)
            self.wait_equal(self.lit, {(1, 1), (3, 2)})
            self.link(((2, 1), (2, 2)))
            self.app.release(3)

    def test_fast_clicks(self):
        with self.subTest("three clicks on four equal tiles"):
            self.open("A A A A")
            self.click((1, 1), (2, 1), (3, 1))
            self.expect_selected((3, 1))
            self.assertEqual(self.tiles(), {(3, 1), (4, 1)})

        with self.subTest("a vanishing tile takes no click, and the next pair goes meanwhile"):
            self.open("A A A A B B")
            self.click((1, 1), (2, 1), (1, 1), (3, 1), (4, 1))
            self.wait_equal(self.tiles, {(5, 1), (6, 1)})
            self.expect_selected()

        for pair in [((1, 1), (3, 1)), ((3, 1), (1, 1))]:
            with self.subTest("round the outside", pair=pair):
                self.open("A B A B")
                self.link(pair)
                self.assertEqual(self.tiles(), {(2, 1), (4, 1)})

    def click_slowly(self, target, count):
        """Slow enough for the first click to have had its effect."""
        self.app.xdotool("mousemove", *self.app.point(target), "click", "--repeat", count, "--delay", 200, 1)

    def test_a_double_click_on_a_button_counts_once(self):
        self.open("A A B B C C", animations=False)
        self.click_slowly("Pause", 2)
        self.app.click_later("Resume")
        self.expect_clock_to_run()

    def test_a_double_click_in_a_dialog_or_a_menu_does_not_reach_the_board(self):
        self.open("A A", animations=False)
        self.app.activate("difficulty", "custom")
        self.app.wait_for_dialog("Custom Board")
        self.click_slowly("Play", 3)
        self.expect_gauge("Pairs", 72)
        self.expect_nothing_selected()
        self.app.click("Main Menu")
        self.click_slowly(self.app.find("menu item", "New Game").rect.at(0.1, 0.9), 2)
        self.expect_nothing_selected()

    def test_a_refusal_says_why(self):
        self.open("A B C C / B A D D")
        self.click((1, 1), (2, 2))
        self.app.find("label", "That link needs 3 turns; two is the most")
        self.expect_said("That link needs 3 turns")
        self.assertEqual(self.gauge("Pairs"), "4")

        self.link(((3, 1), (4, 1)))
        self.open("A B B C / D A E C / D F F E")
        offer, undo = self.app.find(name="Resume Previous Game").rect, self.app.find("button", "Undo").rect
        self.assertLessEqual(offer.x + offer.width, undo.x)
        self.click((2, 2), (1, 1))
        self.expect_said("The tile in row 2, column 2 is walled in")
        self.assertEqual(self.gauge("Pairs"), "6")
        wait_for(lambda: not self.app.find_all(name="Resume Previous Game"), "the offer to go", timeout=5)
