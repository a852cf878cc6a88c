"""The systemd unit of data/server: what systemd makes of it, and that its sandbox allows what the server
does. Nothing here starts systemd."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from room_client import PROGRAM, TIMEOUT, Server
from server_case import ServerTest
from tools import EXAMPLES, UNPACKED, find_tool

UNIT = (EXAMPLES / "lianliankan-server@.service.in").read_text(encoding="utf-8")


def get_values(key):
    return re.findall(rf"(?m)^{key}=(.*)", UNIT)


class Unit(ServerTest):
    def setUp(self):
        self.tool = find_tool("systemd-analyze")
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.path = self.folder / "lianliankan-server@A.service"
        (self.folder / "lianliankan-server").symlink_to(PROGRAM)
        self.path.write_text(UNIT.replace("@bindir@", str(self.folder)), encoding="utf-8")

    def analyze(self, *arguments):
        units = f"{UNPACKED}/lib/systemd/system:{UNPACKED}/usr/lib/systemd/system:"
        env = {**os.environ, "SYSTEMD_UNIT_PATH": units}
        result = subprocess.run([*self.tool, *arguments], capture_output=True, encoding="utf-8", env=env,
                                timeout=TIMEOUT, check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def list_calls(self, names):
        """The system calls that these names and groups stand for."""
        calls = set()
        for name in names:
            if name.startswith("@"):
                members = re.findall(r"(?m)^ +([@\w-]+)$", self.analyze("syscall-filter", name))
                calls |= self.list_calls(members)
            else:
                calls.add(name)
        return calls

    def test_systemd_finds_no_fault(self):
        self.assertNotIn("lianliankan", self.analyze("verify", "--man=no", self.path))

    def test_its_exposure_is_at_most_1_5_of_10(self):
        self.analyze("security", "--offline=yes", "--threshold=15", self.path)

    def trace_a_round(self):
        """The trace of the unit's own command, from a usual limit on open files to the end."""
        command = get_values("ExecStart")[0].replace("%i", "A").replace("$OPTIONS", "")
        options = command.replace("${PORT}", "0").replace("${HOST_NAME}", "games.example").split()[1:]
        trace = self.folder / "trace"
        strace = [*find_tool("strace"), "--follow-forks", "--output", trace]
        if subprocess.run([*strace, "true"], capture_output=True, check=False).returncode != 0:
            self.skipTest("programs may not be traced here")
        with Server(*options, wrapper=["prlimit", "--nofile=1024:", *strace]) as self.server:
            pid = int(trace.read_text().split()[0])
            try:
                ann, _ = self.seat_two()
                ann.do("add-computer", skill="master")
                ann.do("start")
                ann.play(8)
                ann.attempt("prop", prop=ann.own["props"][0])
                self.assertEqual(self.room.request("GET", "").status, 200)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGTERM)
            self.server.process.wait(TIMEOUT)
        return trace.read_text()

    def test_the_sandbox_allows_what_the_server_does(self):
        allowed, denied = (self.list_calls(value.lstrip("~").split())
                           for value in get_values("SystemCallFilter"))
        trace = self.trace_a_round()
        calls = set(re.findall(r"(?m)^\d+ +(\w+)\(", trace))
        self.assertLessEqual({"accept4", "getrandom"}, calls)
        self.assertEqual(calls - (allowed - denied), set())
        self.assertLessEqual(set(re.findall(r" socket\((\w+)", trace)),
                             set(get_values("RestrictAddressFamilies")[0].split()))
        self.assertNotRegex(trace, r"PROT_WRITE\|PROT_EXEC|mprotect\(.*PROT_EXEC| open.*O_(WRONLY|RDWR)")
