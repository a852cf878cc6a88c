"""Whole games, from the welcome to the victory."""

import re

from harness import wait_for
from harness.window import PAST_DOUBLE_CLICK_SECONDS
from link_play import WON, LinkTest


class Games(LinkTest):
    def test_a_double_click_on_the_welcome_starts_and_selects_nothing(self):
        self.app.start()
        self.app.find("label", "Click anywhere to start")
        self.assertEqual(self.app.cells(), {})
        self.app.double_click(self.app.rect.center)
        wait_for(self.tiles, "the tiles")
        self.expect_nothing_selected()
        self.assertEqual(int(self.gauge("Pairs")) * 2, len(self.tiles()))

    def test_a_deal_is_won_by_mouse_and_the_victory_waits_for_a_later_click(self):
        *line, (first, last) = self.open_deal("--level", "beginner", "--seed", 7)
        self.link(line[0])
        self.expect_clock_to_run()
        self.link(*line[1:])
        self.click(first)
        self.app.double_click(self.at(last))
        self.app.find("label", WON)
        self.expect_said(WON)
        self.assertNotEqual(self.app.find("label", re.compile(r"^\d+:\d\d\.\d$")).name, "0:00.0")

        self.app.click_later(self.app.rect.at(0.03, 0.5))
        wait_for(self.tiles, "a new deal")
        self.assertNotIn(WON, self.app.labels())
        self.expect_nothing_selected()

    def test_a_deal_whose_tiles_fall_is_won_by_mouse(self):
        for pair in self.open_deal("--size", "4x4", "--rule", "down", "--seed", 3):
            self.still_picture(self.area(4, 4))
            self.link(pair)
        self.app.find("label", WON)

    def test_a_deal_is_won_by_keyboard_alone_and_announced(self):
        line = self.open_deal("--size", "4x3", "--kinds", 3, "--seed", 5)
        cursor = (1, 1)
        for done, (first, second) in enumerate(line, 1):
            faces = self.faces()
            across, down = first[0] - cursor[0], first[1] - cursor[1]
            self.app.key(*["Right"] * across, *["Left"] * -across, *["Down"] * down, *["Up"] * -down, "space")
            self.expect_selected(first)
            if done == 1:
                self.app.key("Escape")
                self.expect_selected()
                self.app.key("Return")

            kind = [place for place in faces if faces[place] == faces[first]]
            self.app.key(*["n"] * ((kind.index(second) - kind.index(first)) % len(kind)))
            self.wait_equal(lambda: self.app.cells_with("focused"), [second])
            self.app.key("Return")
            self.expect_said(f"Linked {faces[first]}. {len(line) - done} pair" if done < len(line) else WON)
            cursor = second

        self.app.xdotool("sleep", PAST_DOUBLE_CLICK_SECONDS, "key", "space")
        wait_for(self.tiles, "a new deal")
