"""Each kind of write meets a disk that is really full: a small one, which only the game can see."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

import damage
from harness import cli, wait_for
from link_play import WON, LinkTest

UNSHARE = ("unshare", "--mount", *(() if os.geteuid() == 0 else ("--map-current-user", "--keep-caps")))
MOUNT = 'mount -t tmpfs -o size=1m disk "$0" && cp -r "$1/." "$0" && shift && exec "$@"'
WARNING = re.compile("^Games cannot be saved")


class FullDisk(LinkTest):
    def setUp(self):
        super().setUp()
        self.disk = self.app.home / damage.DATA
        self.disk.mkdir(parents=True)
        damage.stored_files(self.app.home / "seed")
        seed = self.app.write(f"seed/{damage.DATA}/old.llk", "an earlier game\n").parent
        wrapper = (*UNSHARE, "sh", "-c", MOUNT, self.disk, seed)
        if subprocess.run([*wrapper, "true"], capture_output=True).returncode != 0:
            self.skipTest("a disk of its own cannot be mounted here")

        self.open("A A B B C C", wrapper=wrapper)
        self.data = Path(f"/proc/{self.app.process_id}/root{self.disk}")
        self.link(((1, 1), (2, 1)))
        self.app.activate("pause")
        wait_for(lambda: "moves: 1\n" in cli("verify", self.data / "saves/link.llk"), "the save")
        self.app.activate("pause")
        with contextlib.suppress(OSError), (self.data / "filler").open("wb", buffering=0) as filler:
            for _ in range(1024):
                filler.write(bytes(4096))
        self.before = self.contents()

    def contents(self):
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def expect_nothing_lost(self):
        """A file that is being written has a name of its own."""
        now = self.contents()
        self.assertEqual({path: now.get(path) for path in self.before}, self.before)

    def test_saves_records_replays_and_stars_wait_for_room(self):
        self.app.activate("level", "7")
        wait_for(lambda: self.gauge("Pairs") != "2", "the level")
        self.measure()
        self.link(*self.winning_line()[:-1])
        self.click(*self.tiles())
        self.app.find(name=WARNING)
        self.app.key("ctrl+q")
        lost = self.app.find("label", re.compile("would be lost")).name
        for what in ("the game in progress", "results and their recordings", "Progress"):
            self.assertIn(what, lost)
        self.app.click("Cancel")
        self.expect_nothing_lost()

        (self.data / "filler").unlink()
        wait_for(lambda: not self.app.find_all(name=WARNING), "the warning to go")
        self.assertRegex((self.data / "progress/progress-spare.ini").read_text(), r"\n8=1;70500;\n7=[23];")
        self.assertEqual((self.data / "records/link.tsv").read_text().count("level=7"), 1)
        self.assertEqual(len(list(self.data.glob("replays/link/*"))), 2)

    def test_save_as_keeps_the_file_that_it_would_replace(self):
        self.app.key("ctrl+s")
        self.app.choose_file("Save Game As", self.disk / "old.llk")
        self.app.click("Replace")
        self.app.find("alert", re.compile("old.llk.*No space left"))
        self.assertEqual((self.data / "old.llk").read_text(), "an earlier game\n")

    def test_every_unsaved_game_is_rescued_at_quit(self):
        self.measure()
        self.link(((3, 1), (4, 1)))
        self.click((5, 1), (6, 1))
        self.app.find("label", WON)
        self.app.activate("game", "mines")
        self.app.launch_again(self.app.write("mines.txt", "*.*\n...\n"))
        self.app.click(self.app.cell(2, 1))
        wait_for(lambda: self.app.cell(2, 1).face != "Covered", "the cell to open")
        (folder := self.app.home / "rescued").mkdir()
        self.app.key("ctrl+q")
        self.app.click("Save to a Folder…")
        self.app.choose_file("Save Games to a Folder", self.disk)
        self.app.find("label", re.compile(r"\.llk: No space left on device$"))
        self.app.click("Save to a Folder…")
        self.app.choose_file("Save Games to a Folder", folder)
        self.app.find("label", "2 Games Saved")
        self.app.click("Quit")
        self.app.wait_for_exit()
        games = [cli("verify", path) for path in sorted(folder.iterdir())]
        self.assertEqual([re.findall(r"(?:game|moves): (.*)", game) for game in games],
                         [["link", "3"], ["mines", "1"]])
