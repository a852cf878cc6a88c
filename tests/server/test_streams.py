"""Streams of states: what they hold, and what happens when they end."""

import itertools
import json
import os
import re
import socket
from pathlib import Path

from raw_client import format_request
from room_client import TIMEOUT, get_seat, send, wait_for
from server_case import HARD_FILES, ServerTest, column

MANUAL = (Path(__file__).resolve().parents[2] / "docs/server.md").read_text(encoding="utf-8")


def read_members(heading):
    """The names in the first column of the manual's first table under a heading."""
    table = re.search(rf"(?ms)^#+ {heading}$.*?^(\|.*?)\n\n", MANUAL)[1]
    return set(re.findall(r"`(\w+)`", " ".join(row.split("|")[1] for row in table.splitlines())))


def read_until(stream, wanted):
    text = b""
    while wanted not in text:
        more = stream.recv(65536)
        assert more, f"The stream ended without {wanted}"
        text += more


class States(ServerTest):
    def test_watchers_are_counted(self):
        ann, _ = self.seat_two()
        watcher = self.room.watch()
        ann.wait(lambda state: state["watchers"] == 1)
        watcher.do("leave")
        self.let_pass(1)
        ann.wait(lambda state: state["watchers"] == 0)

    def test_the_first_state_is_whole_and_later_ones_have_only_changed_boards(self):
        ann, bob = self.start_two()
        ann.play(1)
        stream = self.room.watch().stream
        self.assertEqual(stream.headers["Content-Type"], "text/event-stream")
        bob.play(1)
        stream.wait(lambda state: column(state, "left") == [23, 23])
        first, second = stream.states
        self.assertEqual(([board["board"] for board in first["boards"]], first["events"]), ([1, 2], []))
        self.assertEqual((second["phase"], second["boards"]), ("playing", [bob.board]))
        self.assertEqual([(event["event"], event["seat"]) for event in second["events"]], [("link", 2)])

    def test_a_board_is_full_and_names_its_pictures(self):
        board = self.start_two()[0].board
        ids, kinds, columns, rows = zip(*board["tiles"])
        self.assertEqual((board["width"], board["height"], len(set(ids))), (8, 6, 48))
        self.assertEqual(set(zip(columns, rows)), {(x, y) for x in range(1, 9) for y in range(1, 7)})
        self.assertEqual(set(kinds), set(range(len(set(board["faces"])))))

    def test_a_state_holds_what_the_manual_says_and_no_secret(self):
        ann, bob = self.start_two()
        ann.play()
        bob.play()
        for state in ann.stream.states:
            self.assertEqual(set(state), read_members("A state"))
            for seat in state["seats"]:
                self.assertEqual(set(seat), read_members("A seat"))
            for board in state["boards"]:
                self.assertEqual(set(board), read_members("A board") - {"hint"})
        self.assertNotRegex(json.dumps(ann.stream.states), f"{ann.token}|{bob.token}")

    def test_rooms_do_not_hear_each_other(self):
        other = self.server.make_room().watch()
        self.start_two()
        self.assertEqual(len(other.stream.states), 1)

    def test_a_heartbeat_comes_every_five_seconds(self):
        stream = self.server.make_room().watch().stream
        for count in 1, 2:
            for _ in range(5):
                self.assertEqual(stream.heartbeats, count - 1)
                self.let_pass(1)
            wait_for(lambda: stream.heartbeats == count, "a heartbeat")

    def test_so_many_streams_that_they_are_woken_in_batches_all_hear(self):
        if HARD_FILES < 2048:
            self.skipTest("the hard limit on open files is too low")
        self.server = self.start_server("--max-watchers=900", stops_clock=False)
        ann, _ = self.seat_two()
        streams = []
        for _ in range(900):
            token = self.room.request("POST", "/seats", {"watch": True}).body["token"]
            headers = [("Authorization", f"Bearer {token}")]
            watcher = self.connect()
            watcher.send(format_request("GET", f"/r/{self.room.code}/events", headers))
            streams.append(watcher.socket)
        for stream in streams:
            read_until(stream, b"data: ")
        ann.do("start")
        for stream in streams:
            read_until(stream, b'"deal":1')
        self.server.close()
        for stream in streams:
            read_until(stream, b'"closed":true')

    def test_a_reader_that_stalls_holds_nobody_up(self):
        ann, bob = self.start_two(difficulty="expert")
        bob.stream.cut()
        self.addCleanup(send(self.room.url + "/events", "GET", headers=bob.headers).close)
        ann.play()
        self.assertEqual(ann.own["place"], 1)
        bob.connect()
        self.assertEqual(column(bob.state, "left"), [0, 90])


class Endings(ServerTest):
    def count_descriptors(self):
        return len(os.listdir(f"/proc/{self.server.process.pid}/fd"))

    def cut(self, seat, witness):
        seat.stream.cut()
        witness.wait(lambda state: get_seat(state, seat.number)["away"])

    def test_a_new_stream_replaces_the_old_one(self):
        ann, bob = self.start_two()
        old = bob.stream
        bob.connect()
        old.wait_for_end()
        self.assertEqual(len(bob.stream.states[0]["boards"]), 2)
        bob.play(1)
        ann.wait(lambda state: column(state, "left") == [24, 23])
        self.assertFalse(any(any(column(state, "away")) for state in ann.stream.states))

    def test_clients_that_have_gone_are_reclaimed(self):
        before = self.count_descriptors()
        room = self.server.make_room()
        guests = [room.join("Ann"), *(room.watch() for _ in range(30))]
        self.assertGreaterEqual(self.count_descriptors(), before + 31)
        for guest in guests:
            guest.stream.cut()
        wait_for(lambda: self.count_descriptors() == before, "the connections to close")

    def test_an_idle_connection_does_not_keep_ended_streams_open(self):
        """A proxy may speak HTTP/1.0, whose streams end without a last chunk."""
        address = "127.0.0.1", self.server.port
        with_idle = self.count_descriptors() + 1
        self.enterContext(socket.create_connection(address, TIMEOUT))
        room = self.server.make_room()
        for version, leaves in itertools.product(["1.1", "1.0"], [False, True]):
            bearer = "Bearer " + room.request("POST", "/seats", {"watch": True}).body["token"]
            with socket.create_connection(address, TIMEOUT) as stream, stream.makefile("rb") as lines:
                stream.sendall(f"GET /r/{room.code}/events HTTP/{version}\r\nHost: 127.0.0.1\r\n"
                               f"Authorization: {bearer}\r\n\r\n".encode())
                self.assertTrue(any(line.startswith(b"data: ") for line in lines))
                if leaves:
                    room.request("POST", "/actions", {"do": "leave"}, {"Authorization": bearer})
                    lines.read()
            wait_for(lambda: self.count_descriptors() == with_idle, f"the close of {version=}, {leaves=}")

    def test_a_seat_that_is_away_keeps_its_board(self):
        ann, bob = self.start_two()
        bob.play(3)
        board = bob.board
        self.cut(bob, ann)
        self.let_pass(40)
        bob.connect()
        self.assertEqual((bob.board, bob.own["seq"]), (board, 3))
        ann.wait(lambda state: column(state, "away") == [False, False])

    def test_a_host_who_is_away_is_replaced_and_then_loses_the_seat(self):
        ann, bob = self.seat_two()
        self.cut(ann, bob)
        self.let_pass(29)
        self.assert_refused(bob.post({"do": "lobby"}), 403)
        self.let_pass(1)
        bob.wait(lambda state: state["host"] == 2)
        self.let_pass(90)
        bob.wait(lambda state: column(state, "seat") == [2])
        self.assert_refused(ann.post({"do": "leave"}), 401)
