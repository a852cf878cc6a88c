"""Each layer includes only the layers below it, and no game is named outside its own folder."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
# A header is allowed if its path starts with one of these.
ALLOWED = {
    "core": ["core/"],
    "paint": ["core/", "paint/"],
    "games/GAME/view": ["core/", "paint/", "games/GAME/"],
    "games/GAME": ["core/", "games/GAME/"],
    "games": ["core/", "paint/", "games/"],
    "model": ["core/", "model/", "games/llk-games.h"],
    "cli": ["core/", "model/", "cli/", "games/llk-games.h"],
    "ui": ["core/", "paint/", "model/", "ui/", "games/llk-"],
}


class Layers(unittest.TestCase):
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
