"""build-aux/test, with the real Meson and linters on a tiny project."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GOOD = """
test('a', sh, args: ['-c', 'echo 1..2; echo ok 1; echo ok 2 "# SKIP"'], protocol: 'tap', suite: 'unit')
"""
BAD = """
test('red', sh, args: ['-c', 'echo 1..2; echo not ok 1; echo not ok 2; exit 1'], protocol: 'tap')
test('crash', sh, args: ['-c', 'echo 1..1; echo ok 1; kill -KILL $$'], protocol: 'tap')
test('slow', sh, args: ['-c', 'echo 1..1; exec sleep 60'], protocol: 'tap', timeout: 1)
"""
PYTHON = """
foreach name : ['cases', 'empty']
  test(name, find_program('python3'), args: ['-B', '-m', 'unittest', '-v', name],
       workdir: meson.current_source_dir())
endforeach
"""
CASES = """import sys
import unittest


class Cases(unittest.TestCase):
    def test_passes_noisily(self):
        print("a remark", file=sys.stderr)

    def test_skips(self):
        self.skipTest("not here")

    def test_fails_in_two_subtests_and_a_clean_up(self):
        self.addCleanup(int, "x")
        for number in range(2):
            with self.subTest(number):
                self.fail("\\nok")
"""


def run(tests, files):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "build-aux").mkdir()
        for name in ("test", "lint", "common.sh", "current-gtk", "sound-servers", "server-tools",
                     "list-results.py"):
            shutil.copy(ROOT / "build-aux" / name, root / "build-aux")
        shutil.copy(ROOT / ".flake8", root)
        (root / "meson.build").write_text(f"project('tiny')\nsh = find_program('sh')\n{tests}\n")
        for name, text in files.items():
            (root / name).write_text(text)
        # With no compiler and an empty cache, ThreadSanitizer and the current GTK are skipped everywhere.
        env = {**os.environ, "LLK_NO_INSTALL": "1", "CC": "false",
               "XDG_CACHE_HOME": str(root / "_build-cache")}
        result = subprocess.run([root / "build-aux/test"], env=env, capture_output=True, text=True)
        return result.returncode, result.stdout.splitlines()[-1]


@unittest.skipUnless(shutil.which("shellcheck") and shutil.which("flake8"), "the linters are not installed")
class Test(unittest.TestCase):
    def test_counts_six_linters_and_the_cases_of_both_builds(self):
        self.assertEqual(run(GOOD, {}), (0, "8 passed, 0 failed, 4 skipped"))

    def test_carries_on_and_counts_every_kind_of_failure(self):
        self.assertEqual(run(GOOD + BAD, {"bad.py": "import os\n"}), (1, "8 passed, 5 failed, 4 skipped"))

    def test_counts_each_python_case_once_and_fails_a_file_with_none(self):
        self.assertEqual(run(GOOD + PYTHON, {"cases.py": CASES, "empty.py": ""}),
                         (1, "9 passed, 2 failed, 5 skipped"))
