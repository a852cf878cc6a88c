// A token's way to its room: a stream of states that mends itself, and a queue of moves, each of which is sent until
// it is answered.

import {findSeat} from './protocol.js';
import {SILENCE_LIMIT_MS, request, roomCode, streamStates} from './requests.js';
import {recallSeat, rememberSeat} from './storage.js';

/** @import {Action, State, Ticket} from './protocol.js' */

/**
 * "gone" is for a room that was found to be no more, and "closed" for one that said so. A seat has "expired" if the
 * page was away for long enough. It is "elsewhere" while another tab uses it.
 * @typedef {'closed' | 'gone' | 'removed' | 'expired' | 'elsewhere'} Ending
 */

/**
 * @typedef {object} Listener
 * @property {(state: State, isWhole: boolean) => void} onState the first state of each stream is whole
 * @property {(action: Action, refusal: string | undefined) => void} onAnswer
 * @property {() => void} onInterrupted after each try that has failed
 * @property {(ending: Ending) => void} onEnded
 */

const FIRST_DELAY_MS = 125;
const MAX_DELAY_MS = 2000;
const STEADY_STREAM_MS = 1000;
const SEAT_KEPT_MS = 115000; // a little less than the server keeps the seat of someone who is away
const TAB = Math.random().toString(36).slice(2);

/** @param {number} delay */
function lengthen(delay) {
  return Math.min(Math.max(2 * delay, FIRST_DELAY_MS), MAX_DELAY_MS);
}

/**
 * @param {number} ms
 * @returns {Promise<unknown>}
 */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class Connection {
  /**
   * @param {Ticket} ticket
   * @param {Listener} listener
   */
  constructor(ticket, listener) {
    this.ticket = ticket;
    this.listener = listener;
    this.seq = 0;
    /**
     * Those without an answer, oldest first.
     * @type {Action[]}
     */
    this.actions = [];
    /**
     * Since when the oldest action has been sent again in vain.
     * @type {number | null}
     */
    this.stalledMs = null;
    this.hasEnded = false;
    /** By the date, since a phone's other clock stops while it sleeps. */
    this.heardMs = recallSeat(roomCode)?.time ?? Date.now();
    /** Ends the present stream. */
    this.stream = new AbortController();
    /** Ends the loop that opens one stream after another. */
    this.listening = new AbortController();
    this.save();
    this.keepListening();
  }

  save() {
    rememberSeat(roomCode, {ticket: this.ticket, tab: TAB, time: this.heardMs});
  }

  get isElsewhere() {
    return (recallSeat(roomCode)?.tab ?? TAB) !== TAB;
  }

  /** Opens a new stream at once. A phone that was locked, or has changed network, may think the old one alive. */
  restart() {
    this.pause();
    if (this.isElsewhere) this.end('elsewhere');
    else this.keepListening();
  }

  /** Ends the stream as if it had broken, so that a new one is opened. The listener hears of it at once. */
  interrupt() {
    this.stream.abort();
    if (!this.hasEnded) this.listener.onInterrupted();
  }

  /** Until restart(). A page that the browser keeps for its Back button would otherwise seem to be there. */
  pause() {
    this.listening.abort();
    this.stream.abort();
  }

  async keepListening() {
    const {signal} = this.listening = new AbortController();
    let delay = 0;
    while (!signal.aborted) {
      const began = performance.now();
      const status = await this.listen();
      if (signal.aborted) return;
      if (this.isElsewhere) return this.end('elsewhere');
      if (status === 404) return this.end('gone');
      if (status === 401) return this.end(Date.now() - this.heardMs > SEAT_KEPT_MS ? 'expired' : 'removed');

      this.listener.onInterrupted();
      delay = performance.now() - began < STEADY_STREAM_MS ? lengthen(delay) : 0;
      await sleep(delay);
    }
  }

  /** Follows one stream. Returns the status of its refusal, or 0. */
  async listen() {
    const stream = this.stream = new AbortController();
    const states = streamStates(this.ticket.token, stream);
    const openedMs = Date.now();
    for (let isWhole = true; ; isWhole = false) {
      const {done, value} = await states.next();
      if (done) return value;
      // A page that wakes reads what arrived while it slept, which does not show that the room has heard from it.
      if (Date.now() - Math.max(openedMs, this.heardMs) > SILENCE_LIMIT_MS) stream.abort();
      else this.heardMs = Date.now();
      if ((isWhole || !value) && !this.hasEnded && !this.isElsewhere) this.save();
      try {
        if (value && !this.hasEnded) this.receive(value, isWhole);
      } catch (error) {
        // A fault in showing one state must not end the stream.
        reportError(error);
      }
    }
  }

  /**
   * @param {State} state
   * @param {boolean} isWhole
   */
  receive(state, isWhole) {
    const seat = findSeat(state, this.ticket.seat);
    this.seq = Math.max(this.seq, seat?.seq ?? 0);
    if (state.closed) this.end('closed');
    else if (!seat && this.ticket.seat !== null) this.end('removed');
    else this.listener.onState(state, isWhole);
  }

  /**
   * Returns the number that the action gets.
   * @param {Action} action
   */
  send(action) {
    this.actions.push({...action, seq: ++this.seq});
    if (this.actions.length === 1) this.keepSending();
    return this.seq;
  }

  async keepSending() {
    let delay = 0;
    while (this.actions.length > 0 && !this.hasEnded) {
      // Even with no delay, this lets the frame that answers a tap go first.
      await sleep(delay);
      const action = this.actions[0];
      const {status, body} = await request('/actions', action, this.ticket.token);
      if (this.hasEnded) return;
      if (![200, 400, 403, 409].includes(status)) {
        // The stream finds out whether the room or the seat is gone.
        if (status === 429) this.stalledMs = null;
        else if (delay > 0) this.stalledMs ??= performance.now();
        delay = lengthen(delay);
        continue;
      }
      delay = 0;
      this.stalledMs = null;
      const wasLast = this.actions.length === 1;
      this.actions.shift();
      this.listener.onAnswer(action, body.error);
      // An action that the listener has just sent to an empty queue has a loop of its own.
      if (wasLast) return;
    }
  }

  /** Gives up the seat, and tells the room when it can be reached. The listener hears no more. */
  async leave() {
    this.stop();
    rememberSeat(roomCode, null);
    const untilMs = Date.now() + SEAT_KEPT_MS;
    for (let delay = FIRST_DELAY_MS; Date.now() < untilMs; delay = lengthen(delay)) {
      const {status} = await request('/actions', {do: 'leave'}, this.ticket.token);
      if ([200, 401, 404].includes(status)) return;
      await sleep(delay);
    }
  }

  stop() {
    this.hasEnded = true;
    this.pause();
  }

  /** @param {Ending} ending */
  end(ending) {
    this.stop();
    if (ending !== 'elsewhere') rememberSeat(roomCode, null);
    this.listener.onEnded(ending);
  }
}
