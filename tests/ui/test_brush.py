from unittest.mock import patch

import pygame
import pytest

from game.director import Director
from game.engine.pacing import FRAME_S
from game.settings import Access
from game.table.round_scene import RoundScene
from game.ui.brush import Brush
from tools.gallery.party import Party
from tools.gallery.tours import TOURS

# Longer than anything may lag.
TICKS_BETWEEN_LOOKS = 7


class Easel:
    """Draws frames of one thing, and notes when it was really drawn."""

    def __init__(self, draw):
        self.brush, self.access, self.draw, self.drawn_at = Brush(lambda: None), Access(), draw, []

    def noting(self, brush, *args):
        self.drawn_at.append(self.now)
        self.draw(brush, *args)

    def frame(self, now, *args, lag=0):
        self.now = now
        self.brush.begin(now, self.access)
        self.brush.lagging(lag, self.noting, *args)
        return [box[0] for _, box, *_ in self.brush.sprites]


def dot_at(brush, x):
    brush.put(pygame.Surface((0, 0)), (x, 0))


def test_a_still_is_drawn_again_only_while_it_moves():
    easel = Easel(lambda brush: dot_at(brush, 100 * brush.progress(2, 2)))
    assert [easel.frame(now) for now in range(7)] == [[0], [0], [0], [50], [100], [100], [100]]
    assert easel.drawn_at == [0, 2, 3, 4]


def test_a_still_inside_another_moves_both():
    def inner(brush):
        dot_at(brush, 1 if brush.is_before(2) else 9)

    easel = Easel(lambda brush: brush.still(inner))
    assert [easel.frame(now) for now in range(4)] == [[1], [1], [9], [9]]
    assert easel.drawn_at == [0, 2]


def test_what_lags_catches_up_after_its_frames_and_at_once_on_a_slow_machine():
    easel = Easel(dot_at)
    assert [easel.frame(n * FRAME_S, n > 0, lag=2) for n in range(4)] == [[0], [0], [0], [1]]
    assert easel.frame(6 * FRAME_S, 5, lag=2) == [5]


@pytest.mark.parametrize("tour", ["close_races", "words", "city", "linkity", "quiz"])
def test_nothing_that_is_kept_goes_stale(tmp_path, tour):
    """In every round, a brush that remembers gives the same frames as a new one."""
    kept, ticks, looks, tick = Brush(lambda: None), [], [], Director.tick

    def tick_and_look(director, dt):
        tick(director, dt)
        ticks.append(dt)
        is_in_a_round = isinstance(director._room.stack.visible[0], RoundScene)
        if is_in_a_round and len(ticks) % TICKS_BETWEEN_LOOKS == 0:
            looks.append(len(ticks))
            fresh = Brush(lambda: None)
            director.describe(kept, 0)
            director.describe(fresh, 0)
            assert [sprite[1:] for sprite in kept.sprites] == [s[1:] for s in fresh.sprites]
            for (one, *_), (other, *_) in zip(kept.sprites, fresh.sprites, strict=True):
                assert one is other or pixels(one) == pixels(other)

    with patch.object(Director, "tick", tick_and_look):
        assert list(TOURS[tour](Party(tmp_path, is_full=True)))
    assert len(looks) > 10


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")
