// The inside of a room: the screen that suits its phase, the line of messages, and the bar.

import {closeDialogs, openEmotes, openMenu} from './dialogs.js';
import {button, element} from './dom.js';
import {showEmote} from './effects.js';
import {_} from './i18n.js';
import {LobbyScreen} from './lobby-screen.js';
import {MessageLine, announce} from './messages.js';
import {News} from './news.js';
import {MAX_SEATS, hasTilesLeft, isInRound} from './protocol.js';
import {ResultScreen} from './result-screen.js';
import {RoundScreen} from './round-screen.js';
import {playSound} from './sounds.js';
import {describeLoss} from './text.js';

/** @import {RoomEvent} from './protocol.js' */
/** @import {Room} from './room.js' */

const TICK_MS = 100;

/** A round stays in view this long after its end, which also keeps a late tap off the result's buttons. */
const ENDING_MS = 1400;

export class RoomView {
  /**
   * @param {Room} room which has a state
   * @param {() => void} leave
   */
  constructor(room, leave) {
    this.room = room;
    this.messages = new MessageLine();
    this.news = new News(room, this.messages);
    this.lobby = new LobbyScreen(room, this.messages);
    this.round = new RoundScreen(room, this.messages);
    this.result = new ResultScreen(room);
    /** @type {LobbyScreen | RoundScreen | ResultScreen | null} */
    this.screen = null;
    this.wasInRound = false;
    this.hadTiles = false;
    this.endingUntilMs = 0;

    this.tools = element('div', {class: 'tools'});
    this.react = button({class: 'icon emote', 'aria-label': _('React'), title: _('React')}, () => openEmotes(room));
    this.react.hidden = !room.own;
    this.sit = button({class: 'lead'}, leave, _('Take a Seat'));
    this.menu = button({class: 'icon more', 'aria-label': _('Main Menu'), title: _('Main Menu')},
      () => openMenu(room, leave));
    this.root = element('div', {class: 'room'},
      element('main'), this.messages.root, element('footer', {class: 'bar'}, this.tools, this.react, this.menu));
    this.stopped = new AbortController();
    addEventListener('keydown', (event) => {
      const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey && !event.repeat;
      if (isPlain && this.screen === this.round && this.round.pressKey(event)) event.preventDefault();
    }, {signal: this.stopped.signal});
    this.ticker = setInterval(() => this.tick(), TICK_MS);
  }

  stop() {
    clearInterval(this.ticker);
    this.stopped.abort();
    closeDialogs();
  }

  chooseScreen() {
    const {state} = this.room;
    if (state.phase === 'waiting') return this.lobby;
    return isInRound(state) || performance.now() < this.endingUntilMs ? this.round : this.result;
  }

  /** Call it after each change of the room. */
  show() {
    this.followEnding();
    this.result.note();
    const screen = this.chooseScreen();
    const before = this.screen;
    this.screen = screen;
    if (screen !== before) {
      this.root.firstChild?.replaceWith(screen.root);
      this.root.classList.toggle('in-round', screen === this.round);
      this.tools.replaceChildren(this.sit, ...screen.tools);
      this.messages.post('situation', '');
      this.messages.hint('');
      if (screen === this.round) closeDialogs();
      if (screen === this.result && before === this.round) this.result.celebrate();
    }
    screen.show();
    const {own, state} = this.room;
    this.sit.hidden = Boolean(own) || screen === this.round || state.locked || state.seats.length === MAX_SEATS;
    if (screen !== before) screen.focus();
    this.showLoss();
    this.news.follow();
  }

  showLoss() {
    const loss = describeLoss(this.room.connection.stalledMs ?? this.room.lostMs);
    if (this.messages.problem && !loss) announce(_('Connected again.'));
    this.messages.post('problem', loss);
  }

  followEnding() {
    const {state, own} = this.room;
    const hasTiles = hasTilesLeft(own);
    const hasEnded = this.wasInRound && state.phase === 'over';
    if (this.wasInRound && this.hadTiles && !hasTiles && own?.board) playSound(own.place === 1 ? 'win' : 'stage');
    else if (hasEnded && hasTiles) playSound('lose');
    if (hasEnded) this.endingUntilMs = performance.now() + ENDING_MS;
    this.wasInRound = isInRound(state);
    this.hadTiles = hasTiles;
  }

  tick() {
    if (this.chooseScreen() !== this.screen) this.show();
    else if (this.screen === this.round) this.round.tick();
    this.showLoss();
  }

  /** @param {RoomEvent} event */
  showEvent(event) {
    this.news.report(event);
    if (event.event === 'emote') showEmote(event.emote, this.screen?.findAvatar(event.seat) ?? this.messages.root);
    if (event.event === 'prop' && this.screen === this.round) this.round.showProp(event);
  }
}
