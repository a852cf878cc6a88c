"""A home folder with every kind of file that the game stores, and the ways in which a file gets damaged."""

import os
import random
import re
import shutil
from collections.abc import Callable
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
DATA = ".local/share/lianliankan"
SETTINGS = ".config/glib-2.0/settings/keyfile"
LARGEST_LIMIT = 64 << 20

# Each path under DATA, and the fixture that it starts from.
COPIES = {
    "saves/link.llk": "link-1.llk",
    "saves/link-previous.llk": "link-1-marks.llk",
    "saves/link-race.llk": "link-1-race.llk",
    "saves/mines.llk": "mines-1.llk",
    "saves/blocks.llk": "blocks-1-zen.llk",
    "records/link.tsv": "records-1.tsv",
    "replays/link/game-11.llk": "link-1.llk",
    "progress/progress.ini": "progress-1.ini",
    "progress/progress-spare.ini": "progress-1.ini",
}
LAYOUT = "layouts/gate.txt"


def stored_files(home: Path) -> list[Path]:
    """Fills a home folder with sound files, and returns them."""
    paths = [home / DATA / name for name in (*COPIES, LAYOUT)]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
    for name, fixture in COPIES.items():
        shutil.copyfile(FIXTURES / fixture, home / DATA / name)
    (home / DATA / LAYOUT).write_text("XXXXXX\nXX..XX\n*X..X*\n")
    return paths


def empty(path: Path) -> None:
    os.truncate(path, 0)


def cut_short(path: Path) -> None:
    os.truncate(path, path.stat().st_size // 2)


def garbage(path: Path) -> None:
    path.write_bytes(random.Random(path.name).randbytes(300))


def newer(path: Path) -> None:
    """A file with no version gets a first line of a kind that is unknown today."""
    old = path.read_bytes()
    new, count = re.subn(rb"\A(lianliankan\S* |\[progress]\nversion=)\d+", rb"\g<1>99", old)
    path.write_bytes(new if count else b"lianliankan-future 99\n" + old)


def oversized(path: Path) -> None:
    """The file is sparse, so it takes no room."""
    os.truncate(path, LARGEST_LIMIT + 1)


WAYS: dict[str, Callable[[Path], None]] = {
    "empty": empty, "cut short": cut_short, "garbage": garbage, "newer": newer, "oversized": oversized,
}
