"""Includes and calls run one way, folders stay small, and no game is named outside its own folder."""

import graphlib
import json
import os
import re
import subprocess
import unittest
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src"
MAX_C_FILES = 16
GAME_WORD = re.compile(r"""(?i:shuffl|difficult)|["'>](win\.)?(progress|date)["'<]""")
ACTIVITY_WORD = re.compile(r"(?i)(?<![a-z])(?:journey|daily|puzzle|race|arcade|practice|relaxed|free.play)")
# Strings are matched too, so that what only looks like a comment stays. GTK has a cursor called "progress".
UNSPOKEN = re.compile(r"""("(?:\\.|[^"\\\n])*")|/\*.*?\*/|<!--.*?-->|cursor\w*_name \([^;]*""", re.S)
# A header is allowed if its path starts with one of these.
ALLOWED = {
    "core": ["core/"],
    "paint": ["core/", "paint/"],
    "music": ["core/", "music/"],
    "games/GAME/view": ["core/", "paint/", "games/GAME/"],
    "games/GAME": ["core/", "games/GAME/"],
    "games": ["core/", "paint/", "games/"],
    "room": ["core/", "games/link/", "room/"],
    "server": ["core/", "room/", "server/"],
    "model": ["core/", "room/", "model/", "games/llk-games.h"],
    "cli": ["core/", "model/", "cli/", "games/llk-games.h"],
    "editor": ["core/", "paint/", "games/link/", "model/", "editor/"],
    "ui": ["core/", "paint/", "music/", "room/", "model/", "editor/", "ui/", "games/llk-"],
}


def read_calls(build):
    """Maps each file of src to the others whose functions or data it uses, with one such symbol for each."""
    names = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = (build / entry["file"]).resolve()
        # A test may compile a file again for itself.
        if path.is_relative_to(SOURCE) and not entry["output"].startswith("tests/"):
            names[entry["output"]] = str(path.relative_to(SOURCE))
    owners, uses = {}, {name: [] for name in names.values()}
    for line in subprocess.check_output(["nm", "-gPA", *names], cwd=build, text=True).splitlines():
        output, symbol, kind = line.split()[:3]
        name = names[output.removesuffix(":")]
        if kind == "U":
            uses[name].append(symbol)
        elif kind in "BDGRST":
            owners[symbol] = name
    return {name: {owners[each]: each for each in used if each in owners} for name, used in uses.items()}


class Layers(unittest.TestCase):
    def assert_no_circle(self, graph):
        """The graph maps each name to those that it needs, each with a reason."""
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            steps = [f"{one} needs {other}: {graph[one][other]}" for one, other in zip(circle, circle[1:])]
            raise self.failureException("\n".join(["A circle:", *steps])) from None

    def test_includes(self):
        paths = sorted(SOURCE.rglob("*.[ch]"))
        self.assertGreater(len(paths), 100)
        for path in paths:
            parts = path.parent.relative_to(SOURCE).parts
            folder = "/".join(parts[:1 if parts[0] != "games" else 3 if "view" in parts else 2])
            game = folder.split("/")[1] if "/" in folder else "GAME"
            allowed = tuple(start.replace("GAME", game) for start in ALLOWED[folder.replace(game, "GAME")])
            for header in re.findall(r'^#include "(.*/.*)"', path.read_text(encoding="utf-8"), re.M):
                with self.subTest(path.name):
                    self.assertTrue(header.startswith(allowed), header)

    def test_includes_between_folders_run_one_way(self):
        includes = defaultdict(dict)
        for path in SOURCE.rglob("*.[ch]"):
            folder = str(path.parent.relative_to(SOURCE))
            for header in re.findall(r'^#include "(.*/.*)"', path.read_text(encoding="utf-8"), re.M):
                if (SOURCE / header).exists() and os.path.dirname(header) != folder:
                    includes[folder][os.path.dirname(header)] = f"{path.name} includes {header}"
        self.assertGreater(len(includes), 20)
        self.assert_no_circle(includes)

    def test_play_names_no_activity(self):
        paths = sorted((SOURCE / "model" / "play").rglob("*.[ch]"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                self.assertEqual(ACTIVITY_WORD.findall(path.read_text(encoding="utf-8")), [])

    def test_no_files_call_each_other_in_a_circle(self):
        calls = read_calls(Path(os.environ["LLK_BUILD_DIR"]))
        self.assertGreater(sum(map(len, calls.values())), 100)
        self.assert_no_circle(calls)

    def test_folders_are_small(self):
        counts = Counter(str(path.parent.relative_to(SOURCE)) for path in SOURCE.rglob("*.c"))
        self.assertEqual({folder: count for folder, count in counts.items() if count > MAX_C_FILES}, {})

    def test_ui_knows_no_verb_or_key_of_a_game(self):
        menus = {f"{folder.name}-menu.ui" for folder in (SOURCE / "games").iterdir()}
        forms = [path for path in (ROOT / "data" / "ui").rglob("*.ui") if path.name not in menus]
        for path in sorted([*(SOURCE / "ui").rglob("*.[ch]"), *forms]):
            code = UNSPOKEN.sub(lambda match: match[1] or "", path.read_text(encoding="utf-8"))
            with self.subTest(path.name):
                self.assertEqual([line.strip() for line in code.splitlines() if GAME_WORD.search(line)], [])
