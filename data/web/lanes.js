// How far each seat has come. Where there is room, a rival's lane also shows their board.

import {TILE_MARGIN, contextOf} from './art.js';
import {Avatar} from './avatar.js';
import {button, element, keepRows, setAttribute, setText} from './dom.js';
import {_} from './i18n.js';
import {findLeader, listPlayers} from './protocol.js';
import {cellOf, isFrozen} from './rules.js';
import {describeLeft, describePairs, formatTenths, namePlace, nameRacer} from './text.js';

/** @import {TilePainter} from './art.js' */
/** @import {Board, Seat} from './protocol.js' */
/** @import {Room} from './room.js' */

/** As in round.css. */
const showsBoards = matchMedia('(orientation: landscape) and (min-width: 900px) and (min-height: 520px)');
const SMALL_BOARD_WIDTH = 220;

class Lane {
  /**
   * @param {number} seat
   * @param {() => void} onClick
   */
  constructor(seat, onClick) {
    this.avatar = new Avatar();
    this.name = element('bdi', {class: 'name'});
    this.figure = element('span', {class: 'figure'});
    this.fill = element('span');
    this.canvas = element('canvas', {hidden: ''});
    this.button = button({class: `lane seat-${seat}`}, onClick,
      this.avatar.root, this.name, this.figure, element('span', {class: 'track'}, this.fill), this.canvas);
    this.root = element('li', {}, this.button);
    /** @type {Board | undefined} */
    this.board = undefined;
    /** @type {TilePainter | undefined} */
    this.painter = undefined;
  }

  /**
   * @param {Room} room
   * @param {Seat} seat
   */
  show(room, seat) {
    const {state} = room;
    const isVersus = state.mode === 'versus';
    const left = room.countPairs(seat.board);
    const name = nameRacer(state, seat, room.number);
    const place = isVersus ? seat.place : null;
    let progress = isVersus ? describeLeft(left) : describePairs(seat.linked);
    if (place && seat.finish_ms) progress = `${namePlace(place)}, ${formatTenths(seat.finish_ms)}`;

    this.avatar.show(seat);
    setText(this.name, name);
    setText(this.figure, place && left === 0 ? `#${place}` : String(isVersus ? left : seat.linked));
    this.fill.style.transform = `scaleX(${Math.max(0, isVersus ? 1 - left / state.pairs : seat.linked / state.pairs)})`;
    this.button.classList.toggle('leads', findLeader(state) === seat);
    this.button.classList.toggle('away', seat.away);
    const parts = [name, progress, seat.away && _('Connection Lost')];
    setAttribute(this.button, 'aria-label', parts.filter(Boolean).join(', '));
  }

  /**
   * @param {Board | undefined} board
   * @param {TilePainter} painter
   */
  showBoard(board, painter) {
    if (board === this.board && painter === this.painter) return;
    this.board = board;
    this.painter = painter;
    this.canvas.hidden = !board;
    if (!board) return;
    const scale = SMALL_BOARD_WIDTH * devicePixelRatio / (board.width * painter.cell);
    const cell = painter.cell * scale;
    const context = contextOf(this.canvas);
    this.canvas.width = Math.round(board.width * cell);
    this.canvas.height = Math.round(board.height * cell);
    context.imageSmoothingQuality = 'medium';
    for (const tile of board.tiles) {
      const [x, y] = cellOf(tile).map((line) => (line - 1 - TILE_MARGIN) * cell);
      context.setTransform(scale, 0, 0, scale, x, y);
      painter.draw(context, board.faces[tile[1]], 'plain', isFrozen(board, cellOf(tile)));
    }
  }
}

export class Lanes {
  /** @param {(seat: number) => void} onChosen */
  constructor(onChosen) {
    this.root = element('ul', {class: 'lanes', 'aria-label': _('Seats')});
    this.onChosen = onChosen;
    /** @type {Map<number, Lane>} */
    this.rows = new Map();
  }

  /**
   * @param {Room} room
   * @param {Seat | undefined} watched whose board is the large one
   * @param {TilePainter} painter
   */
  show(room, watched, painter) {
    const isOwn = (/** @type {Seat} */ seat) => Number(seat.seat === room.number);
    const seats = listPlayers(room.state).sort((a, b) => isOwn(b) - isOwn(a));
    const canChoose = room.state.mode === 'versus' && !room.ownBoard?.tiles.length;
    const lanes = keepRows(this.root, this.rows, seats.map(({seat}) => seat),
      (seat) => new Lane(seat, () => this.onChosen(seat)));
    setAttribute(this.root, 'data-count', String(seats.length));
    seats.forEach((seat, i) => {
      const hasSmallBoard = showsBoards.matches && seat.board !== watched?.board && seat.left > 0;
      lanes[i].show(room, seat);
      lanes[i].showBoard(hasSmallBoard ? room.boards.get(seat.board ?? 0) : undefined, painter);
      lanes[i].button.disabled = !canChoose || seat.left === 0;
      setAttribute(lanes[i].button, 'aria-current', seat === watched && room.state.mode === 'versus');
    });
  }

  /** @param {number | null | undefined} seat */
  findAvatar(seat) {
    return this.rows.get(seat ?? 0)?.avatar.root;
  }
}
