// The game's pictures. Tiles are put together from bitmaps, which are drawn once for each size.

import {element} from './dom.js';
import {fetchImage, fetchJson} from './files.js';
import {_} from './i18n.js';

/** @typedef {'plain' | 'selected' | 'hinted' | 'refused'} TileStyle */
/** @typedef {{color: string, initial: string}} Owner */

/** A tile's picture has this much of a cell on each side, for its shadow. */
export const TILE_MARGIN = 0.1;

/** The face's square on the tile's upper surface, in cells. */
const FACE = {left: 0.11, top: 0.062, side: 0.78};

const PICTURE_SIDE = 68;

const TILE_PARTS = ['plain', 'selected', 'hinted', 'refused', 'ice'];
const PICTURES = [
  ...TILE_PARTS.map((id) => `tile-${id}`),
  ...['hint', 'bomb', 'ice', 'pairs'].map((id) => `prop-${id}`),
  ...['hello', 'cheer', 'wow', 'oops', 'thanks'].map((id) => `emote-${id}`),
  ...[1, 2, 3, 4, 5, 6].map((seat) => `computer-${seat}`),
  'faces', 'icon',
];

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @type {{columns: number, names: string[]}} */
let sheet = {columns: 1, names: []};

/**
 * By the names that boards use.
 * @type {Map<string, number>}
 */
const facePlaces = new Map();

/** Everything is loaded before play, so that no picture is missing while the connection is lost. */
export async function loadArt() {
  await Promise.all([
    ...PICTURES.map(async (name) => images.set(name, await fetchImage(`${name}.svg`))),
    fetchJson('faces.json').then((index) => {
      sheet = /** @type {typeof sheet} */ (index);
      sheet.names.forEach((name, place) => facePlaces.set(name.toLowerCase(), place));
    }),
  ]);
}

/** @param {string} name */
function getImage(name) {
  return /** @type {HTMLImageElement} */ (images.get(name));
}

/**
 * A picture that only decorates. It is a canvas, since an image would be asked for again, and the server may be gone.
 * @param {string} name
 * @param {string} [className]
 */
export function picture(name, className = '', side = PICTURE_SIDE) {
  const pixels = Math.round(side * devicePixelRatio);
  const canvas = element('canvas', {class: `picture ${className}`, 'aria-hidden': 'true'});
  canvas.width = canvas.height = pixels;
  contextOf(canvas).drawImage(getImage(name), 0, 0, pixels, pixels);
  return canvas;
}

/** The names of all faces, in the guest's language. */
export function listFaceNames() {
  return sheet.names.map((name) => _(name));
}

/** @param {string} face as a board names it */
function findFace(face) {
  return facePlaces.get(face) ?? -1;
}

/** @param {string} face */
export function nameFace(face) {
  return _(sheet.names[findFace(face)] ?? face);
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

/**
 * A canvas only notes what is drawn on it. Reading a pixel makes it do the work now, and not at the first tap.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 */
function rasterize(name, width, height) {
  const canvas = element('canvas', {width, height});
  contextOf(canvas).drawImage(getImage(name), 0, 0, width, height);
  contextOf(canvas).getImageData(0, 0, 1, 1);
  return canvas;
}

export class TilePainter {
  /** @param {number} cell its side, in the screen's own pixels */
  constructor(cell) {
    this.cell = cell;
    this.side = Math.round(cell * (1 + 2 * TILE_MARGIN));
    this.faceSide = Math.round(cell * FACE.side);
    const rows = Math.ceil(2 * sheet.names.length / sheet.columns);
    this.faces = rasterize('faces', sheet.columns * this.faceSide, rows * this.faceSide);
    this.parts = Object.fromEntries(TILE_PARTS.map((id) => [id, rasterize(`tile-${id}`, this.side, this.side)]));
  }

  /**
   * Draws a tile and its shadow, in a square whose corner is at the origin.
   * @param {CanvasRenderingContext2D} context
   * @param {string} face
   * @param {TileStyle} style
   * @param {boolean} isFrozen
   */
  draw(context, face, style, isFrozen) {
    const place = 2 * findFace(face) + (style === 'selected' ? 1 : 0);
    const side = this.faceSide;
    context.drawImage(this.parts[style], 0, 0);
    context.drawImage(
      this.faces, place % sheet.columns * side, Math.floor(place / sheet.columns) * side, side, side,
      Math.round(this.cell * (TILE_MARGIN + FACE.left)), Math.round(this.cell * (TILE_MARGIN + FACE.top)), side, side);
    if (isFrozen) context.drawImage(this.parts.ice, 0, 0);
  }

  /**
   * Frames the tile that draw() has drawn, as another player's selection.
   * @param {CanvasRenderingContext2D} context
   * @param {Owner} owner
   */
  drawRim(context, {color, initial}) {
    const [start, side] = [TILE_MARGIN + 0.04, 0.92].map((share) => share * this.cell);
    context.lineJoin = 'round';
    for (const [strokeStyle, width] of /** @type {const} */ ([['#000a', 0.17], [color, 0.12]])) {
      Object.assign(context, {strokeStyle, lineWidth: width * this.cell});
      context.strokeRect(start, start, side, side);
    }
    const [middle, radius] = [TILE_MARGIN + 0.15, 0.22].map((share) => share * this.cell);
    Object.assign(context, {fillStyle: color, strokeStyle: '#000a', lineWidth: 0.04 * this.cell});
    context.beginPath();
    context.arc(middle, middle, radius, 0, 2 * Math.PI);
    context.stroke();
    context.fill();
    Object.assign(context, {fillStyle: '#2a1c18', font: `bold ${1.35 * radius}px system-ui`, textAlign: 'center'});
    context.fillText(initial, middle, middle + 0.48 * radius, 1.7 * radius);
  }
}
