#!/usr/bin/env python3
"""make-page-catalogue.py PO OUT writes as JSON the translations that the guest's page needs.

`messages` maps each original, after its context if it has one, to its forms. `plurals` has the form of each
count below 200; a larger count takes that of 100 plus its last two digits.
"""

import gettext
import json
import re
import subprocess
import sys
from pathlib import Path

# The page's own strings, the server's refusals, and the names of the faces.
LOCATIONS = ("data/web/*", "src/room/*", "src/server/*", "src/games/link/board/llk-link-movement.c",
             "data/themes/friends/theme.xml")


def read_entries(po: Path) -> list[dict[str, str]]:
    """Each entry maps its keywords, such as msgid and msgstr[1], to their texts. The header comes first."""
    command = ["msggrep", "--no-wrap", "--force-po", *(f"--location={each}" for each in LOCATIONS), str(po)]
    text = subprocess.check_output(command, encoding="utf-8").replace('"\n"', "")
    return [{keyword: json.loads(quoted) for keyword, quoted in re.findall(r'(?m)^(msg\S+) (".*")$', entry)}
            for entry in text.split("\n\n") if not re.search(r"(?m)^#,.*fuzzy", entry)]


def main(po: Path, out: Path) -> None:
    header, *entries = read_entries(po)
    choose_form = gettext.c2py(header["msgstr"].partition(" plural=")[2].partition(";")[0])
    messages = {}
    for entry in entries:
        forms = [text for keyword, text in entry.items() if keyword.startswith("msgstr")]
        if forms and all(forms):
            messages["\x04".join(entry[part] for part in ("msgctxt", "msgid") if part in entry)] = forms
    catalogue = {"plurals": "".join(str(choose_form(count)) for count in range(200)), "messages": messages}
    out.write_text(json.dumps(catalogue, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
