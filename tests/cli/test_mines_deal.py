"""`mines deal`, run as a user runs it."""

import os
import subprocess
import unittest

CLI = os.path.abspath(os.environ["LLK_CLI"])


class Deal(unittest.TestCase):
    def deal(self, line, status=0):
        result = subprocess.run(
            [CLI, "mines", "deal", *line.split()], capture_output=True, encoding="utf-8", check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def test_sizes_and_counts(self):
        for line, expected in {
            "": (9, 9, 10),
            "--level intermediate": (16, 16, 40),
            "--level Expert --no-guess": (30, 16, 99),
            "--level expert --size 60x16": (60, 16, 198),
            "--level custom --size 100x100 --mines 9999": (100, 100, 9999),
        }.items():
            with self.subTest(line):
                board = self.deal(line + " --start 1,1 --seed 1").stdout
                rows = board.split()
                self.assertEqual((len(rows[0]), len(rows), board.count("*")), expected)

    def test_start_is_column_then_row(self):
        self.assertEqual(self.deal("--size 3x2 --mines 5 --start 3,1").stdout, "**.\n***\n")
        board = self.deal("--size 4x3 --mines 8 --start 4,1 --no-guess").stdout
        self.assertEqual(board, "**..\n**..\n****\n")

    def test_a_seed_repeats_its_boards(self):
        line = "--level expert --start 4,4 --no-guess --count 5 --seed "
        boards = self.deal(line + "7").stdout
        self.assertEqual(len(set(boards.split("---\n"))), 5)
        self.assertEqual(self.deal(line + "7").stdout, boards)
        self.assertNotEqual(self.deal(line + "8").stdout, boards)

    def test_refusals(self):
        for line, status, message in [
            ("", 2, "--start"),
            ("--start 5", 2, "--start"),
            ("--start 0,1", 2, "from 1,1 to 9,9"),
            ("--start 1,10", 2, "from 1,1 to 9,9"),
            ("--start 1,1 --level hard", 2, "no difficulty"),
            ("--start 1,1 --size 101x5", 2, "100"),
            ("--start 1,1 --mines 81", 2, "only 80 mines"),
            ("--start 5,5 --mines 73 --no-guess", 2, "only 72 mines"),
            ("--start 5,5 --size 100x100 --mines 7000 --no-guess --seed 1", 3, "try fewer mines"),
        ]:
            with self.subTest(line):
                result = self.deal(line, status)
                self.assertEqual(result.stdout, "")
                self.assertIn(message, result.stderr)
