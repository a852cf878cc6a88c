// The result of a round or a match, with its podium.

import {Avatar} from './avatar.js';
import {button, element, setText} from './dom.js';
import {showConfetti} from './effects.js';
import {_, format, ngettext} from './i18n.js';
import {introduce} from './messages.js';
import {isInMatch} from './protocol.js';
import {playSound} from './sounds.js';
import {
  describeLeft, describePairs, describeRound, embed, formatTenths, namePlace, nameRacer, nameSeat,
} from './text.js';

/** @import {Seat, State} from './protocol.js' */
/** @import {Room} from './room.js' */
/** @typedef {{seat: Seat, place: number}} Standing */

/** The order of the podium's steps from the left, by rank. */
const STEP_ORDER = [2, 1, 3];

/** @param {State} state */
function endsLongMatch(state) {
  return state.rounds > 1 && state.round === state.rounds;
}

/**
 * A team is ranked by pairs, and a long match by points.
 * @param {State} state
 * @returns {Standing[]}
 */
function rank(state) {
  // Points count at the end of a match, even if their seat has sat out the last round.
  const seats = state.seats.filter((seat) => seat.board !== null || (endsLongMatch(state) && seat.score > 0));
  const figure = state.mode === 'together' ? 'linked' : 'score';
  const goesByRound = state.mode === 'versus' && !endsLongMatch(state);
  return seats
    .map((seat) => ({
      seat, place: goesByRound ? seat.place ?? 1 : 1 + seats.filter((other) => other[figure] > seat[figure]).length,
    }))
    .sort((a, b) => a.place - b.place);
}

/**
 * @param {State} state
 * @param {Standing[]} standings
 * @param {number | null} number of the guest's seat
 * @returns {{title: string, isVictory: boolean}}
 */
function judge(state, standings, number) {
  const [first, second] = standings;
  const own = standings.find(({seat}) => seat.seat === number);
  const isCleared = first?.seat.left === 0;
  const isTied = second?.place === 1;
  const hasWinner = first?.place === 1 && !isTied && (isCleared || endsLongMatch(state));
  if (state.mode === 'together') {
    return {title: isCleared ? _('Cleared Together!') : _('The Round Is Over'), isVictory: isCleared};
  }
  if (hasWinner && own === first) {
    return {title: isInMatch(state) ? _('You Win the Round!') : _('You Win the Match!'), isVictory: true};
  }
  if (own && (own.place > 1 || !isTied)) return {title: namePlace(own.place), isVictory: false};
  if (isTied || first?.place !== 1) return {title: isTied ? _('A Tie') : _('The Round Is Over'), isVictory: false};
  const template = isInMatch(state) ? _('%s Wins the Round!') : _('%s Wins the Match!');
  return {title: format(template, embed(nameSeat(state, first.seat))), isVictory: false};
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function listCaptions(state, seat) {
  if (state.mode === 'together') return [describePairs(seat.linked)];
  const progress = seat.finish_ms ? formatTenths(seat.finish_ms) : describeLeft(seat.left);
  const total = format(ngettext('%d point', '%d points', seat.score), seat.score);
  const gained = state.seats.filter((other) => (other.place ?? 0) > (seat.place ?? Infinity)).length;
  const points = gained > 0 && state.round > 1 ? `${total} (+${gained})` : total;
  if (state.rounds === 1) return [progress];
  return endsLongMatch(state) ? [points] : [progress, points];
}

export class ResultScreen {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.heading = element('h1', {tabindex: -1});
    this.figure = element('p', {class: 'figure'});
    this.podium = element('ol', {class: 'podium'});
    this.waiting = element('p', {class: 'waiting'});
    this.again = button({class: 'lead'}, () => room.act({do: 'start'}));
    this.other = button({}, () => room.act({do: 'lobby'}));
    this.root = element('main', {class: 'result'},
      element('header', {}, this.heading, this.figure), this.podium, element('footer', {}, this.waiting, this.other));
    this.tools = [this.again];
    /** @type {Map<number, Avatar>} */
    this.avatars = new Map();
    /** @type {string[]} */
    this.spoken = [];
    this.deal = 0;
    this.isVictory = false;
  }

  focus() {
    introduce(this.heading, this.figure.textContent ?? '', ...this.spoken);
  }

  /** Call it with every state. The first in which the round is over has the result, whoever leaves later. */
  note() {
    const {state, number} = this.room;
    if (state.phase !== 'over' || state.deal === this.deal) return;
    const standings = rank(state);
    const {title, isVictory} = judge(state, standings, number);
    const teamMs = state.mode === 'together' && standings[0]?.seat.finish_ms;
    this.deal = state.deal;
    this.isVictory = isVictory;
    this.avatars.clear();
    this.spoken = [];
    setText(this.heading, title);
    const round = state.mode === 'versus' && endsLongMatch(state) ? _('Final Standings') : describeRound(state);
    setText(this.figure, [teamMs && formatTenths(teamMs), round].filter(Boolean).join(' · '));
    this.podium.classList.toggle('two-by-two', state.mode === 'together' && standings.length === 4);
    this.podium.replaceChildren(...standings.map((standing, i) => this.makeStep(standing, i)));
  }

  /**
   * A whole team stands on steps. Of rivals, the first three do, and the others are listed below them.
   * @param {Standing} standing
   * @param {number} index
   */
  makeStep({seat, place}, index) {
    const {state, number} = this.room;
    const isTeam = state.mode === 'together';
    const avatar = new Avatar().show(seat);
    const block = isTeam
      ? element('span', {class: 'block', 'aria-hidden': 'true'}, '★')
      : element('span', {class: 'block', role: 'img', 'aria-label': namePlace(place)}, String(place));
    const name = nameRacer(state, seat, number);
    const captions = listCaptions(state, seat);
    const className = `${isTeam || index < 3 ? 'step' : 'rest'} place-${isTeam ? 'team' : place} seat-${seat.seat}`;
    const step = element('li', {class: className},
      block,
      avatar.root,
      element('bdi', {class: 'name'}, name),
      ...captions.map((caption) => element('span', {class: 'note'}, caption)));
    if (!isTeam) step.style.order = String(STEP_ORDER[index] ?? index + 1);
    this.avatars.set(seat.seat, avatar);
    this.spoken.push([...isTeam ? [] : [namePlace(place)], name, ...captions].join(', '));
    return step;
  }

  celebrate() {
    if (!this.isVictory) return;
    showConfetti();
    if (endsLongMatch(this.room.state)) playSound('fanfare');
  }

  show() {
    const {state, isHost} = this.room;
    this.waiting.hidden = isHost;
    setText(this.waiting, isInMatch(state) ? _('The host starts the next round') : _('The host starts the match'));
    this.again.hidden = this.other.hidden = !isHost;
    setText(this.again, isInMatch(state) ? _('Next Round') : _('Again'));
    setText(this.other, isInMatch(state) ? _('End the Match') : _('Change the Options'));
  }

  /** @param {number} seat */
  findAvatar(seat) {
    return this.avatars.get(seat)?.root;
  }
}
