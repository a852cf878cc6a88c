"""link puzzle, link review and rival."""

import re
from pathlib import Path

import test_link

FIXTURES = Path(__file__).parents[1] / "fixtures"
TRAP = "A A C C\nA B . .\nB A D D\n"


class Coach(test_link.CommandTest):
    def review(self, board, *moves, options=""):
        self.write("moves.txt", "".join(f"{move}\n" for move in moves))
        return self.cli(f"link review - moves.txt {options}", board).stdout

    def test_the_losing_move_is_named(self):
        lost_at, instead, stranded = self.review(TRAP, "3 1 4 1", "1 1 2 1", "3 3 4 3").splitlines()
        self.assertEqual((lost_at, stranded), ("lost-at: 2", "stranded: 1 2 2 2 1 3 2 3"))
        self.assertEqual(self.review(TRAP, "3 1 4 1", instead.removeprefix("instead: ")), "lost-at: none\n")

    def test_the_losing_tile_gets_its_right_partner(self):
        self.assertIn("instead: 1 1 1 2\n", self.review(TRAP, "1 1 2 1"))

    def test_stranded_tiles_are_given_where_they_then_lie(self):
        self.assertIn("stranded: 1 2 2 2 1 3 2 3\n", self.review("rule: down\nA B\nB A\nA A\n", "1 3 2 3"))

    def test_a_fuse_that_does_not_matter_is_not_blamed(self):
        board = "C S D P H\nL D H D P\nD L C P C\nS S P C S\n"
        for marks in ("", "fuse: 3 1 7\n"):
            self.assertIn("stranded: 2 1 1 4\n", self.review(marks + board, "2 4 5 4"))

    def test_the_other_answers(self):
        self.assertEqual(self.review("A B\nB A\n"), "lost-at: 0\n")
        self.assertEqual(self.review(TRAP, "1 1 2 1", options="--budget-ms 0"), "lost-at: unknown\n")
        self.write("moves.txt", "1 1 3 1\n")
        self.assertIn("move 1", self.cli("link review - moves.txt", TRAP, status=1).stderr)

    def test_a_puzzle_has_one_good_pair(self):
        text = self.cli("link puzzle --seed 5 --count 4").stdout
        self.assertEqual(text, self.cli("link puzzle --seed 5 --count 4").stdout)
        self.assertEqual(len(set(text.split("---\n"))), 4)
        for board in text.split("---\n"):
            moves = self.cli("link moves -", board).stdout.splitlines()
            answers = sorted(self.review(board, move).splitlines()[0] for move in moves)
            self.assertEqual(answers, ["lost-at: 1"] * max(2, len(moves) - 1) + ["lost-at: none"])
        self.cli("link puzzle --grade own", status=2)

    def test_a_rival_is_verified(self):
        def time(skill):
            replay = self.cli(f"rival {FIXTURES}/link-1-marks.llk --skill {skill} --seed 1").stdout
            verdict = self.cli("verify -", replay).stdout
            self.assertIn("status: won", verdict)
            return int(re.search(r"time-ms: (\d+)", verdict)[1])

        self.assertGreater(time("gentle"), 3 * time("master"))

    def test_some_games_have_no_rival(self):
        arcade = "lianliankan 1\ngame link\norigin fresh\noption mode arcade\ndeal 2 1 0 1 2 2\nend\n"
        self.cli("rival - --skill sharp", arcade, status=2)
        self.assertIn("Mines", self.cli(f"rival {FIXTURES}/mines-1.llk --skill sharp", status=2).stderr)
        for skill in ("", "--skill best"):
            self.assertIn("--skill", self.cli(f"rival {FIXTURES}/link-1.llk {skill}", status=2).stderr)
