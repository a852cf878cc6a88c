"""What shows a date follows the day, whatever the clock says."""

import re

from harness import Clock, wait_for
from link_play import LinkTest

SETTINGS = {"last-game": "link", "link/difficulty": "beginner", "animation-speed": "off"}


class Dates(LinkTest):
    def start(self, when):
        self.clock = Clock(self.app, when)
        self.app.start(animations=False, settings=SETTINGS, env=self.clock.env)

    def expect(self, *labels):
        for label in labels:
            self.app.find("label", re.compile(label))

    def expect_card(self, state):
        self.wait_equal(lambda: self.app.find("button", "Daily Board").description, state)

    def test_the_calendar_turns_at_midnight_and_plays_the_new_day(self):
        self.start("2027-03-31 12:00")
        self.app.activate("calendar")
        self.expect("^March 2027$", "^Today, March 31$")
        self.clock.set("2027-03-31 23:59:59")
        self.expect("^April 2027$", "^Today, April 1$", "^Not done yet$")
        self.app.key("Return")
        self.expect("^Daily Board.*04/01/27$")

        self.clock.set("2027-04-03 08:00")
        self.expect("^Daily Board.*04/03/27$")

    def test_yesterday_is_one_click_away_on_the_first_of_a_month(self):
        self.start("2027-08-01 12:00")  # a Sunday, which begins the week
        self.app.activate("calendar")
        self.app.click("07/31/27")
        self.expect("^August 2027$", "^Yesterday, July 31$")
        self.app.click("Previous Month")
        self.expect("^July 2027$")
        self.app.click("Next Month")
        self.expect("^Today, August 1$")
        self.app.click("07/31/27")
        self.app.click("Play")
        self.expect("^Daily.*07/31/27")

    def test_a_day_that_was_chosen_stays_until_it_lies_ahead(self):
        self.start("2000-01-10 12:00")
        self.app.activate("calendar")
        self.expect("^Today, January 10$")
        self.app.key("Left")
        self.expect("^Yesterday, January 9$")
        self.clock.set("2000-01-12 12:00")
        wait_for(lambda: "sensitive" in self.app.find("button", "01/12/00").states, "the new day to open")
        self.expect("^January 9$")
        self.clock.set("1999-12-31 12:00")
        self.expect("^December 1999$", "^Today, December 31$")
        self.clock.set("2261-02-03 12:00")
        self.expect("^February 2261$", "^Today, February 3$")

    def test_streaks_follow_the_day_even_in_1970(self):
        self.start("1970-01-01 00:10")
        self.app.activate("calendar")
        self.expect("^January 1970$")
        self.assertEqual(len(self.app.find_all("button", re.compile(r"^01/\d\d/70$"))), 31)
        self.app.key("Return")
        self.win_day()

        self.app.activate("home")
        self.expect_card("1-day streak · Done · Beginner")
        self.clock.set("1970-01-02 07:00")
        self.expect_card("1-day streak · Not done yet · Beginner")

        self.app.activate("calendar")
        self.expect("^1-day streak$")
        self.app.activate("records")
        self.app.wait_for_dialog("Records")
        self.app.find("list item", re.compile("^Daily Board"))
        self.app.key("Return")
        self.app.find(name=re.compile("Daily Streak: 1$"))
        self.clock.set("1970-01-03 07:00")
        totals = self.app.find(name=re.compile("Daily Streak: 0$"))
        self.assertIn("focused", totals.states)
        wait_for(lambda: not self.app.find_all("label", "1-day streak"), "the calendar to drop the streak")
