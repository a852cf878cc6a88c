// The server's messages, and what follows from a state. docs/server.md describes each member.

/** @typedef {'hint' | 'bomb' | 'ice' | 'pairs'} Prop */
/** @typedef {'hello' | 'cheer' | 'wow' | 'oops' | 'thanks'} Emote */
/** @typedef {'gentle' | 'steady' | 'sharp' | 'master'} Skill */
/** @typedef {[column: number, row: number]} Cell */
/** @typedef {[id: number, kind: number, column: number, row: number]} Tile */

/**
 * @typedef {object} Board
 * @property {number} board
 * @property {number} width
 * @property {number} height
 * @property {string} rule
 * @property {Tile[]} tiles
 * @property {Cell[]} stones
 * @property {Cell[]} ice
 * @property {string[]} faces
 * @property {[number, number]} [hint]
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {Skill | null} computer
 * @property {boolean} away
 * @property {boolean} sits_out
 * @property {number} seq
 * @property {number} head_start
 * @property {number} score
 * @property {number | null} board
 * @property {number} left
 * @property {number} linked
 * @property {number | null} selected
 * @property {Prop[]} props
 * @property {number | null} place
 * @property {number | null} finish_ms
 */

/**
 * @typedef {{event: 'link', seat: number, board: number, tiles: [number, number]}
 *   | {event: 'prop', seat: number, board: number, prop: Prop}
 *   | {event: 'shuffle', seat: null, board: number}
 *   | {event: 'emote', seat: number, board: null, emote: Emote}} RoomEvent
 */

/**
 * @typedef {object} Settings
 * @property {'versus' | 'together'} mode
 * @property {string} difficulty
 * @property {string} rule
 * @property {boolean} props
 * @property {number} rounds
 * @property {boolean} locked
 */

/**
 * @typedef {object} Progress
 * @property {'waiting' | 'countdown' | 'playing' | 'over'} phase
 * @property {Seat[]} seats
 * @property {Board[]} boards
 * @property {RoomEvent[]} events
 * @property {number | null} host
 * @property {number} round
 * @property {number} deal
 * @property {number} pairs
 * @property {number} time_ms
 * @property {number | null} limit_ms
 * @property {number} combo
 * @property {number} watchers
 * @property {boolean} closed
 */

/** @typedef {Settings & Progress} State */

/** @typedef {{do: string} & Record<string, unknown>} Action */

/**
 * The answer to joining. A watcher has no seat.
 * @typedef {object} Ticket
 * @property {number | null} seat
 * @property {string} token
 */

export const MAX_SEATS = 6;
export const MAX_PROPS = 3;
export const MAX_NAME = 32;

/** @param {State} state */
export function isInRound(state) {
  return state.phase === 'countdown' || state.phase === 'playing';
}

/**
 * From the first countdown to the end of the last round.
 * @param {State} state
 */
export function isInMatch(state) {
  return isInRound(state) || (state.phase === 'over' && state.round < state.rounds);
}

/**
 * @param {State} state
 * @param {number | null} number
 */
export function findSeat(state, number) {
  return state.seats.find((seat) => seat.seat === number);
}

/**
 * The seats that have a board in this round.
 * @param {State} state
 */
export function listPlayers(state) {
  return state.seats.filter((seat) => seat.board !== null);
}

/**
 * The first seat on a board.
 * @param {State} state
 * @param {number} board
 */
export function findPlayer(state, board) {
  return state.seats.find((seat) => seat.board === board);
}

/** @param {Seat | undefined} seat */
export function hasTilesLeft(seat) {
  return Boolean(seat?.board && seat.left > 0);
}

/**
 * The one seat with the fewest pairs left, if there is one; or once someone has finished, the winner.
 * @param {State} state
 */
export function findLeader(state) {
  if (state.limit_ms !== null) return state.seats.find((seat) => seat.place === 1);
  const [first, second] = listPlayers(state).sort((a, b) => a.left - b.left);
  const isAlone = second && first.left < second.left;
  return state.mode === 'versus' && isAlone ? first : undefined;
}
