// The screens outside a room: the one that asks for a name, and the notices.

import {listFaceNames, picture} from './art.js';
import {button, element} from './dom.js';
import {_} from './i18n.js';
import {makeLesson} from './lesson.js';
import {announce} from './messages.js';
import {MAX_NAME} from './protocol.js';
import {recall, remember} from './storage.js';

/** What the server refuses in a name: controls, changes of direction, and halves of characters. */
const BARRED = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
const VISIBLE = /[^\p{Z}\p{Cc}\p{Cf}\p{Cs}]/u;

/** @param {string} text */
function limitName(text) {
  return [...text.replace(BARRED, ' ')].slice(0, MAX_NAME).join('');
}

/** The name that the guest last joined with, or else that of a tile's picture. */
export function suggestName() {
  const faces = listFaceNames();
  return recall().name ?? faces[Math.floor(Math.random() * faces.length)];
}

/**
 * @param {(body: {name: string} | {watch: true}) => Promise<string>} enter returns why the guest cannot, or nothing
 * @param {string} problem
 */
export function makeJoinScreen(enter, problem = '') {
  const suggested = suggestName();
  const name = element('input', {
    id: 'name', value: suggested, placeholder: suggested, dir: 'auto',
    autocomplete: 'nickname', enterkeyhint: 'go', spellcheck: 'false',
  });
  const alert = element('p', {class: 'alert'}, problem);
  const form = element('form', {class: 'card'},
    element('label', {for: 'name'}, _('Your Name')), name, alert,
    element('div', {class: 'buttons'},
      element('button', {class: 'lead'}, _('Join')),
      // Translators: a button that enters a room without a seat.
      button({}, () => submit({watch: true}), _('Just Watch'))));

  /** @param {Parameters<typeof enter>[0]} body */
  async function submit(body) {
    if (form.hasAttribute('aria-busy')) return;
    form.setAttribute('aria-busy', 'true');
    alert.textContent = '';
    alert.textContent = await enter(body);
    announce(alert.textContent);
    // After a success the form stays, unusable, until the room's first state.
    if (alert.textContent) form.removeAttribute('aria-busy');
  }

  const trim = () => {
    if (name.value !== limitName(name.value)) name.value = limitName(name.value);
  };
  name.addEventListener('focus', () => name.select());
  name.addEventListener('compositionend', trim);
  name.addEventListener('input', (event) => /** @type {InputEvent} */ (event).isComposing || trim());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const chosen = VISIBLE.test(name.value) ? limitName(name.value).trim() : suggested;
    remember({name: chosen});
    submit({name: chosen});
  });
  // With a keyboard at hand, the guest can type at once. A phone's would cover the picture.
  if (!matchMedia('(pointer: coarse)').matches) setTimeout(() => name.focus());
  return element('main', {class: 'join'},
    element('h1', {tabindex: -1}, picture('icon'), _('Lianliankan')), makeLesson(), form);
}

/**
 * @param {string} sentence
 * @param {[label: string, onClick: () => void]} [offer]
 */
export function makeNotice(sentence, offer) {
  return element('main', {class: 'notice'},
    picture('icon', '', 112),
    element('h1', {tabindex: -1}, sentence),
    ...offer ? [button({class: 'lead'}, offer[1], offer[0])] : []);
}
