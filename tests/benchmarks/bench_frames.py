"""Runs bench-frames on a 1080p display of its own, with no GPU."""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Desktop  # noqa: E402

program, schemas = sys.argv[1:]
with Desktop(1920, 1080) as desktop:
    env = {**desktop.app().env, "GSETTINGS_SCHEMA_DIR": schemas, "GSETTINGS_BACKEND": "memory"}
    sys.exit(subprocess.run([program, str(desktop.pids["Xvfb"])], env=env, check=False).returncode)
