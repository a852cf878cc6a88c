// One tile on a board, and how it appears, slides and vanishes. Times are those of performance.now().

import {mayMove} from './dom.js';

/** @import {Point} from './lines.js' */
/** @import {Item, Stage, TileLook} from './stage.js' */

const SLIDE_DELAY_MS = 110; // a linked pair starts to vanish first
const SLIDE_MS = 190;
const POP_MS = 300;
const SHAKE_MS = 300;
const PULSE_MS = 1000;
export const VANISH_MS = 300;

/**
 * From 0 to 1.
 * @param {number} now
 * @param {number} start
 * @param {number} duration
 */
export function findProgress(now, start, duration) {
  return Math.min(Math.max((now - start) / duration, 0), 1);
}

export class Sprite {
  /**
   * @param {Point} middle
   * @param {TileLook} look
   * @param {number} bornMs
   */
  constructor(middle, look, bornMs) {
    this.from = this.to = middle;
    this.look = look;
    this.bornMs = bornMs;
    this.movedMs = this.styledMs = -Infinity;
    this.goneMs = Infinity;
    /**
     * Most tiles look the same from frame to frame.
     * @type {Item | null}
     */
    this.restingItem = null;
  }

  /**
   * @param {Point} middle
   * @param {TileLook} look
   * @param {number} now
   */
  change(middle, look, now) {
    const old = this.look;
    const stays = middle[0] === this.to[0] && middle[1] === this.to[1];
    const looksSame = look.face === old.face && look.style === old.style && look.hasIce === old.hasIce
      && look.owner?.color === old.owner?.color;
    if (!stays || !looksSame) this.restingItem = null;
    if (look.style !== old.style) this.styledMs = now;
    this.look = look;
    if (stays) return;
    const wasSliding = this.isSliding(now);
    this.from = this.findMiddle(now);
    this.to = middle;
    if (mayMove()) this.movedMs = wasSliding ? now : now + SLIDE_DELAY_MS;
  }

  /** @param {number} now */
  isSliding(now) {
    return now < this.movedMs + SLIDE_MS;
  }

  /**
   * @param {number} now
   * @returns {Point}
   */
  findMiddle(now) {
    if (!this.isSliding(now)) return this.to;
    const share = Math.sin(Math.PI / 2 * findProgress(now, this.movedMs, SLIDE_MS)) ** 2;
    return [this.from[0] + (this.to[0] - this.from[0]) * share, this.from[1] + (this.to[1] - this.from[1]) * share];
  }

  /** Whether it is drawn over its neighbours. */
  get isRaised() {
    return this.look.style !== 'plain' || this.look.owner !== undefined;
  }

  /**
   * Whether it will look different in the next frame.
   * @param {number} now
   */
  isBusy(now) {
    const {style} = this.look;
    return this.isSliding(now) || now < this.bornMs + POP_MS || (style === 'hinted' && mayMove())
      || (style === 'refused' && now < this.styledMs + SHAKE_MS);
  }

  /**
   * @param {Stage} stage
   * @param {number} now
   * @param {boolean} moves whether motion is welcome
   */
  getItem(stage, now, moves) {
    if (this.goneMs !== Infinity || this.isBusy(now)) return this.makeItem(stage, now, moves);
    return this.restingItem ??= this.makeItem(stage, now, false);
  }

  /**
   * @param {Stage} stage
   * @param {number} now
   * @param {boolean} moves
   */
  makeItem(stage, now, moves) {
    const {look} = this;
    const [x, y] = this.findMiddle(now);
    let scale = look.style === 'selected' ? 1.1 : 1;
    if (!moves) return stage.makeTile([x, y], look, scale);

    const born = findProgress(now, this.bornMs, POP_MS);
    const gone = this.goneMs === Infinity ? 0 : findProgress(now, this.goneMs, VANISH_MS);
    const shake = look.style === 'refused' ? findProgress(now, this.styledMs, SHAKE_MS) % 1 : 0;
    if (look.style === 'hinted') scale += 0.12 * Math.sin(Math.PI * (now - this.styledMs) / PULSE_MS) ** 2;
    if (born < 1) scale *= Math.sin(2 * born) / Math.sin(2);
    scale *= 1 + 0.8 * gone - 1.6 * gone ** 2;
    return stage.makeTile([x + 0.08 * Math.sin(4 * Math.PI * shake), y], look, scale, 1 - gone ** 3);
  }
}
