// The room as this guest sees it: the server's last state, less the links that the guest has made since.

import {Connection} from './connection.js';
import {findSeat, isInRound} from './protocol.js';
import {request} from './requests.js';
import {findLink, removePair} from './rules.js';

/** @import {Ending} from './connection.js' */
/** @import {Action, Board, Cell, Prop, RoomEvent, State, Ticket} from './protocol.js' */

/**
 * @typedef {object} Link
 * @property {number} seat who made it
 * @property {number} board
 * @property {[number, number]} tiles
 * @property {Cell[]} path
 */

/**
 * Links come before the change that takes their tiles away, and events after it.
 * @typedef {object} RoomListener
 * @property {(link: Link) => void} onLink
 * @property {() => void} onChange
 * @property {(event: RoomEvent) => void} onEvent
 * @property {(refusal: string) => void} onRefusal
 * @property {(ending: Ending) => void} onEnded
 */

export class Room {
  /**
   * @param {Ticket} ticket
   * @param {RoomListener} listener
   */
  constructor(ticket, listener) {
    this.number = ticket.seat;
    this.listener = listener;
    /** @type {State | null} */
    this.latest = null;
    /**
     * By number, as the server has them.
     * @type {Map<number, Board>}
     */
    this.confirmed = new Map();
    /**
     * The same, as they are shown.
     * @type {Map<number, Board>}
     */
    this.boards = new Map();
    /**
     * The guest's links and props that no state includes yet.
     * @type {{seq: number, tiles?: [number, number], prop?: Prop}[]}
     */
    this.pending = [];
    /** @type {number | null} */
    this.selected = null;
    /** @type {number | null} */
    this.sentSelected = null;
    /** The last of the actions that have no number. Each waits for the one before. */
    this.acting = Promise.resolve(true);
    this.startMs = 0;
    /**
     * When the stream broke, if it has not been mended.
     * @type {number | null}
     */
    this.lostMs = null;
    this.connection = new Connection(ticket, {
      onState: (state, isWhole) => this.follow(state, isWhole),
      onAnswer: (action, refusal) => this.settle(action, refusal),
      onInterrupted: () => {
        this.lostMs ??= performance.now();
        listener.onChange();
      },
      onEnded: listener.onEnded,
    });
  }

  /** The last state. There must have been one. */
  get state() {
    return /** @type {State} */ (this.latest);
  }

  /** The guest's seat, unless the guest only watches. */
  get own() {
    return findSeat(this.state, this.number);
  }

  get ownBoard() {
    return this.boards.get(this.own?.board ?? 0);
  }

  get isHost() {
    return this.number !== null && this.state.host === this.number;
  }

  get canPlay() {
    return this.state.phase === 'playing' && this.countPairs(this.own?.board) > 0;
  }

  /** Since play began. */
  get timeMs() {
    return isInRound(this.state) ? performance.now() - this.startMs : this.state.time_ms;
  }

  /** The props in hand that have not been sent. */
  get props() {
    const props = [...this.own?.props ?? []];
    for (const {prop} of this.pending) {
      if (prop && props.includes(prop)) props.splice(props.indexOf(prop), 1);
    }
    return props;
  }

  /**
   * On a board as it is shown.
   * @param {number | null | undefined} number of the board
   */
  countPairs(number) {
    return (this.boards.get(number ?? 0)?.tiles.length ?? 0) / 2;
  }

  /**
   * @param {State} state
   * @param {boolean} isWhole
   */
  follow(state, isWhole) {
    const isNewRound = state.deal !== this.latest?.deal;
    const startMs = performance.now() - state.time_ms;
    // The state that was quickest on its way tells the time best.
    this.startMs = isWhole || isNewRound ? startMs : Math.min(this.startMs, startMs);
    this.latest = state;
    this.lostMs = null;

    const isPlaying = state.phase === 'playing' && !isNewRound;
    this.pending = this.pending.filter(({seq}) => isPlaying && seq > (this.own?.seq ?? 0));
    if (!isPlaying) this.selected = null;
    if (isWhole || !isPlaying) this.sentSelected = this.own?.selected ?? null;
    if (isNewRound) this.boards.clear();

    for (const event of state.events) {
      if (event.event === 'link' && event.seat !== this.number) this.play(event.seat, event.board, event.tiles);
    }
    for (const board of state.boards) this.confirmed.set(board.board, board);
    this.predict();
    this.listener.onChange();
    for (const event of state.events) this.listener.onEvent(event);
    this.sendSelection();
  }

  /** Sets each shown board to the server's, less those of the pending links that it allows. */
  predict() {
    const used = this.state.seats.map((seat) => seat.board);
    this.confirmed = new Map([...this.confirmed].filter(([number]) => used.includes(number)));
    this.boards = new Map(this.confirmed);
    for (const {tiles} of this.pending) {
      const board = this.ownBoard;
      if (board && tiles && findLink(board, ...tiles)) this.boards.set(board.board, removePair(board, tiles));
    }
  }

  /**
   * Makes a link on a shown board. Returns whether the board allows it.
   * @param {number} seat
   * @param {number} number of the board
   * @param {[number, number]} tiles
   */
  play(seat, number, tiles) {
    const board = this.boards.get(number);
    const path = board && findLink(board, ...tiles);
    if (!path) return false;
    this.boards.set(number, removePair(board, tiles));
    this.listener.onLink({seat, board: number, tiles, path});
    return true;
  }

  /**
   * Returns whether the rule allows it. The listener hears of the link, but not of a change.
   * @param {[number, number]} tiles
   */
  link(tiles) {
    if (!this.canPlay || !this.play(this.number ?? 0, this.own?.board ?? 0, tiles)) return false;
    this.selected = null;
    // The server clears the selection of a tile that is linked.
    if (this.sentSelected !== null && tiles.includes(this.sentSelected)) this.sentSelected = null;
    this.pending.push({seq: this.connection.send({do: 'link', tiles, deal: this.state.deal}), tiles});
    return true;
  }

  /** @param {number | null} tile */
  select(tile) {
    this.selected = tile;
    this.sendSelection();
  }

  /** A selection is sent only while no other action waits, so that quick taps do not hold up a link. */
  sendSelection() {
    if (this.selected === this.sentSelected || this.connection.actions.length > 0 || !this.canPlay) return;
    this.sentSelected = this.selected;
    this.connection.send({do: 'select', tile: this.selected, deal: this.state.deal});
  }

  /** @param {Prop} prop */
  useProp(prop) {
    this.pending.push({seq: this.connection.send({do: 'prop', prop, deal: this.state.deal}), prop});
    this.listener.onChange();
  }

  /**
   * Any other action. It is sent once, since by the time that a lost connection is mended, it may mean another seat or
   * another match. Returns whether it was done.
   * @param {Action} action
   */
  act(action) {
    this.acting = this.acting.then(async () => {
      if (this.lostMs !== null || this.connection.hasEnded) return false;
      const {status, body} = await request('/actions', action, this.connection.ticket.token);
      if (status === 0) this.connection.interrupt();
      if (body.error) this.listener.onRefusal(body.error);
      return status === 200;
    });
    return this.acting;
  }

  /**
   * A refused link or prop comes back with the state that has its number.
   * @param {Action} action
   * @param {string | undefined} refusal
   */
  settle(action, refusal) {
    const isStale = action.deal !== this.state.deal || this.state.phase !== 'playing';
    if (refusal && !isStale && action.do !== 'select') this.listener.onRefusal(refusal);
    if (refusal && action.do === 'link') this.sentSelected = this.own?.selected ?? null;
    this.sendSelection();
  }
}
