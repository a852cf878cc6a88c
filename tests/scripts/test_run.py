"""build-aux/run, on a PATH that holds mock package managers and no real one."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECORD = 'echo "${0##*/} $*" >>"$CALLS"'
PRESENT = 'for last; do :; done; case " $MISSING " in *" $last "*) exit 1;; esac; echo installed'
MANAGERS = {
    "apt": {"apt-get": RECORD, "dpkg-query": PRESENT},
    "dnf": {"dnf": RECORD, "rpm": PRESENT},
    "pacman": {"pacman": f'if [ "$1" = -T ]; then {PRESENT}; else {RECORD}; fi'},
    "none": {},
}
SUDO = {"sudo": 'printf "sudo " >>"$CALLS"; exec "$@"'}


def write_script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def run(manager, *args, missing="", uid=1000, mocks=SUDO, display=True):
    with tempfile.TemporaryDirectory(prefix="with space ") as folder:
        root = Path(folder)
        shutil.copytree(ROOT / "build-aux", root / "build-aux")
        write_script(root / "_build/lianliankan", 'printf "<%s>" started "$@"')
        commands = {"meson": "", "ninja": "", "id": f"echo {uid}", **MANAGERS[manager], **mocks}
        for name, body in commands.items():
            write_script(root / "bin" / name, body)
        for name in ("bash", "dirname", "env"):
            (root / "bin" / name).symlink_to(shutil.which(name))
        calls = root / "calls"
        calls.touch()
        env = {"PATH": str(root / "bin"), "CALLS": str(calls), "MISSING": missing}
        if display:
            env["WAYLAND_DISPLAY"] = "mock"
        result = subprocess.run([root / "build-aux/run", *args], env=env, capture_output=True, text=True)
        return result, calls.read_text().splitlines()


class Run(unittest.TestCase):
    def test_installs_nothing_when_all_is_there(self):
        for manager in MANAGERS:
            with self.subTest(manager):
                result, calls = run(manager, "my board.txt", missing="xdotool")
                self.assertEqual((result.stdout, calls), ("<started><my board.txt>", []))

    def test_apt(self):
        result, calls = run("apt", missing="meson libgtk-4-dev")
        self.assertEqual(calls, ["sudo apt-get update -q",
                                 "sudo apt-get install -qy --no-install-recommends meson libgtk-4-dev"])
        self.assertIn("through sudo: meson libgtk-4-dev", result.stderr)

    def test_dnf(self):
        self.assertEqual(run("dnf", missing="gtk4-devel")[1], ["sudo dnf install -y gtk4-devel"])

    def test_pacman(self):
        self.assertEqual(run("pacman", missing="gtk4")[1], ["sudo pacman -S --needed --noconfirm gtk4"])

    def test_root_needs_no_sudo(self):
        self.assertEqual(run("dnf", missing="meson", uid=0)[1], ["dnf install -y meson"])

    def test_without_sudo_it_names_the_packages(self):
        result, calls = run("dnf", missing="meson", mocks={})
        self.assertEqual((result.returncode, calls), (1, []))
        self.assertRegex(result.stderr, "as root.*meson")

    def test_a_failed_install_or_build_starts_nothing(self):
        for command in ("dnf", "meson", "ninja"):
            with self.subTest(command):
                result, _ = run("dnf", missing="meson", uid=0, mocks={command: "exit 1"})
                self.assertEqual((result.returncode, result.stdout), (1, ""))

    def test_no_display(self):
        result, _ = run("apt", display=False)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no display", result.stderr)

    def test_help_needs_no_display(self):
        self.assertEqual(run("apt", "--help", display=False)[0].stdout, "<started><--help>")
