"""Finds the patches in which one frame differs from the frame before."""

from itertools import compress, count
from operator import attrgetter, itemgetter, ne

from pygame import Rect

from game.engine.sprites import Box, Sprite

FEW_CHANGES = 16
MOST_PATCHES = 150
# Looking after one more patch costs about as much as painting this many pixels.
PATCH_PX = 6000


def changed_areas(before: list[Sprite], after: list[Sprite]) -> list[Rect]:
    return [
        Rect(box).clip(cut_to) if cut_to else Rect(box)
        for _, box, _, cut_to in _changed_sprites(before, after)
    ]


def scrolled(
    sprites: list[Sprite], window: Box, dx: int, dy: int
) -> tuple[list[Sprite], list[Rect]]:
    """What a frame shows once the pixels in its window have been slid, and where it is spoilt."""
    area = Rect(window)
    spoilt = [
        Rect(area.x if dx > 0 else area.right + dx, area.y, abs(dx), area.h).clip(area),
        Rect(area.x, area.y if dy > 0 else area.bottom + dy, area.w, abs(dy)).clip(area),
    ]
    slid = sprites.copy()
    for index in area.collidelistall(list(map(itemgetter(1), sprites))):
        picture, box, opacity, cut_to = sprites[index]
        if cut_to == window:
            slid[index] = picture, (box[0] + dx, box[1] + dy, box[2], box[3]), opacity, cut_to
        elif overlap := area.clip(box).clip(cut_to or box):
            spoilt += overlap, overlap.move(dx, dy).clip(area)
    return slid, spoilt


def patches_over(areas: list[Rect], whole: Rect) -> list[Rect]:
    """Areas that touch are joined, unless painting them apart is quicker."""
    patches: list[Rect] = []
    for patch in sorted(filter(None, map(whole.clip, areas)), key=attrgetter("w"), reverse=True):
        for index in reversed(patch.collidelistall(patches)):
            other = patches[index]
            both = patch.union(other)
            if both.w * both.h <= patch.w * patch.h + other.w * other.h + PATCH_PX:
                patch = both
                del patches[index]
        patches.append(patch)
    is_scattered = len(patches) > MOST_PATCHES
    if is_scattered or sum([patch.w * patch.h for patch in patches]) > whole.w * whole.h:
        return [patches[0].unionall(patches)]
    return patches


def _changed_sprites(before: list[Sprite], after: list[Sprite]) -> set[Sprite]:
    """Outside these, both frames paint the same sprites in the same order."""
    if len(before) != len(after):
        before, after = _without_common_ends(before, after)
    elif sum(moved := list(map(ne, before, after))) <= FEW_CHANGES:
        return {*compress(before, moved), *compress(after, moved)}
    changed = set(before).symmetric_difference(after)
    before, after = ([s for s in frame if s not in changed] for frame in (before, after))
    # Those that stayed may be in another order, or there twice in one frame.
    return changed if before == after else changed.union(*_without_common_ends(before, after))


def _without_common_ends(
    one: list[Sprite], other: list[Sprite]
) -> tuple[list[Sprite], list[Sprite]]:
    for _end in range(2):
        common = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
        one, other = one[common:][::-1], other[common:][::-1]
    return one, other
