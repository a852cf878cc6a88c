// The round's clock, with the combo below it, and the countdown.

import {element, mayMove, setAttribute, setText} from './dom.js';
import {_, format} from './i18n.js';
import {announce} from './messages.js';
import {isInRound} from './protocol.js';
import {playSound} from './sounds.js';
import {formatTime} from './text.js';

/** @import {Room} from './room.js' */

const COMBO_MS = 3000;

export class Figures {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.clock = element('span', {class: 'clock', role: 'timer'});
    this.comboBar = element('i');
    this.comboText = element('span');
    this.comboMeter = element('span', {class: 'combo', hidden: ''}, this.comboText, this.comboBar);
    this.caption = element('span', {class: 'caption', 'aria-hidden': 'true'}, _('Time Left'));
    this.root = element('div', {class: 'figures'}, this.clock, this.caption, this.comboMeter);
    this.countdown = element('div', {class: 'countdown', 'aria-hidden': 'true'});
    this.combo = 0;
    this.shownCombo = 0;
    /** On the round's clock. */
    this.comboUntilMs = -Infinity;
  }

  endCombo() {
    this.comboUntilMs = -Infinity;
  }

  /** Counts a link, and returns the combo. In Together, everyone's links count. */
  extendCombo() {
    const {timeMs, state} = this.room;
    this.combo = timeMs <= this.comboUntilMs ? Math.max(this.combo + 1, state.combo) : 1;
    this.comboUntilMs = timeMs + COMBO_MS;
    return this.combo;
  }

  show() {
    const {state, timeMs} = this.room;
    const countsDown = state.limit_ms !== null && isInRound(state);
    const ms = countsDown ? (state.limit_ms ?? 0) - timeMs + 999 : timeMs;
    setText(this.clock, formatTime(Math.max(0, ms)));
    this.clock.classList.toggle('urgent', countsDown);
    setAttribute(this.clock, 'aria-label', countsDown ? _('Time Left') : _('Time'));
    this.caption.hidden = !countsDown;
    this.showCombo(countsDown);
    this.showCountdown();
  }

  /** @param {boolean} isCrowdedOut by the clock's caption */
  showCombo(isCrowdedOut) {
    const isRunning = this.combo > 1 && this.room.timeMs <= this.comboUntilMs && this.room.canPlay;
    const count = isRunning && !isCrowdedOut ? this.combo : 0;
    if (count === this.shownCombo) return;
    this.shownCombo = count;
    this.comboMeter.hidden = count === 0;
    setText(this.comboText, format(_('Combo ×%d'), count));
    if (count > 0 && mayMove()) {
      this.comboBar.animate({transform: ['scaleX(1)', 'scaleX(0)']}, {duration: COMBO_MS, fill: 'forwards'});
      this.comboText.animate({transform: ['scale(1.3)', 'scale(1)']}, 200);
    }
  }

  /** The last number stays until the room says that play has begun. */
  showCountdown() {
    const {state, timeMs} = this.room;
    const count = state.phase === 'countdown' ? String(Math.max(1, Math.ceil(-timeMs / 1000))) : '';
    if (count === this.countdown.textContent) return;
    this.countdown.textContent = count;
    if (!isInRound(state)) return;
    playSound(count ? 'tick' : 'go');
    announce(count || _('Go!'));
    if (mayMove()) this.countdown.animate({transform: ['scale(1.5)', 'scale(1)']}, {duration: 250, easing: 'ease-out'});
  }
}
