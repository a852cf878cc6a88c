"""Two windows play matches over a slow line that is cut. A guest, the host and the server are killed."""

import os
import re
import signal
from pathlib import Path
from urllib.parse import urlsplit

from harness import AppTest, Desktop, wait_for
from harness.proxy import Proxy
from room_play import LOST, Player

NAME = "<b>小明 & %s"


def is_running(process_id):
    try:
        return b"lianliankan-server" in Path(f"/proc/{process_id}/cmdline").read_bytes()
    except OSError:
        return False


class TwoWindows(AppTest):
    @classmethod
    def setUpClass(cls):
        cls.other_desktop = cls.enterClassContext(Desktop(900, 700))

    def meet(self, **choices):
        host, guest = Player(self.app), Player(self.other_desktop.app())
        self.addCleanup(guest.app.finish)
        host.app.start(**Player.options("Ann", **choices))
        host.app.resize(900, 560)
        url = host.open_room()
        self.proxy = Proxy(urlsplit(url).port, delay=0.2)
        self.addCleanup(self.proxy.close)

        guest.app.start(self.proxy.divert(url), **Player.options(NAME))
        guest.app.wait_for_dialog("Join a Room")
        self.assertEqual(guest.list_sockets("--all"), [])
        guest.agree_to_join()
        host.app.find("label", NAME)
        host.app.click("Start")
        host.wait_for_play()
        guest.wait_for_play()
        return host, guest

    def test_versus(self):
        host, guest = self.meet(props=False)
        self.assertEqual(host.faces(), guest.faces())
        line = guest.winning_line()
        guest.link(*line[:2])
        self.wait_equal(host.lanes, f"You: 0 of 24. {NAME}: 2.")

        # With no line at all, the links still show, and they arrive when it is mended.
        self.proxy.cut()
        guest.app.find("label", LOST)
        guest.link(*line[2:5])
        host.link(line[0])
        self.assertEqual(host.lanes(), f"You: 1 of 24. {NAME}: 2.")
        self.proxy.mend()
        self.wait_equal(host.lanes, f"You: 1 of 24. {NAME}: 5.")
        self.wait_equal(guest.lanes, "You: 5 of 24. Ann: 1.")
        self.assertEqual(guest.app.find_all("label", LOST), [])

        guest.app.kill()
        guest.app.start(animations=False)
        self.assertEqual(guest.list_sockets("--all"), [])
        guest.app.click("Continue")
        self.wait_equal(guest.lanes, "You: 5 of 24. Ann: 1.")
        guest.measure()
        guest.play(*line[5:])
        host.app.find(name=re.compile("^Time Left: "))
        guest.app.find("label", "First Place · Watching Ann")
        host.play(*line[1:])

        guest.app.find("label", "You Win the Match!")
        host.app.find("label", "Second Place")
        host.app.find("label", re.compile(f"\nFirst Place, {NAME}, .*Second Place, You, "))
        wait_for(lambda: "versus=1;1" in guest.read_progress(), "the guest's tally")
        wait_for(lambda: "versus=0;1" in host.read_progress(), "the host's tally")
        self.assertEqual(list((guest.app.home / ".local/share/lianliankan").glob("records/*")), [])

        host.app.click("Again")
        self.wait_equal(guest.lanes, "You: 0 of 24. Ann: 0.")
        server, = host.list_children()
        host.app.kill()
        guest.app.find("label", "The host has closed the room")
        wait_for(lambda: not is_running(server), "the server to end")
        wait_for(lambda: not list(guest.app.home.glob(".local/share/lianliankan/room/*")), "the seat to go")

    def test_together(self):
        host, guest = self.meet(mode="together")
        line = host.winning_line()
        mark = host.rect(line[-1][0])
        plain = host.still_picture(mark)
        guest.click(line[-1][0])
        wait_for(lambda: host.app.digest(mark) != plain, "the guest's selection to be marked")
        host.link(line[0])
        guest.expect_gauge("Pairs", 23)
        self.assertEqual(guest.app.cells_with("selected"), [line[-1][0]])
        self.assertEqual(guest.app.cells_with("focused"), [line[-1][0]])
        guest.app.key("Escape")

        self.proxy.cut()
        guest.app.find("label", LOST)
        guest.link(line[1])
        host.link(*line[1:3])
        self.proxy.mend()
        guest.app.find("label", "One of the tiles has been taken already")
        self.assertEqual(guest.faces(), host.faces())

        host.link(*line[3:17])
        guest.expect_gauge("Pairs", 7)
        guest.link(*line[17:-1])
        host.expect_gauge("Pairs", 1)
        guest.play(line[-1])
        host.app.xdotool("key", "--delay", 100, *["space"] * 30)  # These were meant for the board.
        host.app.find("label", re.compile(f"^Cleared Together!\n.*\nYou, 17 pairs. {NAME}, 7 pairs"))
        guest.app.find("label", re.compile("^Cleared Together!\n.*\nAnn, 17 pairs. You, 7 pairs"))

        host.app.key("alt+F4")
        host.app.click("Cancel")
        server, = host.list_children()
        os.kill(server, signal.SIGKILL)
        host.app.find("label", "The room’s server has stopped")
        guest.app.find("label", LOST)
