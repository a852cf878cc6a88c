"""Dealing into layouts."""

import test_link
from test_link import cells


class Layouts(test_link.CommandTest):
    def own(self, line, status=0):
        return self.cli(line, status=status, XDG_DATA_HOME=str(self.folder))

    def test_a_built_in_layout_is_dealt_and_won(self):
        board = self.cli("link deal --layout cat --rule down --seed 1 --solution moves.txt").stdout
        self.assertEqual((len(cells(board)), board.count("*")), (10, 6))
        left = self.cli("link play - moves.txt", board).stdout
        self.assertEqual({cell for row in cells(left) for cell in row}, {".", "*"})

    def test_own_layouts(self):
        (self.folder / "lianliankan/layouts").mkdir(parents=True)
        self.write("lianliankan/layouts/小门.txt", "####\n#  #\n")
        self.write("lianliankan/layouts/torn.txt", "X.X\nX.X\nX.\n")
        for name in ("小门", "小门.txt"):
            self.assertEqual(cells(self.own(f"link deal --layout {name} --kinds 1").stdout),
                             [list("1111"), list("1..1")])
        self.assertIn("torn.txt: Line 3 has 2 cells", self.own("link deal --layout torn", 2).stderr)
        self.assertIn("There is no layout", self.own("link deal --layout ../layouts/小门.txt", 2).stderr)

    def test_refusals(self):
        self.refused("link deal --layout blob", "the layouts are heart, ring")
        self.refused("link deal --layout ring --size 4x4", "cannot be used together")
