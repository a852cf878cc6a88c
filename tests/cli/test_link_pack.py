"""link pack."""

import test_link


class Pack(test_link.CommandTest):
    def test_a_winnable_pack_passes(self):
        puzzles = self.cli("link puzzle --grade easy --count 3 --seed 1").stdout
        result = self.cli("link pack -", puzzles)
        self.assertEqual((result.stdout, result.stderr), ("1 winnable\n2 winnable\n3 winnable\n", ""))

    def test_a_lost_level_is_named_with_the_reason(self):
        self.write("gift.txt", "1 1\n---\n# 100% %s\n1 1 2\n---\n2 2\n")
        result = self.cli("link pack gift.txt", status=1)
        self.assertEqual(result.stdout, "1 winnable\n2 lost\n3 winnable\n")
        self.assertIn("gift.txt: Level 2: 100% %s (line 3): It has an odd number", result.stderr)

    def test_a_doubtful_cell_is_noted(self):
        result = self.cli("link pack -", "1 1\n---\n2,2E+00\n", status=1)
        self.assertRegex(result.stderr, r"Level 2 \(line 3\): .*written differently")

    def test_bad_packs_are_refused(self):
        self.refused("link pack -", "Level 2, which starts at line 3: Line 3", "1 1\n---\nice: 9 9\n1 1\n")
        self.refused("link pack -", "1000 levels", "1 1\n---\n" * 1001)
        self.write("large.txt", "1 1\n---\n" + "#\n" * (2 << 20))
        self.refused("link pack large.txt", "MiB")
