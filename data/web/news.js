// Tells the guest what happens in the room, in words and sounds.

import {_, format} from './i18n.js';
import {announce} from './messages.js';
import {findLeader, findPlayer, findSeat} from './protocol.js';
import {playSound} from './sounds.js';
import {embed, nameEmotes, nameSeat} from './text.js';

/** @import {MessageLine} from './messages.js' */
/** @import {RoomEvent, Seat, State} from './protocol.js' */
/** @import {Room} from './room.js' */

const NEWS_APART_MS = 5000; // for changes of lead, and for emotes during play
const FIRST_LEAD_MS = 2000;

export class News {
  /**
   * @param {Room} room
   * @param {MessageLine} messages
   */
  constructor(room, messages) {
    this.room = room;
    this.messages = messages;
    this.before = room.state;
    this.leader = 0;
    this.nextLeadMs = FIRST_LEAD_MS;
    this.nextEmoteMs = 0;
  }

  /**
   * @param {string} sound
   * @param {string} template
   * @param {Seat | undefined} seat whose name it has
   * @param {State} state
   */
  tell(sound, template, seat, state = this.room.state) {
    playSound(sound);
    if (seat) this.messages.tell(format(template, embed(nameSeat(state, seat))));
  }

  /** Call it after each change of the room. */
  follow() {
    const {before, room: {state}} = this;
    this.before = state;
    if (state === before) return;
    for (const seat of before.seats) {
      if (!findSeat(state, seat.seat)) this.tell('depart', _('%s has left.'), seat, before);
    }
    for (const seat of state.seats) {
      const was = findSeat(before, seat.seat);
      if (was && was.sits_out !== seat.sits_out) {
        this.tell('', seat.sits_out ? _('%s sits out.') : _('%s will play.'), seat);
      }
      if (seat.seat !== this.room.number) this.followSeat(was, seat);
    }
    if (state.host !== before.host) this.followHost(before);
    this.followLead();
  }

  /**
   * @param {Seat | undefined} was
   * @param {Seat} seat
   */
  followSeat(was, seat) {
    if (!was) this.tell('arrive', _('%s has joined.'), seat);
    else if (seat.away && !was.away) this.tell('', _('%s has lost the connection.'), seat);
    else if (was.away && !seat.away) this.tell('', _('%s is back.'), seat);
    else if (seat.finish_ms && !was.finish_ms && this.room.canPlay) {
      this.tell('behind', _('%s has finished. You can play on.'), seat);
    }
  }

  /** @param {State} before */
  followHost(before) {
    const {state} = this.room;
    const hasLeft = before.host !== null && !findSeat(state, before.host);
    if (this.room.isHost) {
      this.messages.tell(hasLeft ? _('The host has left. You are now the host.') : _('You are now the host.'));
    } else if (before.host !== null) {
      // Translators: %s is a player's name.
      const template = hasLeft ? _('The host has left. %s is now the host.') : _('%s is now the host.');
      this.tell('', template, findSeat(state, state.host));
    }
  }

  followLead() {
    const {state, number} = this.room;
    const leader = findLeader(state);
    if (state.phase !== 'playing') {
      this.leader = 0;
      this.nextLeadMs = FIRST_LEAD_MS;
      this.nextEmoteMs = 0;
    } else if (leader && leader.seat !== this.leader && state.limit_ms === null && state.time_ms >= this.nextLeadMs) {
      if (leader.seat === number) playSound('ahead');
      else if (this.leader === number) playSound('behind');
      const template = leader.seat === number ? _('You take the lead.') : _('%s takes the lead.');
      announce(format(template, nameSeat(state, leader)));
      this.leader = leader.seat;
      this.nextLeadMs = state.time_ms + NEWS_APART_MS;
    }
  }

  /** @param {RoomEvent} event */
  report(event) {
    const {state, own} = this.room;
    const sender = findSeat(state, event.seat);
    if (event.event === 'prop') {
      this.reportProp(event);
    } else if (event.event === 'shuffle' && event.board === own?.board) {
      playSound('shuffle');
      this.messages.tell(_('Tiles shuffled.'));
    } else if (event.event === 'emote' && sender && (state.phase !== 'playing' || state.time_ms >= this.nextEmoteMs)) {
      this.nextEmoteMs = state.time_ms + NEWS_APART_MS;
      playSound('emote');
      this.messages.tell(format(_('%s says: %s'), embed(nameSeat(state, sender)), nameEmotes()[event.emote]));
    }
  }

  /**
   * What others do to each other is only seen.
   * @param {RoomEvent & {event: 'prop'}} event
   */
  reportProp({seat, board, prop}) {
    const {state, own} = this.room;
    const victim = findPlayer(state, board);
    if (seat === own?.seat) {
      if (prop === 'ice') this.tell('throw', _('You send ice to %s.'), victim);
      if (prop === 'pairs') this.tell('throw', _('You send more pairs to %s.'), victim);
      if (prop === 'hint') playSound('hint');
      if (prop === 'bomb') {
        playSound('boom');
        announce(_('Your bomb clears a pair.'));
      }
    } else if (board === own?.board && prop === 'ice') {
      this.tell('freeze', _('%s freezes some of your tiles.'), findSeat(state, seat));
    } else if (board === own?.board) {
      this.tell('pairs', _('%s sends you more pairs.'), findSeat(state, seat));
    }
  }
}
