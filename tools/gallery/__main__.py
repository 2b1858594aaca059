import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.config.language import ENGLISH, use
from game.content.languages import Languages
from game.engine.sprites import LAYOUT
from tools.gallery.party import Party
from tools.gallery.proofreading import proofread
from tools.gallery.tours import TOURS
from tools.gallery.untranslated import english_left, untranslated
from tools.pseudo_language import PseudoLanguage

SIZES = {
    "720p": (1280, 720),
    "1080p": (1920, 1080),
    "4k": (3840, 2160),
    "4x3": (1024, 768),
    "deck": (1280, 800),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.gallery")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--larger-text", action="store_true")
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--pseudo", action="store_true", help="accent all that is translated")
    parser.add_argument("--language", choices=Languages().folders, default=ENGLISH)
    asked = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    access = {"larger_text": asked.larger_text, "high_contrast": asked.high_contrast}
    if asked.pseudo:
        use(PseudoLanguage())
    for tour in asked.tours:
        for is_full in False, True:
            with tempfile.TemporaryDirectory() as scratch:
                for number, (sight, sofa) in enumerate(
                    TOURS[tour](Party(Path(scratch), is_full, access, asked.language))
                ):
                    name = f"{tour}-{'most' if is_full else 'fewest'}-{number:02}-{sight}"
                    window = sofa.app.window
                    for fault in proofread(sofa):
                        print(f"{name}: {fault}")
                    for line in untranslated(sofa) if asked.pseudo else english_left(sofa):
                        print(f"{name}: “{line}” is not translated")
                    for size in asked.sizes:
                        window.resize(SIZES[size])
                        (asked.folder / size).mkdir(parents=True, exist_ok=True)
                        pygame.image.save(sofa.look(), asked.folder / size / f"{name}.png")
                    window.resize(LAYOUT)


main()
