"""A slow line to a server on the loopback address, which can be cut."""

import contextlib
import queue
import socket
import threading
import time


class Proxy:
    """Adds half of `delay`, in seconds, in each direction."""

    def __init__(self, port: int, delay: float) -> None:
        self._target, self._delay = ("127.0.0.1", port), delay
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._lock = threading.Lock()
        self._sockets: list[socket.socket] = []
        self._is_cut = False
        threading.Thread(target=self._accept, daemon=True).start()

    def divert(self, url: str) -> str:
        """The same address, by way of this proxy."""
        return url.replace(f":{self._target[1]}/", f":{self.port}/")

    def cut(self) -> None:
        """Breaks every connection, and each new one until mend()."""
        with self._lock:
            self._is_cut = True
            self._break(*self._sockets)
            self._sockets.clear()

    def mend(self) -> None:
        self._is_cut = False

    def close(self) -> None:
        self._break(self._listener)
        self.cut()

    @staticmethod
    def _break(*sockets: socket.socket) -> None:
        for each in sockets:
            with contextlib.suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, near: socket.socket) -> None:
        far = socket.socket()
        with self._lock:
            # Once the server has gone, another may take its port.
            self._is_cut = self._is_cut or far.connect_ex(self._target) != 0
            if self._is_cut:
                self._break(near, far)
                return
            self._sockets += near, far
        for source, sink in (near, far), (far, near):
            under_way: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()
            threading.Thread(target=self._receive, args=[source, under_way], daemon=True).start()
            threading.Thread(target=self._deliver, args=[sink, under_way], daemon=True).start()

    def _receive(self, source: socket.socket, under_way: queue.SimpleQueue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                under_way.put((time.monotonic() + self._delay / 2, data))
        under_way.put((0, b""))

    def _deliver(self, sink: socket.socket, under_way: queue.SimpleQueue[tuple[float, bytes]]) -> None:
        with contextlib.suppress(OSError):
            while (part := under_way.get())[1]:
                time.sleep(max(0, part[0] - time.monotonic()))
                sink.sendall(part[1])
            sink.shutdown(socket.SHUT_WR)
