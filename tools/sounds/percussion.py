"""Drums, paper and other sounds that have no clear note."""

import numpy as np

from tools.sounds.instruments import blown, mallet, struck
from tools.sounds.waves import Wave, band, faded, mix, noise, times


def rustle(low_hz: float, high_hz: float, decay_s: float, attack_s: float, seed: int) -> Wave:
    length_s = attack_s + decay_s * 6
    hiss = band(noise(length_s, seed), low_hz, high_hz)
    return faded(hiss / hiss.std() / 3 * np.exp(-times(length_s) / decay_s), attack_s, decay_s)


def thump(hz: float, decay_s: float) -> Wave:
    """A skin or a table top, whose pitch sags as it relaxes."""
    t = times(decay_s * 6)
    body = blown(hz * (1 + 0.7 * np.exp(-t / 0.012)), [1, 0.25, 0.08]) * np.exp(-t / decay_s)
    return mix(faded(body, 0.001, decay_s), 0.15 * mallet(300, 1600))


def flick(seed: int) -> Wave:
    """The edge of one playing card."""
    return rustle(1100, 4800, 0.009, 0.0005, seed)


def clack(hz: float) -> Wave:
    partials = [(1, 1, 0.011), (1.47, 0.6, 0.008), (2.2, 0.35, 0.005), (0.5, 0.35, 0.012)]
    return mix(struck(hz, partials, 0.07, 0.0003), 0.4 * mallet(2000, 7000))


def shaker(seed: int) -> Wave:
    return rustle(6500, 11_000, 0.022, 0.009, seed)


def brush(seed: int) -> Wave:
    return rustle(900, 5500, 0.035, 0.001, seed)


def cymbal(seed: int) -> Wave:
    return rustle(5000, 10_000, 0.28, 0.004, seed)
