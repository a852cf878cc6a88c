// The game's sounds. They are made here from the notes of the window's, which would take megabytes to send.

import {fetchJson} from './files.js';
import {recall, remember} from './storage.js';

/** @typedef {{start: number, waves: [frequency: number, strength: number, decay: number][]}} Note */
/** @typedef {{rate: number, attack: number, release: number, sounds: Record<string, Note[]>}} Score */

/** The pitch of a link, and the heat of its line, rise until then. */
export const TOP_COMBO = 10;

const USED = [
  'select', 'refuse', 'tick', 'go', 'arrive', 'depart', 'emote', 'other-link', 'shuffle', 'hint', 'thaw', 'prop',
  'throw', 'freeze', 'pairs', 'boom', 'ahead', 'behind', 'win', 'stage', 'lose', 'fanfare',
  ...Array.from({length: TOP_COMBO}, (_, i) => `link-${i + 1}`),
];

/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();

/** @type {AudioContext | null} */
let audio = null;

export let isMuted = recall().isMuted === true;

/**
 * A note is a sum of sine waves that die away, as in data/sounds/make_sounds.py.
 * @param {Score} score
 * @param {Note} note
 */
function strike({rate, attack, release}, {waves}) {
  const samples = new Float32Array(Math.floor(rate * (4 * Math.max(...waves.map((wave) => wave[2])) + release)));
  for (const [frequency, strength, decay] of waves) {
    const fall = Math.exp(-1 / decay / rate);
    const pull = 2 * fall * Math.cos(2 * Math.PI * frequency / rate);
    let now = 0;
    let next = strength * fall * Math.sin(2 * Math.PI * frequency / rate);
    for (let i = 0; i < samples.length; i++) {
      const after = pull * next - fall * fall * now;
      samples[i] += now;
      now = next;
      next = after;
    }
  }
  const ramp = (/** @type {number} */ share) => Math.sin(Math.PI / 2 * share) ** 2;
  for (let i = 0; i < rate * attack; i++) samples[i] *= ramp(i / (rate * attack));
  for (let i = 0; i < rate * release; i++) samples[samples.length - 1 - i] *= ramp(i / (rate * release));
  return samples;
}

/**
 * @param {Score} score
 * @param {string} name
 */
export function render(score, name) {
  const notes = score.sounds[name].map((note) => ({start: note.start, samples: strike(score, note)}));
  const length = Math.max(...notes.map(({start, samples}) => start + samples.length));
  const buffer = new AudioBuffer({length, sampleRate: score.rate});
  const mix = buffer.getChannelData(0);
  for (const {start, samples} of notes) {
    for (let i = 0; i < samples.length; i++) mix[start + i] += samples[i];
  }
  return buffer;
}

/** A browser plays nothing before the first touch or key, and a phone stops again when it locks. */
function wake() {
  if (audio && audio.state !== 'running' && !isMuted) audio.resume().catch(() => {});
}

/** Makes one sound at a time, so that no frame is held up. */
export async function loadSounds() {
  const score = /** @type {Score} */ (await fetchJson('sounds.json'));
  audio = new AudioContext();
  for (const type of ['pointerup', 'touchend', 'click', 'keydown']) addEventListener(type, wake);
  for (const name of USED) {
    buffers.set(name, render(score, name));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @param {string} name */
export function playSound(name) {
  const buffer = buffers.get(name);
  if (isMuted || document.hidden || audio?.state !== 'running' || !buffer) return;
  const source = new AudioBufferSourceNode(audio, {buffer});
  source.connect(audio.destination);
  source.start();
}

/** @param {number} combo the pitch rises with it */
export function playLinkSound(combo) {
  playSound(`link-${Math.min(combo, TOP_COMBO)}`);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  isMuted = muted;
  remember({isMuted});
}
