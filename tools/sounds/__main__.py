"""Writes assets/sounds."""

from game.shipped import shipped
from tools.sounds.effects import effects
from tools.sounds.files import write_wav
from tools.sounds.mastering import master_effect

if __name__ == "__main__":
    for name, effect in effects().items():
        write_wav(shipped("assets") / "sounds" / f"{name}.wav", master_effect(effect))
