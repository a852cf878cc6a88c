"""Loudness, peaks, tuning and repetition of the music: as rendered, and as a sound server played it.

bench_music.py RENDERER [SECONDS] records for that long, which by default is a minute.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import Desktop  # noqa: E402
from harness.sound import RATE, SoundServer, sounds  # noqa: E402

try:
    import numpy as np
    from scipy import ndimage, signal
except ImportError:
    print("NumPy and SciPy are needed")
    sys.exit(77)

SEEDS = (1, 2, 3)
SECONDS = 600
PASSAGE_SECONDS = 30
FRAME = RATE // 4
MIDDLE_C = 261.63
SCALE = np.array([0, 2, 4, 7, 9, 12])
# The two filters of ITU-R BS.1770, at 48 kHz.
K_WEIGHTING = [[1.53512486, -2.69169619, 1.19839281, 1, -1.69065929, 0.73248077],
               [1, -2, 1, 1, -1.99004745, 0.99007225]]


def decibels(power):
    return 10 * np.log10(power + 1e-20)


def momentary_loudness(samples):
    """In LUFS, ten times a second. Mono counts as played from both speakers."""
    weighted = signal.sosfilt(K_WEIGHTING, signal.resample_poly(samples, 3, 2, axis=0), axis=0)
    power = np.concatenate([2 * (weighted ** 2).mean(axis=1), np.zeros(19200)])
    return decibels(ndimage.uniform_filter1d(power, 19200, mode="constant")[::4800].clip(0)) - 0.691


def describe_loudness(samples):
    levels = momentary_loudness(samples)
    gated = levels[levels > -70]
    gated = gated[gated > decibels(np.mean(10 ** (gated / 10))) - 10]
    return (f"{decibels(np.mean(10 ** (gated / 10))):.1f} LUFS, at most {levels.max():.1f}; "
            f"peak {decibels(np.abs(samples).max() ** 2):.1f} dBFS")


def describe_tuning(frequencies, spectra):
    """Takes the strongest partial of each frame, slides and vibrato included."""
    loud = spectra[:, spectra.max(axis=0) > spectra.max() / 30]
    peaks = loud[1:-1].argmax(axis=0) + 1
    below, at, above = (np.log(loud[peaks + shift, np.arange(len(peaks))]) for shift in (-1, 0, 1))
    pitches = frequencies[1] * (peaks + (below - above) / (below - 2 * at + above) / 2)
    cents = 100 * np.abs(12 * np.log2(pitches / MIDDLE_C)[:, None] % 12 - SCALE).min(axis=1)
    return f"a median of {np.median(cents):.1f} cents from the scale, {np.mean(cents < 5):.0%} within 5"


def describe_repetition(frequencies, spectra):
    """Correlates each passage with every later one, by the onsets at each semitone. A loop gives 1."""
    semitones = np.round(12 * np.log2(frequencies[1:] / MIDDLE_C))
    bands = np.array([spectra[1:][semitones == semitone].sum(axis=0) for semitone in range(-17, 32)])
    onsets = np.diff(bands).clip(0)
    length = PASSAGE_SECONDS * 2 * RATE // FRAME

    def total(values):
        return np.convolve(values, np.ones(length), "valid")

    sizes = np.sqrt(total((onsets ** 2).sum(axis=0)))
    likeness = max(max(total((onsets[:, lag:] * onsets[:, :-lag]).sum(axis=0)) / sizes[lag:] / sizes[:-lag])
                   for lag in range(length // 6, len(sizes)))
    return f"the two most alike {PASSAGE_SECONDS} s correlate by {likeness:.2f}"


def report(what, samples):
    frequencies, _, spectra = signal.spectrogram(samples.mean(axis=1), RATE, "hann", FRAME, FRAME // 2,
                                                 mode="magnitude")
    print(f"{what}: {describe_loudness(samples)}; {describe_tuning(frequencies, spectra)}; "
          f"{describe_repetition(frequencies, spectra)}", flush=True)


def scale(samples, n_channels):
    return np.asarray(samples, np.float32).reshape(-1, n_channels) / 32767


def render(program, seed, is_urgent):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "music.raw")
        subprocess.run([program, str(seed), str(SECONDS), str(int(is_urgent)), path], check=True,
                       stdout=subprocess.DEVNULL)
        return scale(np.fromfile(path, "<i2"), 2)


def record(seconds):
    with Desktop() as desktop, SoundServer(desktop) as server:
        server.start()
        desktop.start(settings={"music": True}, env=server.env)
        for _ in range(seconds):
            server.listen(1)
        return scale(server.samples(), 1)


def main(program, seconds="60"):
    for name in ("select", "link-1", "win"):
        print(f"the sound {name}: at most {momentary_loudness(scale(sounds()[name], 1)).max():.1f} LUFS")
    report("a loop of a minute, for comparison", np.tile(render(program, 1, False)[:60 * RATE], (3, 1)))
    for is_urgent in (False, True):
        for seed in SEEDS:
            report(f"{'urgent' if is_urgent else 'calm'} at full volume, seed {seed}",
                   render(program, seed, is_urgent))
    report(f"{seconds} s recorded at the default volume", record(int(seconds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
