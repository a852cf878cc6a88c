"""lianliankan-cli verify."""

from pathlib import Path

import test_link

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = (FIXTURES / "link-1.llk").read_text()
WON = ("lianliankan 1\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3\n"
       "5 link 1 1 2 1\n80 link 3 1 4 1\nend\n")


class Verify(test_link.CommandTest):
    def test_a_save_and_a_replay(self):
        self.assertEqual(self.cli("verify -", SAVE).stdout.splitlines()[:5],
                         ["game: link", "status: playing", "moves: 2", "time-ms: 9000", "assisted: yes"])
        self.assertEqual(self.cli("verify -", "\ufeff" + WON.replace("\n", "\r\n")).stdout.splitlines()[:5],
                         ["game: link", "status: won", "moves: 2", "time-ms: 80", "assisted: no"])

    def test_every_fixture_keeps_its_verdict(self):
        for name, verdict in {"mines-1": "mines won 5 3500 yes 0", "blocks-1": "blocks lost 78 17150 no 3915",
                              "mines-1-clicks": "mines won 4 1234 no 0",
                              "blocks-1-zen": "blocks playing 5 62000 no 91",
                              "blocks-2": "blocks playing 373 86900 no 7238"}.items():
            lines = self.cli("verify -", (FIXTURES / f"{name}.llk").read_text()).stdout.splitlines()
            self.assertEqual(" ".join(line.split(": ")[1] for line in lines), verdict)

    def test_broken_rules_and_broken_files_have_their_own_status(self):
        self.assertIn("Event 2", self.cli("verify -", WON.replace("3 1 4 1", "3 1 1 1"), status=1).stderr)
        self.assertIn("cut short", self.cli("verify -", WON.removesuffix("end\n"), status=2).stderr)
        self.assertIn("newer", self.cli("verify -", WON.replace("kan 1", "kan 99"), status=2).stderr)
