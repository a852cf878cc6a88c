#!/usr/bin/env python3
"""Synthesizes the game's sounds: make_sounds.py FOLDER writes one WAV file for each, and sounds.json, from
which the guest's page makes the same sounds.

A sound is a few struck notes, nearly all from the pentatonic scale of C, so that any two agree when they
overlap. A note is a sum of sine waves that die away, each at its own rate, as a real bar's or bell's do.
"""

import cmath
import itertools
import json
import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 32000
SCALE = (0, 2, 4, 7, 9)
MIDDLE_C = 261.63
LOUDNESS = 0.09  # the RMS of a sound's loudest tenth of a second on a small speaker, at level 1
SPEAKER_CUTOFF = 400  # a laptop plays little below it
PEAK = 0.4  # leaves room for sounds that overlap
ATTACK = 0.003
RELEASE = 0.04
SILENCE = 0.02  # at the end, where a sound server may cut a stream short


class Partial(NamedTuple):
    ratio: float
    strength: float
    decay: float  # seconds to fall to 1/e


Instrument = tuple[Partial, ...]

MARIMBA = (Partial(1, 1, 0.085), Partial(4, 0.2, 0.025), Partial(9.2, 0.04, 0.008))
BELL = (Partial(1, 1, 0.17), Partial(2, 0.22, 0.11), Partial(3.01, 0.08, 0.06), Partial(5.4, 0.03, 0.025))
WOOD = (Partial(1, 1, 0.018), Partial(2.57, 0.35, 0.009), Partial(4.2, 0.12, 0.005))
MUTED = (Partial(1, 1, 0.045), Partial(2, 0.35, 0.03), Partial(3, 0.1, 0.018))

# For notes below the cutoff. The ear infers the pitch from the upper partials, so they carry the note.
LOW_MARIMBA = (Partial(1, 1, 0.085), Partial(2, 0.8, 0.075), Partial(3, 0.3, 0.05), Partial(4, 0.2, 0.025))
LOW_BELL = (Partial(1, 0.6, 0.17), Partial(2, 0.6, 0.15), Partial(3.01, 0.3, 0.1), Partial(5.4, 0.05, 0.025))
LOW_MUTED = (Partial(1, 0.9, 0.045), Partial(2, 1, 0.042), Partial(3, 0.8, 0.036), Partial(4, 0.35, 0.025),
             Partial(5, 0.12, 0.018))
DRUM = (Partial(1, 0.7, 0.14), Partial(1.59, 0.4, 0.1), Partial(2.65, 0.3, 0.08), Partial(4.83, 0.5, 0.1),
        Partial(6.2, 0.7, 0.11), Partial(7.41, 0.65, 0.09), Partial(8.9, 0.5, 0.07),
        Partial(11.3, 0.3, 0.05), Partial(14.6, 0.15, 0.03))


class Note(NamedTuple):
    instrument: Instrument
    step: int  # of the scale, from middle C
    start: float = 0
    strength: float = 1


class Sound(NamedTuple):
    level: float  # what is heard at every click is quieter than what is heard once a game
    notes: list[Note]


def run(instrument: Instrument, steps: list[int], gap: float, start: float = 0) -> list[Note]:
    return [Note(instrument, step, start + i * gap) for i, step in enumerate(steps)]


def link(combo: int) -> Sound:
    """Two rising notes. The ear is keener higher up, so the level falls a little as the pitch climbs."""
    step = combo + 1
    return Sound(1 - 0.025 * combo, [Note(MARIMBA, step, 0, 0.7), Note(MARIMBA, step + 2, 0.055),
                                     Note(BELL, step + 2, 0.055, 0.04 * combo)])


SOUNDS = {
    "select": Sound(0.45, [Note(WOOD, 8), Note(MUTED, 3, 0, 0.3)]),
    **{f"link-{combo}": link(combo) for combo in range(1, 11)},
    "refuse": Sound(0.8, run(LOW_MUTED, [0, -1], 0.09)),
    "shuffle": Sound(0.7, run(WOOD, [5, 8, 4, 7, 6, 9, 7, 10], 0.042) + [Note(MARIMBA, 5, 0.35, 0.6)]),
    "hint": Sound(0.65, run(BELL, [8, 11], 0.1)),
    "thaw": Sound(0.5, run(WOOD, [12, 14, 11], 0.022) + run(BELL, [14, 12], 0.06, 0.07)),
    "unlock": Sound(0.75, run(WOOD, [4, 9], 0.07) + run(BELL, [10, 13], 0.03, 0.15)),
    "fuse": Sound(0.4, run(WOOD, [13, 11, 14, 12, 14, 11, 13], 0.024, 0.12)),
    "star": Sound(0.7, run(BELL, [10, 12, 15], 0.035)),
    "undo": Sound(0.6, run(MUTED, [8, 6, 5], 0.05)),
    "win": Sound(1.15, run(MARIMBA, [0, 2, 3, 5, 7, 8], 0.085) + run(BELL, [5, 7, 8, 10], 0.025, 0.56)),
    "fanfare": Sound(1.25, run(MARIMBA, [3, 3, 5], 0.09) + run(MARIMBA, [5, 5, 7], 0.09, 0.36)
                     + run(BELL, [7, 8, 9, 10, 11], 0.07, 0.72) + run(LOW_BELL, [0, 3], 0.01, 1.1)
                     + run(BELL, [10, 12, 13, 15], 0.03, 1.1)),
    "lose": Sound(0.9, run(LOW_MARIMBA, [4, 2, 1], 0.19) + run(LOW_BELL, [-1, 2], 0.01, 0.6)),
    "stage": Sound(1, run(MARIMBA, [3, 5, 7], 0.09) + run(BELL, [8, 10], 0.02, 0.29)),
    "go": Sound(0.8, run(MARIMBA, [10, 13], 0.012) + [Note(BELL, 15, 0.03, 0.5)]),
    "ahead": Sound(0.6, run(MUTED, [9, 11], 0.06) + [Note(BELL, 14, 0.12)]),
    "behind": Sound(0.55, run(MUTED, [10, 7], 0.07) + [Note(LOW_BELL, 3, 0.14)]),
    "close": Sound(0.7, run(BELL, [13, 12, 13, 12, 13], 0.07)),
    "tick": Sound(0.45, [Note(WOOD, 10)]),
    "open": Sound(0.5, [Note(MUTED, 5), Note(WOOD, 7, 0, 0.4)]),
    "flag": Sound(0.5, run(WOOD, [7, 10], 0.045)),
    "unflag": Sound(0.4, run(WOOD, [9, 5], 0.045)),
    "boom": Sound(1.15, [Note(DRUM, -8), Note(DRUM, -6, 0.03, 0.6), Note(DRUM, -10, 0.08, 0.7)]),
    "move": Sound(0.25, [Note(WOOD, 5)]),
    "turn": Sound(0.35, run(WOOD, [6, 8], 0.025)),
    "drop": Sound(0.8, [Note(WOOD, 3, 0, 0.6), Note(LOW_MUTED, -2, 0.02), Note(LOW_MUTED, -2, 0.066, 0.6)]),
    "lock": Sound(0.5, [Note(WOOD, 0, 0, 0.5), Note(LOW_MUTED, 0)]),
    "hold": Sound(0.55, run(MUTED, [7, 4], 0.06)),
    "arrive": Sound(0.65, run(MARIMBA, [5, 8], 0.08) + [Note(BELL, 10, 0.16, 0.8)]),
    "depart": Sound(0.5, run(MARIMBA, [8, 5, 3], 0.1)),
    "prop": Sound(0.7, run(BELL, [9, 11, 13, 14], 0.045)),
    "throw": Sound(0.55, [Note(MUTED, 4 + i, 0.022 * i, 1 - 0.09 * i) for i in range(8)]),
    "freeze": Sound(0.65, run(BELL, [15, 14, 12, 11], 0.04) + run(WOOD, [13, 14, 12], 0.025, 0.17)),
    "pairs": Sound(0.7, run(WOOD, [6, 6, 4, 4], 0.075) + run(LOW_MUTED, [2, 1], 0.15, 0.075)),
    "emote": Sound(0.45, [Note(MUTED, 6, 0, 0.6), Note(MARIMBA, 11, 0.04)]),
    "other-link": Sound(0.4, [Note(MUTED, 3, 0, 0.7), Note(MUTED, 5, 0.055)]),
}


def list_waves(note: Note) -> list[tuple[float, float, float]]:
    """The frequency, strength and decay of each partial that the rate can carry."""
    octave, degree = divmod(note.step, len(SCALE))
    pitch = MIDDLE_C * 2 ** (octave + SCALE[degree] / 12)
    return [(pitch * ratio, strength * note.strength, decay) for ratio, strength, decay in note.instrument
            if pitch * ratio < 0.45 * RATE]


def strike(note: Note) -> list[float]:
    samples = [0.0] * int(RATE * (4 * max(partial.decay for partial in note.instrument) + RELEASE))
    for frequency, strength, decay in list_waves(note):
        turn = cmath.exp(complex(-1 / decay, math.tau * frequency) / RATE)
        phasor = complex(strength)
        for i in range(len(samples)):
            samples[i] += phasor.imag
            phasor *= turn
    for seconds, direction in ((ATTACK, 1), (RELEASE, -1)):
        length = int(RATE * seconds)
        for i in range(length):
            samples[i if direction > 0 else -1 - i] *= math.sin(math.pi / 2 * i / length) ** 2
    return [0.0] * int(RATE * note.start) + samples


def high_pass(samples: list[float]) -> list[float]:
    """A fourth-order Butterworth filter, as two biquads."""
    angle = math.tau * SPEAKER_CUTOFF / RATE
    for pole in (math.pi / 8, 3 * math.pi / 8):
        damping, cosine = math.sin(angle) * math.cos(pole), math.cos(angle)
        x, y = [0.0, 0.0, *samples], [0.0, 0.0]
        for older, old, new in zip(x, x[1:], x[2:]):
            y.append(((1 + cosine) / 2 * (new - 2 * old + older) + 2 * cosine * y[-1] - (1 - damping) * y[-2])
                     / (1 + damping))
        samples = y[2:]
    return samples


def loudness(samples: list[float]) -> float:
    window = RATE // 10
    energy = [0.0, *itertools.accumulate(sample * sample for sample in samples + [0.0] * window)]
    return math.sqrt(max(end - start for start, end in zip(energy, energy[window:])) / window)


def render(sound: Sound) -> tuple[list[int], float]:
    """The samples, and the gain that has set their loudness."""
    mix = [sum(column) for column in itertools.zip_longest(*map(strike, sound.notes), fillvalue=0.0)]
    gain = min(LOUDNESS * sound.level / loudness(high_pass(mix)), PEAK / max(map(abs, mix)))
    return [round(sample * gain * 32767) for sample in mix] + [0] * int(RATE * SILENCE), gain


def describe(note: Note, gain: float) -> dict[str, object]:
    waves = [(round(frequency, 3), round(strength * gain, 5), decay)
             for frequency, strength, decay in list_waves(note)]
    return {"start": int(RATE * note.start), "waves": waves}


def main(folder: Path) -> None:
    notes = {}
    for name, sound in SOUNDS.items():
        samples, gain = render(sound)
        notes[name] = [describe(note, gain) for note in sound.notes]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))
    score = {"rate": RATE, "attack": ATTACK, "release": RELEASE, "sounds": notes}
    (folder / "sounds.json").write_text(json.dumps(score, separators=(",", ":")))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
