"""What a player can see and do: the widgets, the pointer, the keys and the window itself."""

import hashlib
import re
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from .accessible import Cell, Name, Node
from .geometry import Point, Rect
from .wait import Gone, wait_for, wait_until_steady

if TYPE_CHECKING:
    from .desktop import Desktop

# A string is the name of a showing node; a pair of numbers is a point on the screen.
Widget = Node | Rect | str
Target = Widget | Cell | Point
PAST_DOUBLE_CLICK_SECONDS = 0.7
DOUBLE_CLICK_SECONDS = 0.41
# With a current keymap, xdotool adds Alt to a function key that it is given by name.
KEYCODES = {f"F{number}": str(66 + number) for number in range(1, 11)} | {"F11": "95"}


class Window(ABC):
    desktop: "Desktop"
    root: Node
    window_id: str
    process_id: int
    scale: int
    _double_click_ends = 0.0
    _has_clicked_widget = False

    @abstractmethod
    def check_alive(self) -> None: ...

    def find_all(self, role: str | None = None, name: Name = None) -> list[Node]:
        """The matching nodes that are showing now."""
        return self.root.find_all(role, name)

    def find(self, role: str | None = None, name: Name = None) -> Node:
        """Waits for a matching node to show."""
        try:
            return wait_for(lambda: self.root.find_first(role, name), f"{role or 'a node'} named {name!r}")
        except AssertionError as error:
            self.check_alive()
            raise AssertionError(f"{error}. Showing:\n{self.root.dump()}") from None

    def labels(self) -> list[str]:
        return [node.name for node in self.find_all("label")]

    def cells(self) -> dict[tuple[int, int], Cell]:
        """The cells showing now, by (column, row) from 1. Their names must be in English."""
        def read() -> list[list[Cell | None]]:
            return [[Cell.parse(node) for grid in self.find_all("grid") for node in grid.children
                     if node.showing]]

        return {(cell.column, cell.row): cell for cell in wait_for(read, "the cells")[0] if cell}

    def wait_for_go(self) -> None:
        """Until a game of Blocks is past its Ready, and takes keys."""
        self.find("grid")
        wait_for(lambda: not self.find_all(name="Ready"), "Go")

    def cell(self, column: int, row: int) -> Cell:
        return wait_for(lambda: self.cells().get((column, row)), f"column {column}, row {row}")

    def cells_with(self, state: str) -> list[tuple[int, int]]:
        return [place for place, cell in self.cells().items() if state in cell.states]

    def xdotool(self, *words: object) -> str:
        return self.desktop.run("xdotool", *words)

    def point(self, target: Target) -> Point:
        if isinstance(target, str):
            node = self.find(name=target)
            return wait_until_steady(lambda: node.rect, f"{target} to come to rest").center
        if isinstance(target, (Node, Cell)):
            return target.rect.center
        return target.center if isinstance(target, Rect) else target

    def click(self, *targets: Target, button: int = 1) -> None:
        """Finds every target first, then clicks them in one burst with no pause.

        The game drops the second half of a double-click on a widget, and takes a pointer that has jumped to
        another surface for one that has not moved. So only clicks on a board follow each other at once.
        """
        points = [self.point(target) for target in targets]
        if self._has_clicked_widget or isinstance(targets[0], Widget):
            time.sleep(max(0, self._double_click_ends - time.monotonic()))
        self.xdotool(*(word for point in points
                       for word in ("mousemove", *point, "click", "--delay", 0, button)))
        self._double_click_ends = time.monotonic() + DOUBLE_CLICK_SECONDS
        self._has_clicked_widget = isinstance(targets[-1], Widget)

    def double_click(self, target: Target) -> None:
        self.xdotool("mousemove", *self.point(target), "click", "--repeat", 2, "--delay", 40, 1)

    def click_later(self, target: Target) -> None:
        """A click too late to make a double-click with the one before. The target may move meanwhile."""
        self.point(target)
        self.xdotool("sleep", PAST_DOUBLE_CLICK_SECONDS)
        self.click(target)

    def move(self, target: Target) -> None:
        self.xdotool("mousemove", *self.point(target))

    def press(self, target: Target, button: int = 1) -> None:
        self.xdotool("mousemove", *self.point(target), "mousedown", button)

    def release(self, button: int = 1) -> None:
        self.xdotool("mouseup", button)

    def key(self, *keys: str) -> None:
        """Keys by their X names: "Left", "space", "ctrl+z"."""
        self.xdotool("key", *("+".join(KEYCODES.get(part, part) for part in key.split("+")) for key in keys))

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def choose_file(self, title: str, path: Path) -> None:
        """In GTK's file chooser. A path that is typed would race with the chooser's completion."""
        self.wait_for_dialog(title)
        self.key("ctrl+l")
        entries = wait_for(lambda: [entry for entry in self.root.children[-1].find_all("text box")
                                    if "focused" in entry.states], "the chooser's entry")
        entries[0].set_text(str(path))
        self.key("Return")

    def menu(self, *labels: str, button: str = "Main Menu") -> None:
        """Opens the menu and clicks each label in turn."""
        self.click(button)
        menu = self.find("menu")
        for label in labels:
            item = wait_for(lambda: [node for node in menu.find_all(name=label)
                                     if node.role.endswith("menu item")], f"the menu item {label!r}")[0]
            self.click(wait_until_steady(lambda: item.rect, f"{label} to come to rest"))
            # An item shows until its page has slid right away, or the menu has closed.
            wait_for(lambda: item.address not in [node.address for node in self.find_all(name=label)],
                     f"the menu to act on {label!r}")

    def more(self, label: str) -> None:
        """Chooses from a result's menu, once the result takes clicks."""
        self.point("More")
        self.xdotool("sleep", PAST_DOUBLE_CLICK_SECONDS)
        self.menu(label, button="More")

    def search_surfaces(self, *then: str) -> str:
        """Runs xdotool's search. A window lies straight in its frame, so it need look no deeper."""
        return self.desktop.run("xdotool", "search", "--all", "--maxdepth", 2, "--onlyvisible", "--pid",
                                self.process_id, "--name", "", *then, check=False)

    def surfaces(self) -> list[Rect]:
        """The program's windows and popovers that are on the screen, newest first."""
        found = self.search_surfaces()
        return [rect for window in sorted(found.split(), key=int, reverse=True)
                if (rect := self.desktop.window_rect(window))]

    @property
    def rect(self) -> Rect:
        """The main window, with its border."""
        if not (rect := self.desktop.window_rect(self.window_id)):
            self.check_alive()
            raise Gone("the window is not shown")
        return rect

    def resize(self, width: int, height: int) -> None:
        """In logical pixels. Fails if the window will not take that size."""
        size = (width * self.scale, height * self.scale)
        frame = self.root.children[0]
        border = self.rect.width // self.scale - frame.extents.width
        self.xdotool("windowmove", self.window_id, 0, 0, "windowsize", self.window_id, *size)
        wait_for(lambda: self.rect[2:] == size and frame.extents[2:] == (width - border, height - border),
                 f"the window to be {width}x{height}")

    def wait_for_dialog(self, title: str) -> None:
        """Returns once the window with this title has the keyboard."""
        wait_for(lambda: self.desktop.run("xdotool", "getwindowfocus", "getwindowname", check=False) == title,
                 f"{title} to have the keyboard")

    def minimize(self) -> None:
        self.xdotool("windowminimize", self.window_id)
        wait_for(lambda: not self.desktop.window_rect(self.window_id), "the window to be minimised")

    def present(self) -> None:
        """Brings the window back and gives it the keyboard."""
        self.xdotool("windowactivate", "--sync", self.window_id)
        wait_for(lambda: self.rect, "the window to show")

    def _capture(self, rect: Rect, output: str) -> str:
        crop = f"{rect.width}x{rect.height}{rect.x:+}{rect.y:+}"
        return self.desktop.run("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-depth", 8,
                                output)

    def screenshot(self, path: str | Path, area: Node | Cell | Rect | None = None) -> Path:
        """Saves a PNG of the area, or of the main window, as it is now."""
        self._capture(area if isinstance(area, Rect) else (area or self).rect, f"PNG24:{path}")
        return Path(path)

    def digest(self, area: Rect) -> str:
        """Equal for two areas exactly when their pixels are."""
        path = self.desktop.folder / "area.rgb"
        self._capture(area, f"RGB:{path}")
        return hashlib.sha256(path.read_bytes()).hexdigest()

    def pixel(self, target: Target) -> tuple[int, ...]:
        """Red, green and blue, from 0 to 255."""
        text = self._capture(Rect(*self.point(target), 1, 1), "txt:-")
        return tuple(bytes.fromhex(re.findall(r"#([0-9A-F]{6})", text)[0]))
