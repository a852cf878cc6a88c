"""The base of the page's tests: a Chromium for each file, and for each test a server with a stopped clock."""

import atexit
import functools
import json

from browsers import HOME_NAME, Chromium
from guest import Guest
from harness.proxy import Proxy
from room_client import wait_for
from server_case import ServerTest


@functools.cache
def shared_chromium():
    browser = Chromium()
    atexit.register(browser.__exit__)
    return browser


def address(room):
    return room.url.replace("127.0.0.1", HOME_NAME)


class PageTest(ServerTest):
    """An exception on the page, or anything that its policy blocks, fails the test."""

    def start_server(self, *options, **others):
        return super().start_server("--host-name", HOME_NAME, *options, **others)

    def open_guest(self, browser=None, **options):
        guest = Guest((browser or shared_chromium()).open_tab(**options))
        self.addCleanup(guest.tab.close)
        self.addCleanup(lambda: self.assertEqual(guest.tab.list_errors(), []))
        self.addCleanup(guest.photograph, self.id())
        return guest

    def meet(self, settings=None, proxied=False, **options):
        """Makes self.room, and returns its host and the page's guest, who has opened self.address."""
        self.room = self.server.make_room(**{"difficulty": "beginner", "props": False, **(settings or {})})
        self.address = address(self.room)
        if proxied:
            self.proxy = Proxy(self.server.port, delay=0)
            self.addCleanup(self.proxy.close)
            self.address = self.proxy.divert(self.address)
        ann, guest = self.room.join("Ann"), self.open_guest(**options)
        guest.join(self.address, "Bob")
        return ann, guest

    def start(self, settings=None, **options):
        ann, guest = self.meet(settings, **options)
        self.start_round(ann)
        guest.wait_for_play()
        return ann, guest

    def come_back(self, room, stored, **options):
        """Opens the page in a browser that has stored that text."""
        guest = self.open_guest(**options)
        guest.tab.go(address(room).replace(f"/r/{room.code}", "/web/languages.json"))
        guest.tab.run("(text) => localStorage.setItem('lianliankan-1', text)", stored)
        guest.tab.go(address(room))
        return guest

    def hand_over(self, seat, **options):
        """Opens the page as after a reload, in a seat that a test's client has had."""
        saved = {"ticket": {"seat": seat.number, "token": seat.token}, "tab": "old", "time": 0}
        guest = self.come_back(seat.room, json.dumps({"seats": {seat.room.code: saved}}), **options)
        wait_for(lambda: guest.list(".room"), "the room")
        return guest

    def play(self, guest, links=1000):
        """Time passes meanwhile, for the rate of actions and for the shuffle of a stuck board."""
        for _ in range(links):
            if not (link := guest.find_link(lambda: self.let_pass(0.2))):
                return
            guest.tap_cells(*link)

    def wait_equal(self, read, expected):
        try:
            wait_for(lambda: read() == expected, expected)
        except AssertionError:
            self.assertEqual(read(), expected)
