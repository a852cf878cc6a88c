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

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The room round the grid, in cells. */
const PADDING = 0.6;

/** More areas than this are redrawn as one. */
const MAX_AREAS = 16;

/**
 * The box round some points, in pixels from the grid's corner.
 * @param {Point[]} points
 * @param {number} reach
 * @param {number} cell
 * @returns {Box}
 */
function findBox(points, reach, cell) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, Math.floor((x - reach) * cell) - 1);
    top = Math.min(top, Math.floor((y - reach) * cell) - 1);
    right = Math.max(right, Math.ceil((x + reach) * cell) + 1);
    bottom = Math.max(bottom, Math.ceil((y + reach) * cell) + 1);
  }
  return {left, top, right, bottom};
}

/**
 * Each stretch of a line is an area of its own, since the box round a whole line may hold most of the board.
 * @param {Item[]} items
 * @param {number} cell
 */
function listAreas(items, cell) {
  const areas = items.flatMap(({points, reach}) => points.length === 1
    ? [findBox(points, reach, cell)]
    : points.slice(1).map((point, i) => findBox([points[i], point], reach, cell)));
  if (areas.length <= MAX_AREAS) return areas;
  return [findBox(items.flatMap(({points}) => points), Math.max(...items.map(({reach}) => reach)), cell)];
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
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
    const areas = listAreas(changed, cell);
    const context = contextOf(this.root);
    context.save();
    context.beginPath();
    for (const {left, top, right, bottom} of areas) {
      context.rect(origin + left, origin + top, right - left, bottom - top);
    }
    context.clip();
    context.clearRect(0, 0, this.root.width, this.root.height);
    for (const {points, reach, draw} of items) {
      const box = findBox(points, reach, cell);
      if (!areas.some((area) => overlap(area, box))) continue;
      context.setTransform(cell, 0, 0, cell, origin, origin);
      context.globalAlpha = 1;
      draw(context);
    }
    context.restore();
  }
}
