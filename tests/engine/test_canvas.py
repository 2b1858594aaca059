import random

import pygame
import pytest

from game.engine.canvas import Canvas
from game.engine.sprites import Pan

WINDOW = (20, 20, 90, 60)


@pytest.mark.parametrize("pans", [False, True])
def test_painting_only_the_changes_gives_the_same_frame_as_painting_everything(pans):
    rng, size = random.Random(1), (200, 120)
    sky = pygame.image.frombytes(rng.randbytes(200 * 120 * 3), size, "RGB")
    ground = pygame.image.frombytes(rng.randbytes(400 * 400 * 3), (400, 400), "RGB")
    pictures = [pygame.Surface((30, 20), pygame.SRCALPHA) for _ in range(5)]
    for picture in pictures:
        picture.fill([rng.randrange(60, 256) for _ in range(4)])

    def sprite():
        box = (rng.randrange(-20, 200), rng.randrange(-20, 120), 30, 20)
        return (
            rng.choice(pictures),
            box,
            rng.choice((255, 90)),
            rng.choice((None, WINDOW, WINDOW, (60, 0, 90, 90))),
        )

    outside = (0, 0, 200, 20), (0, 80, 200, 40), (0, 20, 20, 60), (110, 20, 90, 60)
    around = [(sky, (0, 0, *size), 255, box) for box in outside]
    lawn = (ground, (-100, -100, 400, 400), 255, WINDOW)
    canvas, kept, sprites = Canvas(lambda: None), pygame.Surface(size), []
    for _ in range(400):
        change = rng.random()
        if change < 0.55:
            sprites.insert(rng.randint(0, len(sprites)), sprite())
        elif sprites and change < 0.85:
            sprites.pop(rng.randrange(len(sprites)))
        elif sprites and change < 0.93:
            sprites.append(rng.choice(sprites))
        else:
            rng.shuffle(sprites)
        reach = pans * rng.choice((0, 3, 3, 70))
        x, y = rng.randint(-reach, reach), rng.randint(-reach, reach)
        frame = [*around]
        for picture, (left, top, w, h), opacity, cut_to in [lawn, *sprites]:
            box = (left + x, top + y, w, h) if cut_to == WINDOW else (left, top, w, h)
            frame.append((picture, box, opacity, cut_to))
        fresh = pygame.Surface(size)
        canvas.paint(frame, kept, Pan(WINDOW, (x, y)) if pans else None)
        Canvas(lambda: None).paint(frame, fresh)
        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB")
