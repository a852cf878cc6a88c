"""Races against the computer, a replay and a friend."""

import re
import sys

from harness import Clock, wait_for
from link_play import LinkTest

# Three pairs in a row, taken in the given times.
WIN = ("lianliankan 1\ngame link\norigin fresh\ndeal 6 1 0 1 2 2 3 3 4 4\n"
       "{} link 1 1 2 1\n{} link 3 1 4 1\n{} link 5 1 6 1\nend\n")
LINE = [((1, 1), (2, 1)), ((3, 1), (4, 1)), ((5, 1), (6, 1))]
# Two mines in a row of seven. The rival opens the first cells at once, and the last much later.
MINES_WIN = ("lianliankan 1\ngame mines\norigin fresh\ndeal 7 1 2\n"
             "0 open 1 1 : 2 1\n200 open 4 1\n600000 open 7 1\nend\n")
PASTE = """
import gi, os
os.environ["GTK_A11Y"] = "none"
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
Gtk.init()
loop, clipboard = GLib.MainLoop(), Gdk.Display.get_default().get_clipboard()
def read(*_):
    clipboard.read_text_async(None, lambda _, done: (print(clipboard.read_text_finish(done)), loop.quit()))
clipboard.connect("notify::formats", read)
loop.run()
"""


class Races(LinkTest):
    def wait_for_go(self):
        self.app.find("label", re.compile("^[123]$"))
        self.expect_said("Go!")
        self.measure()

    def finish(self, line):
        self.click(*(place for pair in line for place in pair))

    def lanes(self):
        return self.app.find("image", re.compile("^You: ")).name

    def test_a_race_is_resumed_and_won(self):
        self.app.start(animations=False, settings={"link/difficulty": "beginner", "last-game": "link"})
        self.app.resize(1100, 640)
        self.app.click("Play Together")
        self.app.click_later("Race the Computer")
        self.app.wait_for_dialog("Races")
        self.app.key("Return")
        self.wait_for_go()
        self.assertEqual(len(self.app.cells()), 48)
        line = self.winning_line()
        self.link(*line[:5])
        wait_for(lambda: re.match(r"You: 5 of 24. Gentle: [1-9]", self.lanes()), "the rival to move")

        self.app.restart(animations=False)
        self.app.key("Return")
        self.wait_for_go()
        self.assertRegex(self.lanes(), r"You: 5 of 24. Gentle: [1-9]")
        self.finish(line[5:])
        self.app.find("label", "You Win the Race!")
        self.app.find("label", re.compile(r" ahead of Gentle$"))
        self.app.find("label", re.compile("Against Gentle: 1 won, 0 lost"))
        self.app.click_later("Faster Rival")
        self.wait_equal(self.lanes, "You: 0 of 24. Steady: 0.")

    def test_a_race_against_a_file_is_lost_and_played_on(self):
        self.app.start(self.app.write("friend.llk", WIN.format(300, 600, 900)), animations=False)
        self.app.click("Race")
        self.app.find("label", "Your Friend has finished. You can play on.")
        self.measure()
        self.finish(LINE)
        self.app.find("label", "Second Place")
        self.app.find("label", re.compile("a shared or repeated board"))
        self.app.click_later("Rematch")
        self.wait_equal(self.lanes, "You: 0 of 3. Your Friend: 0.")

    def test_catching_up_near_the_end_is_shown(self):
        moves = "".join(f"{600000 if n == 9 else 0} link {2 * n + 1} 1 {2 * n + 2} 1\n" for n in range(10))
        kinds = " ".join(f"{n + 2} {n + 2}" for n in range(10))
        rival = f"lianliankan 1\ngame link\norigin fresh\ndeal 20 1 0 1 {kinds}\n{moves}end\n"
        self.app.start(self.app.write("friend.llk", rival), animations=False)
        self.app.activate("race-replay")
        self.expect_said("Go!")
        self.measure()
        self.click(*((n, 1) for n in range(1, 19)))
        self.app.find("label", "Neck and neck!")

    def test_a_custom_race_asks_for_its_size(self):
        self.app.start(animations=False, settings={"last-game": "link"})
        self.app.activate("enter", "race")
        self.app.wait_for_dialog("Races")
        self.app.click(self.app.find("radio", re.compile("^Custom")))
        self.app.key("Return")
        self.app.wait_for_dialog("Custom Board")
        self.app.click("18×8")
        self.app.click(self.app.find("dialog", "Custom Board").find_all("button", "Play")[0])
        self.assertRegex(self.lanes(), "^You: 0 of 72")

    def test_a_challenge_is_copied_and_pasted(self):
        self.open("A A B B C C", animations=False, settings={"player-name": "<b>Ann & %s"})
        self.link(*LINE)
        self.app.more("Challenge a Friend")
        self.expect_said("Challenge copied")
        self.assertRegex(self.desktop.run(sys.executable, "-c", PASTE),
                         r"^Race me at Lianliankan: .* Paste a Code in its menu\.\n\nLLK2-\w+$")
        self.app.key("ctrl+v")
        self.assertRegex(self.lanes(), "You: 0 of 3. <b>Ann & %s: ")
        self.app.find("label", re.compile("^Challenge · "))

    def test_the_rival_waits_out_a_pause_and_the_bar_stays_in_a_small_window(self):
        self.app.start(self.app.write("friend.llk", WIN.format(1500, 600000, 700000)), animations=False)
        self.app.resize(360, 400)
        self.app.activate("race-replay")
        self.app.activate("pause")
        self.app.find("label", "Paused")
        self.assertEqual(self.lanes(), "You: 0 of 3. Your Friend: 0.")
        self.app.key("Return")
        self.expect_said("Your Friend takes the lead")
        self.assertGreater(self.app.find("grid").rect.width, 330)

    def test_a_rival_in_mines_shows_no_board(self):
        self.app.start(self.app.write("friend.llk", MINES_WIN), animations=False)
        self.app.resize(1100, 640)
        self.app.activate("race-replay")
        self.wait_equal(self.lanes, "You: 2 of 5. Your Friend: 3.")
        self.assertEqual([grid.rect.width > 1000 for grid in self.app.find_all("grid")], [True])
        self.assertEqual(self.app.cell(4, 1).face, "Covered")
        self.measure()
        self.click((4, 1))
        self.wait_equal(self.lanes, "You: 3 of 5. Your Friend: 3.")
        self.app.activate("home")
        self.wait_equal(lambda: self.app.find("button", "Mines").description, "In progress")

    def test_a_solved_puzzle_is_not_raced(self):
        puzzle = WIN.format(300, 600, 900).replace("deal", "option mode puzzle\ndeal")
        self.app.start(self.app.write("puzzle.llk", puzzle), animations=False)
        self.app.find("button", "Next Comment")
        self.assertEqual(self.app.find_all(None, re.compile("^Race")), [])
        self.assertFalse(self.app.enabled("race-replay") or self.app.enabled("challenge"))

    def test_a_friends_replay_of_the_daily_deal_shows_it(self):
        monday = Clock(self.app, "2027-03-01 12:00")  # on which tiles do not slide
        self.app.start(animations=False, settings={"link/difficulty": "beginner"}, env=monday.env)
        self.app.activate("mode", "daily")
        self.app.find("grid")
        line = self.winning_line()
        start = re.search(r"(?s).*?\ndeal [^a-z]*?\n(?=end|\d+ clock)", self.saved_game())[0]
        moves = "".join(f"{1000 + i} link {a} {b} {c} {d}\n" for i, ((a, b), (c, d)) in enumerate(line))
        self.app.activate("open-path", str(self.app.write("friend.llk", f"{start}{moves}end\n")))
        self.app.find("button", "Next Comment")
        self.app.key("Escape")
        self.app.find("label", "Paused")
        self.app.key("Return")
        wait_for(lambda: re.search(r"(?m)^\d+ help$", self.saved_game()), "the daily deal to count as seen")

    def saved_game(self):
        path = self.app.home / ".local/share/lianliankan/saves/link.llk"
        wait_for(path.exists, "a save")
        return path.read_text(encoding="utf-8")
