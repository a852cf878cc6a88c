"""The link commands, run as a user runs them."""

import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.path.abspath(os.environ["LLK_CLI"])
LEVELS = {
    "beginner": (8, 6, 12),
    "easy": (12, 7, 21),
    "normal": (14, 8, 28),
    "hard": (16, 9, 36),
    "expert": (18, 10, 42),
}


def cells(board):
    return [line.split(" ") for line in board.splitlines()[2:]]


def measure(board):
    rows = cells(board)
    return len(rows[0]), len(rows), len({cell for row in rows for cell in row})


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def cli(self, line, stdin="", status=0, stdout=subprocess.PIPE, **env):
        result = subprocess.run(
            [CLI, *line.split()], input=stdin, stdout=stdout, stderr=subprocess.PIPE,
            encoding="utf-8", cwd=self.folder, env={**os.environ, **env}, check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def refused(self, line, message, stdin="", status=2):
        result = self.cli(line, stdin, status)
        self.assertEqual(result.stdout, "")
        self.assertIn(message, result.stderr)


class Usage(CommandTest):
    def test_help_has_an_example(self):
        for command in ["", "link", "link deal", "link moves", "link play", "link shuffle", "link rate"]:
            with self.subTest(command):
                self.assertIn(f"Example:\n  lianliankan-cli {command}", self.cli(f"{command} --help").stdout)

    def test_version(self):
        self.assertRegex(self.cli("--version").stdout, r"^lianliankan-cli \d+\.\d+")

    def test_bad_usage_names_the_cause(self):
        for line, message in {
            "": "--help",
            "chess": "chess",
            "link juggle": "juggle",
            "link moves": "FILE is missing",
            "link moves a b": "“b”",
            "link play - -": "standard input",
            "link deal --colour": "--colour",
            "link deal --level nightmare": "nightmare",
            "link deal --rule sideways": "apart-v",
            "link deal --size 61x2": "1 to 60",
            "link deal --size 8": "18x8",
            "link deal --size 3x3": "even number",
            "link deal --size 4x4 --kinds 9": "1 to 8",
            "link deal --seed -1": "--seed",
            "link deal --count 0": "--count",
            "link deal --solution missing/moves": "missing/moves",
        }.items():
            with self.subTest(line):
                self.refused(line, message)

    def test_a_failed_write_is_reported(self):
        with open("/dev/full", "wb") as full:
            self.assertIn("standard output", self.cli("link deal", status=2, stdout=full).stderr)


class Deal(CommandTest):
    def test_sizes_and_kinds(self):
        for level, expected in LEVELS.items():
            self.assertEqual(measure(self.cli(f"link deal --level {level}").stdout), expected)
        self.assertEqual(measure(self.cli("link deal").stdout), LEVELS["easy"])
        self.assertEqual(measure(self.cli("link deal --size 6x4").stdout), (6, 4, 6))
        self.assertEqual(measure(self.cli("link deal --size 30x16").stdout), (30, 16, 36))
        self.assertEqual(measure(self.cli("link deal --kinds 5").stdout), (12, 7, 5))

    def test_a_seed_gives_one_board(self):
        boards = [self.cli(f"link deal --seed {seed}").stdout for seed in (7, 7, 8)]
        self.assertEqual(boards[0], boards[1])
        self.assertNotEqual(boards[0], boards[2])

    def test_each_solution_wins_its_board(self):
        for options in ["--rule INWARD", "--size 1x40 --kinds 20 --rule down"]:
            boards = self.cli(f"link deal {options} --seed 1 --count 3 --solution out").stdout.split("---\n")
            solutions = (self.folder / "out").read_text(encoding="utf-8").split("---\n")
            self.assertEqual((len(set(boards)), len(solutions)), (3, 3))
            for board, solution in zip(boards, solutions):
                self.write("board", board)
                rows = cells(self.cli("link play board -", solution).stdout)
                self.assertEqual({cell for row in rows for cell in row}, {"."})


class MovesAndPlay(CommandTest):
    def test_moves_are_in_reading_order(self):
        self.assertEqual(self.cli("link moves -", "A B A\nA * B\n").stdout, "1 1 3 1\n1 1 1 2\n")

    def test_a_skipped_title_is_noted(self):
        result = self.cli("link moves -", "My first board\nA A\n")
        self.assertEqual(result.stdout, "1 1 2 1\n")
        self.assertIn("Line 1 was skipped as a title", result.stderr)

    def test_nothing_moves_before_the_first_removal(self):
        self.write("board", "rule: down\n猫 🐱 🐱\n0 . *\n")
        before = self.cli("link play board -", LC_ALL="C").stdout
        self.assertEqual(before, "rule: down\noutside: yes\n猫 🐱 🐱\n. . *\n")
        after = self.cli("link play board -", "winnable\r\n\r\n2,1;3\t1 # the cats\r\n").stdout
        self.assertEqual(after, "rule: down\noutside: yes\n. . .\n猫 . *\n")

    def test_the_first_illegal_move_is_named(self):
        self.write("board", "A A B B\n")
        self.refused("link play board -", "Line 3: move 2 (1 1 2 1)", "1 1 2 1\n\n1 1 2 1\n9 9 9 9\n", 1)
        self.refused("link play board -", "off the board", "0 1 2 1\n", 1)

    def test_bad_files_are_named(self):
        self.write("board", "A A\n")
        self.write("ragged", "A A\nB B\nC\n")
        self.write("huge", "A " * 600000)
        self.refused("link moves ragged", "ragged: Line 3")
        self.refused("link moves huge", "huge: The file is larger")
        self.refused("link moves absent", "absent: No such file")
        self.refused("link moves .", "folder")
        self.refused("link moves -", "binary", "\1\2\3\4")
        self.refused("link play board -", "standard input: Line 2", "1 1 2 1\n1 1 2\n")


class Shuffle(CommandTest):
    def test_a_stuck_board_becomes_winnable(self):
        self.write("stuck", "rule: down\noutside: no\n猫 B *\nB 猫 *\n")
        board = self.cli("link shuffle stuck --seed 3 --solution moves").stdout
        self.assertEqual(sorted(sum(cells(board), [])), ["*", "*", "B", "B", "猫", "猫"])
        cleared = self.cli("link play - moves", board).stdout
        self.assertEqual(cleared, "rule: down\noutside: no\n. . *\n. . *\n")

    def test_a_seed_gives_one_board(self):
        board = self.cli("link deal --seed 1").stdout
        first, again, other = (self.cli(f"link shuffle - --seed {seed}", board).stdout for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertEqual(len({board, first, other}), 3)

    def test_what_cannot_be_won_is_refused(self):
        self.refused("link shuffle - --solution moves", "odd number", "A A A B\n")
        self.refused("link shuffle -", "Stones wall in", "outside: no\nA * A\n")
        self.assertFalse((self.folder / "moves").exists())

    def test_a_search_that_finds_nothing_exits_with_3(self):
        # A huge maze, one cell wide, in which nearly every order of play strands a tile.
        chance = random.Random(1)
        maze = [(0, 0)]
        taken = set(maze)
        for _ in range(200000):
            x, y = chance.randrange(60), chance.randrange(60)
            if (x, y) not in taken and len(taken & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}) == 1:
                maze.append((x, y))
                taken.add((x, y))
        taken = set(maze[:len(maze) // 2 * 2])
        rows = [" ".join("A" if (x, y) in taken else "*" for x in range(60)) for y in range(60)]
        self.refused("link shuffle - --seed 1", "No arrangement", "\n".join(["outside: no", *rows]), 3)


class Rate(CommandTest):
    def rate(self, board, options=""):
        lines = self.cli(f"link rate - {options}", board).stdout.splitlines()
        return dict(line.split(": ") for line in lines)

    def test_sure_wins_and_losses(self):
        self.assertEqual(self.cli("link rate -", "A B B A\n").stdout,
                         "careless-wins: 1.000\nwins: 1000\nplayouts: 1000\ntiles: 4\nmean-moves: 2.0\n")
        for board in ["A B\nB A\n", "A A A\n"]:
            self.assertEqual(self.rate(board)["careless-wins"], "0.000")

    def test_a_deal_is_in_its_band(self):
        board = self.cli("link deal --level hard --seed 1").stdout
        rating = self.rate(board, "--playouts 3000 --seed 2")
        self.assertEqual(rating, self.rate(board, "--playouts 3000 --seed 2"))
        self.assertAlmostEqual(float(rating["careless-wins"]), 0.30, delta=0.15)

    def test_bad_counts_are_refused(self):
        self.refused("link rate - --playouts 0", "--playouts", "A A\n")
