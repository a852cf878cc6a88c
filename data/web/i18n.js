// Translations. The functions have gettext's names, by which xgettext finds the strings.

import {fetchJson} from './files.js';

/** @typedef {{plurals: string, messages: Record<string, string[]>}} Catalogue */

/** @type {Catalogue} */
let catalogue = {plurals: '', messages: {}};

/**
 * The language and its script, so that zh-HK and zh_TW agree, and zh_CN does not.
 * @param {string} tag
 */
function identify(tag) {
  try {
    const {language, script} = new Intl.Locale(tag.replace('_', '-')).maximize();
    return `${language}-${script}`;
  } catch {
    return tag;
  }
}

/** Loads the first of the browser's languages that the game has, and returns its tag. */
export async function loadLanguage() {
  const offered = ['en', .../** @type {string[]} */ (await fetchJson('languages.json'))];
  const chosen = navigator.languages
    .map((wanted) => offered.find((each) => identify(each) === identify(wanted)))
    .find(Boolean) ?? 'en';
  if (chosen !== 'en') catalogue = /** @type {Catalogue} */ (await fetchJson(`language-${chosen}.json`));
  return chosen.replace('_', '-');
}

/** @param {string} text */
export function _(text) {
  return catalogue.messages[text]?.[0] ?? text;
}

/**
 * @param {string} context
 * @param {string} text
 */
export function C_(context, text) {
  return catalogue.messages[`${context}\x04${text}`]?.[0] ?? text;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  const form = Number(catalogue.plurals[count < 200 ? count : 100 + count % 100]);
  return catalogue.messages[one]?.[form] ?? (count === 1 ? one : many);
}

/**
 * Fills in %s, %d and %u, which a translation may number as in %2$s.
 * @param {string} template
 * @param {(string | number)[]} values
 */
export function format(template, ...values) {
  let next = 0;
  return template.replace(/%(?:(\d)\$)?[sdu]/g, (_match, number) => String(values[number ? number - 1 : next++]));
}
