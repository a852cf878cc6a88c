"""The real window starts, says what is wrong and loses nothing, whatever has become of its files."""

import hashlib
import os
import re
import shutil
import stat
from collections import Counter

import damage
from harness import wait_for
from harness.app import WARNING
from link_play import WON, LinkTest

COLORS = ("red", "green", "blue", "yellow", "purple", "orange")
# Root may read and write anywhere, unless it gives that up.
AS_A_USER = ("setpriv", "--bounding-set=-dac_override,-dac_read_search") if os.geteuid() == 0 else ()
ONLY_COPIES = ("saves/link.llk", "saves/mines.llk", "saves/blocks.llk", "records/link.tsv",
               "progress/progress.ini", "progress/progress-spare.ini", "layouts/gate.txt",
               "themes/Dots/red.png")


def digest(path):
    with path.open("rb") as file:
        return path.stat().st_size, hashlib.sha256(file.read(1 << 16)).digest()


class DamagedFiles(LinkTest):
    sound_home = None

    def setUp(self):
        super().setUp()
        self.data = self.app.home / damage.DATA
        if DamagedFiles.sound_home:
            shutil.copytree(DamagedFiles.sound_home, self.app.home, dirs_exist_ok=True)
        else:
            self.fill_home()
            DamagedFiles.sound_home = shutil.copytree(self.app.home, self.desktop.folder / "sound-home")

    def fill_home(self):
        """The game adds what has no fixture: settings, a replay, a game given up, and prepared faces."""
        damage.stored_files(self.app.home)
        (theme := self.data / "themes/Dots").mkdir(parents=True)
        for color in COLORS:
            self.desktop.run("convert", "-size", "1100x40", f"gradient:{color}-white", theme / f"{color}.png")
        self.open("A A B B", settings={"link/theme": "own:Dots", "link/layout": "gate.txt"})
        wait_for(lambda: set(self.faces().values()) <= set(COLORS), "the own theme")
        self.link(((1, 1), (2, 1)), ((3, 1), (4, 1)))
        self.open("A A B B")
        self.link(((1, 1), (2, 1)))
        self.app.quit()

    def files(self):
        return [path for folder in (self.data, self.app.home / ".cache/lianliankan")
                for path in folder.rglob("*") if path.is_file()]

    def news(self, text):
        return self.app.find("alert", re.compile(text, re.S)).name

    def win(self):
        self.open("A A B B")
        self.click((1, 1), (2, 1), (3, 1), (4, 1))
        self.app.find("label", WON)

    def check(self, way):
        settings = shutil.copytree(self.app.home / ".config", self.app.home / "other/.config")
        for path in self.files():
            way(path)
        damaged = {name: digest(self.data / name) for name in ONLY_COPIES}

        self.app.start()
        self.assertIn("start without them", self.news("link-unreadable-1.llk"))
        self.app.find("label", "Your stars and other progress could not be read, so you start without them. "
                               "A saved game could not be resumed.")
        self.news("mines-unreadable-1.llk.*blocks-unreadable-1.llk")
        self.app.activate("new-game")
        self.app.find("grid")
        self.win()
        self.app.quit()

        kept = Counter(digest(path) for path in self.files() if path.name != ".utf-8")
        if way is damage.cut_short:
            del damaged["records/link.tsv"]  # It is added to.
        self.assertEqual(Counter(damaged.values()) - kept, Counter())
        self.assertNotRegex(self.app.output, WARNING)
        self.assertIn("\twon\t", max(self.data.glob("records/link*.tsv"), key=os.path.getmtime).read_text())

        # GLib reads the settings, and may warn of them.
        way(settings.parent / damage.SETTINGS)
        self.app.start(env={"XDG_CONFIG_HOME": str(settings)})
        self.win()
        self.app.quit()
        (self.app.home / "output.log").write_text("")

    def test_empty(self):
        self.check(damage.empty)

    def test_cut_short(self):
        self.check(damage.cut_short)

    def test_garbage(self):
        self.check(damage.garbage)

    def test_newer(self):
        self.check(damage.newer)

    def test_oversized(self):
        self.check(damage.oversized)

    def test_read_only(self):
        damage.newer(self.data / "progress/progress.ini")
        before = {path: digest(path) for path in self.files()}
        for path in [self.data, *self.data.rglob("*"), *(self.app.home / ".cache").rglob("*")]:
            mode = stat.S_IMODE(path.stat().st_mode)
            path.chmod(mode & 0o555)
            self.addCleanup(path.chmod, mode)

        self.app.start(wrapper=AS_A_USER)
        self.news("spare copy.*newer version")
        self.win()
        self.news("^Games cannot be saved")
        self.app.key("ctrl+q")
        self.app.click("Quit Anyway")
        self.app.wait_for_exit()
        self.assertEqual({path: digest(path) for path in self.files()}, before)

    def test_folders_that_cannot_be_opened(self):
        (self.data / ".utf-8").unlink()
        for name in ("progress", "layouts"):
            (self.data / name).chmod(0)
            self.addCleanup((self.data / name).chmod, 0o700)
        self.app.start(wrapper=AS_A_USER)
        self.news("cannot be read.*progress.*Permission denied")
        self.assertFalse((self.data / ".utf-8").exists(), "The layouts have yet to be converted")

    def test_the_spare_stands_in_and_the_message_stays_until_it_is_closed(self):
        progress = self.data / "progress/progress.ini"
        sound = progress.read_text()
        damage.empty(progress)
        self.app.start()
        self.news("spare copy is used")
        self.assertIn("6 stars", self.app.find("button", "Journey").description)
        self.wait_equal(lambda: progress.exists() and progress.read_text(), sound)

        self.app.activate("game", "mines")
        self.app.find("label", "Click anywhere to start")
        self.app.click(self.app.find("alert", re.compile("spare copy")).find_all("button", "Close")[0])
        wait_for(lambda: not self.app.find_all("alert", re.compile("spare copy")), "the message to close")
        self.app.activate("home")
        self.app.find("button", "Journey")
        self.assertEqual(self.app.find_all("alert", re.compile("spare copy")), [])

    def test_a_layout_in_an_old_encoding_is_converted(self):
        (self.data / ".utf-8").unlink()
        (self.data / damage.LAYOUT).write_text("门门门门\n门..门\n", encoding="gb2312")
        self.app.start()
        self.news("^Converted to UTF-8: gate.txt")
        self.app.activate("new-game")
        self.expect_gauge("Pairs", 3)
