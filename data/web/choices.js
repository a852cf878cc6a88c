// The host's choices for a match. The others see them, but cannot change them.

import {element, setText} from './dom.js';
import {_} from './i18n.js';

/** @import {Settings, State} from './protocol.js' */
/** @import {Room} from './room.js' */
/** @typedef {[value: string | number | boolean, name: string][]} Options */

/** Their tiles are under 40 pixels on a screen of 360 by 640. */
const TOO_LARGE = ['normal', 'hard', 'expert'];

/**
 * What each movement looks like on an upright screen, where the board is turned.
 * @type {Record<string, string | undefined>}
 */
const TURNED = {
  'down': 'left', 'left': 'up', 'up': 'right', 'right': 'down', 'apart-v': 'apart-h', 'apart-h': 'apart-v',
  'together-v': 'together-h', 'together-h': 'together-v', 'shear-h': 'shear-v', 'shear-v': 'shear-h',
};
const upright = matchMedia('(max-aspect-ratio: 3/4)');

/** @returns {[keyof Settings, string, Options][]} */
function listChoices() {
  return [
    ['mode', _('Mode'), [['versus', _('Versus')], ['together', _('Together')]]],
    ['difficulty', _('Difficulty'), [
      ['beginner', _('Beginner')], ['easy', _('Easy')], ['normal', _('Normal')], ['hard', _('Hard')],
      ['expert', _('Expert')],
    ]],
    ['rule', _('Movement'), [
      ['still', _('Still')], ['down', _('Down')], ['up', _('Up')], ['left', _('Left')], ['right', _('Right')],
      ['apart-v', _('Apart Vertically')], ['apart-h', _('Apart Horizontally')],
      ['together-v', _('Together Vertically')], ['together-h', _('Together Horizontally')],
      ['shear-h', _('Two-Way Rows')], ['shear-v', _('Two-Way Columns')],
      ['outward', _('Outward')], ['inward', _('Inward')],
    ]],
    ['rounds', _('Match'), [[1, _('One Round')], [3, _('Three Rounds')], [5, _('Five Rounds')]]],
    ['props', _('Props'), [[false, _('No Props')], [true, _('With Props')]]],
  ];
}

/** @param {State} state */
function describeMode({mode}) {
  if (mode === 'together') return _('Everyone plays on one board, and clears it as a team.');
  return _('Everyone gets the same board, and the first to clear it wins.');
}

/** A list to choose from, which follows a value of the room. */
export class Choice {
  /**
   * @param {Options} options
   * @param {(value: Options[0][0]) => Promise<boolean>} onChosen returns whether the room has taken the value
   */
  constructor(options, onChosen) {
    this.options = options;
    this.root = element('select', {}, ...options.map(([, name]) => element('option', {}, name)));
    this.root.addEventListener('change', async () => {
      if (!await onChosen(options[this.root.selectedIndex][0])) this.root.selectedIndex = this.index;
    });
    this.index = -1;
  }

  /**
   * A value that has not changed is left alone, since the guest may be choosing another just now.
   * @param {unknown} value
   */
  show(value) {
    const index = this.options.findIndex(([each]) => each === value);
    if (index !== this.index) this.root.selectedIndex = this.index = index;
  }
}

export class Choices {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.rows = listChoices().map(([key, title, options]) => {
      const choice = new Choice(options, (value) => room.act({do: 'set', [key]: value}));
      return {key, choice, root: element('label', {class: 'row'}, element('span', {}, title), choice.root)};
    });
    this.summary = element('h2');
    this.note = element('p', {class: 'note'});
    this.warning = element('p', {class: 'alert', role: 'status'});
    this.root = element('section', {class: 'card choices'},
      this.summary, ...this.rows.map((row) => row.root), this.note, this.warning);
  }

  show() {
    const {state, isHost} = this.room;
    const names = [];
    for (const {key, choice, root} of this.rows) {
      const applies = key !== 'props' || state.mode === 'versus';
      choice.show(state[key]);
      root.hidden = !isHost || !applies;
      const shown = key === 'rule' && upright.matches ? TURNED[state.rule] ?? state.rule : state[key];
      if (applies && shown !== 'still') names.push(choice.options.find(([value]) => value === shown)?.[1]);
    }
    this.summary.hidden = isHost;
    setText(this.summary, names.map((name) => name?.replaceAll(' ', '\u00a0')).join(' · '));
    setText(this.note, describeMode(state));
    const warns = isHost && TOO_LARGE.includes(state.difficulty);
    setText(this.warning, warns ? _('This size is too large for a phone, where its tiles will be small.') : '');
  }
}
