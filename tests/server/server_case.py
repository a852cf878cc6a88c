"""The base of the server's tests: each has a server of its own, whose clock is stopped."""

import contextlib
import os
import resource
import unittest
from pathlib import Path

from raw_client import RawConnection
from room_client import Server

# Some tests hold more connections than the usual soft limit allows.
HARD_FILES = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
resource.setrlimit(resource.RLIMIT_NOFILE, (HARD_FILES, HARD_FILES))


class ServerTest(unittest.TestCase):
    def setUp(self):
        self.restart()

    def restart(self, *options):
        """Makes self.server one with these options."""
        self.server = self.start_server(*options)
        self.let_pass = self.server.clock.let_pass

    def start_server(self, *options, stops_clock=True):
        server = Server(*options, stops_clock=stops_clock)
        self.addCleanup(server.close)
        return server

    def let_seconds_pass(self, seconds):
        """One at a time, since the server counts them for its connections."""
        for _ in range(seconds):
            self.let_pass(1)

    def connect(self, source="127.0.0.1"):
        connection = RawConnection(self.server, source)
        self.addCleanup(connection.close)
        return connection

    def count_sockets(self):
        """The server's connections. It has two more sockets, to listen."""
        count = 0
        for path in Path(f"/proc/{self.server.process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                count += int(path.name) > 2 and os.readlink(path).startswith("socket:")
        return count - 2

    def count_until_429(self, request):
        return next(count for count in range(2000) if request().status == 429)

    def seat_two(self, **settings):
        """Makes self.room, and returns its host and a guest."""
        self.room = self.server.make_room(**{"difficulty": "beginner", **settings})
        seats = self.room.join("Ann"), self.room.join("Bob")
        seats[0].wait(lambda state: len(state["seats"]) == 2)
        return seats

    def start_round(self, host, *others):
        host.do("start")
        host.wait_for_play()
        for other in others:
            other.wait(lambda state: (state["phase"], state["deal"]) == ("playing", host.state["deal"]))

    def start_two(self, **settings):
        seats = self.seat_two(**settings)
        self.start_round(*seats)
        return seats

    def assert_refused(self, reply, status, cause=""):
        self.assertEqual(reply.status, status, reply.body)
        self.assertEqual(list(reply.body), ["error"])
        self.assertIn(" ", reply.body["error"])
        self.assertIn(cause, reply.body["error"])


def column(state, name):
    """That member of each seat."""
    return [seat[name] for seat in state["seats"]]
