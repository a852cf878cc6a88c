"""Prints "passed", "failed" or "skipped" and a name for each case in a Meson testlog.json."""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
PROGRAM_VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def results(program: dict[str, Any]) -> Iterator[tuple[str, str]]:
    seen = set()
    for outcome, name in TAP_CASE.findall(program.get("stdout") or ""):
        if re.search(r"#\s*(SKIP|TODO)" if outcome == "ok" else r"#\s*TODO", name, re.IGNORECASE):
            verdict = "skipped"
        else:
            verdict = "passed" if outcome == "ok" else "failed"
        seen.add(verdict)
        yield verdict, f"{program['name']}:{name}"

    # A program may not speak TAP, or may crash, leak or run out of time after its last "ok".
    verdict = PROGRAM_VERDICTS.get(program["result"], "failed")
    if not seen or (verdict == "failed" and "failed" not in seen):
        yield verdict, f"{program['name']}: {program['result']}"


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as log:
        for line in log:
            for result in results(json.loads(line)):
                print(*result)
