// A canvas over a grid of cells. It is given all that it shows for each frame, and draws only where that has changed.

import {TILE_MARGIN, contextOf} from './art.js';
import {element} from './dom.js';

/** @import {Owner, TilePainter, TileStyle} from './art.js' */
/** @import {Point} from './lines.js' */

/**
 * @typedef {object} Item
 * @property {string} key which is the same only for an item that looks the same
 * @property {Point[]} points
 * @property {number} reach how far it extends from its points
 * @property {(context: CanvasRenderingContext2D) => void} draw with one cell as the unit
 */

/**
 * @typedef {object} TileLook
 * @property {string} face
 * @property {TileStyle} style
 * @property {boolean} [hasIce]
 * @property {Owner} [owner] who else has selected it
 */

/** The room round the grid, in cells. */
const PADDING = 0.6;

/**
 * @param {Item[]} items
 * @returns {[left: number, top: number, right: number, bottom: number]}
 */
function findBounds(items) {
  const [xs, ys] = [0, 1].map((axis) =>
    items.flatMap(({points, reach}) => points.flatMap((point) => [point[axis] - reach, point[axis] + reach])));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export class Stage {
  /**
   * @param {TilePainter} painter
   * @param {number} columns
   * @param {number} rows
   */
  constructor(painter, columns, rows) {
    this.painter = painter;
    this.origin = Math.round(PADDING * painter.cell);
    const [width, height] = [columns, rows].map((count) => count * painter.cell + 2 * this.origin);
    this.root = element('canvas', {class: 'stage', width, height, 'aria-hidden': 'true'});
    Object.assign(this.root.style, {margin: `${-this.origin / painter.cell}em`, width: `${width / painter.cell}em`});
    /** @type {Map<string, Item>} */
    this.shown = new Map();
  }

  /**
   * @param {Point} middle
   * @param {TileLook} look
   * @returns {Item}
   */
  makeTile([x, y], {face, style, hasIce = false, owner}, scale = 1, alpha = 1) {
    const {cell} = this.painter;
    const reach = (0.5 + TILE_MARGIN) * scale;
    const key = `${x} ${y} ${face} ${style} ${hasIce} ${owner?.color} ${scale} ${alpha}`;
    return {key, points: [[x, y]], reach, draw: (context) => {
      // On whole pixels, a tile of its own size is simply copied.
      const [left, top] = [x, y].map((place) => this.origin + Math.round((place - reach) * cell));
      context.setTransform(scale, 0, 0, scale, left, top);
      context.globalAlpha = alpha;
      this.painter.draw(context, face, style, hasIce);
      if (owner) this.painter.drawRim(context, owner);
    }};
  }

  /** @param {Item[]} items from the lowest */
  show(items) {
    const before = this.shown;
    this.shown = new Map(items.map((item) => [item.key, item]));
    const changed = [
      ...items.filter(({key}) => !before.has(key)),
      ...[...before.values()].filter(({key}) => !this.shown.has(key)),
    ];
    if (changed.length === 0) return;

    const {origin, painter: {cell}} = this;
    const [left, top, right, bottom] = findBounds(changed).map((edge, i) => edge + (i < 2 ? -2 : 2) / cell);
    const [x, y] = [left, top].map((edge) => origin + Math.ceil(edge * cell));
    const [width, height] = [right - left, bottom - top].map((length) => Math.floor(length * cell) - 1);
    const context = contextOf(this.root);
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    for (const {points, reach, draw} of items) {
      const isOutside = points.length === 1 && points.every((point) =>
        point[0] + reach < left || point[0] - reach > right || point[1] + reach < top || point[1] - reach > bottom);
      if (isOutside) continue;
      context.setTransform(cell, 0, 0, cell, origin, origin);
      context.globalAlpha = 1;
      draw(context);
    }
    context.restore();
  }
}
