"""Closing the window while Save As or the editor waits for the disk."""

import re

from harness import cli, wait_for
from harness.app import program
from link_play import LinkTest

QUESTION = re.compile("^The game is still being saved")
SLOW_DISK = {"LD_PRELOAD": program("LLK_SLOW_DISK", "tests/e2e/slow-disk.so")}


class SlowDisk(LinkTest):
    def setUp(self):
        super().setUp()
        self.open("A A B B", env=SLOW_DISK)
        self.copy = self.app.home / "slow/copy.llk"
        self.copy.parent.mkdir()
        self.app.key("ctrl+s")
        self.app.choose_file("Save Game As", self.copy)
        wait_for((self.app.home / "held").exists, "the write")
        self.app.request_quit()
        self.app.find("label", QUESTION)

    def wait_for_no_question(self):
        wait_for(lambda: not self.app.find_all("label", QUESTION), "the question to close")

    def test_the_window_closes_once_the_game_is_saved(self):
        self.app.write("succeed", "")
        self.app.wait_for_exit()
        self.assertIn("moves: 0", cli("verify", self.copy))

    def test_a_failure_is_reported(self):
        self.app.write("fail", "")
        self.app.find("alert", re.compile("copy.llk.*No space left"))
        self.wait_for_no_question()
        self.app.quit()

    def test_cancel_keeps_the_window(self):
        self.app.click_later("Cancel")
        self.wait_for_no_question()
        self.app.write("succeed", "")
        self.expect_said("Game saved")
        self.app.click_later("Resume")
        self.link(((1, 1), (2, 1)))

    def test_the_player_need_not_wait(self):
        self.app.click_later("Quit Anyway")
        self.app.wait_for_exit()
        self.assertFalse(self.copy.exists())


class SlowPack(LinkTest):
    def test_the_window_closes_once_the_level_is_saved(self):
        pack = self.app.write("slow/Gift.txt", "a a\n")
        packs = self.app.home / ".local/share/lianliankan/packs"
        packs.parent.mkdir(parents=True)
        packs.symlink_to(pack.parent)
        self.app.start(animations=False, env=SLOW_DISK)
        self.app.activate("pack", "Gift")
        self.app.menu("Edit a Level", "Level 1", button="Packs and More")
        self.app.find("status", re.compile("^Can Be Cleared", re.M))
        self.app.key("ctrl+s")
        self.app.click_later("Replace")
        wait_for((self.app.home / "held").exists, "the write")
        self.app.request_quit()
        self.app.find("label", QUESTION)
        self.app.write("succeed", "")
        self.app.wait_for_exit()
        self.assertIn("# solution:", pack.read_text())
