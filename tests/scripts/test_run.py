"""build-aux/run, on a PATH that holds mock package managers and no real one."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECORD = 'echo "${0##*/} $*" >>"$CALLS"'
PRESENT = 'for last; do :; done; case " $MISSING " in *" $last "*) exit 1;; esac'
MANAGERS = {
    "apt": {"apt-get": RECORD, "dpkg-query": 'printf "%s" "$DPKG"'},
    "dnf": {"dnf": RECORD, "rpm": PRESENT},
    "pacman": {"pacman": f'if [ "$1" = -T ]; then {PRESENT}; else {RECORD}; fi'},
    "none": {},
}
LISTED = re.findall(r"^\w+ +(\S+)", (ROOT / "build-aux/packages.txt").read_text(), re.MULTILINE)
SUDO = {"sudo": 'printf "sudo " >>"$CALLS"; exec "$@"'}


def write_script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def copy_scripts(root):
    """The linters' packages are many, and npm may be installing them just now."""
    shutil.copytree(ROOT / "build-aux", root / "build-aux", ignore=shutil.ignore_patterns("web-lint"))


def run(manager, *args, missing="", uid=1000, mocks=SUDO, display=True):
    with tempfile.TemporaryDirectory(prefix="with space ") as folder:
        root = Path(folder)
        copy_scripts(root)
        write_script(root / "_build-run/lianliankan", 'printf "<%s>" started "$@"')
        commands = {"meson": "", "ninja": "", "id": f"echo {uid}", **MANAGERS[manager], **mocks}
        for name, body in commands.items():
            write_script(root / "bin" / name, body)
        for name in ("bash", "dirname", "env", "grep"):
            (root / "bin" / name).symlink_to(shutil.which(name))
        calls = root / "calls"
        calls.touch()
        present = "".join(f"installed {name}, ,\n" for name in LISTED if name not in missing.split())
        env = {"PATH": str(root / "bin"), "CALLS": str(calls), "MISSING": missing, "DPKG": present}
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
        self.assertEqual(calls, [
            "sudo apt-get update -q",
            "sudo apt-get install -qy --no-remove --no-install-recommends meson libgtk-4-dev"])
        self.assertIn("through sudo: meson libgtk-4-dev", result.stderr)

    def test_builds_no_tests_and_leaves_the_developers_folder_alone(self):
        setup, build = run("none", mocks={"meson": RECORD, "ninja": RECORD})[1]
        self.assertRegex(setup, "^meson setup -Dtests=false .*/_build-run ")
        self.assertRegex(build, "^ninja -C .*/_build-run$")

    def test_dnf(self):
        self.assertEqual(run("dnf", missing="gtk4-devel")[1],
                         ["sudo dnf install -y --setopt=obsoletes=false gtk4-devel"])

    def test_pacman(self):
        self.assertEqual(run("pacman", missing="gtk4")[1], ["sudo pacman -S --needed --noconfirm gtk4"])

    def test_root_needs_no_sudo(self):
        self.assertRegex(run("dnf", missing="meson", uid=0)[1][0], "^dnf install .* meson$")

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


@unittest.skipUnless(shutil.which("dpkg-query"), "there is no dpkg")
class Providers(unittest.TestCase):
    """The real dpkg-query, on a database in which another package takes the place of meson."""

    def calls(self, name, provides, status="install ok installed"):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        entry = "Package: {}\nStatus: {}\nVersion: 1\nArchitecture: all\nProvides: {}\n\n".format
        rest = "".join(entry(listed, "install ok installed", "x") for listed in set(LISTED) - {"meson", "-"})
        (folder / "status").write_text(rest + entry(name, status, provides))
        query = f'exec {shutil.which("dpkg-query")} --admindir="{folder}" "$@"'
        return run("apt", mocks={**SUDO, "dpkg-query": query})[1]

    def test_a_provider_is_enough(self):
        for provides in "meson", "aa, meson (= 1:2.0), bb":
            with self.subTest(provides):
                self.assertEqual(self.calls("other", provides), [])

    def test_a_removed_provider_is_not(self):
        self.assertRegex(self.calls("other", "meson", "deinstall ok config-files")[-1], "recommends meson$")

    def test_nor_is_a_longer_name(self):
        self.assertRegex(self.calls("meson-doc", "python3-meson, meson2 (= 1)")[-1], "recommends meson$")
