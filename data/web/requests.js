// Single requests to the room whose address this page has.

/** @import {State} from './protocol.js' */

/**
 * A status of 0 means that nothing answered.
 * @typedef {{status: number, body: {error?: string}}} Answer
 */

const ANSWER_LIMIT_MS = 4000;
export const SILENCE_LIMIT_MS = 12000; // the server's heartbeat comes every 5 s

export const roomCode = location.pathname.replace(/.*\//, '').toUpperCase();
export const roomAddress = location.origin + location.pathname;

/**
 * @param {string | undefined} token
 * @returns {Record<string, string>}
 */
function authorize(token) {
  return token ? {Authorization: `Bearer ${token}`} : {};
}

/**
 * Posts a body; or without one, gets.
 * @param {string} path after the room's address
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<Answer>}
 */
export async function request(path, body, token) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), ANSWER_LIMIT_MS);
  try {
    const response = await fetch(roomAddress + path, {
      method: body ? 'POST' : 'GET',
      headers: {'Content-Type': 'application/json', ...authorize(token)},
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    const isJson = response.headers.get('Content-Type') === 'application/json';
    return {status: response.status, body: isJson ? await response.json() : {}};
  } catch {
    return {status: 0, body: {}};
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Yields the room's states, and null for each heartbeat, until the stream ends, falls silent or is aborted. Returns the
 * status of a refusal, or 0.
 * @param {string} token
 * @param {AbortController} abort
 * @returns {AsyncGenerator<State | null, number>}
 */
export async function* streamStates(token, abort) {
  let timer = setTimeout(() => abort.abort(), ANSWER_LIMIT_MS);
  try {
    // A browser's cache would hold this request back until an earlier stream has ended.
    const response = await fetch(`${roomAddress}/events`, {
      headers: authorize(token), cache: 'no-store', signal: abort.signal,
    });
    if (!response.ok || !response.body) return response.status;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let rest = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), SILENCE_LIMIT_MS);
      const lines = (rest + decoder.decode(part.value, {stream: true})).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) {
        if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
        else if (line.startsWith(':')) yield null;
      }
    }
    return 0;
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}
