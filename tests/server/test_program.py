"""The server's options, its output, and how it ends."""

import re
import signal
import socket
import subprocess

from room_client import PROGRAM, TIMEOUT, receive
from server_case import ServerTest


def run(*options):
    return subprocess.run([PROGRAM, *options], capture_output=True, encoding="utf-8", timeout=TIMEOUT,
                          stdin=subprocess.DEVNULL, check=False)


class Options(ServerTest):
    def test_it_listens_on_the_loopback_address_and_says_so(self):
        self.assertRegex(self.server.first_line, r"^listening: http://127\.0\.0\.1:[1-9]\d*$")

    def test_it_listens_on_ipv6(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("there is no IPv6")
        server = self.start_server("--listen", "::1")
        self.assertRegex(server.first_line, r"^listening: http://\[::1\]:\d+$")
        self.assertEqual(server.make_room().join("Ann").number, 1)

    def test_the_help_names_the_default_port(self):
        self.assertIn("7746 by default", run("--help").stdout)

    def test_a_port_in_use_gives_status_3(self):
        result = run("--port", str(self.server.port))
        self.assertEqual((result.returncode, result.stdout), (3, ""))
        self.assertIn(f"127.0.0.1:{self.server.port}: the port is in use", result.stderr)

    def test_a_bad_option_gives_status_2_and_is_named(self):
        for *options, bad in (["--port", "65536"], ["--port", "-1"], ["--listen", "no address"],
                              ["--shard", "U"], ["--shard", "AB"], ["--shard", ""], ["--colour"], ["extra"],
                              ["--proxy", "localhost"], ["--max-rooms", "0"], ["--idle-timeout", "1s"]):
            with self.subTest(bad):
                result = run("--port", "0", *options, bad)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(bad, result.stderr)

    def test_a_shard_starts_every_code(self):
        server = self.start_server("--shard", "k")
        codes = {server.make_room().code for _ in range(20)}
        self.assertEqual((len(codes), {code[0] for code in codes}), (20, {"K"}))


class OneRoom(ServerTest):
    def setUp(self):
        self.server = self.start_server("--one-room")
        self.room = self.server.get_room(re.fullmatch(r"room: (\w{8})", self.server.read_line())[1])

    def test_guests_make_no_rooms(self):
        self.assert_refused(self.server.request("POST", "/rooms", {}), 403, "one room")
        self.assert_refused(self.server.request("POST", "/rooms", b"{"), 400)

    def test_the_room_is_never_reclaimed(self):
        self.server.clock.let_pass(3600)
        self.assertEqual(self.room.join("Ann").state["host"], 1)

    def test_it_ends_with_its_input_and_tells_the_seats(self):
        self.server.process.stdin.write(b"Other input is ignored.\n")
        ann = self.room.join("Ann")
        self.server.process.stdin.close()
        self.assertTrue(ann.stream.wait_for_end()["closed"])
        self.assertEqual(self.server.process.wait(TIMEOUT), 0)


class Ending(ServerTest):
    def test_without_one_room_it_outlives_its_input(self):
        self.server.process.stdin.close()
        self.let_pass(1)
        self.assertFalse(self.server.make_room().join("Ann").state["closed"])

    def test_a_signal_tells_every_stream(self):
        for number in signal.SIGTERM, signal.SIGINT:
            with self.subTest(number.name):
                self.server = self.start_server()
                guests = [*self.start_two(), self.room.watch(), *self.seat_two()]
                self.server.process.send_signal(number)
                self.assertEqual([guest.stream.wait_for_end()["closed"] for guest in guests], [True] * 5)
                self.assertEqual(self.server.process.wait(TIMEOUT), 0)

    def test_an_action_that_waits_is_answered(self):
        ann, _ = self.seat_two()
        waiting = ann.send({"do": "start", "seq": 2})
        self.let_pass(0)
        self.server.process.terminate()
        self.assert_refused(receive(waiting), 409, "closed")
        self.assertEqual(self.server.process.wait(TIMEOUT), 0)

    def test_the_port_can_be_used_again_at_once(self):
        self.seat_two()
        self.server.close()
        self.assertEqual(self.start_server("--port", str(self.server.port)).port, self.server.port)
