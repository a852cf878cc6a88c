// What the two buttons of the bar open: the emotes, and the menu.

import {picture} from './art.js';
import {button, element, setAttribute} from './dom.js';
import {_} from './i18n.js';
import {makeLesson} from './lesson.js';
import {isInMatch, isInRound} from './protocol.js';
import {isMuted, setMuted} from './sounds.js';
import {describeProps, nameEmotes} from './text.js';

/** @import {Room} from './room.js' */

/**
 * A tap beside it or Escape closes it.
 * @param {string} className
 * @param {string} label
 * @param {(close: () => void) => (Node | string)[]} fill
 */
function openDialog(className, label, fill) {
  const dialog = element('dialog', {class: className, 'aria-label': label});
  closeDialogs();
  dialog.append(element('div', {class: 'card'}, ...fill(() => dialog.close())));
  dialog.addEventListener('click', ({target}) => target === dialog && dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {Room} room */
export function openEmotes(room) {
  openDialog('emotes', _('React'), (close) => Object.entries(nameEmotes()).map(([emote, name]) =>
    button({'aria-label': name, title: name}, () => {
      close();
      room.act({do: 'emote', emote});
    }, picture(`emote-${emote}`))));
}

function openHelp() {
  openDialog('help', _('How to Play'), (close) => [
    element('h2', {tabindex: -1, autofocus: ''}, _('How to Play')),
    makeLesson(),
    element('p', {class: 'keys'},
      _('The arrow keys move, Space selects, and N goes to an equal tile. 1, 2 and 3 use a prop.')),
    element('h2', {}, _('Props')),
    element('ul', {}, ...Object.entries(describeProps()).map(([prop, [name, effect]]) =>
      element('li', {}, picture(`prop-${prop}`), element('p', {}, element('b', {}, name), ' ', effect)))),
    button({}, close, _('Close')),
  ]);
}

/** @param {() => void} leave */
function askToLeave(leave) {
  openDialog('menu', _('Leave the Match?'), (close) => [
    element('h2', {}, _('Leave the Match?')),
    element('p', {}, _('You will lose your seat and your score.')),
    element('div', {class: 'buttons'},
      button({}, close, _('Cancel')), button({class: 'destructive'}, leave, _('Leave'))),
  ]);
}

/**
 * @param {Room} room
 * @param {boolean} sitsOut
 * @param {() => void} close
 */
function makeSitOutSwitch(room, sitsOut, close) {
  return button({role: 'switch', 'aria-checked': String(sitsOut)}, () => {
    close();
    room.act({do: 'sit-out', out: !sitsOut});
  }, _('Sit Out'));
}

/**
 * @param {Room} room
 * @param {() => void} leave
 */
export function openMenu(room, leave) {
  const sound = button({role: 'switch', 'aria-checked': String(!isMuted)}, () => {
    setMuted(!isMuted);
    setAttribute(sound, 'aria-checked', !isMuted);
  }, _('Sound'));
  openDialog('menu', _('Main Menu'), (close) => [
    sound,
    ...room.own && !isInRound(room.state) ? [makeSitOutSwitch(room, room.own.sits_out, close)] : [],
    button({}, openHelp, _('How to Play')),
    button({}, () => room.own?.board && isInMatch(room.state) ? askToLeave(leave) : leave(), _('Leave')),
    button({class: 'last'}, close, _('Close')),
  ]);
}
