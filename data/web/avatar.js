// A seat's disc: the first letter of a person's name, or a computer's robot.

import {picture} from './art.js';
import {element} from './dom.js';

/** @import {Seat} from './protocol.js' */

/** A character that shows, with its accents, its skin tone and whatever is joined to it; or a flag. */
const INITIAL = /\p{RI}{2}|[^\p{Z}\p{C}\p{M}](?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/u;

/** @param {string} name */
export function findInitial(name) {
  return (INITIAL.exec(name)?.[0] ?? '?').toUpperCase();
}

export class Avatar {
  constructor() {
    this.root = element('span', {'aria-hidden': 'true'});
    this.key = '';
  }

  /** @param {Seat} seat */
  show({seat, name, computer}) {
    const key = `${seat} ${computer} ${name}`;
    if (key === this.key) return this;
    this.key = key;
    this.root.className = `avatar seat-${seat}`;
    this.root.replaceChildren(computer ? picture(`computer-${seat}`) : findInitial(name));
    return this;
  }
}
