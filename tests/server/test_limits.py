"""The limits on rooms, connections, sizes and times, and that play goes on past each."""

import re
import subprocess
from pathlib import Path

from raw_client import NOTHING, RawConnection, format_request
from room_client import JSON_TYPE, PROGRAM, TIMEOUT, Server, get_seat, wait_for
from server_case import HARD_FILES, ServerTest

MANUAL = (Path(__file__).resolve().parents[2] / "docs/server.md").read_text(encoding="utf-8")
ONE, OTHER = "127.0.0.2", "127.0.0.3"
SPARE = 256


class Options(ServerTest):
    def test_the_manual_gives_each_default(self):
        text = subprocess.check_output([PROGRAM, "--help"], encoding="utf-8", timeout=TIMEOUT)
        defaults = re.findall(r"(--max-[a-z-]+|--[a-z]+-timeout)=.*\((\d+) by default\)", text)
        self.assertEqual(len(defaults), 13)
        for option, value in defaults:
            self.assertRegex(MANUAL, rf"(?m)^\| `{option} \w+` \| {int(value):,} \|")

    def test_rates_and_watchers(self):
        self.restart("--max-action-rate", "3", "--max-new-rooms", "2", "--max-wrong-codes", "4",
                     "--max-watchers", "1")
        ann, _ = self.seat_two()
        self.room.watch()
        self.assert_refused(self.room.request("POST", "/seats", {"watch": True}), 409, "watchers")
        self.assertEqual(self.count_until_429(lambda: ann.post({"do": "lobby"})), 6)
        self.assertEqual(self.count_until_429(lambda: self.server.request("POST", "/rooms")), 1)
        self.assertEqual(self.count_until_429(lambda: self.server.request("GET", "/r/UUUUUUUU")), 4)


class Rooms(ServerTest):
    def make(self, source, body=None):
        return self.server.request("POST", "/rooms", body, source=source)

    def test_a_full_server_plays_on_and_has_space_again_when_a_room_ends(self):
        self.restart("--max-rooms", "2", "--room-timeout", "20")
        ann, _ = self.start_two()
        self.assertEqual(self.make(ONE).status, 201)
        self.assert_refused(self.make(OTHER), 503, "too many rooms")
        self.assert_refused(self.make(OTHER, b"{"), 400)
        ann.play(1)
        self.let_pass(20)
        self.assertEqual([self.make(OTHER).status for _ in range(2)], [201, 503])

    def test_one_address_cannot_take_all_rooms(self):
        self.assertEqual(self.count_until_429(lambda: self.make(ONE)), 500)
        self.let_pass(599)
        self.assert_refused(self.make(ONE), 429, "your address")
        self.assertEqual(self.make(OTHER).status, 201)
        self.let_pass(1)
        self.assertEqual(self.make(ONE).status, 201)

    def test_a_chosen_limit_holds_for_the_own_address_too(self):
        self.restart("--max-rooms-per-address", "3")
        self.assertEqual(self.count_until_429(lambda: self.make("127.0.0.1")), 3)


class Connections(ServerTest):
    def hold(self, count, source):
        """Opens connections that the server has taken for certain."""
        connections = [self.connect(source) for _ in range(count)]
        self.assertEqual({connection.ask().status for connection in connections}, {404})
        return connections

    def test_one_address_has_512(self):
        ann, _ = self.start_two()
        held = self.hold(512, ONE)
        extra = self.connect(ONE)
        self.assert_refused(extra.ask(), 429, "connections")
        extra.wait_for_close()
        self.hold(1, OTHER)
        ann.play(1)
        self.assertEqual(held[0].ask().status, 404)
        held[0].close()
        wait_for(lambda: self.connect(ONE).ask().status == 404, "a free connection")

    def test_a_chosen_limit_holds_for_the_own_address_too(self):
        self.restart("--max-connections-per-address", "3")
        self.hold(3, "127.0.0.1")
        self.assert_refused(self.connect().ask(), 429, "connections")

    def test_a_full_server_refuses_newcomers_but_takes_actions(self):
        self.restart("--max-connections", "20")
        ann, bob = self.start_two()
        wait_for(lambda: self.count_sockets() == 2, "only the streams to be open")
        held = self.hold(18, ONE)
        self.assert_refused(self.server.request("POST", "/rooms", source=OTHER), 503, "too many connections")
        self.assert_refused(self.room.request("GET", "/events", headers=ann.headers), 503)
        self.assert_refused(self.room.request("POST", "/actions", {"do": "leave"}), 503)
        ann.play(2)
        bob.wait(lambda state: get_seat(state, 1)["linked"] == 2)
        held[0].close()
        wait_for(lambda: self.server.request("POST", "/rooms").status == 201, "a free connection")

    def test_silent_connections_over_the_limit_make_way_and_soon_go(self):
        self.restart("--max-connections-per-address", "5")
        self.hold(5, ONE)
        silent = [self.connect(ONE) for _ in range(SPARE + 100)]
        self.assert_refused(self.connect(ONE).ask(), 429, "connections")
        wait_for(lambda: self.count_sockets() == 5 + SPARE - 1, "the oldest to be cut")
        self.assertEqual([silent[index].is_closed() for index in (0, 100, 101)], [True, True, False])
        self.assertEqual(self.server.request("POST", "/rooms", source=OTHER).status, 201)
        self.let_seconds_pass(3)
        wait_for(lambda: self.count_sockets() == 5, "the rest to be cut")

    def test_the_usual_soft_limit_on_files_is_raised(self):
        if HARD_FILES < 2048:
            self.skipTest("the hard limit on open files is too low")
        self.server = self.enterContext(Server(stops_clock=True, wrapper=["prlimit", "--nofile=1024:"]))
        self.hold(1300, "127.0.0.1")

    def test_a_low_hard_limit_on_files_still_gives_refusals(self):
        self.server = self.enterContext(Server(stops_clock=True, wrapper=["prlimit", "--nofile=400"]))
        self.hold(80, ONE)
        for _ in range(400):
            self.connect(ONE)
        self.assert_refused(self.connect(OTHER).ask(), 503, "too many connections")

    def test_a_chosen_limit_that_the_system_cannot_meet_is_reported(self):
        command = ["prlimit", "--nofile=400", PROGRAM, "--port=0", "--one-room", "--max-connections=81"]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                                timeout=TIMEOUT, check=True)
        self.assertIn("allows only 80 connections", result.stderr)


class Headers(ServerTest):
    def ask_with_size(self, size):
        empty = format_request("GET", "/nothing", [("X-Filler", "")])
        filler = "x" * (size - len(empty))
        return self.connect().ask(format_request("GET", "/nothing", [("X-Filler", filler)]))

    def test_the_limit_is_8_kib(self):
        self.assertEqual(self.ask_with_size(8192).status, 404)
        self.assert_refused(self.ask_with_size(8193), 431, "headers")
        self.assertEqual(self.ask_with_size(20000).status, 431)

    def test_the_limit_can_be_raised(self):
        self.restart("--max-header-size", "32768")
        self.assertEqual(self.ask_with_size(32768).status, 404)

    def test_a_browser_with_4_kib_of_cookies_gets_its_stream(self):
        ann, _ = self.seat_two()
        headers = [(f"Sec-Header-{number}", "x" * 40) for number in range(20)]
        headers.append(("Cookie", "; ".join(f"name{number}={'x' * 400}" for number in range(10))))
        stream = self.connect()
        path = f"/r/{self.room.code}/events"
        headers += ann.headers.items()
        self.assertEqual(stream.ask(format_request("GET", path, headers)).status, 200)


class Times(ServerTest):
    def assert_closes_after(self, connection, seconds, trickle=b""):
        for _ in range(seconds):
            connection.send(trickle)
            self.let_pass(1)
        self.assertFalse(connection.is_closed())
        self.let_pass(1)
        connection.wait_for_close()

    def test_a_request_has_ten_seconds_however_it_trickles(self):
        head = format_request("POST", "/rooms", [("Content-Length", "100")])
        for start, trickle in (b"", b""), (b"GET /", b"x"), (NOTHING[:-2], b"A: b\r\n"), (head, b" "):
            with self.subTest(start):
                connection = self.connect()
                connection.send(start)
                self.let_pass(0)
                self.assert_closes_after(connection, 10, trickle)

    def test_a_later_request_has_its_own_time(self):
        self.restart("--request-timeout", "3")
        connection = self.connect()
        connection.ask()
        self.let_seconds_pass(20)
        connection.send(NOTHING[:-2])
        self.let_pass(0)
        self.assert_closes_after(connection, 3, b"A: b\r\n")

    def test_an_unused_connection_has_a_minute_and_a_stream_has_no_end(self):
        ann, _ = self.seat_two()
        for trickle in b"", b"G":
            connection = self.connect()
            connection.ask()
            self.let_pass(0)
            self.assert_closes_after(connection, 60, trickle)
        ann.do("start")

    def test_an_action_that_waits_for_its_turn_is_not_cut(self):
        self.restart("--request-timeout", "1", "--send-timeout", "1", "--idle-timeout", "1")
        ann, _ = self.seat_two()
        waiting = self.connect()
        body = b'{"do": "lobby", "seq": 2}'
        headers = {**ann.headers, **JSON_TYPE, "Content-Length": str(len(body))}.items()
        waiting.send(format_request("POST", f"/r/{self.room.code}/actions", headers) + body)
        self.let_pass(0.9)
        self.let_seconds_pass(2)
        self.assertEqual(waiting.ask(b"").status, 200)


class SlowReaders(ServerTest):
    def count_unsent(self, connection):
        """The bytes that the kernel holds on the server's side of a connection."""
        ends = rf":{self.server.port:04X} \w+:{connection.socket.getsockname()[1]:04X}"
        return int(re.search(ends + r" \w+ (\w+):", Path("/proc/net/tcp").read_text(encoding="ascii"))[1], 16)

    def test_little_is_kept_for_one_and_it_is_cut(self):
        self.restart("--send-timeout", "8")
        ann, bob = self.start_two(difficulty="expert")
        stalled = RawConnection(self.server, receive_buffer=1024)
        self.addCleanup(stalled.close)
        stalled.send(format_request("GET", f"/r/{self.room.code}/events", bob.headers.items()))
        bob.stream.wait_for_end()
        ann.play(30)
        self.assertGreater(sum(len(str(state)) for state in ann.stream.states), 64 * 1024)
        self.assertLess(self.count_unsent(stalled), 32 * 1024)
        self.assertFalse(get_seat(ann.state, 2)["away"])
        self.let_seconds_pass(9)
        self.assertTrue(get_seat(self.room.watch().state, 2)["away"])
        ann.play(1)
