"""Tiles of any size, a picture to each. Sights block their cell, and finds block nothing."""

from random import Random
from typing import NamedTuple

from tools.kit.artwork import footprints
from tools.kit.lawns import CARPETS, DRIFTS, carpet, dapple, drift, hay_meadow
from tools.kit.shapes import blob, part, shape
from tools.kit.trees import ledge_of_firs, more_species, stands

DAPPLES = 4
SWELLS = 3


class Sight(NamedTuple):
    drawing: str
    columns: int = 1
    rows: int = 1


def sights() -> dict[str, Sight]:
    woods = {name: Sight(drawing) for name, drawing in stands(more_species()).items()}
    return woods | {"firs-ledge": Sight(ledge_of_firs())} | _drawn("sight")


def finds() -> dict[str, Sight]:
    return {
        **{f"dapple-{n}": Sight(dapple(n), 3, 2) for n in range(DAPPLES)},
        **{f"swell-{n}": Sight(_swell(n), 2, 2) for n in range(SWELLS)},
        **{f"hay-meadow-{n}": Sight(hay_meadow(n), 4, 3) for n in range(2)},
        **{f"{name}-{n}": Sight(drift(name, n), 2, 1) for name in DRIFTS for n in range(2)},
        **{f"{name}-carpet": Sight(carpet(name), 3, 2) for name in CARPETS},
        **_drawn("find"),
    }


def _drawn(kind: str) -> dict[str, Sight]:
    return {name: Sight(part(name), *cells) for name, cells in footprints(kind).items()}


def _swell(seed: int) -> str:
    """Deeper or shallower water."""
    luck = Random(seed)
    fill = "#1763b8" if seed else "#8fe6e6"
    ovals = ((100, 90, 96, 76), (96, 94, 58, 42))
    return "".join(shape(blob(luck, *each), fill, alpha=0.13) for each in ovals)
