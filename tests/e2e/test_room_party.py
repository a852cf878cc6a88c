"""The window as the screen of a party: its QR code, its advice to the host, and its scoreboard."""

import re
from urllib.parse import urlsplit

from harness import AppTest, wait_for
from harness.clock import Clock
from room_client import Room
from room_play import Player

CODE = "QR Code of the Room’s Address\nScan with a phone’s camera to join"
CAUSES = re.compile("^Nobody has joined yet")
TOO_LARGE = "This size is too large for a phone, where its tiles will be small."
FROM_AFAR = ("-background", "gray", "-rotate", "7", "-resize", "35%", "-blur", "0x0.7", "+level", "25%,75%")


class Party(AppTest):
    def open_room(self, choices=None, **options):
        self.player = Player(self.app)
        self.app.start(**Player.options("Ann", **choices or {}), **options)
        self.app.activate("open-room", True)
        return self.app.find("label", re.compile("\nhttp://")).name.split()[-1]

    def wait_until_gone(self, name):
        """The status is only a record of the last words that were spoken."""
        wait_for(lambda: all(node.role == "status" for node in self.app.find_all(name=name)),
                 f"{name} to go")

    def count_colours_of_code(self):
        """In a square in its middle."""
        area = self.app.find("button", CODE).rect
        side = min(area.width, area.height) * 9 // 10
        path = self.app.screenshot(self.desktop.folder / "middle.png", area)
        return int(self.desktop.run("convert", path, "-gravity", "center", "-crop", f"{side}x{side}+0+0",
                                    "-format", "%k", "info:"))

    def test_the_code_is_scanned_and_advice_comes_and_goes(self):
        url = self.open_room({"difficulty": "normal"}, env=Clock(self.app, "2025-06-01").hurry(30))
        self.assertEqual(self.player.scan_code(), url)
        self.assertEqual(self.player.scan_code(*FROM_AFAR), url)
        self.assertEqual(self.count_colours_of_code(), 2)

        self.app.find("label", TOO_LARGE)
        self.app.menu("Easy", button="Difficulty: Normal")
        self.wait_until_gone(TOO_LARGE)

        self.assertIn(f"port {urlsplit(url).port}.", self.app.find("label", CAUSES).name)
        self.app.click("Lock Room")
        self.wait_until_gone(CAUSES)
        self.app.click("Lock Room")
        self.app.find("label", CAUSES)
        Room(url).join("Bob")
        self.wait_until_gone(CAUSES)

    def test_the_code_is_scanned_in_a_small_dark_window(self):
        url = self.open_room(dark=True)
        self.app.resize(360, 400)
        self.assertEqual(self.player.scan_code(), url)
        self.assertEqual(self.count_colours_of_code(), 2)
        self.app.click(CODE)
        self.wait_until_gone("Start")
        self.assertEqual(self.player.scan_code("-resize", "50%", "-blur", "0x0.7"), url)
        self.app.key("Escape")
        self.app.find("button", "Start")

    def test_four_boards_stand_two_by_two(self):
        room = Room(self.open_room({"props": False}))
        self.app.resize(1000, 700)
        names = "Bob", "Cy", "Dee", "Eve"
        for name in names:
            room.join(name)
        self.app.find("label", "Eve")
        self.app.click("Sit Out")
        self.app.click("Start")
        places = [self.app.find("label", f"{name}, 24 left").rect for name in names]
        self.assertEqual([place.x for place in places[2:]], [place.x for place in places[:2]])

    def test_the_host_sits_out_and_a_latecomer_is_invited(self):
        url = self.open_room({"props": False})
        room = Room(url)
        bob = room.join("<b>Bob")
        self.app.click("Sit Out")
        self.app.find("label", "Ann, You · Host · Sitting Out")
        self.app.click("Start")
        self.app.find("label", re.compile("^A round needs two seats that play"))
        cy = room.join("Cy")
        self.app.find("label", "Cy")
        self.app.click("Start")

        board = self.app.find("label", "<b>Bob, 24 left").rect
        tiles = board._replace(y=board.y + board.height // 2, height=board.height // 4)
        self.assertEqual(self.app.find("label", "Cy, 24 left").rect[2:], board[2:])
        self.app.click("Invite")
        self.assertEqual(self.player.scan_code(), url)
        self.app.key("Escape")
        bob.wait_for_play()
        self.app.find("label", "Scoreboard")
        full = self.player.still_picture(tiles)
        bob.play(links=22)
        self.app.find("label", "<b>Bob, 2 left, In the Lead")
        wait_for(lambda: self.app.digest(tiles) != full, "the links to be shown")
        cy.stream.cut()
        self.app.find("label", "Cy, 24 left, Connection Lost")
        cy.connect()
        bob.play()
        self.app.find("label", re.compile(r"^<b>Bob, 0:\d\d\.\d, First Place$"))
        cy.play()

        self.app.find("label", "<b>Bob Wins the Match!")
        self.app.click("Sit Out")
        bob.wait(lambda state: not state["seats"][0]["sits_out"])
        self.app.click("Sit Out")
        bob.wait(lambda state: state["seats"][0]["sits_out"])
        self.app.click("Invite")
        self.assertEqual(self.player.scan_code(), url)
        self.assertNotIn("versus", self.player.read_progress())

        self.app.key("Escape")
        self.app.click("Change the Options")
        self.app.menu("Together", button="Mode: Versus")
        self.app.click("Start")
        self.wait_equal(self.player.lanes, "<b>Bob: 0 of 24. Cy: 0.")
        self.app.find("label", "24 left")
