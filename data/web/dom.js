// Builds and changes elements. Text only ever becomes text nodes and attributes, never markup.

export const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_REACH = 20;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Node[]} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string | number>} attributes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const made = element('button', {type: 'button', ...attributes}, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/**
 * Leaves equal text alone, which saves a layout, and keeps a screen reader from saying it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | boolean} value
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

/**
 * Keeps one child of a list for each seat, in order. A child that stays is not moved, so it keeps the focus.
 * @template {{root: HTMLElement}} Row
 * @param {HTMLElement} list
 * @param {Map<number, Row>} rows by seat
 * @param {number[]} seats
 * @param {(seat: number) => Row} make
 */
export function keepRows(list, rows, seats, make) {
  for (const [seat, row] of rows) {
    if (seats.includes(seat)) continue;
    row.root.remove();
    rows.delete(seat);
  }
  return seats.map((seat, place) => {
    const row = rows.get(seat) ?? make(seat);
    rows.set(seat, row);
    if (list.children[place] !== row.root) list.insertBefore(row.root, list.children[place] ?? null);
    return row;
  });
}

/** The second click of a double tap would undo the first, or land on whatever has taken the button's place. */
export function ignoreSecondClicks() {
  let last = {timeStamp: -Infinity, x: 0, y: 0};
  addEventListener('click', (event) => {
    const {detail, timeStamp, clientX: x, clientY: y} = event;
    // A key's click, or a screen reader's, has no count.
    if (detail === 0) return;
    if (timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = {timeStamp, x, y};
    }
  }, {capture: true});
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Nothing is animated in a hidden page either, where animations would pile up. */
export function mayMove() {
  return !reducedMotion.matches && !document.hidden;
}
