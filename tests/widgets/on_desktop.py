"""Runs a test program on a display of its own: on_desktop.py PROGRAM"""

import os
import signal
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Desktop  # noqa: E402

# As an exception, a time-out also ends a program that hangs.
signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
with Desktop(2000, 1200) as desktop:
    app = desktop.app()
    env = {**app.env, **app.translating_locale(), "GSETTINGS_BACKEND": "memory", "GSK_RENDERER": "cairo",
           "GTK_A11Y": "none",
           **{name: os.environ[name] for name in ("G_TEST_SRCDIR", "GSETTINGS_SCHEMA_DIR", "LLK_LOCALE_DIR")}}
    # A room needs the server, which lies at the top of the build folder.
    env["PATH"] = f"{Path(env['LLK_LOCALE_DIR']).parent}:{env['PATH']}"
    sys.exit(subprocess.run(sys.argv[1:], env=env, check=False).returncode)
