"""The home screen, and the calendar."""

import re

from harness import Clock, wait_for
from link_play import LinkTest

RULE = "Link two equal tiles with a line of at most two turns"
CARDS = ["Journey", "Daily Board", "Arcade", "Free Play", "Mines", "Blocks"]


class Home(LinkTest):
    def start(self, env=None, **settings):
        self.app.start(animations=False, settings={"last-game": "link", **settings}, env=env)

    def expect_card(self, name, state):
        card = self.app.find("button", name)
        wait_for(lambda: re.search(state, card.description), f"{name} to say {state}")

    def test_only_the_first_launch_shows_the_rule(self):
        self.app.start().find("label", RULE)
        self.app.restart()
        for card in ["Play", *CARDS]:
            self.app.find("button", card)
        self.assertNotIn(RULE, self.app.labels())
        self.assertEqual([self.app.enabled(name) for name in ("hint", "save-as", "new-game")],
                         [False, False, True])
        self.app.double_click(self.app.rect.at(0.015, 0.5))
        self.expect_gauge("Pairs", 42)

    def test_continue_is_the_game_last_played(self):
        self.app.start("--game", "mines", animations=False).key("Return")
        self.app.find("grid")
        self.app.key("space")
        faces = wait_for(lambda: self.app.enabled("undo") and self.faces(), "the first cell to open")
        self.app.restart()
        self.expect_card("Continue", "^Mines · Beginner")
        self.assertEqual((self.app.cells(), self.app.state("game")), ({}, "link"))
        self.app.key("Return")
        self.wait_equal(self.faces, faces)

    def test_a_look_at_another_card_changes_neither_continue_nor_a_difficulty(self):
        self.start(**{"link/difficulty": "beginner"})
        self.app.activate("new-game")
        self.measure()
        self.link(self.winning_line()[0])
        self.app.activate("enter", "arcade")
        self.app.activate("difficulty", "hard")
        self.app.find("label", "Arcade · Hard")
        self.app.restart(animations=False)
        self.expect_card("Continue", "^Lianliankan · Beginner$")
        self.expect_card("Arcade", "Hard$")
        self.expect_card("Free Play", "Beginner$")
        self.app.click("Continue")
        self.expect_gauge("Pairs", 23)

    def test_a_preference_opens_the_game_on_the_last_board(self):
        self.start(**{"open-on-board": True, "link/difficulty": "beginner"})
        self.measure()
        self.link(self.winning_line()[0])
        self.app.restart(animations=False)
        self.expect_gauge("Pairs", 23)
        self.app.activate("mode", "arcade")
        self.app.find("label", re.compile("^Stage 1"))
        self.app.key("Return")
        self.measure()
        self.link(self.winning_line()[0])
        self.app.restart(animations=False)
        self.app.find("label", "Paused")

    def test_a_sheet_folds_all_but_the_difficulty_away(self):
        self.start(**{"link/layout": "heart"})
        self.app.click("Free Play")
        self.app.wait_for_dialog("Free Play")
        self.assertEqual(len(self.app.find_all("radio")), 6)
        self.app.find(name="Layout: Heart")
        self.app.click("Obstacles: No Obstacles")
        self.app.click("Ice")
        self.app.find(name="Obstacles: Ice")
        self.app.click(self.app.find_all("button", "Play")[-1])
        self.app.find("label", "Easy · Heart · Ice")

    def test_a_double_click_on_a_card_goes_no_further(self):
        self.start()
        self.app.double_click("Arcade")
        self.app.find("label", "Click anywhere to start")
        self.app.key("Tab")
        wait_for(lambda: "focused" in self.app.find("button", "Practice").states, "the card to stay")

    def test_every_mode_is_two_clicks_away(self):
        self.start()
        for card, button, title in [
                ("Daily Board", "Play", "^Daily Board"), ("Arcade", "Practice", "^Practice"),
                ("Arcade", "Click anywhere to start", "^Arcade"), ("Free Play", "Play", "^Easy$"),
                ("Mines", "Click anywhere to start", "^Beginner"), ("Blocks", "Sprint", "^Sprint"),
                ("Blocks", "Ultra", "^Ultra"), ("Blocks", "Classic", "^Classic"),
                ("Blocks", "Click anywhere to start", "^Marathon")]:
            with self.subTest(title):
                self.app.click(self.app.find("button", card))
                if card == "Free Play":  # the first card says Play too
                    self.app.wait_for_dialog(card)
                    button = self.app.find_all("button", button)[-1]
                self.app.click_later(button)
                self.app.find("label", re.compile(title))
                self.wait_equal(lambda: len(self.app.surfaces()), 1)
                self.app.click("Home")
                self.app.find("button", "Free Play")

    def test_actions_that_choose_a_game_work_at_home(self):
        self.start()
        for action in [("mode", "relaxed"), ("mode", "relaxed"), ("difficulty", "easy"), ("new-game",)]:
            self.app.find("button", "Arcade")
            self.app.activate(*action)
            self.expect_gauge("Pairs", 42)
            self.app.activate("home")

    def test_days_are_stamped_and_shared(self):
        today = "2027-01-01"
        clock = Clock(self.app, f"{today} 12:00")
        self.start(clock.env, **{"link/difficulty": "beginner", "animation-speed": "off"})
        self.app.click("Daily Board")
        self.app.find("label", "Today, January 1")
        self.app.key("Left", "Return")
        self.app.find("label", re.compile("Played Late$"))
        self.win_day()
        self.app.click_later("Calendar")
        self.app.find("label", "Today, January 1")
        self.app.key("Left")
        self.app.find("label", re.compile("^Won late, in"))
        self.app.key("Right", "Right", "Return")
        self.win_day()
        self.app.more("Share")
        self.app.find("alert", re.compile(rf"^Copied: 连连看 {today} Beginner \d+:\d\d \(with help\)$"))
        self.app.click("Home")
        self.expect_card("Daily Board", "^1-day streak · Done · Beginner$")
