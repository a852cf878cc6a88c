"""Measuring Mines boards."""

import csv
import os
import shutil
from pathlib import Path

import test_link


class Stats(test_link.CommandTest):
    def test_figures(self):
        result = self.cli("mines stats -", "A title\n..*..*.\n")
        self.assertEqual(result.stdout, "3bv: 4\nopenings: 1\nwidth: 7\nheight: 1\nmines: 2\n")
        self.assertIn("Line 1 was skipped", result.stderr)

    def test_refusals(self):
        self.write("torn.txt", "*..\n..\n")
        self.refused("mines stats torn.txt", "torn.txt: Line 2 has 2 cells")
        self.refused("mines stats missing.txt", "missing.txt: ")

    def test_recorded_games(self):
        if "LIANLIANKAN_TEST_DATA" not in os.environ:
            self.skipTest("LIANLIANKAN_TEST_DATA is not set")
        data = Path(os.environ["LIANLIANKAN_TEST_DATA"]) / "mines"
        rows = list(csv.DictReader((data / "3bv.tsv").read_text().splitlines(), delimiter="\t"))
        self.assertTrue(rows)
        for row in rows:
            shutil.copyfile(data / row["file"], self.folder / "board")
            figures = dict(line.split(": ") for line in self.cli("mines stats board").stdout.splitlines())
            for key in ("3bv", "width", "height", "mines"):
                self.assertEqual(figures[key], row[key], row["file"])
