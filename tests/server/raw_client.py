"""Connections to a test's server that send bytes as they are, or nothing."""

import contextlib
import http.client
import json
import select
import socket

from room_client import TIMEOUT, Reply, wait_for

NOTHING = b"GET /nothing HTTP/1.1\r\nHost: localhost\r\n\r\n"


def format_request(method, path, headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost", *map(": ".join, headers), "", ""]
    return "\r\n".join(lines).encode()


class RawConnection:
    def __init__(self, server, source="127.0.0.1", receive_buffer=None):
        self.socket = socket.socket()
        self.socket.settimeout(TIMEOUT)
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.bind((source, 0))
        self.socket.connect(("127.0.0.1", server.port))

    def close(self):
        self.socket.close()

    def send(self, data):
        with contextlib.suppress(ConnectionError):
            self.socket.sendall(data)

    def ask(self, data=NOTHING):
        """Sends bytes, and returns the reply. The body of a stream is left unread."""
        self.send(data)
        with http.client.HTTPResponse(self.socket) as response:
            response.begin()
            kind = response.headers["Content-Type"]
            text = "" if kind == "text/event-stream" else response.read().decode()
            return Reply(response.status, json.loads(text) if kind == "application/json" else text,
                         response.headers)

    def is_closed(self):
        """Whether the server has closed its side, even if output is still unread."""
        poll = select.poll()
        poll.register(self.socket, select.POLLRDHUP)
        return bool(poll.poll(0))

    def wait_for_close(self):
        wait_for(self.is_closed, "the server to close a connection")
