"""Pictures that the board may soon need. One is drawn, unseen, in each frame."""

from collections.abc import Iterator
from itertools import product

from pygame import Surface

from game.linkcity.rules.city import City
from game.linkcity.rules.state import CONES
from game.linkcity.view import art, tiles
from game.linkcity.view.camera import ZOOMS_PX
from game.linkcity.view.layout import WINDOW
from game.linkcity.view.squares import TREE_SHARE, zoom_sheet

# Few cones stand by more tiles than these.
USUAL_TREES = (None, 1, 2)


def rehearse(city: City, cell_px: int) -> Iterator[Surface]:
    """The present zoom comes first, and then the city as the others show it."""
    yield from _marks(cell_px)
    yield zoom_sheet(WINDOW.size)
    for other_px in (px for px in ZOOMS_PX if px != cell_px):
        for tile in reversed(city.tiles):
            yield tiles.face(tile.place, other_px, tile.closed)
        for kind in range(len(art.CROWNS)):
            yield art.tree(kind, round(other_px * TREE_SHARE))
        yield from _marks(other_px)


def _marks(cell_px: int) -> Iterator[Surface]:
    for trees in USUAL_TREES:
        yield art.plot(cell_px, "", trees)
    for cone in CONES:
        yield art.standing_cone(cone, cell_px)
        yield art.corner_cone(cone, cell_px)
    for colour, trees in product(art.CONE_COLOURS.values(), USUAL_TREES):
        yield art.plot(cell_px, colour, trees)
        if trees:
            yield art.plot(cell_px, colour, trees, is_solid=True)
