"""Reads the level out of a plan, and says what would make it unplayable."""

import math
import re
from collections import defaultdict
from functools import cache
from itertools import compress, pairwise
from typing import NamedTuple

from game.config.language import _, ngettext
from game.content.emoji import picture_file
from game.content.sheets import tidy
from game.core.errors import Unusable
from game.linkcity.legibility import font_doubts
from game.linkcity.level import Cell, Landmark, Level, Ranks
from game.linkcity.maps import limits
from game.linkcity.maps.plan import Marker, Plan, TileLayer
from game.linkcity.maps.start_faults import START_FAULTS
from game.linkcity.rules.city import HALL, STEPS

USUAL_ROUNDS = 6
USUAL_RANKS = "30,40,50,60"


class Survey(NamedTuple):
    """`hall` is City Hall's column and row in the plan."""

    level: Level
    hall: tuple[int, int]
    warnings: tuple[str, ...]


def survey(plan: Plan, default_title: str) -> Survey:
    hall = _city_hall(plan)
    ground, blocked = _ground(plan, hall)
    if not ground:
        raise Unusable(_("there is no ground: no visible tile layer has a tile"))
    warnings: list[str] = []
    level = Level(
        title=tidy(plan.properties.get("title", "")) or default_title,
        rounds=_rounds(plan.properties.get("rounds", str(USUAL_ROUNDS))),
        ranks=_ranks(plan.properties.get("ranks", USUAL_RANKS)),
        buildable=frozenset(ground - blocked),
        blocked=frozenset(blocked),
        landmarks=_landmarks(plan, hall, ground, warnings),
    )
    _check_start(level, _in_tiled(plan, hall))
    warnings += font_doubts(level.title)
    room = len(level.buildable - {HALL, *STEPS.values(), *(mark.cell for mark in level.landmarks)})
    if room < 3 * level.rounds:
        warnings.append(
            ngettext(
                "Only {n} cell is free, so the game may end before its last round.",
                "Only {n} cells are free, so the game may end before its last round.",
                room,
            )
        )
    return Survey(level, hall, tuple(warnings))


def _cell_of(plan: Plan, marker: Marker) -> tuple[int, int]:
    return math.floor(marker.x / plan.cell_width), math.floor(marker.y / plan.cell_height)


def _in_tiled(plan: Plan, cell: tuple[int, int]) -> str:
    """A cell as Tiled's status bar shows it."""
    return f"{cell[0] + plan.corner[0]}, {cell[1] + plan.corner[1]}"


def _city_hall(plan: Plan) -> tuple[int, int]:
    halls = [_cell_of(plan, marker) for marker in plan.markers if marker.kind == "city_hall"]
    if not halls:
        raise Unusable(_("there is no City Hall: add a visible object of class city_hall"))
    if len(halls) > 1:
        one, other = (_in_tiled(plan, hall) for hall in halls[:2])
        raise Unusable(
            _("there is more than one City Hall (at {one} and at {other})", one=one, other=other)
        )
    return halls[0]


def _ground(plan: Plan, hall: tuple[int, int]) -> tuple[set[Cell], set[Cell]]:
    """All the cells that have a tile, and those among them with a blocked one."""
    ground: defaultdict[int, set[int]] = defaultdict(set)
    blocked: defaultdict[int, set[int]] = defaultdict(set)
    for layer in plan.layers:
        if not isinstance(layer, TileLayer):
            continue
        # A tile of a layer with an offset counts for the cell that it mostly covers.
        left = round(layer.look.x / plan.cell_width) - hall[0]
        top = round(layer.look.y / plan.cell_height) - hall[1]
        blocking = {gid for gid, tile in layer.tiles.items() if tile.blocked}
        xs = list(range(left, left + plan.columns))
        for y, row in enumerate(layer.rows, top):
            ground[y].update(compress(xs, row))
            if not blocking.isdisjoint(row):
                blocked[y].update(compress(xs, map(blocking.__contains__, row)))
        if sum(map(len, ground.values())) > limits.GROUND_CELLS:
            raise Unusable(
                ngettext(
                    "its layers cover more than the limit of {n:,} cell",
                    "its layers cover more than the limit of {n:,} cells",
                    limits.GROUND_CELLS,
                )
            )
    return _cells(ground), _cells(blocked)


def _cells(xs_by_y: dict[int, set[int]]) -> set[Cell]:
    return {(x, y) for y, xs in xs_by_y.items() for x in xs}


def _check_start(level: Level, where: str) -> None:
    landmarks = {mark.cell: mark.name for mark in level.landmarks}
    for cell, (blocked, outside, taken) in START_FAULTS.items():
        if cell not in level.buildable:
            fault = blocked if cell in level.blocked else outside
            raise Unusable(_(fault, where=where))
        if cell in landmarks:
            raise Unusable(_(taken, where=where, name=landmarks[cell]))


def _landmarks(
    plan: Plan, hall: tuple[int, int], ground: set[Cell], warnings: list[str]
) -> tuple[Landmark, ...]:
    limits.landmark_allowance().spend(sum(marker.kind == "landmark" for marker in plan.markers))
    picture_of = cache(picture_file)
    found: dict[Cell, Landmark] = {}
    for marker in plan.markers:
        column, row = _cell_of(plan, marker)
        cell, where = (column - hall[0], row - hall[1]), _in_tiled(plan, (column, row))
        name = tidy(marker.name)
        if marker.kind != "landmark":
            if re.fullmatch("land_?ma?rks?", marker.kind):
                warnings.append(
                    _(
                        'The object at {where} has class "{kind}", not "landmark".',
                        where=where,
                        kind=marker.kind,
                    )
                )
            continue
        if not name:
            raise Unusable(_("the landmark at {where} has no name", where=where))
        if cell not in ground:
            raise Unusable(
                _('the landmark "{name}" (at {where}) is outside the map', name=name, where=where)
            )
        if cell in found:
            raise Unusable(
                _(
                    'the landmarks "{other}" and "{name}" are both at {where}',
                    other=found[cell].name,
                    name=name,
                    where=where,
                )
            )
        if not marker.icon:
            warnings.append(
                _('The landmark "{name}" has no icon, so it gets a plain picture.', name=name)
            )
        elif picture_of(marker.icon) is None:
            warnings.append(
                _(
                    'There is no picture for the icon "{icon}", so "{name}" gets a plain one.',
                    icon=marker.icon,
                    name=name,
                )
            )
        warnings += font_doubts(name)
        found[cell] = Landmark(cell, name, marker.icon)
    return tuple(found[cell] for cell in sorted(found))


def _rounds(text: str) -> int:
    match = re.fullmatch(r"(\d{1,4})(\.0*)?", text)
    if not match or not 1 <= int(match[1]) <= limits.ROUNDS:
        raise Unusable(
            _(
                'the property "rounds" should be a whole number from 1 to {most}, not "{text}"',
                most=limits.ROUNDS,
                text=text[:40],
            )
        )
    return int(match[1])


def _ranks(text: str) -> Ranks:
    if match := re.fullmatch(r"[\s,;]+".join([r"(\d{1,4})"] * 4), text.strip("[](),; ")):
        second, third, fourth, fifth = ranks = tuple(map(int, match.groups()))
        if all(lower < higher for lower, higher in pairwise(ranks)):
            return second, third, fourth, fifth
    raise Unusable(
        _(
            'the property "ranks" should be four rising numbers such as {example}, not "{text}"',
            example=USUAL_RANKS,
            text=text[:40],
        )
    )
