"""Places on the screen, in device pixels."""

from typing import NamedTuple

Point = tuple[int, int]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def at(self, across: float, down: float) -> Point:
        """A point given as fractions of the width and the height."""
        return self.x + int(self.width * across), self.y + int(self.height * down)

    @property
    def center(self) -> Point:
        return self.at(0.5, 0.5)
