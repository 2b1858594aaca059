"""Water, woodland floor and snow: 47 tiles each, for every way of meeting the neighbours.

A patch's whole shore lies in its own cells, so that a cell with any of it is a blocked cell.
"""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tools.kit.shapes import SHADOW, Point, at, box, line, shape, through

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""Clockwise from the north, as in Tiled's terrain sets."""

Joins = tuple[bool, ...]
STEPS = 14


class Band(NamedTuple):
    """It lies `inset` from the land, and further in the north, where a bank faces the viewer."""

    fill: str
    inset: float
    more_north: float = 0
    alpha: float = 1


SEA = "#3aa5e0"
PATCHES = {
    "river": (
        Band(SHADOW, 3, alpha=0.14),
        Band("#e6d39a", 5.5),
        Band("#b08a58", 9),
        Band("#d9f4ff", 9.5, 6),
        Band("#7fd0f5", 12, 6),
        Band("#62bff0", 19, 6),
        Band("#54b3ec", 30, 5),
    ),
    "sea": (
        Band(SHADOW, 1.5, alpha=0.16),
        Band("#d9b878", 3),
        Band("#fbe7ab", 3, 4),
        Band("#ecd08f", 21, 2),
        Band("#ffffff", 26, 2),
        Band("#8fe6e6", 29.5, 2),
        Band("#5fcbe6", 37, 1),
        Band(SEA, 47),
    ),
    "woods": (Band(SHADOW, 2.5, alpha=0.13), Band(SHADOW, 7, alpha=0.24)),
    "snow": (
        Band(SHADOW, 2, alpha=0.16),
        Band("#8494b0", 4.5),
        Band("#b9cde6", 9, -4),
        Band("#e3eefa", 13, -6),
    ),
}


def joins_of(neighbours: Joins) -> Joins:
    """A corner counts only between two sides that do."""
    return tuple(
        near and (index % 2 == 0 or (neighbours[index - 1] and neighbours[(index + 1) % 8]))
        for index, near in enumerate(neighbours)
    )


def all_joins() -> list[Joins]:
    return sorted({joins_of(neighbours) for neighbours in product((False, True), repeat=8)})


def name_of(joins: Joins) -> str:
    return "".join(str(int(join)) for join in joins)


def patch_tiles(kind: str) -> dict[str, str]:
    return {f"{kind}-{name_of(joins)}": _patch(kind, joins) for joins in all_joins()}


def bridge_tiles() -> dict[str, str]:
    """A stretch of river that can be built on."""
    deck = [box(2, 22, 96, 68, SHADOW, 6, 0.22), box(0, 15, 100, 68, "#d9a868", 5)]
    deck += [line(f"M{x} 19V79", "#bd8a4f", 1.2) for x in range(10, 100, 10)]
    for y in (16, 82):
        deck += [line(f"M4 {y}H96", "#96633a", 4.5), line(f"M4 {y - 1}H96", "#b57c48", 2)]
        deck += [box(x - 3.5, y - 5, 7, 9, "#7d4f2e", 2) for x in (5, 35, 65, 95)]
    north_south = (True, False, False, False) * 2
    east_west = (False, False, True, False) * 2
    return {
        "bridge-across": _patch("river", north_south) + "".join(deck),
        "bridge-down": _patch("river", east_west) + at(100, 0, *deck, degrees=90),
    }


def _patch(kind: str, joins: Joins) -> str:
    return "".join(
        shape(through(map(_wobbled, _outline(joins, band))), band.fill, alpha=band.alpha)
        for band in PATCHES[kind]
    )


def _outline(joins: Joins, band: Band) -> Iterator[Point]:
    """Clockwise from the north-east. Each corner is worked out as the north-west and mirrored."""
    corners: list[Point] = []
    for east, south in ((1, 0), (1, 1), (0, 1), (0, 0)):
        dx, dy = 2 * east - 1, 2 * south - 1
        beside, above, between, far_x, far_y = (
            joins[AROUND.index(step)] for step in ((dx, 0), (0, dy), (dx, dy), (-dx, 0), (0, -dy))
        )
        inset = (band.inset, band.inset + (0 if south else band.more_north))
        centre = (72 if far_x and far_y else 50,) * 2
        points = _corner(beside, above, between, inset, centre)
        mirrored = [(100 - x if east else x, 100 - y if south else y) for x, y in points]
        corners += mirrored if east == south else mirrored[::-1]
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        steps = max(1, round(math.dist((x, y), (next_x, next_y)) / 3))
        for step in range(steps):
            yield x + (next_x - x) * step / steps, y + (next_y - y) * step / steps


def _corner(beside: bool, above: bool, between: bool, inset: Point, centre: Point) -> list[Point]:
    (x, y), (mid_x, mid_y) = inset, centre
    turns = [math.pi / 2 * step / STEPS for step in range(STEPS + 1)]
    if not beside and not above:
        return [
            (mid_x - (mid_x - x) * math.cos(turn), mid_y - (mid_y - y) * math.sin(turn))
            for turn in turns
        ]
    if beside and above and not between:
        return [(x * math.sin(turn), y * math.cos(turn)) for turn in turns]
    return [(0 if beside else x, 0 if above else y)]


def _wobbled(point: Point) -> Point:
    """The wave dies away at each edge of the cell, so that any two tiles meet."""

    def wave(along: float) -> float:
        return math.sin(math.tau * along / 100) * math.sin(math.pi * along / 100)

    def room(across: float) -> float:
        return min(2.6, 0.5 * min(across, 100 - across))

    x, y = point
    return x + wave(y) * room(x), y + wave(x) * room(y)
