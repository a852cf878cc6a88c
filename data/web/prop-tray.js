// The guest's props. Each keeps its slot until it is used, so that none moves under a thumb.

import {picture} from './art.js';
import {button, element, mayMove, setAttribute} from './dom.js';
import {C_, _, format} from './i18n.js';
import {MAX_PROPS} from './protocol.js';
import {playSound} from './sounds.js';
import {describeProps} from './text.js';

/** @import {MessageLine} from './messages.js' */
/** @import {Prop} from './protocol.js' */
/** @import {Room} from './room.js' */

export class PropTray {
  /**
   * @param {Room} room
   * @param {MessageLine} messages
   */
  constructor(room, messages) {
    this.room = room;
    this.messages = messages;
    /** @type {(Prop | null)[]} */
    this.slots = Array(MAX_PROPS).fill(null);
    this.buttons = this.slots.map((_prop, slot) =>
      button({class: 'prop', 'aria-keyshortcuts': slot + 1}, () => this.use(slot)));
    this.root = element('div', {class: 'tray', role: 'group', 'aria-label': _('Props')}, ...this.buttons);
    this.slots.forEach((_prop, slot) => this.put(slot, null));
    /** At the last update. A prop that comes back after a refusal is not newly earned. */
    this.nHeld = room.own?.props.length ?? 0;
  }

  /**
   * @param {number} slot
   * @param {Prop | null} prop
   */
  put(slot, prop) {
    const [name, effect] = prop ? describeProps()[prop] : [C_('prop', 'Empty'), _('Linking pairs earns props')];
    this.slots[slot] = prop;
    this.buttons[slot].replaceChildren(...prop ? [picture(`prop-${prop}`)] : []);
    this.buttons[slot].title = effect;
    setAttribute(this.buttons[slot], 'aria-label', format(_('Prop %d: %s'), slot + 1, name));
  }

  show() {
    const {state, own, canPlay} = this.room;
    const unplaced = this.room.props;
    const nHeld = own?.props.length ?? 0;
    const hasEarned = nHeld > this.nHeld;
    this.nHeld = nHeld;
    this.root.hidden = state.mode !== 'versus' || !state.props || !own?.left;
    this.slots.forEach((prop, slot) => {
      if (prop && unplaced.includes(prop)) unplaced.splice(unplaced.indexOf(prop), 1);
      else if (prop) this.put(slot, null);
    });
    for (const prop of unplaced) {
      const slot = this.slots.indexOf(null);
      this.put(slot, prop);
      if (hasEarned && canPlay) this.present(slot, prop);
    }
  }

  /**
   * A phone has no tooltips, so a new prop says what it does.
   * @param {number} slot
   * @param {Prop} prop
   */
  present(slot, prop) {
    playSound('prop');
    // Translators: a prop, such as "Bomb", and what it does.
    this.messages.tell(format(_('New prop: %s. %s'), ...describeProps()[prop]));
    if (mayMove()) this.buttons[slot].animate({transform: ['scale(0.3)', 'scale(1.25)', 'scale(1)']}, 350);
  }

  /** @param {number} slot */
  use(slot) {
    const prop = this.slots[slot];
    if (!this.room.canPlay || this.root.hidden) return;
    if (!prop) return this.messages.tell(_('Linking pairs earns props'));
    this.put(slot, null);
    this.room.useProp(prop);
  }
}
