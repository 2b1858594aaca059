"""An event's logo."""

import io
from pathlib import Path

import imagesize
import pygame

from game.errors import Unusable
from game.files import read_limited

LOGO_BOX = (1100, 320)
LIMIT_MB = 16
MOST_PIXELS = 40_000_000


def load_logo(file: Path) -> pygame.Surface:
    """At the size that it is shown. It needs no display."""
    try:
        content = read_limited(file, LIMIT_MB)
        if b"<svg" in content[:4096]:
            picture = pygame.image.load_sized_svg(io.BytesIO(content), LOGO_BOX)
        else:
            width, height = imagesize.get(io.BytesIO(content))
            if width * height > MOST_PIXELS:
                raise Unusable(f"it has more than {MOST_PIXELS // 10**6} million pixels")
            picture = pygame.image.load(io.BytesIO(content), file.name)
    except (pygame.error, ValueError) as error:
        raise Unusable(f"logo: {file}: it is not a PNG, JPEG or SVG picture.") from error
    except Unusable as cause:
        raise Unusable(f"logo: {file}: {cause}.") from cause
    # Smooth scaling needs full colour, which a picture with a palette lacks.
    full = pygame.Surface(picture.size, pygame.SRCALPHA)
    full.blit(picture)
    width, height = full.get_rect().fit(pygame.Rect((0, 0), LOGO_BOX)).size
    return pygame.transform.smoothscale(full, (max(1, width), max(1, height)))
