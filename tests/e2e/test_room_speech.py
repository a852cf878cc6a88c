"""What Orca says in a room."""

import re

from harness import SpeechTest
from harness.clock import Clock
from room_client import Room, Server
from room_play import Player


class RoomSpeech(SpeechTest):
    def test_a_guest_hears_a_round_without_a_flood(self):
        room = self.enterContext(Server()).make_room(difficulty="beginner")
        bob = room.join("Bob")
        player = Player(self.app)
        self.app.start(room.url, **Player.options("Ann"))
        player.agree_to_join()
        self.orca.wait("In the room: Bob, Ann.")
        cy = room.join("Cy")
        self.orca.wait("Cy has joined.")
        cy.do("leave")
        self.orca.wait("Cy has left.")
        bob.do("set", rule="down")
        self.orca.wait("Movement: Down")
        bob.do("set", rule="still")

        for seat in 1, 2:
            bob.do("head-start", seat=seat, sixths=3)
        bob.do("start")
        for words in re.compile("^2$"), re.compile("^1$"), "Go!":
            self.orca.wait(words)
        self.orca.mark()
        bob.play(links=5)
        self.orca.wait("Bob takes the lead.")
        self.catch_up()
        self.assertEqual(sum("Bob" in words for words in self.orca.spoken()), 1, self.orca.spoken())

        player.measure()
        line = player.winning_line()
        for pair in line[:-1]:
            player.play(pair)
            self.catch_up()
        self.orca.wait(re.compile(r"New prop: \w+, on key 1\."))
        bob.play()
        self.orca.wait("Bob has finished.")
        player.play(line[-1])
        self.orca.wait(re.compile("First Place, Bob, .*Second Place, You"))

    def test_a_host_hears_the_code_the_advice_and_the_scoreboard(self):
        hurry = Clock(self.app, "2025-06-01").hurry(30)
        self.app.start(**Player.options("Ann", difficulty="easy"), env=hurry)
        self.orca.wait("Play")
        self.app.activate("open-room", True)
        self.orca.wait("QR Code of the Room’s Address")
        self.orca.wait(re.compile(r"(?s)Nobody has joined yet.*firewall.*port \d+.*Wi-Fi.*WeChat"))
        url = re.search(r"http://\S+/r/\w+", self.press("Return", until="camera to join http://"))[0]
        self.press("Escape", until="QR Code of the Room’s Address")
        self.press(*["Tab"] * 7, until="Sit Out")
        self.app.key("space")
        self.press("Tab", "Tab", until="Difficulty: Easy")
        self.press("space", until="Beginner")
        self.press("Down", "Down", "Return", until="This size is too large for a phone")

        room = Room(url)
        bob, cy = room.join("Bob"), room.join("Cy")
        cy.do("sit-out", out=True)
        self.orca.wait("Cy sits out.")
        cy.do("sit-out", out=False)
        self.orca.wait("Cy will play.")
        self.press(*["Tab"] * 7, until="Start")
        self.press("Return", until="Scoreboard")
        bob.play(links=1)
        self.press("i", until=re.compile("Bob, 55 left, In the Lead. Cy, 56 left"))
        self.press("Tab", "Tab", until="Cy, 56 left")
