"""The level editor, packs, and the way from the Journey to the Trail."""

import re

from harness import cli, wait_for
from link_play import LinkTest, parse_pairs

DATA = ".local/share/lianliankan"


class Levels(LinkTest):
    def drag(self, start, end):
        self.app.press(self.at(start))
        self.app.move(self.at(end))
        self.app.release()

    def expect_verdict(self, pattern):
        self.app.find("status", re.compile(pattern, re.M))

    def test_a_level_is_drawn_saved_and_cleared_elsewhere(self):
        self.app.start(animations=False, settings={"last-game": "link"})
        self.app.menu("Mode", "Level Editor")
        self.measure()
        for row in range(3, 7):
            self.drag((4, row), (9, row))
        self.app.click("Ice")
        self.click((5, 4))
        self.app.click("Lock")
        self.click((7, 5))
        self.expect_verdict("^Cannot Be Cleared. The locks need a key.* row 5, column 7")
        self.app.click("Test")
        self.app.find("label", re.compile("^First make it a level that can be cleared"))
        self.app.click("Key")
        self.click((4, 3))
        self.expect_verdict("^Can Be Cleared .* 24 tiles")
        self.app.menu("Easy", button="Fill")
        self.expect_verdict("^Can Be Cleared .* Careless play")
        self.assertFalse(any("Blank" in face for face in self.faces().values()))

        self.app.click("Test")
        self.expect_gauge("Pairs", 12)
        self.app.activate("watch")
        self.app.find("slider")
        self.app.key("Escape")
        self.app.click_later("Back to Editor")
        self.app.find("label", "Level Editor")
        self.app.key("ctrl+s")
        self.app.wait_for_dialog("Save in a Pack")
        wait_for(lambda: "focused" in self.app.find("text box", "Title").states, "the entry")
        self.app.type("<b>Cold</b> & %s")
        self.app.key("Return")
        self.app.click("Show Pack")
        self.app.click_later("Save Pack As…")
        gift = self.app.home / "Gift.txt"
        self.app.choose_file("Save Pack As", gift)
        self.app.find("label", "Pack saved")
        self.assertEqual(cli("link", "pack", gift), "1 winnable\n")
        text = gift.read_text()
        self.assertRegex(text, r"^# <b>Cold</b> & %s\n(.*\n)*ice: 2 2\nlock: 4 3\nkey: 1 1\n")
        self.app.quit()

        self.app = self.desktop.app()
        self.addCleanup(self.app.finish)
        self.app.start(self.app.write("Gift.txt", text), animations=False)
        self.app.find("label", "0 of 3 stars · Next: <b>Cold</b> & %s")
        self.app.click("Level 1: <b>Cold</b> & %s")
        self.measure()
        self.link(*parse_pairs("\n".join(re.findall(r"\d+ \d+ \d+ \d+", text.split("# solution:")[1]))))
        self.app.click_later("Map")
        self.app.find("label", "3 of 3 stars")
        self.app.menu("Edit a Level", "Level 1: <b>Cold</b> & %s", button="Packs and More")
        self.expect_verdict("^Can Be Cleared .* 24 tiles")
        self.app.key("ctrl+s")
        self.app.find("button", "Replace")
        self.app.find("label", re.compile("^This replaces the old level"))

    def test_an_edited_level_goes_back_to_its_place(self):
        pack = self.app.home / DATA / "packs/Gift.txt"
        self.app.start(self.app.write("Gift.txt", "1 1\n---\n. a a .\n. b b .\n"), animations=False)
        self.app.menu("Edit a Level", "Level 2", button="Packs and More")
        self.expect_verdict("^Can Be Cleared .* 4 tiles")
        for tiles, row in ((6, 1), (8, 2)):
            self.measure()
            self.click((1, row), (4, row))
            self.expect_verdict(f"^Can Be Cleared .* {tiles} tiles")
            before = pack.read_text()
            self.app.key("ctrl+s")
            self.app.click_later("Replace")
            self.wait_equal(lambda before=before: pack.read_text() != before, True)
            self.assertEqual(pack.read_text().count("---"), 1)
            self.assertTrue(pack.read_text().startswith("1 1\n---\n"))
            self.expect_verdict("^Saved as level 2 ")
            self.app.present()

    def test_an_edit_goes_back_to_its_pack_after_a_restart(self):
        title = "A title of sixty characters, which is the most that counts.."
        self.app.start(self.app.write("Gift.txt", f"1 1\n---\n# {title}\na b b a\n"), animations=False)
        self.app.find("button", f"Level 2: {title}")
        self.app.activate("edit-level", 2)
        self.expect_verdict("^Can Be Cleared .* 4 tiles")
        self.app.restart(animations=False)
        self.app.activate("enter", "editor")
        self.expect_verdict("^Can Be Cleared .* 4 tiles")
        self.app.key("ctrl+s")
        self.app.wait_for_dialog("Save in a Pack")
        wait_for(lambda: "focused" in self.app.find("text box", "Title").states, "the entry")
        self.app.key("Return")
        self.app.click_later("Replace")
        self.expect_verdict("^Saved as level 2 of “Gift”")
        self.assertIn(title, (self.app.home / DATA / "packs/Gift.txt").read_text())

    def test_the_keys_draw_and_a_kill_loses_nothing(self):
        self.app.start(animations=False)
        self.app.activate("enter", "editor")
        self.measure()
        self.app.xdotool("keydown", "space", "key", "Right", "Right", "keyup", "space")
        self.expect_verdict("Cannot Be Cleared. One tile is left over.* row 1, column 3")
        self.app.key("3", "space", "ctrl+z", "Delete")
        self.expect_verdict("Can Be Cleared .* 2 tiles")
        draft = self.app.home / DATA / "editor/draft.ini"
        wait_for(lambda: "cells=3600;3600;0;" in draft.read_text(), "the draft to be saved")
        self.app.kill()
        self.app.start(animations=False)
        self.app.activate("enter", "editor")
        self.wait_equal(self.tiles, {(1, 1), (2, 1)})

    def test_the_menu_leads_to_the_furthest_stretch(self):
        journey, trail = ("".join(f"{level}=1;60000;\n" for level in levels)
                          for levels in (range(1, 101), range(101, 135)))
        self.app.write(f"{DATA}/progress/progress.ini",
                       f"[progress]\nversion=1\n[link journey]\n{journey}[link trail]\n{trail}[end]\n")
        self.app.start(animations=False, settings={"last-game": "link"})
        self.app.activate("level", "103")
        self.app.find("label", re.compile("^Level 103 · "))
        self.app.activate("map")
        self.app.find("button", "Level 110")
        self.app.menu("Trail", button="Packs and More")
        self.app.find("button", "Level 135")

    def test_level_100_leads_through_the_finale_to_the_trail(self):
        cleared = "".join(f"{level}=1;60000;\n" for level in range(1, 100))
        progress = self.app.write(f"{DATA}/progress/progress.ini",
                                  f"[progress]\nversion=1\n[link journey]\n{cleared}[end]\n")
        solution = self.app.home / "solution.txt"
        self.app.start(animations=False, settings={"last-game": "link"})
        self.app.click("Journey")
        self.app.click("Play Level 100")
        for level, way_on in ((100, "See the Finale"), (101, "Next Level")):
            cli("link", "journey", level, "--solution", solution)
            self.app.find("label", re.compile(f"^Level {level} · "))
            self.measure()
            self.link(*parse_pairs(solution.read_text()))
            self.app.click_later(way_on)
            if level == 100:
                self.app.click_later(self.app.find("button", re.compile("Trail")))
        self.app.find("label", re.compile("^Level 102 · "))
        wait_for(lambda: "[link trail]\n101=3;" in progress.read_text(), "the stars to be saved")
