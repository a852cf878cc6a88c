"""What Orca says in a room."""

import re

from harness import SpeechTest
from room_client import Server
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
