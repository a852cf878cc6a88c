"""What Orca says of the page, in Chromium's own window."""

import re

from browsers import Chromium
from harness.case import shared_desktop
from harness.orca import shared_orca
from page_case import PageTest, address


class Speech(PageTest):
    def test_joining_a_link_and_the_result_are_spoken(self):
        orca, desktop = shared_orca(), shared_desktop()
        browser = self.enterContext(Chromium({**desktop.env, "ACCESSIBILITY_ENABLED": "1"},
                                             display=["--kiosk", "--force-renderer-accessibility"]))
        room = self.server.make_room(difficulty="beginner", props=False)
        ann, guest = room.join("Ann"), self.open_guest(browser, size=(900, 600), touch=False, scale=1)
        guest.tab.go(address(room))
        guest.see("Just Watch")
        guest.tab.call("Page.bringToFront")
        orca.wait("Finished loading")
        orca.catch_up()
        desktop.run("xdotool", "key", "Tab", "shift+Tab")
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
