"""Marks in board files, and link journey."""

import test_link

MARKED = "rule: down\noutside: yes\nice: 2 1\nlock: 4 2\nkey: 1 3\nfuse: 3 3 6\n1 2 . 3\n3 * 1 2\n4 4 5 5\n"


class Journey(test_link.CommandTest):
    def test_marks_are_printed_where_they_then_lie(self):
        self.write("moves.txt", "1 3 2 3\n")
        self.assertEqual(self.cli("link play - moves.txt", MARKED).stdout,
                         "rule: down\noutside: yes\nice: 2 1\nfuse: 3 3 5\n. 2 . 3\n1 * 1 2\n3 . 5 5\n")
        on_stone = MARKED.replace("2 1\n", "2 2\n", 1)
        self.assertIn("Line 3", self.cli("link moves -", on_stone, status=2).stderr)

    def test_the_levels_are_listed(self):
        rows = [line.split() for line in self.cli("link journey").stdout.splitlines()]
        self.assertEqual([int(row[0]) for row in rows], list(range(1, 101)))
        self.assertEqual((rows[9][1], rows[10][1], len({row[1] for row in rows})), ("meadow", "garden", 10))
        self.assertTrue(all(int(row[2]) > 0 for row in rows))

    def test_a_level_is_won_by_its_solution(self):
        board = self.cli("link journey 100 --solution moves.txt").stdout
        self.assertIn("fuse: ", board)
        self.assertNotRegex(self.cli("link play - moves.txt", board).stdout, r"(?m)^[.* ]*[0-9]")

    def test_a_trail_level_is_won_by_its_solution(self):
        boards = set()
        for level in (101, 102, 1000000):
            board = self.cli(f"link journey {level} --solution moves.txt").stdout
            self.assertRegex(board, r"(?m)^[.* ]*[0-9]")
            self.assertNotRegex(self.cli("link play - moves.txt", board).stdout, r"(?m)^[.* ]*[0-9]")
            self.assertEqual(self.cli(f"link journey {level}").stdout, board)
            boards.add(board)
        self.assertEqual(len(boards), 3)

    def test_other_numbers_are_refused(self):
        for words in ("0", "1000001", "x", "--solution out"):
            self.cli(f"link journey {words}", status=2)
