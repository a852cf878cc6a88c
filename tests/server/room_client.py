"""A client of lianliankan-server for tests. docs/server.md has the protocol.

    with Server() as server:
        room = server.make_room(difficulty="beginner")
        ann, bob = room.join("Ann"), room.join("Bob")
        ann.do("start")
        ann.play()

Room(URL) reaches a room that a window has opened. LLK_SERVER names the program, and LLK_STOPPED_CLOCK the
built stopped-clock.c; they default to those in _build. Every wait fails after LLK_TIMEOUT seconds.
"""

import contextlib
import ctypes
import http.client
import ipaddress
import itertools
import json
import mmap
import os
import select
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from collections import defaultdict, namedtuple
from pathlib import Path
from urllib.parse import urlsplit

BUILD = Path(__file__).resolve().parents[2] / "_build"
PROGRAM = os.environ.get("LLK_SERVER", str(BUILD / "lianliankan-server"))
STOPPED_CLOCK = os.environ.get("LLK_STOPPED_CLOCK", str(BUILD / "tests/server/stopped-clock.so"))
TIMEOUT = float(os.environ.get("LLK_TIMEOUT", "20"))
POLL_SECONDS = 0.01
MAX_LINKS = 1000
JSON_TYPE = {"Content-Type": "application/json"}

# It trusts only the certificates that a test loads into it.
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

# The body is parsed if it is JSON.
Reply = namedtuple("Reply", "status body headers")


def wait_for(find, what, seconds=TIMEOUT):
    """The first true value that find() returns."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(POLL_SECONDS)
    return found


def send(url, method, body=None, headers=None, source=None):
    """Sends a request from the loopback address `source`, and returns its connection. A dict or a list is
    sent as JSON. A POST has the JSON type, unless `headers` gives another or None."""
    parts = urlsplit(url)
    assert ipaddress.ip_address(parts.hostname).is_loopback, url
    if isinstance(body, (dict, list)):
        body = json.dumps(body, ensure_ascii=False).encode()
    headers = {**(JSON_TYPE if method == "POST" else {}), **(headers or {})}
    options = {"timeout": TIMEOUT, "source_address": source and (source, 0)}
    if parts.scheme == "https":
        connection = http.client.HTTPSConnection(parts.hostname, parts.port, context=TLS, **options)
    else:
        connection = http.client.HTTPConnection(parts.hostname, parts.port, **options)
    connection.request(method, parts._replace(scheme="", netloc="").geturl(), body,
                       {name: value for name, value in headers.items() if value is not None})
    return connection


def receive(connection):
    with contextlib.closing(connection), connection.getresponse() as response:
        text = response.read().decode()
        is_json = response.headers["Content-Type"] == "application/json"
        return Reply(response.status, json.loads(text) if is_json else text, response.headers)


def request(url, method, body=None, headers=None, source=None):
    return receive(send(url, method, body, headers, source))


def can_link(board, one, other):
    """Whether a line with at most two turns joins two cells, each (column, row)."""
    blocked = {tuple(cell[-2:]) for cell in board["tiles"] + board["stones"] + board["ice"]} - {one, other}

    def is_clear(start, end):
        columns, rows = (range(min(pair), max(pair) + 1) for pair in zip(start, end))
        return blocked.isdisjoint(itertools.product(columns, rows))

    corners = [((column, one[1]), (column, other[1])) for column in range(board["width"] + 2)]
    corners += [((one[0], row), (other[0], row)) for row in range(board["height"] + 2)]
    return any(is_clear(one, first) and is_clear(first, second) and is_clear(second, other)
               for first, second in corners)


def list_pairs(board):
    """Yields the ids of each two unfrozen tiles of a kind, and whether they can be linked."""
    kinds = defaultdict(list)
    for tile, kind, column, row in board["tiles"]:
        if [column, row] not in board["ice"]:
            kinds[kind].append((tile, (column, row)))
    for tiles in kinds.values():
        for (one, start), (other, end) in itertools.combinations(tiles, 2):
            yield [one, other], can_link(board, start, end)


def find_link(board):
    """The ids of two tiles that can be linked, or None."""
    return next((tiles for tiles, is_legal in list_pairs(board) if is_legal), None)


class RealClock:
    def let_pass(self, seconds):
        """Time passes by itself."""


class StoppedClock:
    """A server's clock, which moves only when it is told to."""

    def __init__(self, folder):
        path = Path(folder) / "clock"
        path.write_bytes(bytes(8))
        with path.open("r+b") as file:
            self._ms = ctypes.c_int64.from_buffer(mmap.mmap(file.fileno(), 8))
        self._ms.value = 1000000
        self.url = None
        self.env = {"LD_PRELOAD": STOPPED_CLOCK, "LLK_STOPPED_CLOCK_FILE": str(path),
                    "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}

    def let_pass(self, seconds):
        """The first request wakes the server. By the second it has done what was due."""
        self._ms.value += round(seconds * 1000)
        for _ in range(2):
            request(self.url + "/", "GET")


class Server:
    """A server on a free port of the loopback address. At the end it must exit cleanly and silently."""

    def __init__(self, *options, stops_clock=False, wrapper=()):
        self._folder = tempfile.TemporaryDirectory()
        self._errors = Path(self._folder.name) / "errors"
        self.clock = StoppedClock(self._folder.name) if stops_clock else RealClock()
        with self._errors.open("wb") as errors:
            self.process = subprocess.Popen(
                [*wrapper, PROGRAM, "--port", "0", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=errors, bufsize=0, env={**os.environ, **(self.clock.env if stops_clock else {})})
        try:
            self.first_line = self.read_line()
        except AssertionError:
            self.close()
            raise
        self.url = self.clock.url = self.first_line.removeprefix("listening: ")
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def read_line(self):
        assert select.select([self.process.stdout], [], [], TIMEOUT)[0], "The server prints nothing"
        line = self.process.stdout.readline().decode()
        assert line.endswith("\n"), "The server's output has ended"
        return line[:-1]

    def kill(self):
        with self._folder, self.process:
            self.process.kill()

    def close(self):
        if self.process.stdout.closed:
            return
        with self._folder, self.process:
            self.process.terminate()
            try:
                status = self.process.wait(TIMEOUT)
            finally:
                self.process.kill()
            output = self.process.stdout.read().decode() + self._errors.read_text(errors="replace")
        assert (status, output) == (0, ""), f"The server ended with {status}, and printed: {output}"

    def request(self, method, path, body=None, headers=None, source=None):
        return request(self.url + path, method, body, headers, source)

    def get_room(self, code):
        return Room(f"{self.url}/r/{code}", self.clock)

    def make_room(self, **settings):
        reply = self.request("POST", "/rooms", settings)
        assert reply.status == 201, reply
        return self.get_room(reply.body["room"])


class Room:
    def __init__(self, url, clock=None):
        self.url = url
        self.code = url.rpartition("/")[2]
        self.clock = clock or RealClock()

    def request(self, method, path, body=None, headers=None):
        return request(self.url + path, method, body, headers)

    def _enter(self, body):
        reply = self.request("POST", "/seats", body)
        assert reply.status == 201, reply
        return Seat(self, reply.body["seat"], reply.body["token"])

    def join(self, name, **members):
        return self._enter({"name": name, **members})

    def watch(self):
        return self._enter({"watch": True})


class Stream:
    """Reads events in a thread. `states` has each as it came, and `state` the latest with all its boards."""

    def __init__(self, url, headers):
        self.states = []
        self.state = None
        self.heartbeats = 0
        self.has_ended = False
        self._changed = threading.Condition()
        connection = send(url, "GET", headers=headers)
        self._connection, self._socket = connection, connection.sock
        response = connection.getresponse()
        assert response.status == 200, response.read()
        self._socket.settimeout(None)
        self.headers = response.headers
        threading.Thread(target=self._read, args=[response], daemon=True).start()
        self.wait(lambda state: True)

    def _read(self, response):
        with response, contextlib.suppress(OSError, http.client.HTTPException):
            for line in response:
                with self._changed:
                    self.heartbeats += line.startswith(b":")
                    if line.startswith(b"data: "):
                        self._add(json.loads(line.removeprefix(b"data: ")))
                    self._changed.notify_all()
        self._connection.close()
        with self._changed:
            self.has_ended = True
            self._changed.notify_all()

    def _add(self, state):
        before = self.state["boards"] if self.state else []
        boards = {board["board"]: board for board in before + state["boards"]}
        used = {seat["board"] for seat in state["seats"]}
        self.states.append(state)
        self.state = {**state, "boards": [boards[number] for number in sorted(boards) if number in used]}

    def wait(self, is_wanted):
        """Waits until the latest state is wanted, and returns it."""
        with self._changed:
            self._changed.wait_for(lambda: self.has_ended or self.state and is_wanted(self.state), TIMEOUT)
            assert self.state and is_wanted(self.state), f"Waited in vain; the last state is {self.state}"
            return self.state

    def wait_for_end(self):
        with self._changed:
            assert self._changed.wait_for(lambda: self.has_ended, TIMEOUT), "The stream goes on"
            return self.state

    def list_events(self):
        return [event for state in list(self.states) for event in state["events"]]

    def cut(self):
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


def get_seat(state, number):
    return next((seat for seat in state["seats"] if seat["seat"] == number), None)


def get_board(state, number):
    """The board of the seat with that number."""
    return next(board for board in state["boards"] if board["board"] == get_seat(state, number)["board"])


class Seat:
    """The holder of a token, with its stream. A watcher's number is None."""

    def __init__(self, room, number, token):
        self.room = room
        self.number = number
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"}
        self.seq = 0
        self.connect()

    def connect(self):
        self.stream = Stream(self.room.url + "/events", self.headers)

    @property
    def state(self):
        return self.stream.state

    @property
    def own(self):
        """This seat in the latest state."""
        return get_seat(self.state, self.number)

    @property
    def board(self):
        return get_board(self.state, self.number)

    def wait(self, is_wanted):
        return self.stream.wait(is_wanted)

    def wait_for_phase(self, phase):
        return self.wait(lambda state: state["phase"] == phase)

    def send(self, body):
        """Sends a body as it is. receive() gives the reply."""
        return send(self.room.url + "/actions", "POST", body, self.headers)

    def post(self, body):
        return receive(self.send(body))

    def attempt(self, verb, **arguments):
        """Sends a numbered action within the rate, and waits for the state that follows it."""
        body = {"do": verb, "seq": self.seq + 1, **arguments}

        def post():
            self.room.clock.let_pass(0.05)
            reply = self.post(body)
            return reply.status != 429 and reply

        reply = wait_for(post, "the rate to allow an action")
        if reply.status in (200, 403, 409) and verb != "leave":
            self.seq += 1
            self.wait(lambda state: get_seat(state, self.number)["seq"] == self.seq)
        return reply

    def do(self, verb, **arguments):
        """As attempt(), for an action that must succeed."""
        reply = self.attempt(verb, **arguments)
        assert reply.status == 200, reply

    def wait_for_play(self):
        if self.wait(lambda state: state["phase"] != "waiting")["phase"] == "countdown":
            self.room.clock.let_pass(3)
        self.wait(lambda state: state["phase"] != "countdown")

    def is_playing(self, state):
        return state["phase"] == "playing" and get_seat(state, self.number)["left"] > 0

    def wait_for_link(self):
        """A legal link, after a shuffle if the board is stuck; or None once there is nothing to play."""
        state = self.state
        if self.is_playing(state) and not find_link(get_board(state, self.number)):
            self.room.clock.let_pass(2)
            state = self.wait(lambda new: not self.is_playing(new) or find_link(get_board(new, self.number)))
        return find_link(get_board(state, self.number)) if self.is_playing(state) else None

    def play(self, links=None):
        """Makes so many links, or plays to the end. It tries again if the board changes under a link."""
        self.wait_for_play()
        made = 0
        for _ in range(MAX_LINKS):
            if made == links or not (tiles := self.wait_for_link()):
                return
            made += self.attempt("link", tiles=tiles).status == 200
        raise AssertionError("The board does not end")
