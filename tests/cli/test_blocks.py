"""`blocks play`, run as a user runs it."""

import test_link

SCRIPT = "queue: I T\nfield:\nxxx....xxx\nkeys: drop\nkeys: cw left drop\n"


class Play(test_link.CommandTest):
    def check(self, script, score, lines, rows, over="no"):
        field = "".join(row + "\n" for row in rows.split())
        self.assertEqual(self.cli("blocks play -", script).stdout,
                         f"score: {score}\nlines: {lines}\nover: {over}\nfield:\n{field}")

    def test_forms_of_one_script(self):
        for script in [
            SCRIPT,
            "\ufeff" + SCRIPT.upper().replace("\n", "\r\n"),
            "# Hi\nQueue : i,t # two\n\nfield:\n# the floor\n###....### # a gap\nkeys：drop, cw\nleft;drop",
            SCRIPT.replace("xxx....xxx", "# # # . . . . T T T"),
        ]:
            with self.subTest(script):
                self.check(script, 38 + 900 + 36, 1, "...T...... ...TT..... ...T......")

    def test_where_pieces_appear(self):
        for piece, rows in {
            "I": "...IIII...", "O": "....OO.... ....OO....", "T": "....T..... ...TTT....",
            "S": "....SS.... ...SS.....", "Z": "...ZZ..... ....ZZ....",
            "J": "...J...... ...JJJ....", "L": ".....L.... ...LLL....",
        }.items():
            self.check(f"queue: {piece}\nkeys: down drop drop", 1 + 36, 0, rows)

    def test_t_spin_double(self):
        script = "queue: T\nfield:\nxxxx......\nxxx...xxxx\nxxxx.xxxxx\nkeys: cw fall cw left drop"
        self.check(script, 18 + 1200, 2, "xxxx......")

    def test_a_half_turn(self):
        self.check("queue: J\nkeys: flip drop", 36, 0, "...JJJ.... .....J....")

    def test_hold(self):
        self.check("queue: I O\nkeys: hold hold drop", 38, 0, "....OO.... ....OO....")
        self.check("queue: I O T\nkeys: hold drop hold drop", 38 + 34, 0, "...IIII... ....OO.... ....OO....")
        self.check("queue: I\nkeys: hold drop", 38, 0, "...IIII...")

    def test_both_ways_to_lose(self):
        tower = "....x.....\n"
        self.check(f"queue: I I\nfield:\n{tower * 21}keys: drop", 0, 0, tower * 21, "yes")
        self.check(f"queue: I\nfield:\n{tower * 20}keys: drop", 0, 0, "...IIII... " + tower * 20, "yes")

    def test_refusals(self):
        for script, message in {
            "": "",
            "keys: drop": "no “queue:”",
            "queue: T X": "Line 1: “X”",
            "queue: T\nkeys: jump": "Line 2: “jump”",
            "queue: T\nfield:\nxx.": "Line 3: The row has 3 cells",
            "queue: T\nfield:\n###...ooo": "Line 3: The row has 9 cells",
            "queue: T\nfield:\n##########": "Line 3: The row is full",
            "queue: T\nfield:\n" + "x.........\n" * 41: "Line 43: ",
        }.items():
            with self.subTest(script):
                self.refused("blocks play -", message, script)
