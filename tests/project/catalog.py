"""Extracts the project's translatable strings as the lianliankan-pot target does, but into any file."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("*.desktop", "data/**/*.ui", "data/**/theme.xml", "data/*.metainfo.xml*", "src/**/*.[ch]",
           "data/web/*.js")
KEYWORDS = ("_", "N_", "C_:1c,2", "NC_:1c,2", "g_dcgettext:2", "g_dngettext:2,3", "g_dpgettext2:2c,3")
FLAGS = (
    "N_:1:pass-c-format",
    "C_:2:pass-c-format",
    "NC_:2:pass-c-format",
    "g_dngettext:2:pass-c-format",
    "g_strdup_printf:1:c-format",
    "g_string_printf:2:c-format",
    "g_string_append_printf:2:c-format",
    "g_error_new:3:c-format",
    "g_set_error:4:c-format",
)


def candidates() -> list[str]:
    """Every file of a kind that can hold translatable strings."""
    return sorted(str(path.relative_to(ROOT)) for pattern in SOURCES for path in ROOT.glob(pattern))


def extract(files: list[str], template: Path) -> None:
    subprocess.run(
        ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--add-location=file"]
        + [f"--output={template}"]
        + [f"--keyword={keyword}" for keyword in KEYWORDS]
        + [f"--flag={flag}" for flag in FLAGS]
        + files,
        cwd=ROOT,
        env={**os.environ, "GETTEXTDATADIRS": str(ROOT / "data")},
        check=True,
    )


def locations(template: Path) -> list[str]:
    """The files that a template's strings came from."""
    lines = re.findall(r"^#: (.*)", template.read_text(encoding="utf-8"), re.MULTILINE)
    return sorted({name for line in lines for name in line.split()})
