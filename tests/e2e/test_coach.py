"""The coach, reviews and puzzles."""

import re

from harness import cli, wait_for
from link_play import STUCK, LinkTest, parse_pairs

TRAP = "A A C C / A B . . / B A D D"
LOSING_LINE = [((3, 1), (4, 1)), ((1, 1), (2, 1)), ((3, 3), (4, 3))]
MINES = ("lianliankan 1\ngame mines\norigin file\ndeal 9 1 2 0 2 3\n"
         "0 open 1 1\n900 open 4 1\n1800 open 7 1\nend\n")


class Coach(LinkTest):
    def described(self, text):
        return {place for place, cell in self.app.cells().items() if cell.description.startswith(text)}

    def lose(self):
        self.open(TRAP, animations=False, settings={"link/theme": "animals"})
        self.link(*LOSING_LINE)
        self.app.find("label", STUCK)

    def board(self):
        """As a board file, with its marks."""
        save = self.app.home / ".local/share/lianliankan/saves/link.llk"
        text = wait_for(lambda: save.exists() and "puzzle" in save.read_text() and save.read_text(), "a save")
        width, height, rule, flags, *rest = map(int, re.search(r"^deal (.*)", text, re.M)[1].split())
        cells, (n_marks, *marks) = rest[:width * height], rest[width * height:]
        marks = marks[:2 * n_marks * (flags > 1)]
        lines = [f"rule: {['still', 'down'][rule]}"]
        for index, mark in zip(marks[::2], marks[1::2]):
            name = {1: "ice", 2: "lock", 4: "key", 8: "fuse"}[mark % 16]
            lines.append(f"{name}: {index % width + 1} {index // width + 1} {mark // 16 or ''}")
        return "\n".join(lines + [" ".join(map(str, cells[row * width:][:width])) for row in range(height)])

    def test_a_game_is_lost_and_the_coach_is_followed(self):
        self.lose()
        self.app.click("Why?")
        self.app.find("label", "Before your mistake: Link the starred “Panda” pair, not the crossed one. "
                               "Otherwise you trap the ringed tiles (“Panda” and “Frog”).")
        self.wait_equal(lambda: self.described("Starred"), {(1, 1), (1, 2)})
        self.assertEqual(self.described("Crossed"), {(2, 1)})
        self.assertEqual(self.described("Ringed"), {(2, 2), (1, 3), (2, 3)})
        self.app.key("Escape")
        self.app.find("label", STUCK)
        self.assertEqual(len(self.tiles()), 4)

        self.app.click("Why?")
        self.app.click(self.app.find("alert", re.compile("Link the")).find_all("button", "Close")[0])
        self.wait_equal(lambda: len(self.tiles()), 4)

        self.app.click("Why?")
        self.app.click("Try the Starred Pair")
        self.expect_gauge("Pairs", 4)
        self.wait_equal(lambda: self.described("Hint"), {(1, 1), (1, 2)})
        self.link(((1, 1), (1, 2)))
        self.link(*self.winning_line())

        self.app.more("Watch")
        self.expect_said("The crossed pair: ")
        self.app.find("label", re.compile("^Can be cleared · Pairs: 4"))
        self.app.key("Tab", "Right")
        self.app.find("label", re.compile("^Can no longer be cleared · Pairs: 3"))

    def test_the_losing_position_comes_back(self):
        self.lose()
        progress = self.app.home / ".local/share/lianliankan/progress/progress.ini"
        wait_for(lambda: progress.exists() and "waiting-list=LLK1" in progress.read_text(), "the position")
        self.app.activate("home")
        card = self.app.find("button", "Puzzles")
        self.wait_equal(lambda: card.description, "1 from your games")
        self.app.click("Puzzles")
        self.app.click("From Your Games")
        self.app.key("Return")
        self.app.find("label", re.compile("^You once made a mistake"))
        self.assertEqual(len(self.tiles()), 8)

    def test_a_puzzle_is_solved_and_a_wrong_move_is_explained(self):
        self.app.start(animations=False)
        self.app.activate("mode", "puzzle")
        self.measure()
        board = self.board()
        line = parse_pairs(cli("link", "solve", "-", stdin=board))
        wrong = next(pair for pair in parse_pairs(cli("link", "moves", "-", stdin=board)) if pair != line[0])
        for pair in line[:-1]:
            self.link(pair)
        self.click(*line[-1])
        self.app.find("label", "Puzzle Solved!")
        self.app.find("label", "1 puzzle in a row")

        self.app.activate("restart")
        self.measure()
        self.click(*wrong)
        self.app.find("label", re.compile("Link the starred"))
        self.app.key("Return")
        self.wait_equal(lambda: self.described("Hint"), set(line[0]))

    def test_a_recording_of_mines_stops_at_a_needless_guess(self):
        comment = "The crossed move was a guess, though 1 green cell was certainly safe."
        self.app.start(self.app.write("game.llk", MINES), animations=False)
        self.app.find("label", comment)
        self.app.click("Play")
        wait_for(lambda: "sensitive" not in self.app.find("button", "Play from Here").states, "the end")
        self.app.click("Next Comment")
        self.app.find("label", comment)
