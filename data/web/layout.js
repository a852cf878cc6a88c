// Where a board's cells go in the room that there is. A board is turned a quarter clockwise if its tiles are larger so.

/** @import {Cell} from './protocol.js' */

/** The room on each side for links that go round the outside, in cells. */
const RING = 0.26;
const LARGEST_CELL = 96;

/** A board stays upright, as the others see it, unless turning gains more than this. */
const TURNING_GAIN = 1.06;

export class Layout {
  /**
   * @param {{width: number, height: number}} board in cells
   * @param {number} width of the room, in CSS pixels
   * @param {number} height
   */
  constructor(board, width, height) {
    const fit = (/** @type {number} */ columns, /** @type {number} */ rows) =>
      Math.min(width / (columns + 2 * RING), height / (rows + 2 * RING), LARGEST_CELL);
    this.isTurned = fit(board.height, board.width) > TURNING_GAIN * fit(board.width, board.height);
    this.columns = this.isTurned ? board.height : board.width;
    this.rows = this.isTurned ? board.width : board.height;
    this.cell = Math.max(8, Math.floor(fit(this.columns, this.rows)));
    this.key = `${this.columns} ${this.rows} ${this.isTurned} ${this.cell} ${devicePixelRatio}`;
  }

  /**
   * A cell of the board, as it is counted on the screen.
   * @param {Cell} cell
   * @returns {Cell}
   */
  toShown([column, row]) {
    return this.isTurned ? [this.columns + 1 - row, column] : [column, row];
  }

  /**
   * The middle of a cell of the board or of its ring, in cells from the top left corner.
   * @param {Cell} cell
   * @returns {[x: number, y: number]}
   */
  findMiddle(cell) {
    const [column, row] = this.toShown(cell);
    const place = (/** @type {number} */ line, /** @type {number} */ count) =>
      Math.min(Math.max(line - 0.5, -RING * 0.55), count + RING * 0.55);
    return [place(column, this.columns), place(row, this.rows)];
  }
}
