// Shows one board as large as its room allows, with its links and its changes.

import {TilePainter} from './art.js';
import {element, mayMove, svgElement} from './dom.js';
import {Layout} from './layout.js';
import {BURST_REACH, drawBurst, drawLine, drawRoute} from './lines.js';
import {cellOf, isFrozen, keyOf, listRuns} from './rules.js';
import {Sprite, VANISH_MS, findProgress} from './sprite.js';
import {Stage} from './stage.js';

/** @import {Owner, TileStyle} from './art.js' */
/** @import {LineLook, Point} from './lines.js' */
/** @import {Board, Cell, Tile} from './protocol.js' */
/** @import {Item} from './stage.js' */

/**
 * @typedef {object} Marks
 * @property {number | null} selected
 * @property {number[]} refused
 * @property {number[]} hinted
 * @property {Map<number, Owner>} others a tile's id to whoever else has selected it
 */

/**
 * @typedef {object} Effect
 * @property {'line' | 'route' | 'burst'} type
 * @property {Point[]} points
 * @property {LineLook} look
 * @property {number} startMs
 */

const EFFECT_MS = {line: 420, route: 2200, burst: 480};
const FADE_MS = 170;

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

/**
 * @param {Effect} effect
 * @param {number} now
 * @returns {Item}
 */
function makeEffectItem({type, points, look, startMs}, now) {
  if (type === 'burst') {
    const progress = findProgress(now, startMs, EFFECT_MS.burst);
    return {key: `burst ${points} ${progress}`, points, reach: BURST_REACH + 0.1,
      draw: (context) => drawBurst(context, points[0], look.heat, progress)};
  }
  const alpha = mayMove() ? 1 - findProgress(now, startMs + EFFECT_MS[type] - FADE_MS, FADE_MS) : 1;
  return {key: `${type} ${points} ${alpha}`, points, reach: 0.3, draw: (context) => {
    context.globalAlpha = alpha;
    if (type === 'line') drawLine(context, points, look);
    else drawRoute(context, points);
  }};
}

/**
 * An arrow stands outside each end of a line, if tiles slide there or away from there.
 * @param {Board} board
 * @param {Layout} layout
 */
function makeArrows(board, layout) {
  const isOutside = (/** @type {Cell} */ [column, row]) =>
    column < 1 || row < 1 || column > board.width || row > board.height;
  return listRuns(board).filter((run) => run.length > 1).flatMap((run) => {
    const [first, second] = run;
    const last = run[run.length - 1];
    const step = [first[0] - second[0], first[1] - second[1]];
    /** @type {Cell[]} */
    const ends = [[first[0] + step[0], first[1] + step[1]], [last[0] - step[0], last[1] - step[1]]];
    const [from, to] = [second, first].map((cell) => layout.toShown(cell));
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]) * 180 / Math.PI;
    return ends.filter(isOutside).map((end) => svgElement('path', {
      d: 'M-.045-.12L.055 0L-.045 .12', transform: `translate(${layout.findMiddle(end)}) rotate(${angle})`,
    }));
  });
}

export class BoardView {
  /** @param {() => void} onResize must show the board again */
  constructor(onResize) {
    this.size = {width: 0, height: 0};
    this.layout = new Layout({width: 1, height: 1}, 0, 0);
    this.painter = new TilePainter(this.layout.cell);
    this.stage = new Stage(this.painter, 1, 1);
    this.floor = svgElement('svg', {class: 'floor', 'aria-hidden': 'true'});
    this.field = element('div', {class: 'field'}, this.floor, this.stage.root);
    this.root = element('div', {class: 'board'}, this.field);
    this.key = '';
    /** @type {Map<number, Sprite>} */
    this.sprites = new Map();
    /** @type {Sprite[]} */
    this.vanishing = [];
    /** @type {Effect[]} */
    this.effects = [];
    this.frame = 0;
    new ResizeObserver(([{contentRect}]) => {
      if (contentRect.width === 0) return;
      this.size = contentRect;
      onResize();
      this.draw();
    }).observe(this.root);
  }

  /**
   * A change to the board that was last shown is animated.
   * @param {Board} board
   * @param {number} deal
   * @param {Marks} marks
   */
  show(board, deal, marks) {
    const now = performance.now();
    const layout = new Layout(board, this.size.width, this.size.height);
    const key = `${deal} ${board.board} ${layout.key}`;
    const isNew = key !== this.key;
    if (isNew) this.begin(board, layout);
    this.key = key;

    const gone = this.sprites;
    this.sprites = new Map();
    // Tiles are drawn from the top down, so that each covers the shadow of the one above.
    const findRank = (/** @type {Tile} */ tile) => keyOf(layout.toShown(cellOf(tile)));
    for (const tile of [...board.tiles].sort((a, b) => findRank(a) - findRank(b))) {
      const [id, kind] = tile;
      const middle = layout.findMiddle(cellOf(tile));
      const look = {
        face: board.faces[kind],
        style: chooseStyle(marks, id),
        hasIce: isFrozen(board, cellOf(tile)),
        owner: marks.others.get(id),
      };
      const sprite = gone.get(id) ?? new Sprite(middle, look, isNew ? -Infinity : now);
      if (sprite.look.hasIce !== look.hasIce) this.addEffect('burst', [sprite.to]);
      sprite.change(middle, look, now);
      gone.delete(id);
      this.sprites.set(id, sprite);
    }
    for (const sprite of gone.values()) {
      sprite.goneMs = now;
      if (!document.hidden) this.vanishing.push(sprite);
    }
    this.noteSliding(now);
    this.queueDraw();
  }

  /**
   * @param {Board} board
   * @param {Layout} layout
   */
  begin(board, layout) {
    const {columns, rows} = this.layout = layout;
    const cell = Math.round(layout.cell * devicePixelRatio);
    const old = this.stage.root;
    if (cell !== this.painter.cell) this.painter = new TilePainter(cell);
    this.stage = new Stage(this.painter, columns, rows);
    old.replaceWith(this.stage.root);
    Object.assign(this.field.style, {fontSize: `${layout.cell}px`, width: `${columns}em`, height: `${rows}em`});
    this.floor.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
    this.floor.replaceChildren(...makeArrows(board, layout));
    this.sprites.clear();
    this.vanishing = [];
    this.effects = [];
  }

  /**
   * While tiles slide, they are not yet in the cells that name them.
   * @param {number} now
   */
  noteSliding(now) {
    this.root.toggleAttribute('data-sliding', [...this.sprites.values()].some((sprite) => sprite.isSliding(now)));
  }

  queueDraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  draw() {
    const now = performance.now();
    const moves = mayMove();
    const sprites = [...this.sprites.values()];
    this.vanishing = this.vanishing.filter(({goneMs}) => now < goneMs + VANISH_MS);
    this.effects = this.effects.filter(({type, startMs}) => now < startMs + EFFECT_MS[type]);
    const ordered = [...sprites.filter((each) => !each.isRaised), ...sprites.filter((each) => each.isRaised)];
    this.stage.show([
      ...[...moves ? [] : this.vanishing, ...ordered, ...moves ? this.vanishing : []]
        .map((sprite) => sprite.getItem(this.stage, now, moves)),
      ...this.effects.map((effect) => makeEffectItem(effect, now)),
    ]);
    this.noteSliding(now);
    const isBusy = this.vanishing.length + this.effects.length > 0 || sprites.some((sprite) => sprite.isBusy(now));
    if (isBusy) this.queueDraw();
  }

  /**
   * The id of the tile that is seen at a point of the window, even while it slides.
   * @param {number} x
   * @param {number} y
   */
  findTileAt(x, y) {
    const now = performance.now();
    const {left, top} = this.field.getBoundingClientRect();
    const point = [(x - left) / this.layout.cell, (y - top) / this.layout.cell];
    return [...this.sprites].find(([, sprite]) =>
      sprite.findMiddle(now).every((place, axis) => Math.abs(place - point[axis]) <= 0.5))?.[0];
  }

  /**
   * @param {Effect['type']} type
   * @param {Point[]} points
   * @param {LineLook} look
   */
  addEffect(type, points, look = {heat: 0}) {
    if (document.hidden || (type === 'burst' && !mayMove())) return;
    this.effects.push({type, points, look, startMs: performance.now()});
    this.queueDraw();
  }

  /**
   * Call it before the board is shown without the link's tiles.
   * @param {number[]} ids
   * @param {Cell[]} path
   * @param {LineLook} look
   */
  showLink(ids, path, look) {
    const points = path.map((cell) => this.layout.findMiddle(cell));
    for (const sprite of ids.map((id) => this.sprites.get(id))) {
      if (sprite) sprite.look = {face: sprite.look.face, style: 'selected'};
    }
    this.addEffect('line', points, look);
    for (const end of [points[0], points[points.length - 1]]) this.addEffect('burst', [end], look);
  }

  /**
   * Shows why a link has too many turns.
   * @param {Cell[]} route
   */
  showRoute(route) {
    this.addEffect('route', route.map((cell) => this.layout.findMiddle(cell)));
  }

  clearRoute() {
    this.effects = this.effects.filter(({type}) => type !== 'route');
  }

  /** Call it after the board is shown without a bomb's tiles. A linked tile has a burst already. */
  showBomb() {
    for (const {look, to} of this.vanishing) {
      if (look.style !== 'selected') this.addEffect('burst', [to], {heat: 1});
    }
  }
}
