"""The page's rule against the command line's, on seeded boards."""

import os
import random
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from page_case import PageTest, address

CLI = os.environ["LLK_CLI"]
RULES = "still down up left right apart-v apart-h together-v together-h " \
        "shear-h shear-v outward inward".split()

# For each board: its links, the most turns of any, and the board after the first few.
EXAMINE = """async (boards) => {
  const {cellOf, findLink, findRoute, findTile, listLinks, removePair} = await import('/web/rules.js');
  return boards.map((board) => {
    const cellsOf = (ids) => ids.map((id) => cellOf(findTile(board, id)));
    const links = [...listLinks(board)].map(cellsOf);
    const excess = [...listLinks(board)]
      .filter((ids) => findLink(board, ...ids).length !== findRoute(board, ...cellsOf(ids)).length);
    const moves = [];
    for (let ids; moves.length < 4 && (ids = listLinks(board).next().value);) {
      moves.push(cellsOf(ids).flat());
      board = removePair(board, ids);
    }
    return {links, excess, moves, board};
  });
}"""


def make_board(seed):
    chance = random.Random(seed)
    width, height = chance.randint(2, 18), chance.randint(2, 10)
    fullness, n_kinds = chance.uniform(0.2, 1), chance.randint(2, 2 + width * height // 4)
    stoniness, iciness = chance.choice([0, 0.08]), chance.choice([0, 0.1])
    board = {"width": width, "height": height, "rule": RULES[seed % len(RULES)],
             "tiles": [], "stones": [], "ice": []}
    for index in range(width * height):
        cell = [index % width + 1, index // width + 1]
        if index > 1 and chance.random() < stoniness:
            board["stones"].append(cell)
        elif index <= 1 or chance.random() < fullness:
            board["tiles"].append([index, chance.randrange(n_kinds), *cell])
            if chance.random() < iciness:
                board["ice"].append(cell)
    return board


def write_board(board):
    rows = [["."] * board["width"] for _ in range(board["height"])]
    for column, row in board["stones"]:
        rows[row - 1][column - 1] = "*"
    for _, kind, column, row in board["tiles"]:
        rows[row - 1][column - 1] = f"k{kind}"
    ice = [f"ice: {column} {row}" for column, row in board["ice"]]
    return "\n".join([f"rule: {board['rule']}", *ice, *map(" ".join, rows)]) + "\n"


def ask(board, *arguments):
    return subprocess.run([CLI, "link", *arguments], input=write_board(board), capture_output=True, text=True,
                          check=True).stdout


def list_content(text):
    return sorted(line for line in text.splitlines() if line.startswith("ice")), [
        line.split() for line in text.splitlines() if ":" not in line]


class Rules(PageTest):
    def examine(self, seeds):
        tab = self.open_guest().tab
        tab.go(address(self.server.make_room()))
        boards = [make_board(seed) for seed in seeds]
        return zip(seeds, boards, tab.run(EXAMINE, boards))

    def test_the_links_are_those_of_link_moves(self):
        seen = Counter()
        for seed, board, found in self.examine(range(2000)):
            wanted = [list(map(int, line.split())) for line in ask(board, "moves", "-").splitlines()]
            self.assertCountEqual([one + other for one, other in found["links"]], wanted, seed)
            self.assertEqual(found["excess"], [], f"{seed}: a line has more turns than it needs")
            seen.update(links=len(wanted), stuck=not wanted)
        self.assertGreater(seen["links"], 10000)
        self.assertGreater(seen["stuck"], 10)

    def test_tiles_slide_and_ice_melts_as_in_link_play(self):
        moves = Path(self.enterContext(tempfile.TemporaryDirectory())) / "moves"
        for seed, board, found in self.examine(range(2000, 2520)):
            moves.write_text("".join("%d %d %d %d\n" % tuple(move) for move in found["moves"]))
            self.assertEqual(list_content(write_board(found["board"])),
                             list_content(ask(board, "play", "-", moves)), seed)
