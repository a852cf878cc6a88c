"""A guest at the page, who goes by its texts, the names of its cells, and where things are."""

import math
import os
import re
import time
from pathlib import Path

from room_client import find_link, wait_for

LOST = "The connection is lost. Trying to reconnect…"
DOUBLE_TAP_SECONDS = 0.45
CELL_NAME = re.compile(r"(.*?)( in ice)?, row (\d+), column (\d+)")

FIND = """(name, selector = 'button, label') => {
  const found = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(selector)]
    .find((each) => each.checkVisibility()
      && (!name || name === (each.getAttribute('aria-label') ?? each.textContent)));
  found?.scrollIntoView({block: 'nearest'});
  const box = found?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
CHOOSE = """(shown, wanted) => {
  const list = [...document.querySelectorAll('select')]
    .find((each) => each.checkVisibility() && each.value === shown);
  if (list) list.value = wanted;
  return list?.dispatchEvent(new Event('change'));
}"""
READ_CELLS = """() => [...document.querySelectorAll('[role=gridcell]')].map((cell) => {
  const {x, y, width} = cell.getBoundingClientRect();
  return [cell.getAttribute('aria-label'), x + width / 2, y + width / 2, width];
})"""
READ_NAMES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .map((each) => each.getAttribute('aria-label') ?? each.innerText)"""
HAS_COLOR = """(x, y, size, color) => {
  const canvas = document.querySelector('.board canvas');
  const box = canvas.getBoundingClientRect();
  const area = [x - size / 2 - box.x, y - size / 2 - box.y, size, size]
    .map((n) => n * canvas.width / box.width);
  const {data} = canvas.getContext('2d').getImageData(...area);
  return data.some((_, i) => i % 4 === 0 && color.every((part, k) => data[i + k] === part));
}"""
IS_STILL = "() => !document.querySelector('[data-sliding]')"


class Guest:
    def __init__(self, tab):
        self.tab = tab
        self.places = {}
        self.tile_size = 0
        self._last_tap = (0, 0), -math.inf

    def read(self):
        """All that is shown, with plain spaces, and without the characters that isolate names."""
        text = self.tab.run("() => document.body?.firstElementChild?.innerText ?? ''")
        return re.sub("[\u2068\u2069]", "", text).replace("\xa0", " ")

    def list(self, selector):
        return self.tab.run(READ_NAMES, selector)

    def see(self, text):
        try:
            wait_for(lambda: text in self.read(), text)
        except AssertionError:
            raise AssertionError(f"The page does not say {text!r}, but: {self.read()!r}") from None

    def hear(self, text):
        wait_for(lambda: text in self.tab.run("() => document.getElementById('speech').textContent"), text)

    def find(self, name):
        return wait_for(lambda: self.tab.run(FIND, name), f"the control {name}")

    def tap_at(self, point):
        """A tap soon after another in the same place would be taken for half of a double tap."""
        last, when = self._last_tap
        if math.dist(point, last) < 25:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.tab.stroke(point)
        self._last_tap = point, time.monotonic()

    def tap(self, name):
        self.tap_at(self.find(name))

    def tap_first(self, selector):
        """For a page in any language."""
        self.tap_at(wait_for(lambda: self.tab.run(FIND, None, selector), selector))

    def choose(self, shown, wanted):
        """Changes the list that shows one text to another. Its pop-up is the browser's own."""
        wait_for(lambda: self.tab.run(CHOOSE, shown, wanted), f"a list that shows {shown}")

    def join(self, url, name=None):
        self.tab.go(url)
        if name:
            self.tap("Your Name")
            self.tab.type(name)
        self.tap("Join")
        wait_for(lambda: self.list(".room"), "the room")

    def wait_for_play(self):
        wait_for(lambda: self.list(".playable"), "play to begin")

    def read_board(self):
        """As it is shown, in the form of a state's. A tile's id is its cell, and its kind its name."""
        board = {"tiles": [], "ice": [], "stones": [], "width": 0, "height": 0}
        for label, x, y, self.tile_size in self.tab.run(READ_CELLS):
            name, ice, row, column = CELL_NAME.fullmatch(label).groups()
            cell = board["width"], board["height"] = int(column), int(row)
            self.places[cell] = x, y
            if name != "Empty":
                board["tiles"].append([cell, name, *cell])
            if ice:
                board["ice"].append(list(cell))
        return board

    def count_pairs(self):
        return len(self.read_board()["tiles"]) // 2

    def tap_cells(self, *cells):
        for cell in cells:
            self.tab.stroke(self.places[cell])

    def find_link(self, before_each_look=lambda: None):
        """Two cells that can be linked, after a shuffle if need be; or None when there is nothing to play."""
        def look():
            before_each_look()
            link = self.tab.run(IS_STILL) and find_link(self.read_board())
            return [link] if link or not self.list(".playable") else None

        link, = wait_for(look, "a pair that can be linked")
        return link if self.list(".playable") else None

    def play(self, links=1000):
        for _ in range(links):
            if not (link := self.find_link()):
                return
            self.tap_cells(*link)

    def has_color(self, cell, color):
        """Whether the board's canvas has a pixel of that colour in the cell."""
        return self.tab.run(HAS_COLOR, *self.places[cell], self.tile_size, color)

    def photograph(self, name):
        """Keeps a picture in LLK_SCREENSHOTS, if that is set."""
        if folder := os.environ.get("LLK_SCREENSHOTS"):
            (Path(folder) / f"{name}.png").write_bytes(self.tab.screenshot())
