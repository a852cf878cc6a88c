// What the browser keeps between visits: the guest's name, the sound switch, and a seat for each room.

/** @import {Ticket} from './protocol.js' */

/**
 * @typedef {object} SavedSeat
 * @property {Ticket} ticket
 * @property {string} tab the one that uses it
 * @property {number} time when the room was last heard
 */

/**
 * @typedef {object} Stored
 * @property {string} [name]
 * @property {boolean} [isMuted]
 * @property {{code: string, key: string} | null} [joining]
 * @property {Record<string, SavedSeat>} [seats]
 */

const KEY = 'lianliankan-1';
const TICKET_KEPT_MS = 24 * 60 * 60 * 1000;

/**
 * This serves alone in a browser that refuses to store anything.
 * @type {Stored}
 */
let stored = {};

/** Whether the last write has failed, so that what the browser has is out of date. */
let isUnsaved = false;

/** @returns {Stored} */
export function recall() {
  try {
    if (!isUnsaved) stored = {...stored, ...JSON.parse(localStorage.getItem(KEY) ?? '{}')};
  } catch {
    // What this tab knows is all there is.
  }
  return stored;
}

/** @param {Stored} changes */
export function remember(changes) {
  stored = {...recall(), ...changes};
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
    isUnsaved = false;
  } catch {
    // The game goes on, but a reload will lose the seat.
    isUnsaved = true;
  }
}

/**
 * The secret by which a room knows that this browser has asked it for a seat already. It lasts until it gets in.
 * @param {string} code
 */
export function recallKey(code) {
  const random = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0'));
  const {joining} = recall();
  const key = joining?.code === code ? joining.key : random.join('');
  remember({joining: {code, key}});
  return key;
}

/**
 * @param {string} code
 * @returns {SavedSeat | undefined}
 */
export function recallSeat(code) {
  const saved = recall().seats?.[code];
  return saved?.ticket ? saved : undefined;
}

/**
 * @param {string} code
 * @param {SavedSeat | null} seat null forgets it
 */
export function rememberSeat(code, seat) {
  const others = Object.entries(recall().seats ?? {})
    .filter(([each, saved]) => each !== code && Date.now() - saved?.time < TICKET_KEPT_MS);
  remember({seats: Object.fromEntries(seat ? [...others, [code, seat]] : others)});
}
