// Lines, sparkles, and the pictures that fly across the screen. Each removes itself.

import {picture} from './art.js';
import {element, mayMove, svgElement} from './dom.js';

/** @import {Emote, Prop} from './protocol.js' */
/** @typedef {[x: number, y: number]} Point */

const LINE_MS = 420;
const ROUTE_MS = 1800;
const FLIGHT_MS = 450;
const EMOTE_MS = 1800;
const CONFETTI_MS = 2600;
const N_COLORS = 6;

/**
 * Shows an element for a while. It plays the keyframes only where motion is welcome.
 * @param {Element} parent
 * @param {Element} child
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {string} easing
 */
function flash(parent, child, keyframes, duration, easing = 'ease-out') {
  if (document.hidden) return;
  parent.append(child);
  if (mayMove()) child.animate(keyframes, {duration, easing, fill: 'both'});
  setTimeout(() => child.remove(), duration);
}

/**
 * A drawing over a board, in cells.
 * @param {Point[]} points its extent
 * @param {string} className
 * @param {Element[]} shapes
 */
function makeDrawing(points, className, ...shapes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])) - 0.5);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + 0.5);
  const drawing = element('div', {class: `drawing ${className}`},
    svgElement('svg', {viewBox: `${left} ${top} ${right - left} ${bottom - top}`}, ...shapes));
  Object.assign(drawing.style, {
    left: `${left}em`, top: `${top}em`, width: `${right - left}em`, height: `${bottom - top}em`,
  });
  return drawing;
}

/**
 * @param {Point[]} points
 * @param {string[]} classNames one for each stroke, from the widest
 */
function makeStrokes(points, ...classNames) {
  return classNames.map((className) => svgElement('polyline', {class: className, points: points.join(' ')}));
}

/**
 * @param {HTMLElement} layer over a board, with a font size of one cell
 * @param {Point[]} points
 * @param {{heat: number} | {seat: number}} look the guest's own line grows hotter, from 0 to 1, with the combo
 */
export function showLine(layer, points, look) {
  const strokes = makeStrokes(points, 'glow', 'edge', 'core');
  const line = makeDrawing(points, 'seat' in look ? `line other seat-${look.seat}` : 'line', ...strokes);
  if ('heat' in look) line.style.setProperty('--heat', String(look.heat));
  flash(layer, line, [{opacity: 1}, {opacity: 1, offset: 0.6}, {opacity: 0}], LINE_MS, 'linear');
}

/**
 * A line with its turns numbered.
 * @param {Point[]} points
 * @param {string} className
 */
export function makeRoute(points, className) {
  const turns = points.slice(1, -1).flatMap(([x, y], i) => [
    svgElement('circle', {cx: x, cy: y, r: 0.24, class: i < 2 ? 'allowed' : ''}),
    svgElement('text', {transform: `translate(${x} ${y}) scale(0.02)`}, new Text(String(i + 1))),
  ]);
  const strokes = makeStrokes(points, 'edge', 'core');
  return makeDrawing(points, className, ...strokes, ...turns);
}

/**
 * Shows why a link has too many turns.
 * @param {HTMLElement} layer
 * @param {Point[]} points
 */
export function showRoute(layer, points) {
  flash(layer, makeRoute(points, 'route'), [{opacity: 1, offset: 0.85}, {opacity: 0}], ROUTE_MS, 'linear');
}

/**
 * @param {HTMLElement} layer
 * @param {Point} point
 * @param {number} heat
 */
export function showBurst(layer, [x, y], heat) {
  if (!mayMove()) return;
  const count = 6 + 2 * Math.round(3 * heat);
  const stars = Array.from({length: count}, (_, i) => svgElement('path', {
    class: i % 2 === 0 || heat === 0 ? `star-${i % 2}` : `seat-${i % N_COLORS + 1}`,
    d: 'M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1',
    transform: `translate(${x} ${y}) rotate(${360 * i / count + 40 * x}) translate(${i % 2 ? 0.27 : 0.38}) scale(0.11)`,
  }));
  flash(layer, makeDrawing([[x, y]], 'burst', ...stars), [
    {transform: 'scale(0.5)', opacity: 0},
    {opacity: 1, offset: 0.4},
    {opacity: 1, offset: 0.8},
    {transform: `scale(${1.9 + heat}) rotate(20deg)`, opacity: 0},
  ], LINE_MS + 80);
}

/**
 * @param {Element} target
 * @returns {Point}
 */
function findMiddle(target) {
  const {x, y, width, height} = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Prop} prop
 * @param {Element} from
 * @param {Element} to
 */
export function throwProp(prop, from, to) {
  if (!mayMove()) return;
  const [start, end] = [from, to].map((each) => `translate(${findMiddle(each).map((value) => `${value}px`)})`);
  flash(document.body, picture(`prop-${prop}`, 'flying'), [
    {transform: `${start} scale(0.6)`},
    {transform: `${end} scale(1.3) rotate(360deg)`, opacity: 1, offset: 0.75},
    {transform: `${end} scale(2) rotate(360deg)`, opacity: 0},
  ], FLIGHT_MS, 'ease-in-out');
}

/**
 * An emote stays on its sender's avatar, where it hides no tile.
 * @param {Emote} emote
 * @param {Element} avatar
 */
export function showEmote(emote, avatar) {
  const image = picture(`emote-${emote}`, 'flying');
  const [x, y] = findMiddle(avatar);
  Object.assign(image.style, {left: `${Math.max(x, 24)}px`, top: `${Math.max(y, 24)}px`});
  flash(document.body, image, [
    {transform: 'scale(0)'},
    {transform: 'scale(1.25) rotate(-10deg)', offset: 0.15},
    {transform: 'scale(1) rotate(8deg)', offset: 0.4},
    {transform: 'scale(1)', opacity: 1, offset: 0.9},
    {transform: 'scale(0.5)', opacity: 0},
  ], EMOTE_MS, 'linear');
}

export function showConfetti() {
  for (let i = 0; i < 40 && mayMove(); i++) {
    const x = Math.random() * 100;
    flash(document.body, element('i', {class: `confetti seat-${i % N_COLORS + 1}`}), [
      {transform: `translate(${x}vw, ${-5 - Math.random() * 60}vh)`},
      {transform: `translate(${x + Math.random() * 30 - 15}vw, 105vh) rotate3d(1, ${Math.random()}, 0.5, 1000deg)`},
    ], CONFETTI_MS * (0.7 + 0.3 * Math.random()), 'ease-in');
  }
}
