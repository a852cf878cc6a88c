"""The preferences that every game shares, full screen, and sound with nothing to play it on."""

import re

from harness import wait_for
from link_play import LinkTest

# The first part is preset: xdotool types it by remapping a key, which a busy program can miss.
NAME, TYPED = "李连", " <b>Li</b> & %s "


class Preferences(LinkTest):
    def test_choices_apply_at_once_and_are_stored(self):
        no_server = f"unix:{self.app.home}/no-sound-server"
        self.open("A A B B", animations=False, settings={"player-name": NAME},
                  env={"PULSE_SERVER": no_server, "G_MESSAGES_DEBUG": "Lianliankan"})
        grid = self.app.find("grid").rect
        spot = (self.app.rect.x + 20, grid.y + 4)
        _, green, blue = self.app.pixel(spot)[:3]
        self.assertGreater(green, blue)

        self.app.key("ctrl+comma")
        self.app.wait_for_dialog("Preferences")
        self.app.click("Sound")
        wait_for(lambda: "Sound output is" in self.app.output, "the search for a sound device")
        slider = self.app.find("slider", "Volume").rect
        self.app.press(slider.at(0.5, 0.5))
        self.app.move(slider.at(0, 0.5))
        self.app.release()
        self.wait_equal(lambda: self.app.setting("volume"), 0)
        self.app.click("Show the Clock")
        for row, key, value in (("Background", "table", "ocean"),
                                ("Animation Speed", "animation-speed", "fast")):
            self.app.click(row)
            wait_for(lambda: len(self.app.surfaces()) == 3, "the list")
            self.app.key("Home", *["Down"] * (1 if key == "table" else 2), "Return")
            self.wait_equal(lambda: self.app.setting(key), value)
            wait_for(lambda: len(self.app.surfaces()) == 2, "the list to close")
        self.app.key(*["Tab"] * 7)
        self.app.key("End")
        self.app.type(TYPED)
        self.wait_equal(lambda: self.app.setting("player-name"), NAME + TYPED)
        self.assertIs(self.app.setting("sound"), True)
        self.app.key("Escape")
        self.wait_equal(lambda: len(self.app.surfaces()), 1)
        self.app.click("Resume")

        wait_for(lambda: not self.app.find_all(name=re.compile("^Time: ")), "the clock to go")
        wait_for(lambda: (color := self.app.pixel(spot))[2] > color[1], "a blue table")
        self.measure()
        self.link(((1, 1), (2, 1)))

    def test_full_screen_can_be_left_with_the_mouse(self):
        self.open("A A B B", animations=False)
        before = self.app.rect
        self.app.key("F11")
        self.wait_equal(lambda: self.app.rect, self.app.desktop.screen)
        self.measure()
        self.app.click(self.app.find("button", "Leave Full Screen"))
        self.wait_equal(lambda: self.app.rect[2:], before[2:])
        self.wait_equal(lambda: self.app.state("fullscreen"), False)
