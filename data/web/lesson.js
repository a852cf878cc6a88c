// The rule in one picture: links with no turn, one turn and two.

import {TilePainter} from './art.js';
import {element} from './dom.js';
import {_} from './i18n.js';
import {drawLine, drawTurns} from './lines.js';
import {Stage} from './stage.js';

/** @import {Point} from './lines.js' */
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

/** @param {Cell} cell */
function findMiddle([column, row]) {
  return /** @type {Point} */ ([column - 0.5, row - 0.5]);
}

export function makeLesson() {
  const stage = new Stage(painter ??= new TilePainter(Math.round(CELL * devicePixelRatio)), 7, 3);
  stage.show([
    ...OTHERS.map(([face, cell]) => stage.makeTile(findMiddle(cell), {face, style: 'plain'})),
    ...LINKS.flatMap(({face, path}) => {
      const points = path.map(findMiddle);
      const draw = (/** @type {CanvasRenderingContext2D} */ context) => {
        drawLine(context, points, {heat: 0});
        drawTurns(context, points);
      };
      const ends = [points[0], points[points.length - 1]].map((end) => stage.makeTile(end, {face, style: 'selected'}));
      return [{key: face, points, reach: 0.3, draw}, ...ends];
    }),
  ]);
  return element('figure', {class: 'lesson'},
    element('div', {class: 'field'}, stage.root),
    element('figcaption', {}, _('Link two equal tiles with a line of at most two turns')));
}
