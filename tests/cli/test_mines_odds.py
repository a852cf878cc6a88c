"""`mines odds` and `mines autoplay`, run as a user runs them."""

import os
from pathlib import Path

import test_link


def table(text):
    return {(int(column), int(row)): float(odds) for column, row, odds in map(str.split, text.splitlines())}


class Odds(test_link.CommandTest):
    def test_help_has_an_example(self):
        self.assertIn("Example:\n  lianliankan-cli mines odds", self.cli("mines odds --help").stdout)

    def test_the_total_counts_and_flags_do_not(self):
        self.assertEqual(self.cli("mines odds -", "mines: 1\nF1##\n").stdout,
                         "1 1 0.500000\n3 1 0.500000\n4 1 0.000000\n")

    def test_published_positions(self):
        folder = os.environ.get("LIANLIANKAN_TEST_DATA")
        if not folder:
            self.skipTest("LIANLIANKAN_TEST_DATA is not set")
        paths = sorted(Path(folder, "mines").glob("position-*.txt"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                odds = table(self.cli("mines odds -", path.read_text()).stdout)
                expected = table(path.with_suffix(".expected").read_text())
                self.assertTrue(expected)
                for cell, chance in expected.items():
                    self.assertAlmostEqual(odds[cell], chance, delta=1e-6)

    def test_an_impossible_number_is_named(self):
        self.refused("mines odds -", "the 4 in row 2, column 3", "mines: 4\n###\n##4\n")

    def test_numbers_that_disagree_are_named(self):
        self.refused("mines odds -", "in row 2, column", "mines: 2\n##\n12\n##\n")

    def test_an_impossible_total_is_named(self):
        self.refused("mines odds -", "a total of 3 mines", "mines: 3\n#1##\n")
        self.refused("mines odds -", "a total of 0 mines", "mines: 0\n#1##\n")

    def test_too_large_to_count(self):
        rows = ("#" * 100 + "\n" + "#2" * 50 + "\n") * 50
        self.refused("mines odds -", "too large to count", "mines: 2500\n" + rows, status=3)


class Autoplay(test_link.CommandTest):
    def test_help_has_an_example(self):
        self.assertIn("Example:\n  lianliankan-cli mines autoplay", self.cli("mines autoplay --help").stdout)

    def test_a_seed_gives_one_result(self):
        line = "mines autoplay --level beginner --games 200 --seed 5"
        first = self.cli(line).stdout
        self.assertRegex(first, r"^wins: 0\.\d{3}\nwon: \d+\ngames: 200\n$")
        self.assertEqual(self.cli(line).stdout, first)

    def test_expert_wins_are_those_of_a_strong_honest_player(self):
        wins = float(self.cli("mines autoplay --level expert --games 500 --seed 1").stdout.split()[1])
        self.assertTrue(0.34 < wins < 0.48, wins)

    def test_bad_usage_names_the_cause(self):
        self.refused("mines autoplay --level easy", "“easy”")
        self.refused("mines autoplay --games 0", "--games")
