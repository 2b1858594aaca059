import random

import pygame

from game.engine.canvas import Canvas


def test_painting_only_the_changes_gives_the_same_frame_as_painting_everything():
    rng, size = random.Random(1), (200, 120)
    sky = pygame.Surface(size)
    pictures = [pygame.Surface((30, 20), pygame.SRCALPHA) for _ in range(5)]
    for picture in pictures:
        picture.fill([rng.randrange(60, 256) for _ in range(4)])

    def sprite():
        box = (rng.randrange(-20, 200), rng.randrange(-20, 120), 30, 20)
        return (
            rng.choice(pictures),
            box,
            rng.choice((255, 90)),
            rng.choice((None, (20, 20, 90, 60))),
        )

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
        frame, fresh = [(sky, (0, 0, *size), 255, None), *sprites], pygame.Surface(size)
        canvas.paint(frame, kept)
        Canvas(lambda: None).paint(frame, fresh)
        assert kept.get_buffer().raw == fresh.get_buffer().raw
