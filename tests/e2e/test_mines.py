"""Mines, played with a real pointer and real keys."""

import re

from harness import AppTest, wait_for

FACES = {"Covered": "#", "Flagged": "F", "Mine": "*", "Empty": "0"}


class Mines(AppTest):
    def open(self, rows):
        self.app.start("--game", "mines", self.app.write("board.txt", rows.replace(" ", "\n") + "\n"))
        self.expect(re.sub(r"\S", "#", rows))
        self.cells = self.app.cells()

    def board(self):
        cells = sorted(self.app.cells().values(), key=lambda cell: (cell.row, cell.column))
        return "".join(" " * (cell.column == 1) + FACES.get(cell.face, cell.face) for cell in cells).strip()

    def expect(self, rows):
        self.wait_equal(self.board, rows)

    def test_pointer(self):
        self.open("*.*. .... ...*")
        app, at = self.app, self.cells

        with self.subTest("a drag acts where it ends, and off the board does nothing"):
            corner = at[1, 1].rect
            app.press(corner)
            app.move((corner.x - 12, corner.y))
            app.release()
            app.press(corner)
            app.move(at[1, 2])
            app.release()
            self.expect("#### 1### ####")

        with self.subTest("both buttons chord"):
            app.click(at[1, 1], button=3)
            self.expect("F### 1### ####")
            app.press(at[1, 2])
            app.press(at[1, 2], 3)
            app.release(3)
            app.release()
            self.expect("F2## 122# 001#")

        with self.subTest("a loss is reviewed, and undone"):
            app.click(at[3, 1])
            self.expect("F2*# 122# 001*")
            app.find("label", re.compile("certainly safe"))
            app.key("ctrl+z")
            self.expect("F2## 122# 001#")

        with self.subTest("the middle button chords, and wins"):
            app.click(at[3, 1], at[4, 3], button=3)
            app.click(at[3, 2], button=2)
            self.expect("F2F1 1222 001F")
            app.find("label", re.compile(r"[\d.]+ 3BV/s"))

    def test_keys_hint_and_odds(self):
        self.open(".*. ... ...")
        self.app.key("space", "Right", "f")
        self.expect("1F# ### ###")
        self.app.activate("odds")
        self.wait_equal(lambda: self.cells[1, 2].description, "33% chance of a mine")
        self.app.key("h")
        self.app.find("label", re.compile("is safe"))
        self.assertIn("Hint", [cell.description for cell in self.cells.values()])
        self.app.key("Return")
        wait_for(lambda: self.board() != "1F# ### ###", "the hinted cell to open")
        self.assertNotIn("*", self.board())

    def test_the_dashboard(self):
        self.open("*.*. .... ...*")
        app, at = self.app, self.cells
        face = app.find("button", "New Game").rect
        app.click(at[1, 2], "Flag Mode", at[1, 1])
        self.expect("F### 1### ####")
        app.find(name="Mines: 2")
        app.key("m")
        app.click(at[3, 1])
        app.find("label", "You Hit a Mine")
        self.assertEqual(app.find("button", "New Game").rect, face)
        app.click(face)
        self.wait_equal(lambda: len(app.cells()), 81)
        app.click_later(app.cell(5, 5))
        self.wait_equal(lambda: app.cell(5, 5).face, "Empty")
        app.key("F2")
        self.wait_equal(lambda: app.cell(5, 5).face, "Covered")

    def test_zoom_is_remembered_and_a_middle_drag_pans(self):
        board = self.app.write("board.txt", ("*" + "." * 29 + "\n") * 16)
        app = self.app.start("--game", "mines", board, settings={"mines/cell-size": "48"})
        app.find("grid")
        app.key("ctrl+plus")
        app.move(app.rect.center)
        app.xdotool("keydown", "ctrl", "click", 4, "keyup", "ctrl")
        self.wait_equal(lambda: app.setting("mines/cell-size"), "64")
        app.restart("--game", "mines", board)
        self.wait_equal(lambda: app.cell(6, 5).rect.x - app.cell(5, 5).rect.x, 64)

        before, (x, y) = app.cell(8, 5).rect.x, app.rect.center
        app.press((x, y), 2)
        app.move((x - 40, y))
        app.move((x - 100, y))
        app.release(2)
        wait_for(lambda: app.cell(8, 5).rect.x < before - 50, "the board to follow")
        app.key("ctrl+0")
        self.wait_equal(lambda: app.setting("mines/cell-size"), "fit")

    def test_records_keep_the_figures(self):
        self.open(".*.*.")
        self.app.click(*(self.cells[column, 1] for column in (1, 3, 3, 5)))
        self.app.more("Details")
        self.app.wait_for_dialog("Details")
        self.app.find(name=re.compile("Efficiency 75% · No flags"))
        self.app.key("Escape")
        self.wait_equal(lambda: len(self.app.surfaces()), 1)
        self.app.menu("Records")
        self.app.find("list item", re.compile(r"^Board File, 0:\d\d\.\d\d\d"))
        self.app.key("Return")
        self.app.find("list item", re.compile(r"3BV 3 · [\d.]+ 3BV/s · Efficiency 75% · No flags"))

    def test_switching_to_a_first_click(self):
        self.app.start()
        self.app.menu("Mines", button="Switch Game")
        self.app.find("label", re.compile("Each number counts"))
        self.app.click(self.app.rect.center)
        self.app.click_later(self.app.cell(5, 5))
        self.wait_equal(lambda: self.app.cell(5, 5).face, "Empty")

    def test_leaving_just_after_the_wheel_hits_the_edge(self):
        app = self.app.start("--game", "mines", self.app.write("board.txt", ("*" + "." * 99 + "\n") * 100))
        for _ in range(5):
            app.activate("game", "mines")
            app.activate("open-path", str(app.home / "board.txt"))
            app.find("scroll bar")
            app.click(app.rect.center, button=4)
            app.activate("game", "link")
            app.find("label", "Click anywhere to start")
