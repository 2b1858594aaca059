"""Measures the files as the game hears them, after pygame's mixer has decoded them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from game.engine.speaker import SAMPLE_RATE
from tools.sounds import meters
from tools.sounds.effects import effects
from tools.sounds.files import FULL_SCALE
from tools.sounds.levels import TUNE_LUFS
from tools.sounds.waves import Wave, gain


class EffectFigures(NamedTuple):
    length_s: float
    lufs: float
    true_peak_db: float
    dc_offset: float
    lead_in_ms: float
    tail_db: float


class TuneFigures(NamedTuple):
    length_s: float
    size_kb: float
    lufs: float
    true_peak_db: float
    dc_offset: float
    seam_step: float
    usual_step: float
    seam_bend: float
    speech_share: float


def decode(path: Path) -> Wave:
    if not pygame.mixer.get_init():
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.init(SAMPLE_RATE, allowedchanges=0)
    frames = np.frombuffer(pygame.Sound(path).get_raw(), np.int16).reshape(-1, 2)
    return np.ascontiguousarray(frames.T, dtype=np.float64) / FULL_SCALE


def measure_effect(path: Path) -> EffectFigures:
    wave = decode(path)
    return EffectFigures(
        length_s=wave.shape[-1] / SAMPLE_RATE,
        lufs=meters.burst_lufs(wave),
        true_peak_db=meters.true_peak_db(wave),
        dc_offset=meters.dc_offset(wave),
        lead_in_ms=meters.lead_in_ms(wave),
        tail_db=meters.tail_db(wave),
    )


def measure_tune(path: Path) -> TuneFigures:
    loop = decode(path)
    return TuneFigures(
        length_s=loop.shape[-1] / SAMPLE_RATE,
        size_kb=path.stat().st_size / 1000,
        lufs=meters.integrated_lufs(loop),
        true_peak_db=meters.true_peak_db(loop),
        dc_offset=meters.dc_offset(loop),
        seam_step=meters.seam_step(loop),
        usual_step=meters.usual_step(loop),
        seam_bend=meters.seam_bend(loop),
        speech_share=meters.speech_share(loop),
    )


def worst_sum(effect_peaks_db: list[float], tune_peaks_db: list[float]) -> float:
    """The part of full scale that is used if a tune and three effects all peak together."""
    return sum(map(gain, [max(tune_peaks_db), *sorted(effect_peaks_db)[-3:]]))


def table(folder: Path) -> Iterator[str]:
    effect_peaks_db, tune_peaks_db = [], []
    yield "effect       class      s   LUFS   dBTP       DC  lead-in ms  tail dB"
    for name, effect in effects().items():
        heard = measure_effect(folder / f"{name}.wav")
        effect_peaks_db.append(heard.true_peak_db)
        yield (
            f"{name:13}{effect.level.name.lower():7}{heard.length_s:5.2f}{heard.lufs:7.1f}"
            f"{heard.true_peak_db:7.1f}{heard.dc_offset:9.6f}{heard.lead_in_ms:12.2f}"
            f"{heard.tail_db:9.0f}"
        )
    yield "\ntune        s   kB   LUFS   dBTP       DC  seam step  usual step  bend  speech band"
    for name in TUNE_LUFS:
        tune = measure_tune(folder / f"{name}.ogg")
        tune_peaks_db.append(tune.true_peak_db)
        yield (
            f"{name:8}{tune.length_s:5.1f}{tune.size_kb:5.0f}{tune.lufs:7.1f}"
            f"{tune.true_peak_db:7.1f}{tune.dc_offset:9.6f}{tune.seam_step:11.5f}"
            f"{tune.usual_step:12.5f}{tune.seam_bend:6.1f}{tune.speech_share:13.0%}"
        )
    used = worst_sum(effect_peaks_db, tune_peaks_db)
    yield f"\nA tune and three effects reach at most {used:.2f} of full scale."
