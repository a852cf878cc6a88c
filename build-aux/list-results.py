"""Prints "passed", "failed" or "skipped" and a name for each case in a Meson testlog.json."""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

TAP_CASE = re.compile(r"^(ok|not ok)\b(.*)$", re.MULTILINE)
UNITTEST_CASE = re.compile(r"^(\w+ \(\w+(?:\.\w+)*\))", re.MULTILINE)
UNITTEST_END = re.compile(r"(?:^|\.\.\. )(ok$|FAIL$|ERROR$|skipped|expected failure)", re.MULTILINE)
PROGRAM_VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def tap_cases(output: str) -> Iterator[tuple[str, str]]:
    for outcome, name in TAP_CASE.findall(output):
        if re.search(r"#\s*(SKIP|TODO)" if outcome == "ok" else r"#\s*TODO", name, re.IGNORECASE):
            yield "skipped", name
        else:
            yield "passed" if outcome == "ok" else "failed", name


def unittest_cases(output: str) -> Iterator[tuple[str, str]]:
    """Reads `unittest -v`. A case counts once, however many of its subtests and clean-ups fail."""
    parts = UNITTEST_CASE.split(output.partition("=" * 70)[0])
    if len(parts) == 1:
        yield "failed", "no test ran"
    for name, text in dict(zip(parts[1::2], parts[2::2])).items():
        ends = set(UNITTEST_END.findall(text))
        if not ends or ends & {"FAIL", "ERROR"}:
            yield "failed", name
        else:
            yield "passed" if "ok" in ends else "skipped", name


def results(program: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if re.search(r"-m unittest |unittest\.main", " ".join(program["command"])):
        cases = list(unittest_cases(program.get("stderr") or ""))
    else:
        cases = list(tap_cases(program.get("stdout") or ""))
    yield from ((verdict, f"{program['name']}: {name.strip()}") for verdict, name in cases)

    # A program may name no cases, or may crash, leak or run out of time after its last "ok".
    verdict = PROGRAM_VERDICTS.get(program["result"], "failed")
    if not cases or (verdict == "failed" and "failed" not in dict(cases)):
        yield verdict, f"{program['name']}: {program['result']}"


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as log:
        for line in log:
            for result in results(json.loads(line)):
                print(*result)
