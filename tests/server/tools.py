"""Finds the tools that test data/server: the machine's, or those that build-aux/server-tools unpacks."""

import os
import shutil
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "data/server"
UNPACKED = ROOT / "_build-server-tools"
LIBRARIES = [folder for pattern in ("lib/*-linux-*", "usr/lib/*-linux-*", "usr/lib/*-linux-*/systemd")
             for folder in UNPACKED.glob(pattern)]


def find_tool(name):
    """The start of a command that runs it. The test is skipped if there is none."""
    if path := shutil.which(name, path=f"{UNPACKED}/usr/bin:{UNPACKED}/usr/sbin"):
        return ["env", "LD_LIBRARY_PATH=" + ":".join(map(str, LIBRARIES)), path]
    if path := shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin"):
        return [path]
    raise unittest.SkipTest(f"there is no {name}; see build-aux/server-tools")
