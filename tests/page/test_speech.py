"""What Orca says of the page, in Chromium's own window."""

import re

from browsers import Chromium
from harness.case import shared_desktop
from harness.orca import shared_orca
from page_case import PageTest, address
from room_client import wait_for


class Speech(PageTest):
    def test_joining_a_link_and_the_result_are_spoken(self):
        orca, desktop = shared_orca(), shared_desktop()
        browser = self.enterContext(Chromium({**desktop.env, "ACCESSIBILITY_ENABLED": "1"},
                                             display=["--force-renderer-accessibility"]))
        room = self.server.make_room(difficulty="beginner", props=False)
        ann, guest = room.join("Ann"), self.open_guest(browser, size=(900, 600), touch=False, scale=1)
        guest.tab.go(address(room))
        guest.see("Just Watch")
        orca.wait("Finished loading")
        # A click beside the form takes the focus from the address bar.
        desktop.run("xdotool", "getactivewindow", "mousemove", "--window", "%1", 20, 300, "click", 1)
        wait_for(lambda: guest.tab.run("() => document.hasFocus()"), "the page to have the focus")
        orca.catch_up()
        desktop.run("xdotool", "key", "Tab", "Tab")
        orca.wait(re.compile(r"^Join\b"))
        desktop.run("xdotool", "key", "shift+Tab")
        orca.wait("Your Name")
        desktop.run("xdotool", "key", "Return")
        orca.wait("The host starts the match")

        self.start_round(ann)
        orca.wait(re.compile(r", row 1, column 1"))
        orca.wait("Go!")
        self.play(guest, 1)
        orca.wait(re.compile(r"Linked \w+\. 23 left"))
        ann.play()
        orca.wait("Ann has finished. You can play on.")
        self.let_pass(45)
        orca.wait(re.compile("^Second Place. First Place, Ann, .*Second Place, You, 23 left"))
