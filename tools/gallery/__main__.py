import argparse
import os
import tempfile
from pathlib import Path

import pygame

from tools.gallery.party import Party
from tools.gallery.proofreading import faults
from tools.gallery.screens import SIZES, Screen
from tools.gallery.tours import TOURS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.gallery")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--high-contrast", action="store_true")
    asked = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    access = {"larger_text": asked.larger_text, "high_contrast": asked.high_contrast}
    screens: dict[str, Screen] = {}
    for tour in asked.tours:
        for is_full in False, True:
            with tempfile.TemporaryDirectory() as scratch:
                for number, (sight, sofa) in enumerate(
                    TOURS[tour](Party(Path(scratch), is_full, access))
                ):
                    name = f"{tour}-{'most' if is_full else 'fewest'}-{number:02}-{sight}"
                    canvas = sofa.look()
                    for fault in faults(sofa.app.director.canvas.sprites, canvas):
                        print(f"{name}: {fault}")
                    for size in asked.sizes:
                        screen = screens.get(size) or screens.setdefault(size, Screen(SIZES[size]))
                        (asked.folder / size).mkdir(parents=True, exist_ok=True)
                        pygame.image.save(
                            screen.showing(canvas), asked.folder / size / f"{name}.png"
                        )


main()
