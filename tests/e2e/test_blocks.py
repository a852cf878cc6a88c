"""Blocks, played with real keys and a real pointer."""

import re

from harness import AppTest, wait_for

# This deal opens with I, J and L, which fill a row between them.
GAME = ("lianliankan 1\ngame blocks\norigin fresh\n"
        "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")


class Blocks(AppTest):
    def open(self, mode="marathon"):
        self.app.start("--game", "blocks", self.app.write("game.llk", GAME.replace("marathon", mode)))
        self.app.wait_for_go()
        self.at = wait_for(self.app.cells, "the field")

    def row(self, row):
        """The locked cells of a row, counted from the top."""
        cells = self.app.cells()
        return "".join("#" if cells[column, row].face == "Block" else "." for column in range(1, 11))

    def piece(self):
        return [cell for cell in self.app.cells().values() if cell.face.endswith(" piece")]

    def piece_column(self):
        return min((cell.column for cell in self.piece()), default=0)

    def test_keys_clear_a_line_and_the_menu_changes_the_look(self):
        self.open()
        app = self.app
        app.key("space", *["Left"] * 3, "space", *["Right"] * 4, "space")
        self.wait_equal(lambda: self.row(20), "#........#")

        block = self.at[1, 20].rect
        before = app.digest(block)
        app.menu("Block Style", "Symbols")
        self.wait_equal(lambda: app.setting("blocks/theme"), "symbols")
        app.menu("Block Style", "Red")
        edge = (app.rect.x + 20, app.rect.center[1])
        wait_for(lambda: app.pixel(edge)[0] > 2 * app.pixel(edge)[1], "a red background")
        self.assertNotEqual(app.digest(block), before)

    def test_mouse_alone(self):
        self.open()
        app, at = self.app, self.at
        # GTK merges the motions of one frame, so the pointer goes to and fro until the piece follows it.
        wait_for(lambda: app.move(at[1, 10]) or app.move(at[9, 10]) or self.piece_column() != 4, "the mouse")
        app.move(at[1, 10])
        self.wait_equal(self.piece_column, 1)
        app.click(at[1, 10], button=3)
        app.click(at[1, 10], button=4)
        app.click(at[1, 10])
        self.wait_equal(lambda: self.row(18), "##........")

    def test_held_keys(self):
        self.open()
        app = self.app
        self.addCleanup(app.xdotool, "keyup", "Left", "keyup", "Right")

        with self.subTest("the newest key wins, then the one still held goes on"):
            app.xdotool("keydown", "Left")
            self.wait_equal(self.piece_column, 1)
            app.xdotool("keydown", "Right")
            self.wait_equal(self.piece_column, 7)
            app.xdotool("keyup", "Right")
            self.wait_equal(self.piece_column, 1)

        with self.subTest("a key held as focus is lost moves nothing on return"):
            app.minimize()
            app.xdotool("keyup", "Left")
            app.present()
            app.click("Resume")
            app.find("grid")
            wait_for(lambda: app.key("space") or "#" in self.row(20), "the countdown to end")
            top = self.row(1)
            wait_for(lambda: any(cell.row > 2 for cell in self.piece()), "the next piece to fall")
            self.assertEqual((top, self.piece_column()), ("." * 10, 4))

    def test_a_key_held_through_ready_acts_at_go(self):
        self.open()
        app = self.app
        self.addCleanup(app.xdotool, "keyup", "Right")
        app.key("space")
        wait_for(lambda: "#" in self.row(20), "a piece to land")
        app.xdotool("keydown", "Right", "key", "r")
        wait_for(lambda: "#" not in self.row(20), "a fresh deal")
        wait_for(lambda: self.piece_column() >= 7, "the piece to reach the wall")

    def test_tab_leaves_the_keys_working(self):
        self.open()
        self.app.key("Tab", "Left", "Tab", "Left")
        self.wait_equal(self.piece_column, 2)

    def test_zen_takes_a_piece_back(self):
        self.open("zen")
        self.app.key("space", "Left", "Left", "Left", "space")
        self.wait_equal(lambda: self.row(20), "#######...")
        self.app.click("Undo")
        self.wait_equal(lambda: self.row(20), "...####...")
        self.app.key("ctrl+z")
        self.wait_equal(lambda: self.row(20), "." * 10)
        self.assertFalse(self.app.enabled("undo"))

    def test_difficulty_first_and_keys_after_the_end(self):
        app = self.app.start("--game", "blocks")
        app.activate("difficulty", "normal")
        app.find("label", "Marathon · Normal")
        wait_for(lambda: app.key("space") or "#" in self.row(20), "a piece to land")
        wait_for(lambda: app.key("space") or "Game Over" in app.labels(), "the end")
        labels = [label for label in app.labels() if label.isdigit()]
        app.key("Left", "Up", "Down", "c")
        self.assertTrue(labels)
        self.assertEqual([label for label in app.labels() if label.isdigit()], labels)

    def test_escape_pauses_and_resumes(self):
        self.open()
        self.app.key("space", "Escape")
        self.app.find("label", "Paused")
        self.app.key("Escape")
        wait_for(lambda: "Paused" not in self.app.labels(), "the game to go on")

    def test_tapping_on_past_the_end_keeps_the_result(self):
        self.open()
        # About ten drops end the game; the rest go on for twice as long as a result ignores clicks.
        self.app.xdotool("key", "--delay", 100, *["space"] * 30)
        self.assertIn("Game Over", self.app.labels())

    def test_the_welcome_leads_here_and_names_the_keys(self):
        self.app.start()
        self.app.click(self.app.find("button", "Blocks"))
        self.wait_equal(lambda: self.app.state("game"), "blocks")
        self.app.find("label", re.compile("Space drops"))
