// The rule of a link, and what a link does to a board. The server judges every move; the page knows the rule only to
// answer a tap at once. Boards are never changed in place.

/** @import {Board, Cell, Tile} from './protocol.js' */
/** @typedef {'start' | 'end' | 'apart' | 'together' | 'firstToStart' | 'firstToEnd'} Packing */

/** @type {Record<string, {columns?: Packing, rows?: Packing}>} */
const MOVEMENTS = {
  'still': {},
  'down': {columns: 'end'},
  'up': {columns: 'start'},
  'left': {rows: 'start'},
  'right': {rows: 'end'},
  'apart-v': {columns: 'apart'},
  'apart-h': {rows: 'apart'},
  'together-v': {columns: 'together'},
  'together-h': {rows: 'together'},
  'shear-h': {rows: 'firstToStart'},
  'shear-v': {columns: 'firstToEnd'},
  'outward': {columns: 'apart', rows: 'apart'},
  'inward': {columns: 'together', rows: 'together'},
};

/** @type {Cell[]} */
const DIRECTIONS = [[0, -1], [-1, 0], [1, 0], [0, 1]];

/**
 * A number for each cell, those of the ring round the board included.
 * @param {Cell} cell
 */
export function keyOf([column, row]) {
  return row * 256 + column;
}

/**
 * @param {Tile} tile
 * @returns {Cell}
 */
export function cellOf(tile) {
  return [tile[2], tile[3]];
}

/**
 * @param {Board} board
 * @param {number | null} id
 */
export function findTile(board, id) {
  return board.tiles.find((tile) => tile[0] === id);
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export function isFrozen(board, cell) {
  return board.ice.some((ice) => keyOf(ice) === keyOf(cell));
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
function distance(one, other) {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

/** @param {Board} board */
function listBlocked(board) {
  return new Set([...board.tiles.map(cellOf), ...board.stones, ...board.ice].map(keyOf));
}

/**
 * Whether nothing lies on a line, apart from its two ends.
 * @param {Set<number>} blocked
 * @param {Cell[]} path
 */
function isOpen(blocked, path) {
  const target = keyOf(path[path.length - 1]);
  let [column, row] = path[0];
  for (const [toColumn, toRow] of path) {
    while (column !== toColumn || row !== toRow) {
      column += Math.sign(toColumn - column);
      row += Math.sign(toRow - row);
      const key = keyOf([column, row]);
      if (key !== target && blocked.has(key)) return false;
    }
  }
  return true;
}

/** @param {Cell[]} path */
function measure(path) {
  return path.slice(1).reduce((sum, cell, i) => sum + distance(path[i], cell), 0);
}

/**
 * The ends and corners of the link with the fewest turns, and then the shortest; or null if the rule allows none.
 * @param {Board} board
 * @param {number} first a tile's id
 * @param {number} second
 * @returns {Cell[] | null}
 */
export function findLink(board, first, second) {
  const one = findTile(board, first);
  const other = findTile(board, second);
  if (!one || !other || one === other || one[1] !== other[1]) return null;
  const from = cellOf(one);
  const to = cellOf(other);
  if (isFrozen(board, from) || isFrozen(board, to)) return null;

  /** @type {[Cell, Cell][]} */
  const middles = [];
  for (let row = 0; row <= board.height + 1 && from[0] !== to[0]; row++) middles.push([[from[0], row], [to[0], row]]);
  for (let column = 0; column <= board.width + 1 && from[1] !== to[1]; column++) {
    middles.push([[column, from[1]], [column, to[1]]]);
  }
  const blocked = listBlocked(board);
  const paths = middles
    .map((middle) => [from, ...middle, to].filter((cell, i, all) => i === 0 || distance(cell, all[i - 1]) > 0))
    .filter((path) => isOpen(blocked, path));
  return paths.sort((a, b) => a.length - b.length || measure(a) - measure(b))[0] ?? null;
}

/**
 * The ends and corners of a line with the fewest turns, however many; or null if a cell is walled in.
 * @param {Board} board
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[] | null}
 */
export function findRoute(board, from, to) {
  const blocked = listBlocked(board);
  const reached = new Set([keyOf(from)]);
  const routes = [[from]];
  for (const route of routes) {
    for (const [across, down] of DIRECTIONS) {
      let cell = route[route.length - 1];
      for (;;) {
        cell = [cell[0] + across, cell[1] + down];
        if (keyOf(cell) === keyOf(to)) return [...route, cell];
        const isBeyondRing = Math.min(...cell) < 0 || cell[0] > board.width + 1 || cell[1] > board.height + 1;
        if (isBeyondRing || blocked.has(keyOf(cell))) break;
        if (!reached.has(keyOf(cell))) routes.push([...route, cell]);
        reached.add(keyOf(cell));
      }
    }
  }
  return null;
}

/**
 * Yields the ids of every two tiles that can be linked.
 * @param {Board} board
 * @returns {Generator<[number, number]>}
 */
export function* listLinks(board) {
  for (const [first, kind] of board.tiles) {
    for (const [second, otherKind] of board.tiles) {
      if (first < second && kind === otherKind && findLink(board, first, second)) yield [first, second];
    }
  }
}

/**
 * The runs of cells in which tiles slide, in the order in which they do. Tiles slide to a run's first cell.
 * @param {Board} board
 * @returns {Cell[][]}
 */
export function listRuns(board) {
  const {columns, rows} = MOVEMENTS[board.rule];
  return [
    ...splitLines(columns, board.width, board.height, (line, place) => [line, place]),
    ...splitLines(rows, board.height, board.width, (line, place) => [place, line]),
  ];
}

/**
 * @param {Packing | undefined} packing
 * @param {number} count of the lines
 * @param {number} length of each
 * @param {(line: number, place: number) => Cell} cellAt
 */
function splitLines(packing, count, length, cellAt) {
  if (!packing) return [];
  return Array.from({length: count}, (_line, line) => {
    const cells = Array.from({length}, (_cell, place) => cellAt(line + 1, place + 1));
    const isFirst = line < count >> 1;
    const half = length >> 1;
    if (packing === 'apart') return [cells.slice(0, half), cells.slice(half).reverse()];
    if (packing === 'together') return [cells.slice(0, half).reverse(), cells.slice(half)];
    const toStart = {start: true, end: false, firstToStart: isFirst, firstToEnd: !isFirst}[packing];
    return [toStart ? cells : cells.reverse()];
  }).flat();
}

/**
 * Stones and ice stay where they are, and stop the tiles behind them.
 * @param {Board} board
 * @returns {Board}
 */
function slide(board) {
  const fixed = new Set([...board.stones, ...board.ice].map(keyOf));
  const tiles = new Map(board.tiles.map((tile) => [keyOf(cellOf(tile)), tile]));
  for (const run of listRuns(board)) {
    let hole = 0;
    run.forEach((cell, place) => {
      const tile = tiles.get(keyOf(cell));
      if (fixed.has(keyOf(cell))) {
        hole = place + 1;
      } else if (tile) {
        tiles.delete(keyOf(cell));
        tiles.set(keyOf(run[hole]), [tile[0], tile[1], ...run[hole]]);
        hole++;
      }
    });
  }
  return {...board, tiles: [...tiles.values()]};
}

/**
 * The board after a link: the ice beside the pair melts, and the tiles slide.
 * @param {Board} board
 * @param {number[]} ids
 * @returns {Board}
 */
export function removePair(board, ids) {
  const cells = board.tiles.filter((tile) => ids.includes(tile[0])).map(cellOf);
  return slide({
    ...board,
    tiles: board.tiles.filter((tile) => !ids.includes(tile[0])),
    ice: board.ice.filter((ice) => cells.every((cell) => distance(cell, ice) > 1)),
    hint: undefined,
  });
}
