"""Waiting for conditions, which takes the place of sleeping."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
TIMEOUT = float(os.environ.get("LLK_TIMEOUT", 20))
POLL = 0.02
LONGEST_POLL = 0.2


class Gone(Exception):
    """An accessible node was destroyed while it was being read."""


def wait_for(condition: Callable[[], T | None], what: str = "", timeout: float = TIMEOUT) -> T:
    """Returns the condition's first true value.

    A costly condition is tried less often as the wait goes on, since it takes processor time from the game.
    """
    began = time.monotonic()
    deadline = began + timeout
    while True:
        last: object
        tried = time.monotonic()
        try:
            last = value = condition()
            if value:
                return value
        except Gone as error:
            last = error
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout:g} s for {what or 'a condition'}; last saw {last!r}")
        time.sleep(max(POLL, min(LONGEST_POLL, tried - began, 2 * (time.monotonic() - tried))))


def wait_until_steady(read: Callable[[], T | None], what: str) -> T:
    """Returns a true value once several readings in a row agree on it."""
    readings: list[T | None] = []

    def steady() -> T | None:
        readings.append(read())
        return readings[-1] if readings[-4:] == [readings[-1]] * 4 else None

    return wait_for(steady, what)
