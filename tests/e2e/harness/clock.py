"""A clock for the game alone, which a test can set while it runs."""

import signal
import struct
import time
from datetime import UTC, datetime

from .app import App, program


class Clock:
    """Start the game with `env`. Times are ISO 8601, in UTC, and the clock runs on from them."""

    def __init__(self, app: App, when: str) -> None:
        self.app, self._file = app, app.home / "clock"
        self.env = {"LD_PRELOAD": program("LLK_CLOCK", "tests/e2e/clock.so"),
                    "LLK_CLOCK_FILE": str(self._file), "TZ": "UTC"}
        self.set(when)

    def set(self, when: str) -> None:
        shift = datetime.fromisoformat(when).replace(tzinfo=UTC).timestamp() - int(time.time())
        self._file.write_bytes(struct.pack("q", int(shift)))
        if self.app.process:
            self.app.process.send_signal(signal.SIGUSR1)

    def hurry(self, seconds: int) -> dict[str, str]:
        """An `env` in which each wait of exactly that long takes one second."""
        return {**self.env, "LLK_CLOCK_HURRY": str(seconds * 1000)}

    def sleep(self) -> None:
        """As if the machine had been suspended for an hour."""
        assert self.app.process
        self.app.process.send_signal(signal.SIGUSR2)
