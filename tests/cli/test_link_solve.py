"""`link solve`, run as a user runs it."""

import test_link


class Solve(test_link.CommandTest):
    def test_help_has_an_example(self):
        self.assertIn("Example:\n  lianliankan-cli link solve", self.cli("link solve --help").stdout)

    def test_the_answer_plays_to_an_empty_board(self):
        for rule in ["still", "down", "shear-h", "inward"]:
            with self.subTest(rule):
                self.write("board", self.cli(f"link deal --level beginner --rule {rule} --seed 1").stdout)
                answer = self.cli("link solve board --budget-ms 60000").stdout
                self.assertEqual(answer.splitlines()[0], "winnable")
                self.assertEqual(len(answer.splitlines()), 25)
                played = self.cli("link play board -", answer).stdout
                self.assertEqual(test_link.cells(played), [["."] * 8] * 6)

    def test_lost_is_an_answer(self):
        result = self.cli("link solve -", "A B\nB A\n")
        self.assertEqual((result.stdout, result.stderr), ("lost\n", ""))

    def test_the_outside_matters(self):
        self.assertIn("winnable\n", self.cli("link solve -", "A B A B\n").stdout)
        self.assertEqual(self.cli("link solve -", "outside: no\nA B A B\n").stdout, "lost\n")

    def test_an_empty_board_is_already_won(self):
        self.assertEqual(self.cli("link solve -", ". *\n. .\n").stdout, "winnable\n")

    def test_an_odd_kind_is_named(self):
        result = self.cli("link solve -", "dog dog 猫\n")
        self.assertEqual(result.stdout, "lost\n")
        self.assertIn("“猫”", result.stderr)

    def test_no_time_gives_unknown(self):
        self.assertEqual(self.cli("link solve - --budget-ms 0", "A A\n").stdout, "unknown\n")

    def test_bad_usage_names_the_cause(self):
        self.refused("link solve", "FILE is missing")
        self.refused("link solve - --budget-ms soon", "--budget-ms")
        self.refused("link solve absent.txt", "absent.txt")
