"""What desktops, software centres and man read is valid, and agrees with the programs."""

import configparser
import json
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
APP_ID = "com.example.Lianliankan"
APP, CLI, SERVER = (os.environ[f"LLK_{name}"] for name in ("APP", "CLI", "SERVER"))
DESKTOP, METAINFO = os.environ["LLK_DESKTOP"], os.environ["LLK_METAINFO"]


def manual(program):
    return (ROOT / f"data/{program}.6").read_text().replace("\\-", "-")


class PackagingTest(unittest.TestCase):
    def output(self, *command):
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def commands(self):
        listing = self.output(CLI, "--help").partition("Commands:\n")[2].partition("\n\n")[0]
        commands = re.findall(r"^  ([a-z]+(?: [a-z-]+)?) +[A-Z]", listing, re.MULTILINE)
        self.assertEqual(len(commands), len(listing.splitlines()))
        self.assertIn("link deal", commands)
        return commands

    def test_the_metainfo_is_valid(self):
        self.output("appstreamcli", "validate", "--no-net", METAINFO)

    def test_the_newest_release_is_this_version(self):
        version = ElementTree.parse(METAINFO).find("releases/release").get("version")
        for program in (APP, CLI, SERVER):
            self.assertEqual(self.output(program, "--version"), f"{Path(program).name} {version}\n")

    def test_the_metainfo_names_the_screenshots(self):
        named = [Path(image.text).name for image in ElementTree.parse(METAINFO).iter("image")]
        self.assertTrue(named)
        for name in named:
            self.assertTrue((ROOT / "docs/screenshots" / name).is_file(), name)

    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(self.output("desktop-file-validate", DESKTOP), "")

    def test_every_other_game_has_a_translated_desktop_action(self):
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(DESKTOP, encoding="utf-8")
        games = {command.split()[0] for command in self.commands() if " " in command} - {"link"}
        self.assertCountEqual(entry["Desktop Entry"]["Actions"].rstrip(";").split(";"), games)
        for game in games:
            self.assertEqual(entry[f"Desktop Action {game}"]["Exec"], f"lianliankan --game {game}")
            self.assertIn("Name[zh_CN]", entry[f"Desktop Action {game}"])

    def test_the_manual_has_exactly_the_commands(self):
        described = re.findall(r"^\.TP\n\\fB([a-z]+(?: [a-z]+)?)", manual("lianliankan-cli"), re.MULTILINE)
        self.assertCountEqual(described, self.commands())

    def test_the_manual_has_every_option_of_the_game(self):
        options = re.findall(r"--[a-z-]+", self.output(APP, "--help").partition("Application Options:")[2])
        self.assertIn("--game", options)
        self.assertEqual([option for option in options if option not in manual("lianliankan")], [])

    def test_the_manuals_have_exactly_the_options_of_the_server(self):
        options = set(re.findall(r"--[a-z][a-z-]+", self.output(SERVER, "--help")))
        self.assertIn("--shard", options)
        for text in manual("lianliankan-server"), (ROOT / "docs/server.md").read_text(encoding="utf-8"):
            self.assertEqual(set(re.findall(r"--[a-z][a-z-]+", text)), options)

    def test_the_flatpak_asks_only_for_a_display_a_gpu_sound_and_the_network(self):
        manifest = json.loads((ROOT / f"build-aux/{APP_ID}.json").read_text())
        self.assertCountEqual(
            manifest["finish-args"],
            ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--share=network", "--device=dri",
             "--socket=pulseaudio"],
        )

    def test_the_flatpak_checks_what_it_downloads(self):
        manifest = json.loads((ROOT / f"build-aux/{APP_ID}.json").read_text())
        sources = [source for module in manifest["modules"] for source in module["sources"]]
        downloads = [source for source in sources if "url" in source]
        self.assertTrue(downloads)
        for source in downloads:
            self.assertRegex(source["url"], r"^https://")
            self.assertRegex(source["sha256"], r"^[0-9a-f]{64}$")
