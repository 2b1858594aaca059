"""Measurements of a wave. Loudness and true peak follow ITU-R BS.1770."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.engine.speaker import SAMPLE_RATE
from tools.sounds.waves import Wave, decibels, filtered, frequencies, gain, samples

# The standard gives its two filters for 48 kHz. Only their response in hertz is used here.
K_RATE = 48_000
K_FILTERS = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1.0, -1.69065929318241, 0.73248077421585),
    ),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)
LUFS_OFFSET = -0.691
BURST_S = 0.2
ONSET_DB = -30
SPEECH_HZ = (300, 3400)
SPECTRUM_SAMPLES = 4096
SEAM_S = 0.01


def burst_lufs(wave: Wave) -> float:
    """The loudest 200 ms, since most effects are shorter than the standard's 400 ms block."""
    return _lufs(_block_powers(wave, BURST_S).max())


def integrated_lufs(wave: Wave) -> float:
    count = samples(0.4)
    powers = _block_powers(wave, 0.4)[: wave.shape[-1] - count + 1 : count // 4]
    audible = powers[powers > 10 ** ((-70 - LUFS_OFFSET) / 10)]
    return _lufs(audible[audible > audible.mean() / 10].mean())


def true_peak_db(wave: Wave) -> float:
    """The highest of the samples and of three points interpolated between each pair."""
    taps = np.arange(-16, 17)
    offsets = taps[:, None] + np.arange(-3, 4) / 4
    kernels = np.sinc(offsets) * np.cos(np.pi * offsets / 34) ** 2
    channels = np.atleast_2d(wave)
    size = np.abs(channels)
    around = sliding_window_view(np.pad(channels, ((0, 0), (16, 16))), len(taps), axis=-1)
    # The true peak lies beside a high sample, and looking only there is much faster.
    high = around[size >= size.max() * 0.6]
    return decibels(np.abs(np.einsum("st,tk->sk", high, kernels)).max())


def dc_offset(wave: Wave) -> float:
    return float(np.abs(wave.mean(axis=-1)).max())


def lead_in_ms(wave: Wave) -> float:
    """The time until the wave first comes within 30 dB of its peak."""
    size = np.abs(np.atleast_2d(wave)).max(axis=0)
    return int(np.argmax(size >= size.max() * gain(ONSET_DB))) * 1000 / SAMPLE_RATE


def tail_db(wave: Wave) -> float:
    """The peak of the last 2 ms."""
    return decibels(np.abs(wave[..., -samples(0.002) :]).max())


def seam_step(loop: Wave) -> float:
    return float(np.abs(loop[..., 0] - loop[..., -1]).max())


def usual_step(loop: Wave) -> float:
    """The root mean square of the steps between neighbouring samples."""
    return float(np.sqrt(np.mean(np.diff(loop) ** 2)))


def seam_bend(loop: Wave) -> float:
    """The sharpest bend at the seam, as a multiple of the sharpest in the 10 ms on each side.

    This finds a click that is smaller than the usual step but falls in a quiet passage.
    """
    reach = samples(SEAM_S)
    joined = np.concatenate([loop[..., -reach:], loop[..., :reach]], axis=-1)
    bends = sliding_window_view(np.abs(np.diff(np.atleast_2d(joined), 2)).max(axis=0), 2)
    return float(bends[reach - 2].max() / np.delete(bends, range(reach - 3, reach), axis=0).max())


def speech_share(wave: Wave) -> float:
    """The part of the energy that lies in the telephone band, where words are told apart."""
    hz = frequencies(SPECTRUM_SAMPLES)
    frames = sliding_window_view(np.atleast_2d(wave).mean(axis=0), SPECTRUM_SAMPLES)
    spectra = np.fft.rfft(frames[:: SPECTRUM_SAMPLES // 2] * np.hanning(SPECTRUM_SAMPLES))
    energy = (np.abs(spectra) ** 2).sum(axis=0)
    return float(energy[(hz >= SPEECH_HZ[0]) & (hz <= SPEECH_HZ[1])].sum() / energy.sum())


def _block_powers(wave: Wave, block_s: float) -> Wave:
    """The K-weighted power of the block that starts at each sample."""
    block = samples(block_s)
    channels = np.atleast_2d(wave)
    # A length with a large prime factor makes the transform many times slower.
    unit = 1 << max((channels.shape[-1] + block).bit_length() - 4, 0)
    count = ((channels.shape[-1] + block) // unit + 1) * unit
    padded = np.pad(channels, ((0, 0), (0, count - channels.shape[-1])))
    weighted = filtered(padded, _k_weighting(count))
    # The mixer plays a mono file through both speakers.
    power = (weighted**2).sum(axis=0) * 2 / len(channels)
    energy: Wave = np.concatenate([[0.0], np.cumsum(power)])
    return (energy[block:] - energy[:-block]) / block


def _k_weighting(count: int) -> Wave:
    hz = np.geomspace(1, SAMPLE_RATE / 2, 2000)
    z = np.exp(2j * np.pi * hz / K_RATE)
    response = np.ones(len(z))
    for above, below in K_FILTERS:
        response *= np.abs(np.polyval(above, z) / np.polyval(below, z))
    return np.interp(frequencies(count), hz, response)


def _lufs(power: float) -> float:
    return LUFS_OFFSET + decibels(power**0.5)
