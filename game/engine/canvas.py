"""Paints a frame from a list of sprites, touching only what differs from the frame before.

Scenes describe the whole frame every time. A picture is known by its identity, so it must not be
changed once it has been shown.
"""

from collections.abc import Callable
from operator import itemgetter

from pygame import Rect, Surface

from game.engine.damage import changed_areas, patches_over, scrolled
from game.engine.sprites import Box, Pan, Sprite

BAND_PX = 400_000
PIXELS_BETWEEN_POLLS = 100_000


class Canvas:
    def __init__(self, poll: Callable[[], None]) -> None:
        self.sprites: list[Sprite] = []
        self._poll = poll
        self._target: Surface | None = None
        self._pan: Pan | None = None

    def paint(self, sprites: list[Sprite], target: Surface, pan: Pan | None = None) -> None:
        """With a `pan`, what is on the screen already is slid along, and not painted again."""
        whole = target.get_rect()
        if target is self._target:
            before, spoilt = self._slide(target, pan)
            patches = patches_over(spoilt + changed_areas(before, sprites), whole)
        else:
            patches = [whole]
        self.sprites, self._target, self._pan = sprites, target, pan
        if patches:
            self._poll()
            self._paint(target, patches)

    def _slide(self, target: Surface, pan: Pan | None) -> tuple[list[Sprite], list[Rect]]:
        last = self._pan
        if not pan or not last or pan == last or pan.window != last.window:
            return self.sprites, []
        dx, dy = pan.origin[0] - last.origin[0], pan.origin[1] - last.origin[1]
        target.subsurface(pan.window).scroll(dx, dy)
        return scrolled(self.sprites, pan.window, dx, dy)

    def _paint(self, target: Surface, patches: list[Rect]) -> None:
        sprites, painted_px = self.sprites, 0
        boxes = list(map(itemgetter(1), sprites))
        for band in _bands(patches):
            for index in band.collidelistall(boxes):
                picture, box, opacity, cut_to = sprites[index]
                if not (area := band.clip(cut_to) if cut_to else band):
                    continue
                target.set_clip(area)
                if opacity == 255:
                    painted = target.blit(picture, box)
                else:
                    painted = _blit_faintly(target, picture, box, opacity)
                painted_px += painted.w * painted.h
                if painted_px >= PIXELS_BETWEEN_POLLS:
                    painted_px = 0
                    self._poll()
        target.set_clip(None)


def _blit_faintly(target: Surface, picture: Surface, box: Box, opacity: int) -> Rect:
    before = picture.get_alpha()
    picture.set_alpha(opacity)
    painted = target.blit(picture, box)
    picture.set_alpha(before if picture.get_masks()[3] else None)
    return painted


def _bands(patches: list[Rect]) -> list[Rect]:
    """A large patch is painted in strips, so that no one blit keeps the loop from listening."""
    return [
        patch.clip(patch.x, top, patch.w, height)
        for patch in patches
        for height in [BAND_PX // patch.w]
        for top in range(patch.top, patch.bottom, height)
    ]
