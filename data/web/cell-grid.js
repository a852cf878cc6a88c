// An invisible grid over the board, which gives each cell a name for a screen reader, and takes the keys.

import {nameFace} from './art.js';
import {element, setAttribute} from './dom.js';
import {_, format} from './i18n.js';
import {cellOf, isFrozen, keyOf} from './rules.js';

/** @import {Marks} from './board-view.js' */
/** @import {Layout} from './layout.js' */
/** @import {Board, Cell, Tile} from './protocol.js' */

/** @type {Record<string, Cell | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1],
  Home: [-Infinity, 0], End: [Infinity, 0], PageUp: [0, -Infinity], PageDown: [0, Infinity],
};

export class CellGrid {
  constructor() {
    this.root = element('div', {class: 'cells', role: 'grid', 'aria-label': _('Board')});
    this.shape = '';
    /**
     * In reading order on the screen.
     * @type {{root: HTMLElement, shown: Cell, tile: Tile | undefined, state: string}[]}
     */
    this.cells = [];
    this.columns = 0;
    this.cursor = 0;
    this.root.addEventListener('focusin', ({target}) => {
      this.setCursor(this.cells.findIndex((cell) => cell.root === target));
    });
  }

  /** @param {Layout} layout */
  build({columns, rows}) {
    const hadFocus = this.root.contains(document.activeElement);
    this.columns = columns;
    this.cells = Array.from({length: columns * rows}, (_each, i) => ({
      root: element('div', {role: 'gridcell', tabindex: i === 0 ? 0 : -1}),
      shown: [i % columns + 1, Math.floor(i / columns) + 1],
      tile: undefined,
      state: '',
    }));
    this.cursor = 0;
    this.root.replaceChildren(...Array.from({length: rows}, (_each, row) =>
      element('div', {role: 'row'}, ...this.cells.slice(row * columns, (row + 1) * columns).map((cell) => cell.root))));
    if (hadFocus) this.focus();
  }

  /**
   * @param {Board} board
   * @param {Layout} layout
   * @param {Marks} marks
   */
  show(board, layout, {selected, hinted}) {
    const shape = `${layout.columns} ${layout.rows}`;
    if (shape !== this.shape) this.build(layout);
    this.shape = shape;
    const tiles = new Map(board.tiles.map((tile) => [keyOf(layout.toShown(cellOf(tile))), tile]));
    for (const cell of this.cells) {
      const tile = cell.tile = tiles.get(keyOf(cell.shown));
      const face = tile && board.faces[tile[1]];
      const hasIce = tile !== undefined && isFrozen(board, cellOf(tile));
      const isSelected = tile?.[0] === selected;
      const isHinted = tile !== undefined && hinted.includes(tile[0]);
      const state = `${face} ${hasIce} ${isSelected} ${isHinted}`;
      if (state === cell.state) continue;
      cell.state = state;
      const name = face ? nameFace(face) : _('Empty');
      const [column, row] = cell.shown;
      const label = format(_('%s, row %d, column %d'), hasIce ? format(_('%s in ice'), name) : name, row, column);
      setAttribute(cell.root, 'aria-label', label);
      setAttribute(cell.root, 'aria-selected', isSelected);
      setAttribute(cell.root, 'aria-description', isHinted ? _('Hint') : '');
    }
  }

  /** The tile under the cursor. */
  get tile() {
    return this.cells[this.cursor]?.tile;
  }

  /** @param {EventTarget | null} target */
  findTileOf(target) {
    return this.cells.find((cell) => cell.root === target)?.tile;
  }

  /** @param {number} index */
  setCursor(index) {
    if (index < 0) return;
    this.cells[this.cursor].root.tabIndex = -1;
    this.cells[index].root.tabIndex = 0;
    this.cursor = index;
  }

  /** The cursor is hidden until a key is used. */
  showCursor() {
    this.root.classList.add('has-keys');
  }

  focus(index = this.cursor) {
    this.cells[index]?.root.focus({preventScroll: true});
  }

  /**
   * Returns whether the key is one that moves the cursor.
   * @param {string} key
   */
  step(key) {
    const step = STEPS[key];
    if (!step) return false;
    const limits = [this.columns, this.cells.length / this.columns];
    const [column, row] = this.cells[this.cursor].shown
      .map((place, axis) => Math.min(Math.max(place + step[axis], 1), limits[axis]));
    this.focus((row - 1) * this.columns + column - 1);
    return true;
  }

  /**
   * Moves on to the next tile that equals this one; or without one, to any.
   * @param {Tile | undefined} subject
   */
  goToEqual(subject) {
    for (let offset = 1; offset <= this.cells.length; offset++) {
      const index = (this.cursor + offset) % this.cells.length;
      const {tile} = this.cells[index];
      if (tile && (!subject || (tile[1] === subject[1] && tile[0] !== subject[0]))) return this.focus(index);
    }
  }
}
