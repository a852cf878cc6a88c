"""The accessible tree, read straight from the bus so that no cache can be stale."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gi
from gi.repository import GLib

from .geometry import Rect
from .wait import Gone

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

if TYPE_CHECKING:
    from .app import App

CELL_NAME = re.compile(r"(.*), row (\d+), column (\d+)")
Name = str | re.Pattern[str] | None


class Node:
    """A widget. All but its role is read afresh each time."""

    def __init__(self, app: "App", address: tuple[str, str], parent: "Node | None" = None) -> None:
        self.app, self.address, self.parent = app, address, parent

    def __repr__(self) -> str:
        try:
            return f"<{self.role} {self.name!r}>"
        except (Gone, AssertionError):
            return "<gone>"

    def _call(self, method: str, signature: str = "", *args: object) -> Any:
        try:
            return self.app.desktop.accessibility_bus.call(*self.address, method, signature, *args)
        except GLib.Error as error:
            self.app.check_alive()
            raise Gone(error.message) from None

    def _property(self, name: str) -> str:
        return self._call("org.freedesktop.DBus.Properties.Get", "ss", "org.a11y.atspi.Accessible", name)

    @cached_property
    def role(self) -> str:
        return self._call("org.a11y.atspi.Accessible.GetRoleName")

    @property
    def name(self) -> str:
        return self._property("Name")

    @property
    def description(self) -> str:
        return self._property("Description")

    @property
    def states(self) -> set[str]:
        """Such as "selected", "focused", "checked", "pressed" and "sensitive"."""
        low, high = self._call("org.a11y.atspi.Accessible.GetState")
        return {Atspi.StateType(bit).value_nick for bit in range(64) if (high << 32 | low) >> bit & 1}

    @property
    def children(self) -> list["Node"]:
        return [Node(self.app, child, self) for child in self._call("org.a11y.atspi.Accessible.GetChildren")]

    @property
    def extents(self) -> Rect:
        """As GTK reports them: within the window, in logical pixels."""
        return Rect(*self._call("org.a11y.atspi.Component.GetExtents", "u", Atspi.CoordType.WINDOW))

    @property
    def showing(self) -> bool:
        # GTK 4.8 gives the "showing" state to windows alone, and a hidden page of a stack keeps its last
        # extents. But a widget that is not mapped contains no point.
        box = self.extents
        return box.width > 0 and box.height > 0 and self._call(
            "org.a11y.atspi.Component.Contains", "iiu", *box.center, Atspi.CoordType.WINDOW)

    @cached_property
    def surface(self) -> "Node":
        """The window or popover that this is drawn on."""
        if not self.parent or not self.parent.parent or self.role == "menu" or self.name == "GtkPopover":
            return self
        return self.parent.surface

    @property
    def rect(self) -> Rect:
        """Where it is on the screen."""
        # GTK 4.8 reports a popover as if it lay at its button's corner, and leaves out a window's border.
        # So find the X window of the surface's size, and centre the surface in that.
        scale, box, surface = self.app.scale, self.extents, self.surface.extents
        width, height = surface.width * scale, surface.height * scale
        window = min(self.app.surfaces(), default=None,
                     key=lambda rect: abs(rect.width - width) + abs(rect.height - height))
        if not window:
            raise Gone("no window is shown")
        return Rect(window.x + (window.width - width) // 2 + (box.x - surface.x) * scale,
                    window.y + (window.height - height) // 2 + (box.y - surface.y) * scale,
                    box.width * scale, box.height * scale)

    def walk(self, cells: bool = False) -> Iterator["Node"]:
        """Every showing descendant. Cells are many, so they are left out unless asked for."""
        if self.role == "grid" and not cells:
            return
        for child in self.children:
            try:
                if child.showing:
                    yield child
                    yield from child.walk(cells)
            except Gone:
                continue

    def matches(self, role: str | None, name: Name) -> bool:
        try:
            if role and self.role != role:
                return False
            if isinstance(name, re.Pattern):
                return bool(name.search(self.name))
            return name is None or self.name == name
        except Gone:
            return False

    def find_all(self, role: str | None = None, name: Name = None) -> list["Node"]:
        return [node for node in self.walk(role == "grid cell") if node.matches(role, name)]

    def dump(self) -> str:
        return "\n".join(f"{node!r}" for node in self.walk() if node.role not in ("group", "widget"))


@dataclass(frozen=True)
class Cell:
    """The face is the one it had when it was listed; the rest is read afresh."""

    face: str
    column: int
    row: int
    node: Node = field(compare=False, repr=False)

    @staticmethod
    def parse(node: Node) -> "Cell | None":
        match = CELL_NAME.fullmatch(node.name)
        return Cell(match[1], int(match[3]), int(match[2]), node) if match else None

    @property
    def rect(self) -> Rect:
        return self.node.rect

    @property
    def states(self) -> set[str]:
        return self.node.states

    @property
    def description(self) -> str:
        return self.node.description
