// The rule in one picture: links with no turn, one turn and two.

import {TilePainter} from './art.js';
import {TileView} from './board-view.js';
import {element} from './dom.js';
import {makeRoute} from './effects.js';
import {_} from './i18n.js';

/** @import {Cell} from './protocol.js' */

/** The largest that screens.css makes a cell of it. */
const CELL = 48;

/** @type {{face: string, path: Cell[]}[]} */
const LINKS = [
  {face: 'cat', path: [[1, 1], [1, 3]]},
  {face: 'panda', path: [[2.5, 3], [2.5, 1], [3.5, 1]]},
  {face: 'frog', path: [[5, 3], [5, 1], [7, 1], [7, 3]]},
];

/** @type {[string, Cell][]} */
const OTHERS = [['whale', [3.5, 2]], ['crab', [3.5, 3]], ['penguin', [6, 2]], ['octopus', [6, 3]]];

/** @type {TilePainter | undefined} */
let painter;

/**
 * @param {string} face
 * @param {Cell} cell
 * @param {boolean} isLinked
 */
function makeTile(face, cell, isLinked) {
  const tile = new TileView(painter ??= new TilePainter(Math.round(CELL * devicePixelRatio)));
  tile.paint(face, isLinked ? 'selected' : 'plain', false);
  tile.moveTo(cell);
  return tile.root;
}

export function makeLesson() {
  return element('figure', {class: 'lesson'},
    element('div', {class: 'field', 'aria-hidden': 'true'},
      ...LINKS.map(({path}) => makeRoute(path.map(([column, row]) => [column - 0.5, row - 0.5]), 'line')),
      ...OTHERS.map(([face, cell]) => makeTile(face, cell, false)),
      ...LINKS.flatMap(({face, path}) => [path[0], path[path.length - 1]].map((cell) => makeTile(face, cell, true)))),
    element('figcaption', {}, _('Link two equal tiles with a line of at most two turns')));
}
