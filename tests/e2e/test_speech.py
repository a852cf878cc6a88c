"""Playing by ear: nothing here looks at the window, only at what Orca says."""

import re

from damage import FIXTURES
from harness import wait_for
from harness.orca import SpeechTest
from harness.sound import SoundServer, sounds

BLOCKS = ("lianliankan 1\ngame blocks\norigin fresh\n"
          "option difficulty easy\noption mode marathon\ndeal 0 69\nend\n")
FRIEND = ("lianliankan 1\ngame link\norigin fresh\ndeal 8 1 0 1 2 2 3 3 4 4 5 5\n2000 link 1 1 2 1\n"
          "70000 link 3 1 4 1\n80000 link 5 1 6 1\n90000 link 7 1 8 1\nend\n")
PLACE = re.compile(r"(.*), row (\d+), column (\d+)")
OPENED = re.compile(r"Opened (\d+) cell")
SIDES = {"above left": (-1, -1), "above": (0, -1), "above right": (1, -1), "left": (-1, 0), "right": (1, 0),
         "below left": (-1, 1), "below": (0, 1), "below right": (1, 1)}


def arrows(across, down):
    return ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down


class ByEar(SpeechTest):
    server = None

    def open(self, game, text, with_sound=False):
        options = {}
        if with_sound:
            self.server = self.enterContext(SoundServer(self.desktop))
            self.server.start()
            options = {"settings": {"sound": True}, "env": self.server.env}
        self.start("--game", game, self.app.write("game.txt", text.replace(" / ", "\n") + "\n"), **options)
        self.orca.wait(re.compile(r"\d high|Next: "))

    def expect_sound(self, name):
        """It begins what was played since the last call."""
        self.assertEqual(wait_for(self.server.heard, "a sound")[0].split("-")[0], name)
        self.server.forget()

    def hear(self, *keys, until):
        """The text must be spoken once, and not be cut off."""
        said = self.press(*keys, until=until)
        pattern = until if isinstance(until, re.Pattern) else re.escape(until)
        self.assertEqual(sum(len(re.findall(pattern, text)) for text in self.orca.spoken()), 1,
                         self.orca.spoken())
        self.assertIn(said, self.orca.heard())
        self.assertNotRegex(" ".join(self.orca.spoken()), "Gtk|Llk|Adw|not selected")
        return said


class Lianliankan(ByEar):
    def test_marks_are_named_and_heard(self):
        self.open("link", "ice: 3 1 / lock: 4 1 / key: 1 1 / fuse: 5 1 3 / A A B B C C")
        self.hear("Right", "Right", until=" in ice, row 1, column 3")
        self.hear("space", until="Ice melts when a tile beside it is linked")
        self.hear("Right", until=", locked, row 1, column 4")
        self.hear("Right", until=", fuse 3, row 1, column 5")
        self.hear("Left", "Left", "Left", "Left", until=" with key, row 1, column 1")
        self.hear("space", until="Selected ")
        self.assertRegex(self.hear("Right", "space", until="Linked "), "ice melts.*locks are open")

    def test_the_coach_names_its_tiles(self):
        self.open("link", "A A / A B / B A")
        self.hear("space", "Right", "space", until="Stuck: no pair can be linked")
        self.app.activate("why")
        self.assertRegex(self.orca.wait("Link the starred"),
                         r"(?s)“\w+” pair.*starred pair: \w+, row 1, column 1.*"
                         r"crossed pair: .*Ringed: .*Press Enter")
        self.hear("Return", until="Hint: ")

    def test_the_lead_of_a_race_is_heard(self):
        self.open("link", "A A")
        self.app.launch_again(self.app.write("friend.llk", FRIEND))
        self.app.activate("race-replay")
        self.orca.wait("Your Friend takes the lead")
        self.hear("i", until="You: 0 of 4. Your Friend: 1.")
        self.hear("space", "Right", "space", until="3 pairs left")
        self.press("Right", "space", "Right", "space", until="You take the lead")

    def test_a_level_is_chosen_on_the_map(self):
        self.open("link", "A A")
        self.orca.mark()
        self.app.activate("enter", "journey")
        self.orca.wait(re.compile("^Level 1"))
        self.hear("Tab", until="Level 2")
        self.hear("Return", until="row 1, column")

    def test_a_whole_game_is_won_with_no_help_and_with_sound(self):
        self.open("link", "A B A / C B C / D . D", with_sound=True)

        for n_left in (3, 2, 1, 0):
            face = self.hear("space", until="Selected ").removeprefix("Selected ").rstrip(".")
            self.expect_sound("select")
            self.hear("n", until=f"{face}, row")
            if n_left > 0:
                self.assertIn(f"{n_left} pair", self.hear("space", until=f"Linked {face}"))
                self.expect_sound("link")
                self.hear("n", until=re.compile(r"^(?!Empty).*, row"))
        result = self.press("space", until="Board Cleared!")
        self.orca.wait(f"Linked {face}")
        self.assertRegex(result, r"Time: \d+:\d\d")
        self.assertEqual(sum("Time: " in text for text in self.orca.spoken()), 1)
        wait_for(lambda: sum(map(bool, self.server.samples())) > 0.9 * len(sounds()["win"]), "the fanfare")

    def test_refusals_hints_undo_and_shuffles(self):
        self.open("link", "A B C A / C B A A / D D . .")
        self.hear("r", until=re.compile(r"^Row 1: (\w+), \w+, \w+, \1$"))
        self.hear("c", until=re.compile(r"^Column 1: \w+, \w+, \w+$"))
        self.hear("Left", until="Edge of the board")
        self.hear("Left", until="Edge of the board")
        self.hear("i", until=re.compile(r"Pairs: 5\. Linkable: \d+\. Time: [\d:]+\. 4 wide, 3 high\."))
        self.hear("Right", "Right", until="row 1, column 3")
        self.hear("space", until="Selected ")
        self.hear("n", until="row 2, column 1")
        self.hear("space", until="That link needs 3 turns")
        self.hear("m", until="cannot be linked yet")
        self.hear("Escape", until="Nothing is selected")

        partner = re.findall(r"with (row \d, column \d)", self.hear("h", until="Hint: "))[0]
        self.hear("space", until="Selected ")
        self.hear("n", until=partner)
        self.hear("space", until="Linked ")
        self.hear("ctrl+z", until="Move undone")
        self.hear("s", until="Tiles shuffled")

    def test_a_long_search_for_a_hint(self):
        self.open("link", (FIXTURES / "link-1-large.llk").read_text())
        self.hear("h", until="cannot tell which pair is safe")
        self.assertIn("Thinking", " ".join(self.orca.spoken()))

    def test_jumping_matching_and_getting_stuck(self):
        self.open("link", "C . . C / . A B . / . B A . / * * * *")
        self.hear("ctrl+Right", until="row 1, column 4")
        self.hear("m", until="row 1, column 1")
        self.assertIn("Stuck: no pair can be linked", self.hear("space", until="Linked "))
        self.hear("ctrl+Right", until="Empty up to the edge")

    def test_the_first_screen_a_pause_and_a_return_from_a_dialog(self):
        self.start()
        self.press("Tab", until="Mines")
        self.hear("shift+Tab", until="Link two equal tiles")

        # Tab goes all the way round.
        self.press("shift+Tab", until="Main Menu")
        self.hear("Tab", until="Link two equal tiles")
        self.hear("Return", until="12 wide, 7 high")
        self.hear("p", until="Click anywhere to resume")
        self.hear("p", until="Pairs: 42")
        self.press("F1", until="How to Play")
        self.press("Escape", until="Paused")
        self.press("Return", until="row 1, column 1")
        self.hear("r", until="Row 1: ")


class Mines(ByEar):
    def read_neighbors(self):
        said = self.hear("a", until=re.compile(r"^\w+: (?:above|below|left|right)"))
        return {face: [SIDES[side] for side in sides.split(", ")]
                for face, sides in re.findall(r"(\w+): ([a-z, ]+)\.", said)}

    def test_a_whole_game_is_won_with_no_help(self):
        self.open("mines", "..... / ..... / ...*. / ..... / ....*")
        n_safe = 23 - int(OPENED.search(self.hear("space", until=OPENED))[1])
        for _ in range(40):
            number = int(PLACE.match(self.hear("n", until=PLACE))[1])
            around = self.read_neighbors()
            covered, flagged = around["Covered"], around.get("Flagged", [])
            if len(flagged) == number and len(covered) == n_safe:
                break
            if len(flagged) == number:
                n_safe -= int(OPENED.search(self.hear("space", until=OPENED))[1])
            elif len(covered) + len(flagged) == number:
                self.press(*arrows(*covered[0]), "f", until=re.compile(r"Flagged\. \d mines? left"))
        self.press("space", until="Board Cleared!")
        self.orca.wait(OPENED)

    def test_cells_flags_refusals_a_hint_and_a_loss(self):
        self.open("mines", ".*... / ..... / ..*..", with_sound=True)
        self.hear("space", until="Opened: 1")
        self.expect_sound("open")
        self.hear("space", until="This 1 has 0 flags around it")
        self.expect_sound("refuse")
        self.hear("f", until="That cell is already open")
        self.expect_sound("refuse")
        self.hear("r", until="Row 1: 1, Covered 4 times")
        self.hear("Right", until="Covered, row 1, column 2")
        self.hear("f", until="Flagged. 1 mine left")
        self.expect_sound("flag")
        self.hear("space", until="Remove its flag")
        self.expect_sound("refuse")
        self.hear("f", until="Unmarked")
        self.expect_sound("unflag")
        self.hear("i", until="14 cells are covered")
        self.hear("space", until="You Hit a Mine")
        wait_for(self.server.peak, "the boom")
        self.server.forget()
        self.assert_spoken_once("you had to guess", "ctrl+z", until="Move undone")
        self.expect_sound("undo")
        self.hear("h", until="is the best guess")
        self.expect_sound("hint")


class Blocks(ByEar):
    def test_pieces_columns_and_a_clear(self):
        self.open("blocks", BLOCKS)
        self.app.wait_for_go()
        self.hear("i", until="I piece, columns 4 to 7. Next: J piece")
        self.hear("Left", until="columns 3 to 6")
        self.hear("Left", "Left", until="columns 1 to 4")
        self.hear("space", until="J piece, columns 4 to 6")
        self.hear("Right", until="columns 5 to 7")
        self.hear("space", until="L piece, columns 4 to 6")
        self.hear(*["Right"] * 4, until="columns 8 to 10")
        self.hear("space", until="1 Line")
        self.hear("i", until=re.compile(r"Score: \d+\. Time"))

    def test_zen_is_played_by_ear(self):
        self.open("blocks", BLOCKS.replace("marathon", "zen"))
        self.app.wait_for_go()
        self.hear("l", until="Lands at heights 1, 1, 1, 1")
        self.hear("space", until="J piece, columns 4 to 6")
        self.hear("h", until="Heights: 0, 0, 0, 1, 1, 1, 1, 0, 0, 0")
        self.hear("Left", until="Covers 1 gap")
        self.hear("Left", "Left", "space", until="L piece")
        self.hear(*["Right"] * 4, until="Clears 1 line")
        self.hear("ctrl+z", until="J piece, columns 4 to 6")
