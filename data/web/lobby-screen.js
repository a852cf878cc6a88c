// A room before its match: who is there, what will be played, and the rule.

import {Avatar} from './avatar.js';
import {Choice, Choices} from './choices.js';
import {button, element, keepRows, setAttribute, setText} from './dom.js';
import {C_, _, format} from './i18n.js';
import {makeLesson} from './lesson.js';
import {introduce} from './messages.js';
import {MAX_SEATS} from './protocol.js';
import {roomAddress} from './requests.js';
import {nameHeadStarts, nameSeat, nameSkills} from './text.js';

/** @import {MessageLine} from './messages.js' */
/** @import {Seat} from './protocol.js' */
/** @import {Room} from './room.js' */

class SeatRow {
  /**
   * @param {Room} room
   * @param {number} seat
   */
  constructor(room, seat) {
    this.room = room;
    this.avatar = new Avatar();
    this.name = element('bdi', {class: 'name'});
    this.notes = element('span', {class: 'note'});
    this.skill = new Choice(Object.entries(nameSkills()), (skill) => room.act({do: 'skill', seat, skill}));
    this.headStart = new Choice([...nameHeadStarts().entries()],
      (sixths) => room.act({do: 'head-start', seat, sixths}));
    this.remove = button({}, () => room.act({do: 'remove', seat}), _('Remove from the Room'));
    this.controls = element('div', {class: 'controls', hidden: ''}, this.skill.root, this.headStart.root, this.remove);
    this.isOpen = false;
    this.more = button({class: 'icon more'}, () => {
      this.isOpen = !this.isOpen;
      this.showControls();
    });
    this.root = element('li', {},
      this.avatar.root, element('div', {}, this.name, this.notes), this.more, this.controls);
  }

  showControls() {
    this.controls.hidden = !this.isOpen || this.more.hidden;
    setAttribute(this.more, 'aria-expanded', this.isOpen);
  }

  /** @param {Seat} seat */
  show(seat) {
    const {state, number, isHost} = this.room;
    const name = nameSeat(state, seat);
    const isVersus = state.mode === 'versus';
    this.avatar.show(seat);
    setText(this.name, name);
    setText(this.notes, [
      seat.seat === number && C_('racer', 'You'),
      seat.away && _('Connection Lost'),
      seat.seat === state.host && _('Host'),
      seat.computer && _('Computer'),
      seat.sits_out && _('Sitting Out'),
      isVersus && seat.head_start > 0 && nameHeadStarts()[seat.head_start],
    ].filter(Boolean).join(' · '));
    this.root.classList.toggle('away', seat.away);

    for (const control of [this.more, this.skill.root, this.headStart.root]) {
      setAttribute(control, 'aria-label', format(_('Choices for %s'), name));
    }
    this.skill.show(seat.computer);
    this.headStart.show(seat.head_start);
    this.skill.root.hidden = !seat.computer;
    this.headStart.root.hidden = !isVersus;
    this.remove.hidden = seat.seat === number;
    this.more.hidden = !isHost || (!isVersus && seat.seat === number);
    this.showControls();
  }
}

export class LobbyScreen {
  /**
   * @param {Room} room
   * @param {MessageLine} messages
   */
  constructor(room, messages) {
    this.room = room;
    this.heading = element('h1', {tabindex: -1});
    this.count = element('span', {class: 'note'});
    this.list = element('ul', {class: 'seats'});
    /** @type {Map<number, SeatRow>} */
    this.rows = new Map();
    this.choices = new Choices(room);
    this.addComputer = button({}, () => room.act({do: 'add-computer'}), _('Add Computer'));
    this.lock = button({}, () => room.act({do: 'set', locked: !room.state.locked}), _('Lock Room'));
    this.access = element('p', {class: 'note'});
    this.invitation = element('section', {class: 'card invitation'},
      element('p', {class: 'address'}, roomAddress), this.access,
      element('div', {class: 'buttons'}, this.addComputer, this.lock));
    this.start = button({class: 'lead'}, () => {
      if (room.state.seats.length > 1) room.act({do: 'start'});
      else messages.tell(_('Add a computer, or wait for someone to join'));
    }, _('Start'));
    this.lesson = makeLesson();
    // The buttons are above the seats, so that a new seat does not move them.
    this.root = element('main', {class: 'lobby'}, this.heading,
      element('div', {}, this.invitation,
        element('section', {class: 'card'}, element('h2', {}, _('Seats'), this.count), this.list)),
      element('div', {}, this.choices.root, this.lesson));
    this.tools = [this.start];
  }

  focus() {
    introduce(this.heading);
  }

  show() {
    const {state, isHost} = this.room;
    const forGuest = this.room.own ? _('The host starts the match') : _('You are watching');
    setText(this.heading, isHost ? _('Play Together') : forGuest);
    setText(this.count, `${state.seats.length}/${MAX_SEATS}`);
    keepRows(this.list, this.rows, state.seats.map(({seat}) => seat), (seat) => new SeatRow(this.room, seat))
      .forEach((row, i) => row.show(state.seats[i]));
    this.choices.show();
    this.start.hidden = this.invitation.hidden = !isHost;
    this.addComputer.disabled = state.seats.length === MAX_SEATS;
    setAttribute(this.lock, 'aria-pressed', state.locked);
    setText(this.access,
      state.locked ? _('The room is locked, so nobody else can join.') : _('Send this address to invite others.'));
  }

  /** @param {number} seat */
  findAvatar(seat) {
    return this.rows.get(seat)?.avatar.root;
  }
}
