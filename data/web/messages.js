// The line of messages that every screen of a room has, and speech for a screen reader.

import {element, setText} from './dom.js';

const REMARK_MS = 3500;
const SPEECH_KEPT_MS = 5000;

/**
 * For a screen reader alone. Each text is a new element, so the same words can be said twice.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const line = element('p', {}, text.replace(/[\u2068\u2069]/g, ''));
  // The frame that answers a tap comes first.
  setTimeout(() => document.getElementById('speech')?.append(line));
  setTimeout(() => line.remove(), SPEECH_KEPT_MS);
}

/**
 * Moves the focus to a new screen's heading. When the old focus has just been removed, Orca goes there in silence, so
 * the words are also announced.
 * @param {HTMLElement} heading
 * @param {string[]} more
 */
export function introduce(heading, ...more) {
  heading.focus();
  announce([heading.textContent, ...more].filter(Boolean).join('. '));
}

/** It shows a remark for a moment, and otherwise the situation. A problem goes before both. */
export class MessageLine {
  constructor() {
    this.root = element('p', {class: 'message'});
    this.problem = '';
    this.situation = '';
    this.remark = '';
    this.timer = 0;
  }

  /** @param {string} text */
  tell(text) {
    announce(text);
    this.hint(text);
  }

  /**
   * A remark that is not spoken. An empty one takes the last away.
   * @param {string} text
   */
  hint(text) {
    clearTimeout(this.timer);
    if (text) this.timer = setTimeout(() => this.hint(''), REMARK_MS);
    this.remark = text;
    this.show();
  }

  /**
   * @param {'problem' | 'situation'} kind
   * @param {string} text for as long as it holds; or empty
   */
  post(kind, text) {
    if (text === this[kind]) return;
    this[kind] = text;
    announce(text);
    this.show();
  }

  show() {
    setText(this.root, this.problem || this.remark || this.situation);
    this.root.classList.toggle('problem', this.problem !== '');
  }
}
