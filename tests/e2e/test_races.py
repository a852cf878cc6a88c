"""Races against the computer, a replay and a friend."""

import re

from harness import wait_for
from link_play import LinkTest

# Three pairs in a row, taken in the given times.
WIN = ("lianliankan 1\ngame link\norigin fresh\ndeal 6 1 0 1 2 2 3 3 4 4\n"
       "{} link 1 1 2 1\n{} link 3 1 4 1\n{} link 5 1 6 1\nend\n")
LINE = [((1, 1), (2, 1)), ((3, 1), (4, 1)), ((5, 1), (6, 1))]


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
        self.app.click("Races")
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
        self.app.find("label", re.compile("Against Gentle: 1 won, 0 lost(.|\n)*No help used"))
        self.app.click_later("Faster Rival")
        self.wait_equal(self.lanes, "You: 0 of 24. Steady: 0.")

    def test_a_race_against_a_file_is_lost_and_played_on(self):
        self.app.start(self.app.write("friend.llk", WIN.format(300, 600, 900)), animations=False)
        self.app.click("Race")
        self.app.find("label", "Your Friend has finished. You can play on.")
        self.measure()
        self.finish(LINE)
        self.app.find("label", "Second Place")
        self.app.find("label", re.compile("Ranked apart, as a challenge"))
        self.app.click_later("Rematch")
        self.wait_equal(self.lanes, "You: 0 of 3. Your Friend: 0.")

    def test_a_challenge_is_copied_and_pasted(self):
        self.open("A A B B C C", animations=False, settings={"player-name": "<b>Ann & %s"})
        self.link(*LINE)
        self.app.click_later("Challenge a Friend")
        self.expect_said("Challenge copied")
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
