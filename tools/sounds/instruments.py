"""The pitched instruments. Each is a sum of sine waves, so nothing aliases."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.engine.speaker import SAMPLE_RATE
from tools.sounds.waves import Wave, band, faded, mix, noise, times

HIGHEST_PARTIAL_HZ = 13_000

# A ratio to the fundamental, a level, and the seconds in which it falls to 1/e.
Partial = tuple[float, float, float]


def struck(hz: float, partials: Iterable[Partial], length_s: float, attack_s: float) -> Wave:
    t = times(length_s)
    wave = np.zeros(len(t))
    for ratio, level, decay_s in partials:
        if hz * ratio < HIGHEST_PARTIAL_HZ:
            wave += level * np.sin(2 * np.pi * hz * ratio * t) * np.exp(-t / decay_s)
    return faded(wave, attack_s, length_s * 0.3)


def blown(hz: Wave, harmonics: Sequence[float | Wave]) -> Wave:
    """A tone whose pitch is given for every sample."""
    phase = 2 * np.pi * np.cumsum(hz) / SAMPLE_RATE
    wave = np.zeros(len(hz))
    for number, level in enumerate(harmonics, 1):
        if number * hz.max() < HIGHEST_PARTIAL_HZ:
            # Harmonics that all start together pile up into spikes, which waste headroom.
            wave += level * np.sin(number * phase + 0.4 * number * (number - 1))
    return wave


def mallet(low_hz: float, high_hz: float) -> Wave:
    """The knock of contact, without which a struck note is only a beep."""
    burst = band(noise(0.02, seed=round(low_hz)), low_hz, high_hz) * np.exp(-times(0.02) / 0.004)
    return faded(burst / np.abs(burst).max(), 0.0003, 0.005)


def marimba(hz: float, held_s: float) -> Wave:
    """Its bars are cut so that their overtones lie near 4 and 10 times the note."""
    ring_s = 0.17 * (523 / hz) ** 0.6
    partials = [
        (1, 1, ring_s),
        (2, 0.06, ring_s / 2),
        (3.99, 0.36, ring_s / 4),
        (9.9, 0.1, ring_s / 11),
    ]
    return mix(struck(hz, partials, ring_s * 5 + held_s / 4, 0.001), 0.16 * mallet(500, 2800))


def bell(hz: float, held_s: float) -> Wave:
    ring_s = 0.14 + held_s * 0.5
    partials = [
        (1, 0.8, ring_s),
        # Slightly out of tune with the first, so that the two shimmer.
        (1.004, 0.22, ring_s),
        (2, 0.2, ring_s / 2),
        (2.76, 0.17, ring_s / 4),
        (5.4, 0.08, ring_s / 9),
    ]
    return mix(struck(hz, partials, ring_s * 5, 0.0008), 0.06 * mallet(2500, 7000))


def pluck(hz: float, held_s: float) -> Wave:
    """A nylon string, plucked near one end and damped when the note is over."""
    partials = [
        (n * (1 + 0.00006 * n * n), np.sin(n * np.pi * 0.17) / n**0.95, 0.42 / (1 + 0.3 * n**1.4))
        for n in range(1, 15)
    ]
    return mix(struck(hz, partials, held_s + 0.13, 0.0012), 0.07 * mallet(900, 4000))


def bass(hz: float, held_s: float) -> Wave:
    """The overtones carry the note on a television, which cannot play the fundamental."""
    partials = [(1, 1, 0.6), (2, 0.55, 0.32), (3, 0.26, 0.17), (4, 0.12, 0.1), (5, 0.05, 0.06)]
    return struck(hz, partials, held_s + 0.05, 0.005)


def keys(hz: float, held_s: float) -> Wave:
    """A mellow electric piano."""
    partials = [(1, 0.8, 1.2), (1.003, 0.2, 1.2), (2, 0.2, 0.55), (3, 0.05, 0.25), (7, 0.012, 0.04)]
    return struck(hz, partials, held_s + 0.25, 0.008)


def woodblock(hz: float, held_s: float) -> Wave:
    partials = [(1, 1, 0.02), (1.58, 0.42, 0.011), (2.57, 0.3, 0.007), (4.1, 0.12, 0.004)]
    return mix(struck(hz, partials, min(held_s + 0.05, 0.12), 0.0004), 0.35 * mallet(1000, 5000))


def flute(hz: float, held_s: float) -> Wave:
    t = times(held_s + 0.04)
    vibrato = 1 + 0.006 * np.sin(2 * np.pi * 5.4 * t) * np.minimum(t / 0.35, 1)
    breath = band(noise(held_s + 0.04, seed=round(hz)), hz, hz * 3) * (0.06 + np.exp(-t / 0.02) / 4)
    tone = blown(hz * vibrato, [1, 0.2, 0.1, 0.025]) + breath
    return faded(tone * (0.65 + 0.35 * np.exp(-t / 0.2)), min(0.025, held_s / 10), 0.05)


def horn(hz: float, held_s: float) -> Wave:
    """Brass scoops up to its note, and is brightest just after it speaks."""
    t = times(held_s + 0.04)
    scoop = 1 - 0.03 * np.exp(-t / 0.02) + 0.004 * np.sin(2 * np.pi * 5.5 * t) * np.minimum(t, 1)
    reach_hz = 450 + 1100 * (1 - np.exp(-t / 0.015)) * (0.45 + 0.55 * np.exp(-t / 0.12))
    harmonics = [np.exp(-n * hz / reach_hz) / n**0.35 for n in range(1, 25)]
    return faded(blown(hz * scoop, harmonics) * (0.6 + 0.4 * np.exp(-t / 0.15)), 0.004, 0.05)


def kazoo(hz: float, held_s: float) -> Wave:
    t = times(held_s)
    wobble = 1 + 0.035 * np.sin(2 * np.pi * 11 * t)
    harmonics = [(0.5 + 2 * np.exp(-(((n * hz - 1500) / 700) ** 2))) / n for n in range(1, 22)]
    wings = 0.8 + 0.2 * np.cos(2 * np.pi * 33 * t)
    return faded(blown(hz * wobble, harmonics) * wings, 0.003, held_s / 3)


def slide_whistle(from_hz: float, to_hz: float, length_s: float) -> Wave:
    t = times(length_s)
    travelled = np.sin(np.minimum(t / length_s / 0.75, 1) * np.pi / 2) ** 2
    tone = blown(from_hz * (to_hz / from_hz) ** travelled, [1, 0.1, 0.14, 0.02])
    return faded(tone + 0.1 * band(noise(length_s, seed=4), 600, 2500), 0.003, length_s / 4)


def bubble(hz: float, held_s: float) -> Wave:
    """A pop, which swoops up to its note."""
    t = times(held_s)
    tone = blown(hz * (1 - 0.5 * np.exp(-t / 0.011)), [1, 0.12, 0.03])
    return faded(tone * np.exp(-t / (held_s / 4)), 0.001, held_s / 3)
