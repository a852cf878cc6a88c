// The words for seats, props, places, times and a lost connection.

import {C_, _, format, ngettext} from './i18n.js';

/** @import {Emote, Prop, Seat, Skill, State} from './protocol.js' */

const MAX_EMBEDDED = 20;

/** After this long without the room, the likely causes are named. */
const LONG_LOSS_MS = 10000;

/** @returns {Record<Skill, string>} */
export function nameSkills() {
  return {
    gentle: C_('rival', 'Gentle'),
    steady: C_('rival', 'Steady'),
    sharp: C_('rival', 'Sharp'),
    master: C_('rival', 'Master'),
  };
}

/** By sixths of the board. */
export function nameHeadStarts() {
  return [_('No Head Start'), _('Small Head Start'), _('Medium Head Start'), _('Large Head Start')];
}

/** @returns {Record<Prop, [name: string, effect: string]>} */
export function describeProps() {
  return {
    hint: [C_('prop', 'Hint'), _('Highlights a safe pair on your board')],
    bomb: [C_('prop', 'Bomb'), _('Clears one of your pairs')],
    ice: [C_('prop', 'Ice'), _('Freezes tiles of your leading rival')],
    pairs: [C_('prop', 'Pairs'), _('Gives your leading rival more pairs')],
  };
}

/** @returns {Record<Emote, string>} */
export function nameEmotes() {
  return {hello: _('Hello!'), cheer: _('Well done!'), wow: _('Wow!'), oops: _('Oops!'), thanks: _('Thanks!')};
}

/** @param {number} place */
export function namePlace(place) {
  return [
    _('First Place'), _('Second Place'), _('Third Place'), _('Fourth Place'), _('Fifth Place'), _('Sixth Place'),
  ][Math.min(place, 6) - 1];
}

/** @param {Seat} seat */
function getPlainName(seat) {
  return seat.computer ? nameSkills()[seat.computer] : seat.name;
}

/**
 * Seats with one name are told apart by their numbers.
 * @param {State} state
 * @param {Seat} seat
 */
export function nameSeat(state, seat) {
  const name = getPlainName(seat);
  const isShared = state.seats.some((other) => other.seat !== seat.seat && getPlainName(other) === name);
  return isShared ? `${name} ${seat.seat}` : name;
}

/**
 * @param {State} state
 * @param {Seat} seat
 * @param {number | null} own the number of the guest's seat
 */
export function nameRacer(state, seat, own) {
  return seat.seat === own ? C_('racer', 'You') : nameSeat(state, seat);
}

/**
 * A name for a sentence, which it can neither push off the screen nor, in a right-to-left script, reorder.
 * @param {string} name
 */
export function embed(name) {
  const characters = [...name];
  const short = characters.length > MAX_EMBEDDED ? `${characters.slice(0, MAX_EMBEDDED - 1).join('')}…` : name;
  return `\u2068${short}\u2069`;
}

/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** @param {number} ms */
export function formatTenths(ms) {
  return `${formatTime(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** @param {number} pairs */
export function describeLeft(pairs) {
  return format(ngettext('%d left', '%d left', pairs), pairs);
}

/** @param {number} pairs */
export function describePairs(pairs) {
  return format(ngettext('%d pair', '%d pairs', pairs), pairs);
}

/** @param {State} state */
export function describeRound(state) {
  return state.rounds > 1 && state.round > 0 ? format(_('Round %d of %d'), state.round, state.rounds) : '';
}

export function describeSilence() {
  return _('The room does not answer. The host may have left, or you may be on another network.');
}

/** @param {number | null} lostMs */
export function describeLoss(lostMs) {
  if (lostMs === null) return '';
  if (performance.now() - lostMs >= LONG_LOSS_MS) return describeSilence();
  return _('The connection is lost. Trying to reconnect…');
}
