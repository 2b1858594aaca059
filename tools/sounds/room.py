"""The one small room in which everything is played."""

import numpy as np

from tools.sounds.waves import Wave, after, band, faded, mix, noise, times

FIRST_ECHO_S = 0.011


def echoes(length_s: float, seed: int) -> Wave:
    """An impulse response of unit energy, 60 dB down at its end. The treble dies first."""
    fall = np.exp(-6.9 * times(length_s) / length_s)
    body = band(noise(length_s, seed), 250, 2200) * fall
    air = band(noise(length_s, seed + 1), 2200, 6500) * fall**2
    response = after(FIRST_ECHO_S, faded(body + 0.5 * air, 0.006, 0.02))
    return response / float(np.sqrt(np.sum(response**2)))


def in_room(wave: Wave, wetness: float = 0.07) -> Wave:
    response = echoes(0.45, seed=1)
    count = len(wave) + len(response)
    wet = np.fft.irfft(np.fft.rfft(wave, count) * np.fft.rfft(response, count), count)
    return mix(wave, wetness * wet)


def loop_in_room(loop: Wave, wetness: float) -> Wave:
    """The convolution is circular, so the echoes of the last bar fall on the first."""
    count = loop.shape[-1]
    responses = np.stack([echoes(1.1, seed=10), echoes(1.1, seed=20)])
    wet = np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(responses, count), count)
    return loop + wetness * wet
