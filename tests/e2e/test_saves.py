"""Nothing is lost: resuming, going back, files and codes."""

import os
import re
import signal
from pathlib import Path

from harness import Clock, cli, wait_for
from link_play import WON, LinkTest

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = ".local/share/lianliankan/saves/link.llk"
WARNING = re.compile("^Games cannot be saved")


class Saves(LinkTest):
    def saved(self):
        path = self.app.home / SAVE
        return dict(re.findall(r"(.*): (.*)", cli("verify", path))) if path.exists() else {}

    def save_as(self):
        """Answers the file dialog, and returns what `verify` says of the file."""
        copy = self.app.home / "copy.llk"
        self.app.wait_for_dialog("Save Game As")
        self.app.key("ctrl+a")
        self.app.type(str(copy))
        self.app.key("Return")
        wait_for(lambda: copy.exists() and copy.read_text(), "the copy")
        return cli("verify", copy)

    def begin(self, name):
        self.app.double_click(name)
        self.measure()

    def test_a_killed_game_resumes_with_its_clock_and_history(self):
        line = self.open_deal("--level", "beginner", "--seed", 4)
        self.expect_clock_to_run()
        self.link(*line[:3])
        faces = self.faces()
        wait_for(lambda: self.saved().get("moves") == "3", "the save")
        self.app.kill()

        self.app.start()
        self.begin("Continue")
        self.assertEqual(self.faces(), faces)
        self.assertNotEqual(self.gauge("Time"), "0:00")
        self.assertEqual(self.app.cells_with("selected"), [])
        self.app.click("Undo")
        self.expect_gauge("Pairs", 22)

        # A misclick, then a quit: the untouched deal is not resumed, and the game is still there.
        self.app.click("New Game")
        self.expect_gauge("Pairs", 42)
        self.app.restart()
        self.begin("Play")
        self.app.menu("This Game", "Resume Previous Game")
        self.expect_gauge("Pairs", 22)

    def test_a_lock_pauses_and_saves_the_clock(self):
        self.open("A A B B")
        self.expect_clock_to_run()
        self.desktop.run("gdbus", "emit", "--session", "--object-path", "/org/freedesktop/ScreenSaver",
                         "--signal", "org.freedesktop.ScreenSaver.ActiveChanged", "true")
        self.app.find("label", "Paused")
        wait_for(lambda: int(self.saved().get("time-ms", 0)) >= 1000, "the save")

    def test_a_mode_is_returned_to_also_after_a_hang_up(self):
        self.app.start(settings={"link/mode": "arcade", "link/difficulty": "beginner"},
                       env=Clock(self.app, "2027-03-01 12:00").env)
        self.begin("Click anywhere to start")
        self.link(self.legal_pairs()[0])
        faces = self.faces()
        self.app.activate("mode", "daily")
        self.app.find("label", re.compile("^Daily Board"))
        self.measure()
        self.link(self.legal_pairs()[0])
        self.app.process.send_signal(signal.SIGHUP)
        self.app.wait_for_exit()
        self.assertEqual(self.saved()["moves"], "1")

        self.app.start()
        self.app.activate("mode", "arcade")
        self.wait_equal(self.faces, faces)
        self.assertFalse(self.app.enabled("previous-game"))

    def test_a_data_folder_that_breaks_and_heals(self):
        data = (self.app.home / SAVE).parents[1]
        self.open("A A B B C C")
        self.link(((1, 1), (2, 1)))
        wait_for(lambda: self.saved().get("moves") == "1", "the save")

        for n_wins in 1, 2:
            data.rename(away := data.with_name("away"))
            data.write_text("a file in the folder's place")
            self.open("A A B B")
            self.click((1, 1), (2, 1), (3, 1), (4, 1))
            self.app.find("label", WON)
            self.app.find(name=WARNING)
            self.app.key("alt+F4")
            self.app.find("label", re.compile("would be lost:.*the game in progress", re.S))
            self.app.find("button", "Save to a Folder…")
            self.app.click("Cancel")

            data.unlink()
            away.rename(data)
            wait_for(lambda: not self.app.find_all(name=WARNING), "the warning to go")
            self.assertEqual((data / "records/link.tsv").read_text().count("\twon\t"), n_wins)
            self.assertEqual(len(list(data.glob("replays/link/*"))), n_wins)
            self.assertIn("moves: 1\n", cli("verify", data / "saves/link-previous.llk"))
        self.app.quit()

    def test_a_missing_layout_gives_a_notice_and_the_default_board(self):
        self.app.start(settings={"link/layout": "renamed"})
        self.app.find("alert", "The layout “renamed” is no longer in your layouts folder")
        self.begin("Click anywhere to start")
        self.expect_gauge("Pairs", 42)

    def test_a_pipe_is_refused(self):
        self.open("A A B B")
        os.mkfifo(pipe := self.app.home / "pipe")
        self.assertEqual(self.app.launch_again(pipe).returncode, 2)
        self.link(((1, 1), (2, 1)))

    def test_a_replay_is_watched_and_shared_from_a_folder_with_any_name(self):
        self.open("A A B B C C", env={"XDG_DATA_HOME": str(self.app.home / os.fsdecode(b"caf\xe9"))})
        self.click(*((column, 1) for column in range(1, 7)))
        self.app.find("label", WON)
        self.open("A A")
        self.app.activate("records")
        self.app.wait_for_dialog("Records")
        self.app.find("list item")
        self.app.key("Return")
        self.app.find("button", "Watch")
        self.app.key("Tab", "Tab", "Return")  # Past the result, to Watch.
        self.app.find("button", "Play from Here")

        self.app.key("ctrl+s")
        self.assertIn("moves: 3\n", self.save_as())
        self.app.activate("copy-code")
        self.app.activate("paste-code")
        self.expect_gauge("Pairs", 3)

    def test_codes_and_files(self):
        self.app.start("--code", (FIXTURES / "link-1.code").read_text())
        self.expect_gauge("Pairs", 4)
        faces = self.faces()
        self.app.menu("This Game", "Copy Board Code")
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 42)
        self.app.key("ctrl+v")
        self.wait_equal(self.faces, faces)

        result = self.app.launch_again("--code", "LLK1-ABC")
        self.assertEqual((result.returncode, result.stderr), (2, "Part of the code is missing\n"))
        self.assertEqual(len(self.app.root.children), 1, "A second launch opens no second window")

        self.app.launch_again(FIXTURES / "link-1.llk")
        self.expect_gauge("Pairs", 3)
        self.app.key("ctrl+s")
        self.assertIn("moves: 2\n", self.save_as())
