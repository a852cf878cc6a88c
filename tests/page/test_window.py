"""A phone scans the window's code, and plays a match of each mode against it. So does Firefox."""

from urllib.parse import urlsplit

from browsers import Firefox
from guest import LOST, Guest
from harness import AppTest, wait_for
from harness.proxy import Proxy
from page_case import shared_chromium
from room_play import Player

NAME = "<b>小明 & %s"


class WithWindow(AppTest):
    def meet(self, tab, **choices):
        """The guest's line goes through self.proxy, which adds 40 ms."""
        host, guest = Player(self.app), Guest(tab)
        self.app.start(**Player.options("Ann", **choices))
        self.app.resize(900, 600)
        shown = host.open_room()
        url = host.scan_code().strip()
        self.assertEqual(url, shown)

        self.proxy = Proxy(urlsplit(url).port, delay=0.04)
        self.addCleanup(self.proxy.close)
        self.addCleanup(guest.photograph, self.id())
        guest.join(self.proxy.divert(url), NAME)
        self.app.find("label", NAME)
        self.app.click("Start")
        host.wait_for_play()
        guest.wait_for_play()
        return host, guest

    def open_phone(self):
        tab = shared_chromium().open_tab(motion=True)
        self.addCleanup(tab.close)
        self.addCleanup(lambda: self.assertEqual(tab.list_errors(), []))
        return tab

    def tap_line(self, guest, pairs):
        """The window's cells, on a board that may be turned."""
        is_turned = guest.read_board()["width"] == 6
        guest.tap_cells(*[(7 - row, column) if is_turned else (column, row)
                          for pair in pairs for column, row in pair])

    def play_through_trouble(self, guest, line, expect_links):
        """Makes six links, with a reload and a cut line on the way."""
        self.tap_line(guest, line[:2])
        expect_links(2)
        guest.tab.reload()
        guest.wait_for_play()
        self.assertEqual(guest.count_pairs(), 22)

        self.proxy.cut()
        guest.see(LOST)
        self.tap_line(guest, line[2:6])
        self.assertEqual(guest.count_pairs(), 18)
        expect_links(2)
        self.proxy.mend()
        expect_links(6)
        wait_for(lambda: LOST not in guest.read(), "the line to be mended")

    def play_versus(self, tab):
        host, guest = self.meet(tab, props=False)
        self.assertCountEqual([tile[1] for tile in guest.read_board()["tiles"]], host.faces().values())
        line = host.winning_line()
        self.play_through_trouble(
            guest, line, lambda count: self.wait_equal(host.lanes, f"You: 0 of 24. {NAME}: {count}."))
        self.tap_line(guest, line[6:])
        guest.see("First Place · Watching Ann")
        host.play(*line)
        guest.see("You Win the Match!")
        self.app.find("label", "Second Place")
        return guest

    def test_versus_on_a_phone_until_the_host_quits(self):
        guest = self.play_versus(self.open_phone())
        self.app.kill()
        guest.see("The host has closed the room")

    def test_together_on_a_phone(self):
        host, guest = self.meet(self.open_phone(), mode="together")
        line = host.winning_line()
        self.play_through_trouble(
            guest, line, lambda count: self.wait_equal(host.lanes, f"You: 0 of 24. {NAME}: {count}."))
        host.play(*line[6:14])
        self.wait_equal(guest.count_pairs, 10)
        self.tap_line(guest, line[14:])
        guest.see("Cleared Together!")
        guest.see("You\n16 pairs")
        self.app.find("label", "Cleared Together!")

    def test_versus_in_firefox(self):
        self.play_versus(self.enterContext(Firefox()).connect())
