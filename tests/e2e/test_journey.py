"""The Journey, and the marks on its boards."""

import configparser
import re

from harness import cli, wait_for
from link_play import LinkTest, parse_pairs

PROGRESS = ".local/share/lianliankan/progress/progress.ini"


class Journey(LinkTest):
    def start(self, cleared):
        lines = "".join(f"{level}=1;60000;\n" for level in cleared)
        self.app.write(PROGRESS, f"[progress]\nversion=1\n[link journey]\n{lines}[end]\n")
        self.app.start(animations=False, settings={"last-game": "link"})

    def line(self, level):
        solution = self.app.home / "solution.txt"
        cli("link", "journey", level, "--solution", solution)
        return parse_pairs(solution.read_text())

    def stars(self):
        file = configparser.ConfigParser()
        file.read(self.app.home / PROGRESS)
        return {int(level): int(award.split(";")[0]) for level, award in file["link journey"].items()}

    def test_stars_are_earned_and_open_a_chapter(self):
        self.start(range(1, 7))
        self.app.click("Journey")
        self.app.click("Next Chapter")
        self.app.find("label", "Opens when 7 levels of chapter 1 are cleared")
        self.app.click("Previous Chapter")
        self.app.click("Play Level 7")
        self.measure()
        self.link(*self.line(7))
        self.expect_said("3 of 3 stars")
        self.app.find("label", re.compile("^A new chapter is open: Stone Garden"))
        self.wait_equal(lambda: self.stars().get(7), 3)

        self.app.restart(animations=False)
        card = self.app.find("button", "Journey")
        wait_for(lambda: card.description == "Level 8 · 9 stars", "the card to count the stars")
        self.app.activate("level", "11")
        self.app.find("label", "A line must go round a stone")

    def test_each_mark_has_a_lesson_and_a_name(self):
        self.start(range(1, 71))
        cases = [(31, "Ice", " in ice"), (51, "Locks", ", locked"), (71, "Fuses", ", fuse 5")]
        for level, lesson, face in cases:
            self.app.activate("level", str(level))
            self.app.find("label", lesson)
            self.app.key("Return")
            self.measure()
            self.assertTrue(any(name.endswith(face) for name in self.faces().values()))

    def test_a_marked_level_is_tried_again_for_more_stars(self):
        self.start(range(1, 31))
        self.app.activate("level", "31")
        self.app.find("label", "Ice")
        self.app.key("Return")
        self.measure()
        hint = self.app.find("button", "Hint")
        self.assertEqual(hint.description, "With help, this level earns only one star")
        self.assertEqual(self.app.find_all("button", "New Game"), [])
        self.app.find("button", "Try Again")
        self.app.activate("hint")
        self.expect_said("Hint")
        self.assertNotIn("star", hint.description)
        self.link(*self.line(31))
        self.wait_equal(lambda: self.stars().get(31), 1)
        self.app.click_later("Try Again")
        self.measure()
        self.link(*self.line(31))
        self.wait_equal(lambda: self.stars().get(31), 3)

    def test_the_keyboard_walks_the_map_and_a_finished_chapter_gives_a_table(self):
        self.start(range(1, 11))
        self.app.activate("enter", "journey")
        self.app.find("label", "Chapter 2: Stone Garden")
        self.app.click("Previous Chapter")
        self.app.click("Use as Background")
        self.wait_equal(lambda: self.app.setting("table"), "meadow")
        self.app.key("Tab", "Tab", "Tab", "Return")
        self.wait_equal(lambda: self.app.state("level"), "3")
        self.expect_gauge("Pairs", 6)

    def test_a_held_tile_says_what_frees_it(self):
        self.open("ice: 1 1 / ice: 3 2 / lock: 4 1 / key: 2 1 / 1 2 2 1 / 3 3 . .")
        places = [(1, 1), (2, 1), (4, 1), (3, 2)]
        self.assertEqual([re.sub(r"^\w+(?=.*[ ,])", "", self.faces()[place]) for place in places],
                         [" in ice", " with key", ", locked", "Ice"])
        plain = self.still_picture(self.rect((2, 1)))
        self.click((4, 1))
        self.expect_said("Locks open when every tile with a key is linked")
        wait_for(lambda: self.app.digest(self.rect((2, 1))) != plain, "the key to be shown")
        self.click((3, 2))
        self.expect_said("Ice melts when a tile beside it is linked")
        self.assertEqual(self.app.cells_with("selected"), [])
        self.link(((2, 1), (3, 1)))
        self.expect_said("2 cells of ice melt.")

    def test_after_a_burnt_fuse_the_way_on_is_back(self):
        self.open("fuse: 1 1 1 / 1 1 2 2", settings={"auto-shuffle": True})
        self.link(((3, 1), (4, 1)))
        self.app.find("label", "A fuse has burnt down")
        self.assertFalse(self.app.enabled("shuffle"))
        self.app.click("Undo the Mistake")
        self.expect_gauge("Pairs", 2)
