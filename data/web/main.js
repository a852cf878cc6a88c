// Takes the guest into the room and out of it.

import {loadArt} from './art.js';
import {ignoreSecondClicks} from './dom.js';
import {_, loadLanguage} from './i18n.js';
import {makeJoinScreen, makeNotice, suggestName} from './join-screen.js';
import {introduce} from './messages.js';
import {request, roomCode} from './requests.js';
import {RoomView} from './room-view.js';
import {Room} from './room.js';
import {loadSounds} from './sounds.js';
import {recallKey, recallSeat, remember} from './storage.js';
import {describeLoss, describeSilence} from './text.js';

/** @import {Ending} from './connection.js' */
/** @import {Ticket} from './protocol.js' */
/** @import {Answer} from './requests.js' */

const page = /** @type {HTMLElement} */ (document.getElementById('page'));

/** @type {Room | null} */
let room = null;

/** Whether another tab has taken the seat. */
let isElsewhere = false;

/** Whether the page waits to hear if the room is there. */
let isAsking = false;

/** @param {HTMLElement} screen */
function show(screen) {
  page.replaceChildren(screen);
  introduce(/** @type {HTMLElement} */ (screen.querySelector('h1')), screen.querySelector('.alert')?.textContent ?? '');
}

/** @param {Answer} answer */
function explain({status, body}) {
  if (status === 404) return _('The room has closed, or its address is mistyped');
  return body.error ? _(body.error) : describeSilence();
}

/**
 * Returns why the guest cannot join, or nothing.
 * @param {{name: string} | {watch: true}} body
 */
async function join(body) {
  // Another tab may have taken a seat meanwhile.
  if (room || recallSeat(roomCode)) return begin().then(() => '');
  const answer = await request('/seats', {...body, key: recallKey(roomCode)});
  if (answer.status !== 201) return explain(answer);
  remember({joining: null});
  enter(/** @type {Ticket} */ (answer.body));
  return '';
}

/** @param {Ticket} ticket */
function enter(ticket) {
  /** @type {RoomView | null} */
  let view = null;

  function stop() {
    view?.stop();
    room = null;
  }

  function leave() {
    entered.connection.leave();
    stop();
    show(makeJoinScreen(join));
  }

  function showChange() {
    const loss = describeLoss(entered.lostMs);
    if (!view && entered.latest) {
      view = new RoomView(entered, leave);
      page.replaceChildren(view.root);
    }
    if (view) view.show();
    else if (page.textContent !== loss) show(makeNotice(loss));
  }

  const entered = new Room(ticket, {
    onChange: showChange,
    onLink: (link) => view?.round.showLink(link),
    onEvent: (event) => view?.showEvent(event),
    onRefusal: (refusal) => view?.messages.tell(_(refusal)),
    onEnded: (ending) => {
      stop();
      end(ending, ticket);
    },
  });
  room = entered;
  isElsewhere = false;
}

/**
 * @param {Ending} ending
 * @param {Ticket} ticket
 */
async function end(ending, ticket) {
  if (ending === 'closed') {
    show(makeNotice(_('The host has closed the room')));
  } else if (ending === 'gone') {
    show(makeNotice(_('The room has closed')));
  } else if (ending === 'removed') {
    show(makeJoinScreen(join, _('You are no longer in the room')));
  } else if (ending === 'elsewhere') {
    isElsewhere = true;
    show(makeNotice(_('The room is open in another tab'), [_('Play Here'), begin]));
  } else {
    // The seat was freed while the phone was locked or away, so the guest takes a new one.
    const problem = await join(ticket.seat === null ? {watch: true} : {name: suggestName()});
    if (problem) show(makeJoinScreen(join, problem));
  }
}

async function begin() {
  const saved = recallSeat(roomCode);
  if (room || isAsking) return;
  if (saved) return enter(saved.ticket);
  isElsewhere = false;
  isAsking = true;
  const answer = await request('');
  isAsking = false;
  if (answer.status === 200) show(makeJoinScreen(join));
  else show(makeNotice(explain(answer), answer.status === 404 ? undefined : [_('Try Again'), begin]));
}

function resume() {
  if (document.hidden) return;
  if (isElsewhere) begin();
  else room?.connection.restart();
}

function followZoom() {
  document.documentElement.classList.toggle('zoomed', (visualViewport?.scale ?? 1) > 1.01);
}

export async function start() {
  const [language] = await Promise.all([loadLanguage(), loadArt()]);
  document.documentElement.lang = language;
  document.title = _('Lianliankan');
  document.addEventListener('visibilitychange', resume);
  addEventListener('online', resume);
  addEventListener('pageshow', ({persisted}) => persisted && resume());
  addEventListener('pagehide', () => room?.connection.pause());
  ignoreSecondClicks();
  visualViewport?.addEventListener('resize', followZoom);
  followZoom();
  begin();
  // The game can be played without sound.
  loadSounds().catch(() => {});
}
