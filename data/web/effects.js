// The pictures that fly across the screen. Each removes itself.

import {picture} from './art.js';
import {element, mayMove} from './dom.js';

/** @import {Point} from './lines.js' */
/** @import {Emote, Prop} from './protocol.js' */

const FLIGHT_MS = 450;
const EMOTE_MS = 1800;
const CONFETTI_MS = 2600;
const N_COLORS = 6;

/**
 * Shows an element for a while. It plays the keyframes only where motion is welcome.
 * @param {Element} child
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {string} easing
 */
function flash(child, keyframes, duration, easing) {
  if (document.hidden) return;
  document.body.append(child);
  if (mayMove()) child.animate(keyframes, {duration, easing, fill: 'both'});
  setTimeout(() => child.remove(), duration);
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
  flash(picture(`prop-${prop}`, 'flying'), [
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
  flash(image, [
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
    flash(element('i', {class: `confetti seat-${i % N_COLORS + 1}`}), [
      {transform: `translate(${x}vw, ${-5 - Math.random() * 60}vh)`},
      {transform: `translate(${x + Math.random() * 30 - 15}vw, 105vh) rotate3d(1, ${Math.random()}, 0.5, 1000deg)`},
    ], CONFETTI_MS * (0.7 + 0.3 * Math.random()), 'ease-in');
  }
}
