"""Runs the installed Orca, with its arguments, as a program that is alone on the machine and has no voice."""

import shutil
import sys
from pathlib import Path
from typing import Any

sys.path.pop(0)  # This folder has an orca.py too.
# Without these modules it can reach neither a speech server nor a braille display.
sys.modules.update(dict.fromkeys(["speechd", "brlapi", "orca.spiel"]))  # type: ignore[arg-type]

path = shutil.which("orca") or sys.exit("Orca is not installed")
script: dict[str, Any] = {"__name__": "orca_script"}
exec(compile(Path(path).read_text(encoding="utf-8"), path, "exec"), script)

# Orcas find each other by the name of the process, whatever desktop they are on. So this one neither takes
# that name nor looks for it. Later versions spell the functions the second way.
for name in ("setProcessName", "otherOrcas", "set_process_name", "other_orcas"):
    script[name] = lambda *arguments: []
sys.exit(script["main"]())
