"""Playing Lianliankan in the window. A place is (column, row), from 1."""

import re
from typing import Any

from harness import AppTest, Rect, cli, wait_for
from harness.geometry import Point
from harness.wait import wait_until_steady

Place = tuple[int, int]
Pair = tuple[Place, Place]
WON = "Board Cleared!"
STUCK = "Stuck: no pair can be linked"


def parse_pairs(text: str) -> list[Pair]:
    return [((int(a), int(b)), (int(c), int(d)))
            for a, b, c, d in re.findall(r"^(\d+) (\d+) (\d+) (\d+)$", text, re.MULTILINE)]


class LinkTest(AppTest):
    def open(self, board: str, **options: Any) -> None:
        """Opens a board, whose rows may be separated by " / ", in the running window or in a new one."""
        path = self.app.write("board.txt", board.replace(" / ", "\n") + "\n")
        if self.app.process:
            result = self.app.launch_again(path)
            self.assertEqual(result.returncode, 0, result.stderr)
        else:
            self.app.start(path, **options)
        self.measure()

    def open_deal(self, *arguments: object, **options: Any) -> list[Pair]:
        """Opens what `link deal` makes of the arguments, and returns its winning line."""
        solution = self.app.home / "solution.txt"
        self.open(cli("link", "deal", *arguments, "--solution", solution), **options)
        return parse_pairs(solution.read_text())

    def win_day(self) -> None:
        """Hints follow a winning line, whatever the day's movement and shape."""
        self.app.find("grid")
        status = self.app.find("status")
        while self.app.enabled("hint"):
            self.app.activate("hint")
            wait_for(lambda: "Hint: " in status.name, "the hint")
            self.app.key("space", "n", "space")
            wait_for(lambda: not self.app.enabled("hint") or "Linked " in status.name, "the link")
        self.app.find("label", WON)

    def measure(self) -> None:
        """Notes where the cells are; call it again when the board's or the window's size has changed."""
        corner = wait_for(lambda: self.app.find("grid").children, "the cells")[0]
        self.corner = wait_until_steady(lambda: corner.showing and corner.rect, "the board to come to rest")

    def rect(self, place: Place) -> Rect:
        x, y, width, height = self.corner
        return Rect(x + (place[0] - 1) * width, y + (place[1] - 1) * height, width, height)

    def area(self, columns: int, rows: int) -> Rect:
        return self.corner._replace(width=self.corner.width * columns, height=self.corner.height * rows)

    def at(self, place: Place) -> Point:
        return self.rect(place).center

    def click(self, *places: Place, button: int = 1) -> None:
        """In one burst, with no pause."""
        self.app.click(*map(self.at, places), button=button)

    def link(self, *pairs: Pair) -> None:
        """Clicks the pairs in one burst and waits until they have gone."""
        left = int(self.gauge("Pairs")) - len(pairs)
        self.click(*(place for pair in pairs for place in pair))
        self.expect_gauge("Pairs", left) if left else self.app.find("label", re.compile("Cleared!$"))

    def faces(self) -> dict[Place, str]:
        return {place: cell.face for place, cell in self.app.cells().items()}

    def tiles(self) -> set[Place]:
        return {place for place, face in self.faces().items() if face not in ("Empty", "Stone")}

    def size(self) -> Place | None:
        return max(self.app.cells(), default=None)

    def legal_pairs(self) -> list[Pair]:
        return self.ask("moves")

    def winning_line(self) -> list[Pair]:
        return self.ask("solve")

    def ask(self, command: str) -> list[Pair]:
        """The pairs that a command finds on the board that is showing."""
        rows: dict[int, list[str]] = {}
        for (_, row), face in self.faces().items():
            rows.setdefault(row, []).append({"Empty": ".", "Stone": "*"}.get(face, re.sub(r"\W", "_", face)))
        return parse_pairs(cli("link", command, "-", stdin="\n".join(map(" ".join, rows.values()))))

    def gauge(self, name: str) -> str:
        return self.app.find(name=re.compile(f"^{name}: ")).name.removeprefix(f"{name}: ")

    def expect_gauge(self, name: str, value: object) -> None:
        self.wait_equal(lambda: self.gauge(name), str(value))

    def expect_selected(self, *places: Place) -> None:
        self.wait_equal(lambda: self.app.cells_with("selected"), list(places))

    def expect_clock_to_run(self) -> None:
        before = self.gauge("Time")
        wait_for(lambda: self.gauge("Time") != before, "the clock to run")

    def expect_said(self, text: str) -> None:
        """The last thing announced to a screen reader holds the text."""
        self.app.find("status", re.compile(re.escape(text)))

    def still_picture(self, area: Rect) -> str:
        return wait_until_steady(lambda: self.app.digest(area), "the picture to come to rest")

    def expect_nothing_selected(self) -> None:
        """Input is handled in order, so the answer to L proves that all earlier clicks have been seen.

        The keyboard's cursor must be on a tile that is not lit.
        """
        self.app.key("l")
        wait_for(self.lit, "a kind to be lit")
        self.assertEqual(self.app.cells_with("selected"), [])

    def lit(self) -> set[Place]:
        return {place for place, cell in self.app.cells().items() if cell.description == "Highlighted"}
