"""What Orca says of each dialog and menu, to a player who uses only the keyboard."""

import re
import shutil
from pathlib import Path

from harness import Clock, SpeechTest

NOISE = re.compile(r"\b(Gtk|Adw|Llk)[A-Z]|^blank\.?$|\(None\)")
ON, OFF = "(on switch|check box checked)", "(off switch|check box not checked)"


class Dialogs(SpeechTest):
    def setUp(self):
        super().setUp()
        beginning = self.orca.mark()
        self.addCleanup(lambda: self.assertEqual(list(filter(NOISE.search, self.orca.spoken(beginning))), []))

    def open(self, env=None, **settings):
        self.start(self.app.write("board.txt", "A A\n"), animations=False, settings=settings, env=env)

    def expect(self, *patterns):
        """Each is a regular expression, spoken since the mark."""
        for pattern in patterns:
            self.orca.wait(re.compile(pattern))
        self.catch_up()

    def hear(self, keys, *patterns):
        self.press(*keys.split(), until=re.compile(patterns[0]))
        self.expect(*patterns[1:])

    def show(self, action, *patterns, value=None):
        """Keys reach a new window only once it has the keyboard."""
        self.orca.mark()
        self.app.activate(action, value)
        self.app.wait_for_dialog(patterns[0])
        self.expect(*patterns)

    def close(self):
        self.hear("Escape", "row 1, column|Paused|Click anywhere|Result")
        self.app.present()

    def test_the_warning_and_the_question_about_unsaved_games(self):
        self.app.write(".local/share/lianliankan", "a file in the folder's place")
        self.open()
        self.expect("Games cannot be saved")
        self.hear("ctrl+q", "Quit Without Saving", "would be lost", "the game in progress", "Cancel")

    def test_rules_about_and_menus(self):
        self.open()
        self.hear("F1", "How to Play", "Linking", "Click two equal tiles.*Clear every tile to win")
        self.app.wait_for_dialog("How to Play")
        self.hear("Tab", "Finding Pairs", "Right-click a tile.*linked now")
        self.hear("Down", "Playing by Ear")
        self.hear("Down", "Movement", "show which way")
        self.hear("Down", "Obstacles")
        self.hear("Down", "Getting Stuck", "Every board can be cleared")
        self.close()

        self.hear("F10", "New Game")
        self.hear("Up", "About Lianliankan")
        self.hear("Return", "About Lianliankan dialog", r"\d\.\d+\.\d", "Link matching tiles")
        self.close()
        self.hear("F10", "New Game")
        self.hear("Up Up Up", "Preferences")
        self.hear("Return", "Preferences", "Sound")
        self.app.wait_for_dialog("Preferences")
        self.close()

    def test_the_keys_and_numbers_of_blocks(self):
        self.open()
        self.app.activate("game", "blocks")
        self.show("shortcuts", "Keyboard Shortcuts", "Click a row")
        self.hear("Tab", "Reset")
        self.hear("Tab", "Move left, Left")
        self.hear("Return", "Move left, Press a key")
        self.hear("j", "Move left, J")
        self.hear("End", r"^[\w ]+, \w")
        self.hear("Tab", r"Home, Alt\+Home")
        self.close()

        self.show("preferences", "Preferences")
        self.hear("Tab " * 7, "Next Pieces Shown, 5")
        self.hear("Tab", "Next Pieces Shown.*5")
        self.hear("Down", "^4$")

    def test_preferences(self):
        self.open(**{"player-name": "Ann"})
        self.show("preferences", "Preferences", f"Sound {OFF}")
        self.hear("Tab", f"Music {OFF}")  # With no sound there is no volume.
        self.hear("Tab", "Background.*Green Felt")
        self.hear("Return", "Green Felt")
        self.hear("Down", "Ocean")
        self.hear("Return", "Background.*Ocean")
        self.hear("shift+Tab shift+Tab", "Sound")
        self.hear("space", "^(on|checked)$")
        self.hear("Down", "Volume, 100")
        self.hear("Tab", "Volume.* slider 100")
        self.hear("Left", "^95$")
        self.wait_equal(lambda: self.app.setting("volume"), 95)
        self.hear("Tab", f"Music {OFF}")
        self.hear("space", "^(on|checked)$")
        self.hear("Tab Tab", "Music Volume.* slider 85")
        self.hear("Right", "^90$")
        self.hear("Tab Tab", "Animation Speed.*Normal")
        self.hear("Tab", f"Show the Clock {ON}")
        self.hear("Tab", f"Open on Your Board {OFF}")
        self.hear("Tab Tab", f"Corner Numerals {OFF}")
        self.hear("Tab", f"Warn After a Mistake {OFF}", "Says when")
        self.hear("Tab Tab", "Your Name", "Ann")

    def test_custom_board_and_choosers(self):
        layout = self.app.write(".local/share/lianliankan/layouts/odd.txt", "XXX\n")
        self.open()
        self.show("difficulty", "Custom Board", "Width.* 18", value="custom")
        self.hear("Up", "^19$")
        self.hear("Tab", "Height.* 8")
        self.hear("Up", "^9$", "must be even")
        self.close()

        self.show("choose", "Layout", "Rectangle", "odd.txt: .*even number", value="layout")
        self.hear("Right", "Heart")
        self.hear("End Tab", "Open Folder", "Draw one in a text file")
        shutil.rmtree(layout.parent)
        layout.parent.touch()
        self.hear("Return", "Cannot open the folder")
        self.close()
        self.show("choose", "Practice a Stage", "1", value="stage")

    def test_records(self):
        self.open(**{"player-name": "Ann"})
        for _ in range(6):
            self.app.activate("restart")
            self.app.key("Home", "space", "Right", "space")
            self.wait_equal(lambda: self.app.enabled("pause"), False)
            self.catch_up()
        self.show("records", "Records", r"Board File, \d:\d\d\.\d, Ann, With help, 6 games")
        self.hear("Return", "Played: 6, Win Rate: 100%, Streak: 6")
        self.hear("Tab", r"A chart of results, from \d+:\d\d")
        self.hear("Tab", "Best Results", r"^1, \d+:\d\d\.\d, Ann, \w+ \d+, \d{4}")
        self.hear("Tab", "Watch")
        self.hear("Tab", r"^2, \d+:\d\d")
        self.hear("Tab " * 8, "Show All")
        self.hear("Return", r"^\d+:\d\d\.\d, Ann")
        self.hear("Down", r"^\d+:\d\d\.\d, Ann")
        self.close()

        self.show("records", "Records", "Board File")
        self.hear("Return", "Played")
        self.hear("shift+Tab", "Clear")
        self.hear("Return", "Clear All Records", "deleted for good", "Cancel")
        self.hear("shift+Tab", "Clear Records")
        self.hear("Return", "No Records Yet.*Finish a game")

    def test_home_the_calendar_and_free_play(self):
        self.open(Clock(self.app, "2027-01-01 12:00").env)
        self.hear("alt+Home", "Continue", "Lianliankan · Board File")
        self.hear("Tab", "Journey", "100 levels")
        self.hear("Tab", "Daily Board", "Not done yet")
        self.hear("Return", r"\d+/\d+/\d+", "Not done yet")
        self.hear("Up", r"\d+/\d+/\d+", "You can still play it")
        self.hear("Tab", "Easy")
        self.hear("Tab", "Play")
        self.hear("Escape", "Continue")
        self.hear("Tab Tab Tab Tab", "Free Play")
        self.hear("Return", "Free Play", "Easy")
        self.app.wait_for_dialog("Free Play")
        self.hear("Right", "Normal")
        self.hear("Tab", "Movement: Still", "collapsed")
        self.hear("space", "expanded")
        self.hear("Tab", "Still")
        self.hear("Right", "Down")
        self.hear("shift+Tab", "Movement: Down")
        self.hear("Tab", "Down")
        self.hear("Return", r"Pairs: \d\d")

    def test_a_new_theme(self):
        self.open(**{"link/theme": "animals"})
        self.show("choose", "Tile Theme", "Animals", value="theme")
        self.hear("End Tab", "New Theme from Pictures")
        self.hear("Return", "Add Pictures", "Drop photos")
        self.hear("shift+Tab", "Name of the Theme", "My Pictures")

    def test_cropping_a_picture(self):
        shutil.copytree(Path(__file__).resolve().parents[1] / "pictures/tall-tiles",
                        self.app.home / ".local/share/lianliankan/themes/Cards")
        self.open(**{"link/theme": "animals"})
        self.show("choose", "Tile Theme", "Animals", value="theme")
        self.hear("End", "Cards")
        self.hear("Tab", "New Theme from Pictures")
        self.hear("Tab", "Edit")
        self.hear("Return", "6 pictures")
        self.hear("Tab", "suit-1", "Enter opens the picture")
        self.hear("Return", "Plus and minus zoom")
        self.hear("plus", "0 to 100 percent from the left, and 5 to 95 percent from the top")
        self.hear("Up", "0 to 91 percent from the top")
        self.hear("Tab", "Zoom")
        self.hear("Right", "120")
        self.hear("Escape", "suit-1")
        self.hear("Delete", "Add at least 1 more picture")

    def test_damaged_stars(self):
        self.app.write(".local/share/lianliankan/progress/progress.ini", "nonsense\n")
        self.open()
        self.expect("you start without them")

    def test_damaged_records(self):
        self.app.write(".local/share/lianliankan/records/link.tsv", "nonsense\n")
        self.open()
        self.show("records", "Records", "“link.tsv” could not be read")
        self.hear("Tab", "No Records Yet")

    def test_choices_in_menus(self):
        self.start(animations=False, settings={"link/difficulty": "beginner"})
        self.hear("space", "row 1, column 1")
        self.hear("F10", "New Game")
        self.hear("Down " * 3, "Difficulty")
        self.hear("Right", "Difficulty")
        self.hear("Down", r"Beginner(?!.*not).* (checked|selected)")
        self.hear("Down", "Easy")
        self.close()

        self.orca.mark()
        window = self.app.rect
        self.app.click((window.center[0], window.y + 25))  # The title, with the sizes and the games.
        self.expect("Beginner")
        self.hear("Down " * 5, "Lianliankan")
        self.hear("Down", "Mines")

    def test_the_editor_and_a_pack(self):
        self.open()
        self.orca.mark()
        self.app.activate("enter", "editor")
        self.expect("Empty, row 1, column 1", "No Tiles Yet")
        self.hear("space", "^Blank tile, row 1, column 1", "Cannot Be Cleared. One tile is left over")
        self.hear("Right", "Empty, row 1, column 2")
        self.hear("2", "Picture")
        self.hear("2", "Cat")
        self.hear("Right", "Panda")
        self.hear("Return", "Empty, row 1, column 2")
        self.hear("space", "Panda, set by hand, row 1, column 2", "Can Be Cleared")
        self.hear("Tab", "New", "Starts another level")
        self.hear("Tab Tab", "Size")
        self.hear("Return", "Width", "14")
        self.hear("Escape", "Size")
        self.hear("ctrl+s", "Save in a Pack", "Title")
        self.app.wait_for_dialog("Save in a Pack")
        self.hear("Return", "Saved as level 1")
        self.orca.mark()
        self.app.activate("open-path", str(self.app.write("Gift.txt", "A B\nB A\n---\n# Easy One\nA A\n")))
        self.expect("Level 1. is left out. No order of moves", "Level 2: Easy One")
