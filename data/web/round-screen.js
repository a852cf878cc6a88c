// A round: the large board, the lanes, the clock and the props. One who has no tiles watches another's board.

import {nameFace} from './art.js';
import {findInitial} from './avatar.js';
import {BoardInput} from './board-input.js';
import {BoardView} from './board-view.js';
import {CellGrid} from './cell-grid.js';
import {element, setText} from './dom.js';
import {throwProp} from './effects.js';
import {Figures} from './figures.js';
import {_, format} from './i18n.js';
import {Lanes} from './lanes.js';
import {SEAT_COLORS} from './lines.js';
import {announce} from './messages.js';
import {PropTray} from './prop-tray.js';
import {findPlayer, findSeat, hasTilesLeft, isInRound, listPlayers} from './protocol.js';
import {cellOf, findTile, isFrozen, listLinks} from './rules.js';
import {TOP_COMBO, playLinkSound, playSound} from './sounds.js';
import {describeLeft, describeRound, embed, namePlace, nameSeat} from './text.js';

/** @import {MessageLine} from './messages.js' */
/** @import {Board, RoomEvent, Seat} from './protocol.js' */
/** @import {Link, Room} from './room.js' */

const FOCUS_DELAY_MS = 250;
const IDLE_WARNING_MS = 45000;
const CLEARED_BOARD_MS = 2200;

export class RoundScreen {
  /**
   * @param {Room} room
   * @param {MessageLine} messages
   */
  constructor(room, messages) {
    this.room = room;
    this.messages = messages;
    this.view = new BoardView(() => this.show());
    this.grid = new CellGrid();
    this.input = new BoardInput(room, this.view, this.grid, messages, () => this.answer());
    this.lanes = new Lanes((seat) => {
      this.watched = seat;
      this.show();
    });
    this.tray = new PropTray(room, messages);
    this.figures = new Figures(room);
    this.stamp = element('p', {class: 'stamp', 'aria-hidden': 'true'});
    this.teamLeft = element('span', {class: 'team-left'});
    this.view.field.append(this.grid.root);
    this.view.root.append(this.figures.countdown, this.stamp);
    this.root = element('main', {class: 'round'}, this.lanes.root, this.view.root);
    this.tools = [this.tray.root, this.teamLeft, this.figures.root];

    this.deal = 0;
    this.watched = 0;
    // These two are on the round's clock.
    this.linkedMs = 0;
    this.clearedMs = -Infinity;
    this.isStuck = false;
    /**
     * The large one.
     * @type {Board | undefined}
     */
    this.board = undefined;
  }

  /** Orca passes over a focus that arrives together with its element. */
  focus() {
    setTimeout(() => this.grid.focus(), FOCUS_DELAY_MS);
  }

  /**
   * Returns whether the key is one of the round's.
   * @param {KeyboardEvent} event
   */
  pressKey({code, key, defaultPrevented}) {
    // An arrow takes the focus back to the board, from a button that was clicked.
    if (key.startsWith('Arrow') && !defaultPrevented && !document.querySelector('dialog[open]')) {
      this.grid.showCursor();
      this.grid.focus();
      return true;
    }
    const digit = /^(?:Digit|Numpad)([123])$/.exec(code);
    if (digit) this.tray.use(Number(digit[1]) - 1);
    return digit !== null;
  }

  /**
   * The guest's own seat while it has tiles. A watcher stays with one seat for as long as that plays.
   * @returns {Seat | undefined}
   */
  chooseSeat() {
    const {state, own, timeMs} = this.room;
    const playing = listPlayers(state).sort((a, b) => a.left - b.left);
    const watched = playing.find((seat) => seat.seat === this.watched);
    if (own?.board && (own.left > 0 || state.mode === 'together')) return own;
    if (watched && (watched.left > 0 || state.phase === 'over' || timeMs < this.clearedMs + CLEARED_BOARD_MS)) {
      return watched;
    }
    return playing.find((seat) => seat.left > 0) ?? playing[0];
  }

  show() {
    const {state} = this.room;
    if (state.deal !== this.deal) {
      this.deal = state.deal;
      this.figures.endCombo();
      this.watched = 0;
      this.clearedMs = -Infinity;
      this.linkedMs = Math.max(0, state.time_ms);
      this.board = undefined;
    }
    const seat = this.chooseSeat();
    this.watched = seat?.seat ?? 0;
    this.showBoard();
    this.lanes.show(this.room, seat, this.view.painter);
    this.tray.show();
    this.showOutcome(seat);
    this.showTimes();
  }

  /** @param {Seat | undefined} seat whose board is the large one */
  showOutcome(seat) {
    const isTeam = this.room.state.mode === 'together';
    const place = seat?.place && seat.left === 0 ? namePlace(seat.place) : '';
    const outcome = place && isTeam ? _('Cleared Together!') : place;
    if (outcome && !this.stamp.textContent) this.messages.hint('');
    setText(this.stamp, outcome);
    setText(this.teamLeft, isTeam ? describeLeft(this.room.countPairs(seat?.board)) : '');
  }

  /** @param {Board | undefined} board */
  followBoard(board) {
    const before = this.board;
    this.board = board;
    this.isStuck = false;
    if (!board || board !== this.room.ownBoard) return;
    const selected = findTile(board, this.room.selected);
    if (!selected || isFrozen(board, cellOf(selected))) this.room.select(null);
    if (before && board.ice.length < before.ice.length) playSound('thaw');
    if (board.hint && !before?.hint) this.sayHint(board, board.hint);
    // The search waits until the frame that answers the tap has been drawn.
    setTimeout(() => {
      if (board === this.board) this.isStuck = board.tiles.length > 0 && listLinks(board).next().done === true;
    }, 100);
  }

  /**
   * @param {Board} board
   * @param {number[]} hint
   */
  sayHint(board, hint) {
    const tiles = board.tiles.filter(([id]) => hint.includes(id));
    const places = tiles.flatMap((tile) => this.view.layout.toShown(cellOf(tile)).reverse());
    const name = nameFace(board.faces[tiles[0][1]]);
    announce(format(_('Hint: %s, row %d, column %d, with row %d, column %d'), name, ...places));
  }

  /** The board answers the guest's input in the next frame. The rest of the screen may take one more. */
  answer() {
    this.showBoard();
    setTimeout(() => this.root.isConnected && this.show());
  }

  showBoard() {
    const {room} = this;
    const board = room.boards.get(findSeat(room.state, this.watched)?.board ?? 0);
    if (board !== this.board) this.followBoard(board);
    if (!board) return;
    const isOwn = board === room.ownBoard;
    const others = new Map(room.state.seats
      .filter((seat) => seat.board === board.board && seat.seat !== room.number)
      .map((seat) => [seat.selected ?? -1, {
        color: SEAT_COLORS[seat.seat - 1], initial: findInitial(nameSeat(room.state, seat)),
      }]));
    const marks = isOwn
      ? {selected: room.selected, refused: this.input.refused, hinted: board.hint ?? [], others}
      : {selected: null, refused: [], hinted: [], others};
    this.view.show(board, this.deal, marks);
    this.grid.show(board, this.view.layout, marks);
    this.view.root.classList.toggle('playable', room.canPlay);
  }

  /** Call it several times a second. */
  tick() {
    if (this.chooseSeat()?.seat !== this.watched) this.show();
    else this.showTimes();
  }

  showTimes() {
    this.figures.show();
    this.messages.post('situation', this.describeSituation());
  }

  describeSituation() {
    const {state, own, timeMs, canPlay} = this.room;
    const watched = findSeat(state, this.watched);
    if (!isInRound(state)) return '';
    if (hasTilesLeft(own)) {
      if (state.phase === 'countdown') return describeRound(state);
      if (this.isStuck) return _('No pair can be linked, so the tiles will be shuffled');
      const isIdle = canPlay && timeMs - this.linkedMs > IDLE_WARNING_MS;
      return isIdle ? _('Link a pair soon, or the round may end without you') : '';
    }
    if (own && !own.board && !own.sits_out) return _('You are watching, and will play in the next round');
    const isRival = watched && watched !== own && state.mode === 'versus';
    return [own?.place && namePlace(own.place), isRival && format(_('Watching %s'), embed(nameSeat(state, watched)))]
      .filter(Boolean).join(' · ');
  }

  /** @param {Link} link */
  showLink({seat, board, tiles, path}) {
    const {room, board: before} = this;
    if (board !== before?.board) return;
    const left = room.countPairs(board);
    if (left === 0) this.clearedMs = room.timeMs;
    const combo = board === room.own?.board ? this.figures.extendCombo() : 0;
    if (seat !== room.number) {
      playSound('other-link');
      return this.view.showLink(tiles, path, {heat: 0, seat});
    }
    this.linkedMs = room.timeMs;
    playLinkSound(combo);
    this.view.showLink(tiles, path, {heat: (Math.min(combo, TOP_COMBO) - 1) / (TOP_COMBO - 1)});
    const face = before.faces[findTile(before, tiles[0])?.[1] ?? 0];
    announce(`${format(_('Linked %s.'), nameFace(face))} ${describeLeft(left)}`);
  }

  /** @param {RoomEvent & {event: 'prop'}} event */
  showProp({seat, board, prop}) {
    const isShown = board === this.board?.board;
    const victim = findPlayer(this.room.state, board);
    const from = seat === this.room.number ? this.tray.root : this.lanes.findAvatar(seat);
    const to = isShown ? this.view.field : this.lanes.findAvatar(victim?.seat);
    if (from && to && from !== to) throwProp(prop, from, to);
    if (prop === 'bomb' && isShown) this.view.showBomb();
  }

  /** @param {number} seat */
  findAvatar(seat) {
    return this.lanes.findAvatar(seat);
  }
}
