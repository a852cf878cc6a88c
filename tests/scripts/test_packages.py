"""The set-up removes nothing: the list of packages, and build-aux/sound-servers."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from test_run import RECORD, ROOT, copy_scripts, write_script

ROWS = [line.split() for line in (ROOT / "build-aux/packages.txt").read_text().splitlines()
        if not line.startswith("#")]
SERVER = re.compile(r"pulseaudio(-(alsa|bluetooth|module-.*))?|pipewire(-.*)?|wireplumber")
# It prints what apt would do on a GNOME desktop, and "downloads" a package by copying it.
APT_GET = RECORD + """
case $1 in
  install) echo "Remv gnome-core [1:43]"; echo "Inst pulseaudio ($VERSION Debian:12/stable [amd64])" ;;
  download) cp "$PACKAGE" . ;;
esac"""


def apt(*arguments):
    return subprocess.run(arguments, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})


class List(unittest.TestCase):
    def test_no_sound_server_is_listed(self):
        self.assertEqual([name for row in ROWS for name in row[1:] if SERVER.fullmatch(name)], [])

    def test_apt_is_not_asked_to_install_a_service(self):
        self.assertEqual([row[1] for row in ROWS if re.match("nginx|systemd", row[1])], [])

    @unittest.skipUnless(shutil.which("apt-get"), "there is no apt")
    def test_apt_needs_no_sound_server_and_can_keep_gnome_with_either(self):
        names = [row[1] for row in ROWS if row[1] != "-"]
        cache = self.enterContext(tempfile.TemporaryDirectory())
        # With an empty status, apt lists all that the packages pull in. A simulation would be far slower.
        resolve = ["apt-get", "install", "--print-uris", "--no-install-recommends",
                   "-o", "Dir::State::status=/dev/null", "-o", f"Dir::Cache::pkgcache={cache}/packages",
                   "-o", f"Dir::Cache::archives={cache}"]
        for beside in [], ["gnome-core", "pipewire-audio"], ["pulseaudio"]:
            with self.subTest(beside):
                result = apt(*resolve, *names, *beside)
                if "Unable to locate package" in result.stderr:
                    self.skipTest(result.stderr.splitlines()[0])
                self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
                added = re.findall(r"^'\S+' ([^_]+)_", result.stdout, re.MULTILINE)
                self.assertEqual(any(map(SERVER.fullmatch, added)), bool(beside))


@unittest.skipUnless(shutil.which("dpkg-deb"), "there is no dpkg")
class SoundServers(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="with space ")))
        copy_scripts(self.root)
        write_script(self.root / "bin/apt-get", APT_GET)
        (self.root / "package/DEBIAN").mkdir(parents=True, mode=0o755)
        (self.root / "package/DEBIAN/control").write_text(
            "Package: pulseaudio\nVersion: 1\nArchitecture: all\nMaintainer: x\nDescription: x\n")
        (self.root / "package/server").touch()
        subprocess.run(["dpkg-deb", "--build", "package"], cwd=self.root, check=True, capture_output=True)

    def unpack(self, script="sound-servers", **env):
        """The exit status, and the calls to apt-get that were no simulation."""
        calls = self.root / "calls"
        calls.write_text("")
        env = {"PATH": f"{self.root}/bin:{os.environ['PATH']}", "CALLS": str(calls), "VERSION": "1",
               "PACKAGE": str(self.root / "package.deb"), **env}
        result = subprocess.run([self.root / "build-aux" / script], env=env, capture_output=True)
        made = calls.read_text().splitlines()
        return result.returncode, [call for call in made if "--simulate" not in call]

    def test_it_unpacks_each_version_once_and_installs_nothing(self):
        self.assertEqual(self.unpack(), (0, ["apt-get download -qq pulseaudio=1"]))
        self.assertTrue((self.root / "_build-sound/server").exists())
        self.assertEqual(self.unpack(), (0, []))
        self.assertEqual(self.unpack(VERSION="2"), (0, ["apt-get download -qq pulseaudio=2"]))

    def test_the_servers_tools_are_unpacked_likewise(self):
        self.assertEqual(self.unpack("server-tools"), (0, ["apt-get download -qq pulseaudio=1"]))
        self.assertTrue((self.root / "_build-server-tools/server").exists())

    def test_a_failed_download_fails_and_is_tried_again(self):
        self.assertNotEqual(self.unpack(PACKAGE="absent")[0], 0)
        self.assertEqual(self.unpack(), (0, ["apt-get download -qq pulseaudio=1"]))

    def test_it_can_be_told_to_fetch_nothing(self):
        self.assertEqual(self.unpack(LLK_NO_INSTALL="1"), (0, []))
