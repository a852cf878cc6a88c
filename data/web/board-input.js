// Turns taps, drags and keys into selections and links.

import {nameFace} from './art.js';
import {DOUBLE_TAP_MS} from './dom.js';
import {_, format, ngettext} from './i18n.js';
import {announce} from './messages.js';
import {cellOf, findRoute, findTile, isFrozen} from './rules.js';
import {playSound} from './sounds.js';

/** @import {BoardView} from './board-view.js' */
/** @import {CellGrid} from './cell-grid.js' */
/** @import {MessageLine} from './messages.js' */
/** @import {Board, Tile} from './protocol.js' */
/** @import {Room} from './room.js' */

const REFUSED_MS = 450;
const DRAG_CELLS = 0.6;
const CLICK_AFTER_POINTER_MS = 700;

export class BoardInput {
  /**
   * @param {Room} room
   * @param {BoardView} view
   * @param {CellGrid} grid
   * @param {MessageLine} messages
   * @param {() => void} redraw
   */
  constructor(room, view, grid, messages, redraw) {
    this.room = room;
    this.view = view;
    this.grid = grid;
    this.messages = messages;
    this.redraw = redraw;
    /** @type {number[]} */
    this.refused = [];
    this.refusedTimer = 0;
    this.hasExplained = false;
    /** @type {{id: number | undefined, event: PointerEvent} | null} */
    this.pressed = null;
    this.releasedMs = -Infinity;

    view.root.addEventListener('pointerdown', (event) => this.press(event));
    view.root.addEventListener('pointerup', (event) => this.release(event));
    view.root.addEventListener('contextmenu', (event) => event.preventDefault());
    grid.root.addEventListener('keydown', (event) => {
      grid.showCursor();
      if (!event.ctrlKey && !event.altKey && !event.metaKey && this.pressKey(event)) event.preventDefault();
    });
    // A screen reader clicks without a pointer.
    grid.root.addEventListener('click', ({target, timeStamp}) => {
      if (timeStamp - this.releasedMs > CLICK_AFTER_POINTER_MS) this.pick(grid.findTileOf(target)?.[0]);
    });
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0) return;
    const id = this.view.findTileAt(event.clientX, event.clientY);
    const last = this.pressed;
    this.pressed = {id, event};
    // Many people tap everything twice, so the second tap never takes back the first.
    const isDouble = last !== null && last.id === id && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS;
    if (!isDouble || id !== this.room.selected) this.pick(id);
  }

  /**
   * A drag from one tile to its equal links them.
   * @param {PointerEvent} event
   */
  release(event) {
    const {pressed, room} = this;
    this.releasedMs = event.timeStamp;
    if (pressed?.event.pointerId !== event.pointerId || pressed.id === undefined || !room.ownBoard) return;
    const moved = Math.hypot(event.clientX - pressed.event.clientX, event.clientY - pressed.event.clientY);
    if (moved < DRAG_CELLS * this.view.layout.cell) return;
    const first = findTile(room.ownBoard, pressed.id);
    const second = findTile(room.ownBoard, this.view.findTileAt(event.clientX, event.clientY) ?? null);
    if (!first || !second || first === second || first[1] !== second[1]) return;
    if (isFrozen(room.ownBoard, cellOf(first))) return;
    room.selected = first[0];
    this.pick(second[0]);
  }

  /**
   * Returns whether the key is one of the board's.
   * @param {KeyboardEvent} event
   */
  pressKey({key, repeat}) {
    const {room, grid} = this;
    if (key === ' ' || key === 'Enter') {
      if (!repeat) this.pick(grid.tile?.[0]);
    } else if (key === 'Escape') {
      this.pick(room.selected ?? undefined);
    } else if (key.toLowerCase() === 'n') {
      grid.goToEqual((room.ownBoard && findTile(room.ownBoard, room.selected)) ?? grid.tile);
    } else {
      return grid.step(key);
    }
    return true;
  }

  /** @param {number | undefined} id */
  pick(id) {
    const {room} = this;
    const board = room.ownBoard;
    const tile = board && findTile(board, id ?? null);
    if (!room.canPlay || !board || !tile) return;
    const first = findTile(board, room.selected);
    this.clearRefusal();
    if (isFrozen(board, cellOf(tile))) {
      this.refuse([tile], _('Ice melts when a tile beside it is linked'));
    } else if (!first || first === tile || first[1] !== tile[1]) {
      room.select(first === tile ? null : tile[0]);
      playSound('select');
      announce(first === tile ? _('Nothing is selected.') : format(_('Selected %s.'), nameFace(board.faces[tile[1]])));
    } else if (!room.link([first[0], tile[0]])) {
      room.select(tile[0]);
      this.explain(board, first, tile);
    }
    this.redraw();
  }

  /**
   * @param {Board} board
   * @param {Tile} first
   * @param {Tile} second
   */
  explain(board, first, second) {
    const route = findRoute(board, cellOf(first), cellOf(second));
    if (!route) return this.refuse([first, second], _('Other tiles are in the way'));
    const turns = route.length - 2;
    this.view.showRoute(route);
    this.refuse([first, second], format(
      ngettext('That link needs %u turn; two is the most', 'That link needs %u turns; two is the most', turns), turns));
  }

  /**
   * @param {Tile[]} tiles
   * @param {string} reason
   */
  refuse(tiles, reason) {
    playSound('refuse');
    this.messages.tell(reason);
    this.hasExplained = true;
    this.refused = tiles.map(([id]) => id);
    this.refusedTimer = setTimeout(() => {
      this.refused = [];
      this.redraw();
    }, REFUSED_MS);
  }

  clearRefusal() {
    if (!this.hasExplained) return;
    clearTimeout(this.refusedTimer);
    this.hasExplained = false;
    this.refused = [];
    this.view.clearRoute();
    this.messages.hint('');
  }
}
