"""The accessible tree, read straight from the bus so that no cache can be stale."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gi
from gi.repository import GLib

from .geometry import Point, Rect
from .wait import Gone

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

if TYPE_CHECKING:
    from .app import App

CELL_NAME = re.compile(r"(.*), row (\d+), column (\d+)")
# Roles that a later GTK tells apart, by the names that 4.8 gives them.
OLD_ROLES = {"generic": "group", "toggle button": "button"}
LEAF_ROLES = {"label", "image", "separator", "scroll bar", "grid cell"}
# Tried with 4.8 and 4.22; where between them the tree changed is a guess.
NEW_TREE = (4, 12)
MAX_PADDING = 24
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

    @property
    def role(self) -> str:
        roles = self.app.desktop.roles
        if self.address not in roles:
            role = self._call("org.a11y.atspi.Accessible.GetRoleName")
            roles[self.address] = OLD_ROLES.get(role, role)
        return roles[self.address]

    @cached_property
    def gtk_version(self) -> tuple[int, ...]:
        if self.parent:
            return self.parent.gtk_version
        text = self._call("org.freedesktop.DBus.Properties.Get", "ss", "org.a11y.atspi.Application",
                          "Version")
        return tuple(map(int, text.split(".")))

    @property
    def name(self) -> str:
        name = self._property("Name")
        if name or not self.role.endswith("menu item"):
            return name
        # GTK 4.22 names a menu item only through its label, which is not in the tree.
        return " ".join(Node(self.app, label)._call("org.a11y.atspi.Text.GetText", "ii", 0, -1)
                        for kind, labels in self._call("org.a11y.atspi.Accessible.GetRelationSet")
                        if kind == Atspi.RelationType.LABELLED_BY for label in labels)

    @property
    def description(self) -> str:
        return self._property("Description")

    @property
    def states(self) -> set[str]:
        """Such as "selected", "focused", "checked", "pressed" and "sensitive"."""
        low, high = self._call("org.a11y.atspi.Accessible.GetState")
        return {Atspi.StateType(bit).value_nick for bit in range(64) if (high << 32 | low) >> bit & 1}

    def set_text(self, text: str) -> None:
        self._call("org.a11y.atspi.EditableText.SetTextContents", "s", text)

    @property
    def children(self) -> list["Node"]:
        return [Node(self.app, child, self) for child in self._call("org.a11y.atspi.Accessible.GetChildren")]

    @property
    def extents(self) -> Rect:
        """As GTK reports them: within the window, in logical pixels."""
        return Rect(*self._call("org.a11y.atspi.Component.GetExtents", "u", Atspi.CoordType.WINDOW))

    @property
    def showing(self) -> bool:
        if self.gtk_version >= NEW_TREE:
            return "showing" in self.states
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
        if self.gtk_version >= NEW_TREE:
            across, down = self._unreported_offset()
            box = box._replace(x=box.x + across, y=box.y + down)
        return Rect(window.x + (window.width - width) // 2 + (box.x - surface.x) * scale,
                    window.y + (window.height - height) // 2 + (box.y - surface.y) * scale,
                    box.width * scale, box.height * scale)

    def _unreported_offset(self) -> Point:
        """A later GTK leaves the border and padding of every ancestor out of a widget's place."""
        if self.surface is self or not self.parent:
            return 0, 0
        # A board must be exact and lies within no padding, so only its window's border counts.
        if self.role in ("grid", "grid cell"):
            return self.surface._padding
        (x, y), (across, down) = self.parent._unreported_offset(), self.parent._padding
        return x + across, y + down

    @cached_property
    def _padding(self) -> Point:
        """A guess, which takes the children to lie in the middle."""
        def guess(start: int, length: int, spans: list[tuple[int, int]]) -> int:
            low, high = min(at for at, _ in spans), max(at + size for at, size in spans)
            padding = (length - (high - low)) // 2 - (low - start)
            return padding if 0 < padding <= MAX_PADDING else 0

        box, inner = self.extents, [child.extents for child in self.children if child.showing]
        if not inner:
            return 0, 0
        return (guess(box.x, box.width, [(child.x, child.width) for child in inner]),
                guess(box.y, box.height, [(child.y, child.height) for child in inner]))

    def _descend(self, cells: bool) -> Iterator["Node"]:
        """Every descendant, showing or not. Cells are many, so they are left out unless asked for."""
        if self.role in LEAF_ROLES or (self.role == "grid" and not cells):
            return
        for child in self.children:
            try:
                yield child
                yield from child._descend(cells)
            except Gone:
                continue

    def _search(self, role: str | None, name: Name, cells: bool) -> Iterator["Node"]:
        """Asking whether a node shows costs most, so only those that match are asked."""
        for node in self._descend(cells):
            with contextlib.suppress(Gone):
                if node.matches(role, name) and node.showing:
                    yield node

    def walk(self, cells: bool = False) -> Iterator["Node"]:
        """Every showing descendant."""
        return self._search(None, None, cells)

    def matches(self, role: str | None, name: Name) -> bool:
        try:
            if role and self.role != role:
                return False
            if isinstance(name, re.Pattern):
                return bool(name.search(self.name))
            return name is None or self.name == name
        except Gone:
            return False

    def find_first(self, role: str | None = None, name: Name = None) -> "Node | None":
        return next(self._search(role, name, role == "grid cell"), None)

    def find_all(self, role: str | None = None, name: Name = None) -> list["Node"]:
        return list(self._search(role, name, role == "grid cell"))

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
