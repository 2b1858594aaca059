"""Paints a frame from a list of sprites, touching only what differs from the frame before.

Scenes describe the whole frame every time. A picture is known by its identity, so it must not be
changed once it has been shown.
"""

from collections.abc import Callable
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
# A picture, its place, its opacity from 0 to 255, and the box that it is cut to.
Sprite = tuple[Surface, Box, int, Box | None]

FEW_CHANGES = 16
MOST_PATCHES = 48
PIXELS_BETWEEN_POLLS = 400_000


class Canvas:
    def __init__(self, poll: Callable[[], None]) -> None:
        self.sprites: list[Sprite] = []
        self._poll = poll
        self._target: Surface | None = None
        self._painted_px = 0

    def paint(self, sprites: list[Sprite], target: Surface) -> None:
        whole = target.get_rect()
        patches = _changes(self.sprites, sprites, whole) if target is self._target else [whole]
        self.sprites, self._target = sprites, target
        boxes = [sprite[1] for sprite in sprites]
        self._poll()
        for patch in patches:
            for band in _bands(patch):
                for index in band.collidelistall(boxes):
                    self._blit(target, sprites[index], band)
        target.set_clip(None)

    def _blit(self, target: Surface, sprite: Sprite, patch: Rect) -> None:
        picture, box, opacity, cut_to = sprite
        if not (area := patch.clip(cut_to) if cut_to else patch):
            return
        target.set_clip(area)
        if opacity < 255:
            before = picture.get_alpha()
            picture.set_alpha(opacity)
            painted = target.blit(picture, box)
            picture.set_alpha(before if picture.get_masks()[3] else None)
        else:
            painted = target.blit(picture, box)
        self._painted_px += painted.w * painted.h
        if self._painted_px >= PIXELS_BETWEEN_POLLS:
            self._painted_px = 0
            self._poll()


def _changed_sprites(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """Outside these, both frames paint the same sprites in the same order."""
    if len(before) != len(after):
        before, after = _without_common_ends(before, after)
    elif sum(moved := list(map(ne, before, after))) <= FEW_CHANGES:
        return {*compress(before, moved), *compress(after, moved)}
    changed = set(before).symmetric_difference(after)
    before, after = ([s for s in frame if s not in changed] for frame in (before, after))
    # Those that stayed may be in another order, or there twice in one frame.
    return changed.union(*_without_common_ends(before, after))


def _without_common_ends(
    one: list[Sprite], other: list[Sprite]
) -> tuple[list[Sprite], list[Sprite]]:
    for _end in range(2):
        common = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
        one, other = one[common:][::-1], other[common:][::-1]
    return one, other


def _changes(before: list[Sprite], after: list[Sprite], whole: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for _, box, _, cut_to in _changed_sprites(before, after):
        patch = whole.clip(box).clip(cut_to) if cut_to else whole.clip(box)
        if patches and patches[-1].contains(patch):
            continue
        while (touching := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touching))
        if patch:
            patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > MOST_PATCHES else patches


def _bands(patch: Rect) -> list[Rect]:
    """A large patch is painted in strips, so that no one blit keeps the loop from listening."""
    height = max(1, PIXELS_BETWEEN_POLLS // patch.w)
    tops = range(patch.top, patch.bottom, height)
    return [patch.clip(Rect(patch.x, top, patch.w, height)) for top in tops]
