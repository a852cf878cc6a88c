"""Nothing is lost: resuming, going back, files and codes."""

import re
from pathlib import Path

from harness import cli, wait_for
from link_play import LinkTest

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = ".local/share/lianliankan/saves/link.llk"
CONTINUE = "Click anywhere to continue your game"


class Saves(LinkTest):
    def saved(self):
        path = self.app.home / SAVE
        return dict(re.findall(r"(.*): (.*)", cli("verify", path))) if path.exists() else {}

    def pass_welcome(self, prompt):
        self.app.double_click(self.app.find("label", prompt))
        self.measure()

    def test_a_killed_game_resumes_with_its_clock_and_history(self):
        line = self.open_deal("--level", "beginner", "--seed", 4)
        self.expect_clock_to_run()
        self.link(*line[:3])
        faces = self.faces()
        wait_for(lambda: self.saved().get("moves") == "3", "the save")
        self.app.kill()

        self.app.start()
        self.pass_welcome(CONTINUE)
        self.assertEqual(self.faces(), faces)
        self.assertNotEqual(self.gauge("Time"), "0:00")
        self.assertEqual(self.app.cells_with("selected"), [])
        self.app.click("Undo")
        self.expect_gauge("Pairs", 22)

        # A misclick, then a quit: the untouched deal is not resumed, and the game is still there.
        self.app.click("New Game")
        self.expect_gauge("Pairs", 42)
        self.app.restart()
        self.pass_welcome("Click anywhere to start")
        self.app.menu("Back to Previous Game")
        self.expect_gauge("Pairs", 22)

    def test_a_lock_pauses_and_saves_the_clock(self):
        self.open("A A B B")
        self.expect_clock_to_run()
        self.desktop.run("gdbus", "emit", "--session", "--object-path", "/org/freedesktop/ScreenSaver",
                         "--signal", "org.freedesktop.ScreenSaver.ActiveChanged", "true")
        self.app.find("label", "Paused")
        wait_for(lambda: int(self.saved().get("time-ms", 0)) >= 1000, "the save")

    def test_a_damaged_save_is_reported_and_the_game_starts(self):
        self.app.write(SAVE, "lianliankan 1\ngame link\nori")
        self.app.start()
        self.app.find("alert", re.compile("Line 3.*link-unreadable-1.llk"))
        self.pass_welcome("Click anywhere to start")
        self.expect_gauge("Pairs", 42)

    def test_codes_and_files(self):
        self.app.start("--code", (FIXTURES / "link-1.code").read_text())
        self.expect_gauge("Pairs", 4)
        faces = self.faces()
        self.app.menu("Open and Share", "Copy Deal Code")
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 42)
        self.app.key("ctrl+v")
        self.wait_equal(self.faces, faces)

        result = self.app.launch_again("--code", "LLK1-ABC")
        self.assertEqual((result.returncode, result.stderr), (2, "Part of the deal code is missing\n"))
        self.assertEqual(len(self.app.root.children), 1, "A second launch opens no second window")

        self.app.launch_again(FIXTURES / "link-1.llk")
        self.expect_gauge("Pairs", 3)
        copy = self.app.home / "copy.llk"
        self.app.key("ctrl+s")
        self.app.wait_for_dialog("Save Game As")
        self.app.key("ctrl+a")
        self.app.type(str(copy))
        self.app.key("Return")
        wait_for(lambda: copy.exists() and copy.read_text(), "the copy")
        self.assertIn("moves: 2\n", cli("verify", copy))
