#!/usr/bin/env python3
"""Runs a unittest file and prints TAP: tap.py FILE [NAME...]

A NAME is a class, a method or Class.method. Tracebacks go to standard error.
"""

import contextlib
import os
import signal
import sys
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO


class TapResult(unittest.TestResult):
    """One line a test, however many of its subtests and clean-ups fail."""

    def __init__(self, output: TextIO) -> None:
        super().__init__()
        self.output = output
        self.count = 0
        self.running = False
        self.failed = False
        self.directive = ""

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.running = True

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        self.running = False
        self.report(test)

    def report(self, test: unittest.TestCase) -> None:
        # A class or module fixture fails or skips outside any test, and gets a line of its own.
        if self.running:
            return
        self.count += 1
        verdict, directive = ("not ok", "") if self.failed else ("ok", self.directive)
        print(f"{verdict} {self.count} {test.id()}{directive}", file=self.output, flush=True)
        self.failed, self.directive = False, ""

    def fail(self, test: unittest.TestCase, reason: str) -> None:
        print(f"FAILED {test.id()}\n{reason}", file=sys.stderr, flush=True)
        self.failed = True
        self.report(test)

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        self.fail(*self.errors[-1])

    addFailure = addError

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.addError(subtest, err)

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        super().addUnexpectedSuccess(test)
        self.fail(test, "It passed, but was expected to fail.")

    def addExpectedFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.addSkip(test, "expected failure")

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.directive = " # SKIP " + " ".join(reason.split())
        self.report(test)


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


def load(path: Path, names: list[str]) -> list[unittest.TestCase]:
    sys.path.insert(0, str(path.parent))
    tests = list(flatten(unittest.defaultTestLoader.loadTestsFromName(path.stem)))
    chosen = [] if names else tests
    for name in names:
        matches = [test for test in tests if f".{name}." in f".{test.id()}."]
        if not matches:
            sys.exit(f"{path} has no test named {name}, or cannot be imported.")
        chosen += matches
    if not chosen:
        sys.exit(f"{path} has no tests.")
    return chosen


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        print(__doc__, file=sys.stderr)
        return 2
    sys.dont_write_bytecode = True
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    # Meson ends a slow test with SIGTERM: show where it was, and let exit handlers run.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    result = TapResult(sys.stdout)
    with contextlib.redirect_stdout(sys.stderr):
        unittest.TestSuite(load(Path(arguments[0]).resolve(), arguments[1:])).run(result)
    print(f"1..{result.count}")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
