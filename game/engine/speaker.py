"""Sound effects and music. With no sound card, or when muted, it is silent and all else works."""

from contextlib import suppress
from pathlib import Path

import pygame

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 256
CHANNELS = 16
FADE_MS = 400


class Speaker:
    """A silent speaker."""

    def play(self, effect: str) -> None:
        pass

    def play_music(self, tune: str | None, level: float = 1.0) -> None:
        pass

    def set_volumes(self, effects: float, music: float) -> None:
        pass


class Mixer(Speaker):
    def __init__(self, folder: Path) -> None:
        pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES)
        pygame.mixer.set_num_channels(CHANNELS)
        self._effects = {path.stem: pygame.Sound(path) for path in folder.glob("*.wav")}
        self._folder = folder
        self._tune: str | None = None
        self._level = self._music_volume = 1.0

    def play(self, effect: str) -> None:
        # Restarting it means that eight presses at once are no louder than one.
        self._effects[effect].stop()
        self._effects[effect].play()

    def play_music(self, tune: str | None, level: float = 1.0) -> None:
        """Loops a tune. Asking for the one that is playing only changes its level."""
        self._level = level
        pygame.mixer.music.set_volume(level * self._music_volume)
        if tune == self._tune:
            return
        self._tune = tune
        pygame.mixer.music.stop()
        if tune:
            with suppress(pygame.error):  # The sound card may have been unplugged.
                pygame.mixer.music.load(self._folder / f"{tune}.ogg")
                pygame.mixer.music.play(loops=-1, fade_ms=FADE_MS)

    def set_volumes(self, effects: float, music: float) -> None:
        for effect in self._effects.values():
            effect.set_volume(effects)
        self._music_volume = music
        self.play_music(self._tune, self._level)


def open_speaker(folder: Path, *, mute: bool) -> Speaker:
    if not mute:
        with suppress(pygame.error):
            return Mixer(folder)
    return Speaker()
