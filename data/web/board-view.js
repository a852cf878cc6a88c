// Draws one board as large as its room allows. Each tile is an element of its own, so the browser moves it.

import {TilePainter, contextOf} from './art.js';
import {element, mayMove, svgElement} from './dom.js';
import {showBurst, showLine, showRoute} from './effects.js';
import {Layout} from './layout.js';
import {cellOf, isFrozen, listRuns} from './rules.js';

/** @import {TileStyle} from './art.js' */
/** @import {Board, Cell} from './protocol.js' */

/**
 * @typedef {object} Marks
 * @property {number | null} selected
 * @property {number[]} refused
 * @property {number[]} hinted
 * @property {Map<number, number>} others a tile's id to the seat that has selected it
 */

/** @type {Marks} */
export const NO_MARKS = {selected: null, refused: [], hinted: [], others: new Map()};

const VANISH_MS = 300;

/**
 * @param {Marks} marks
 * @param {number} id
 * @returns {TileStyle}
 */
function chooseStyle(marks, id) {
  if (marks.refused.includes(id)) return 'refused';
  if (marks.selected === id) return 'selected';
  return marks.hinted.includes(id) ? 'hinted' : 'plain';
}

export class TileView {
  /** @param {TilePainter} painter */
  constructor(painter) {
    this.painter = painter;
    this.canvas = element('canvas', {width: painter.side, height: painter.side});
    this.root = element('div', {class: 'tile'}, this.canvas);
    this.face = '';
    this.look = '';
    this.place = '';
  }

  /**
   * @param {string} face
   * @param {TileStyle} style
   * @param {boolean} hasIce
   * @param {number} [seat] of another who has selected it
   */
  paint(face, style, hasIce, seat) {
    const look = `tile ${style} ${hasIce ? 'frozen' : ''} ${seat ? `taken seat-${seat}` : ''}`;
    if (look === this.look && face === this.face) return;
    this.face = face;
    this.root.className = this.look = look;
    contextOf(this.canvas).clearRect(0, 0, this.painter.side, this.painter.side);
    this.painter.draw(contextOf(this.canvas), face, style, hasIce);
  }

  /** @param {Cell} cell as it is shown */
  moveTo([column, row]) {
    const place = `translate(${column - 1}em, ${row - 1}em)`;
    if (place !== this.place) this.root.style.transform = this.place = place;
  }

  vanish() {
    this.root.classList.add('vanishing');
    setTimeout(() => this.root.remove(), VANISH_MS);
  }
}

export class BoardView {
  /** @param {() => void} onResize must show the board again */
  constructor(onResize) {
    this.floor = svgElement('svg', {class: 'floor', 'aria-hidden': 'true'});
    this.tileLayer = element('div', {class: 'tiles', 'aria-hidden': 'true'});
    this.effects = element('div', {class: 'effects', 'aria-hidden': 'true'});
    this.field = element('div', {class: 'field'}, this.floor, this.tileLayer, this.effects);
    this.root = element('div', {class: 'board'}, this.field);
    this.size = {width: 0, height: 0};
    this.layout = new Layout({width: 1, height: 1}, 0, 0);
    this.painter = new TilePainter(this.layout.cell);
    this.key = '';
    /** @type {Map<number, TileView>} */
    this.tiles = new Map();
    new ResizeObserver(([{contentRect}]) => {
      if (contentRect.width === 0) return;
      this.size = contentRect;
      onResize();
    }).observe(this.root);
  }

  /**
   * A change to the board that was last shown is animated.
   * @param {Board} board
   * @param {number} deal
   * @param {Marks} marks
   */
  show(board, deal, marks) {
    const layout = new Layout(board, this.size.width, this.size.height);
    const key = `${deal} ${board.board} ${layout.key}`;
    const isNew = key !== this.key;
    if (isNew) this.begin(board, layout);
    this.key = key;

    const gone = new Map(this.tiles);
    for (const tile of board.tiles) {
      const [id, kind] = tile;
      const view = this.tiles.get(id) ?? this.addTile(id, !isNew);
      gone.delete(id);
      view.moveTo(layout.toShown(cellOf(tile)));
      view.paint(board.faces[kind], chooseStyle(marks, id), isFrozen(board, cellOf(tile)), marks.others.get(id));
    }
    for (const [id, view] of gone) {
      this.tiles.delete(id);
      view.vanish();
    }
  }

  /**
   * @param {Board} board
   * @param {Layout} layout
   */
  begin(board, layout) {
    const cell = Math.round(layout.cell * devicePixelRatio);
    if (cell !== this.painter.cell) this.painter = new TilePainter(cell);
    this.layout = layout;
    this.field.style.fontSize = `${layout.cell}px`;
    Object.assign(this.field.style, {width: `${layout.columns}em`, height: `${layout.rows}em`});
    this.tiles.clear();
    this.effects.replaceChildren();
    this.tileLayer.replaceChildren();
    this.floor.setAttribute('viewBox', `0 0 ${layout.columns} ${layout.rows}`);
    this.floor.replaceChildren(...this.drawArrows(board));
  }

  /**
   * An arrow stands outside each end of a line, if tiles slide there or away from there.
   * @param {Board} board
   */
  drawArrows(board) {
    const isOutside = (/** @type {Cell} */ [column, row]) =>
      column < 1 || row < 1 || column > board.width || row > board.height;
    return listRuns(board).filter((run) => run.length > 1).flatMap((run) => {
      const [first, second] = run;
      const last = run[run.length - 1];
      const step = [first[0] - second[0], first[1] - second[1]];
      /** @type {Cell[]} */
      const ends = [[first[0] + step[0], first[1] + step[1]], [last[0] - step[0], last[1] - step[1]]];
      const [from, to] = [second, first].map((cell) => this.layout.toShown(cell));
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
      return ends.filter(isOutside).map((end) => svgElement('path', {
        d: 'M-.045-.12L.055 0L-.045 .12', transform: `translate(${this.layout.findMiddle(end)}) rotate(${angle})`,
      }));
    });
  }

  /**
   * @param {number} id
   * @param {boolean} popsUp
   */
  addTile(id, popsUp) {
    const view = new TileView(this.painter);
    this.tiles.set(id, view);
    this.tileLayer.append(view.root);
    if (popsUp && mayMove()) view.canvas.animate({transform: ['scale(0)', 'scale(1.2)', 'scale(1)']}, VANISH_MS);
    return view;
  }

  /**
   * The id of the tile that is seen at a point of the window, even while it slides.
   * @param {number} x
   * @param {number} y
   */
  findTileAt(x, y) {
    const found = document.elementsFromPoint(x, y);
    return [...this.tiles].find(([, view]) => found.includes(view.root))?.[0];
  }

  /**
   * Call it before the board is shown without the link's tiles.
   * @param {number[]} ids
   * @param {Cell[]} path
   * @param {{heat: number} | {seat: number}} look
   */
  showLink(ids, path, look) {
    const points = path.map((cell) => this.layout.findMiddle(cell));
    for (const id of ids) {
      const view = this.tiles.get(id);
      view?.paint(view.face, 'selected', false);
    }
    showLine(this.effects, points, look);
    const heat = 'heat' in look ? look.heat : 0;
    for (const end of [points[0], points[points.length - 1]]) showBurst(this.effects, end, heat);
  }

  /** @param {Cell[]} route */
  showRoute(route) {
    showRoute(this.effects, route.map((cell) => this.layout.findMiddle(cell)));
  }

  clearRoute() {
    this.effects.querySelector('.route')?.remove();
  }

  /**
   * Bursts where a bomb has taken tiles.
   * @param {Board} before
   */
  showLosses(before) {
    const cells = before.tiles.filter(([id]) => !this.tiles.has(id)).map(cellOf);
    for (const cell of cells) showBurst(this.effects, this.layout.findMiddle(cell), 1);
  }
}
