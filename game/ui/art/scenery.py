"""The drawings in `assets/scenery/`, which `python -m tools.scenery` makes."""

import re

from pygame import Surface

from game.content.shipped import shipped
from game.engine.pictures import Picture, Size
from game.ui import theme
from game.ui.art.shapes import Svg
from game.ui.remembered import remembered

DOCUMENT = re.compile(r'<svg [^>]*viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', re.DOTALL)
# In a drawing, it stands for a colour that the game chooses.
ANY_COLOUR = "#ff00ff"


class Backdrop(Picture, frozen=True):
    """Opaque, which in software is several times quicker to draw."""

    name: str

    def paint(self, zoom: float) -> Surface:
        # Painting needs two copies for a moment, so the third is made after it.
        painted = drawing(self.name).paint(zoom)
        surface = Surface(painted.size, 0, 32)
        surface.blit(painted)
        return surface


def backdrop(name: str) -> Picture:
    return Backdrop(theme.SCREEN.size, name)


@remembered
def drawing(name: str, size: Size | None = None, colour: str = ANY_COLOUR) -> Picture:
    """At its own size, if it is given none."""
    found = DOCUMENT.match((shipped("assets") / "scenery" / f"{name}.svg").read_text("utf-8"))
    assert found
    box = int(found[1]), int(found[2])
    return Svg(size or box, found[3].replace(ANY_COLOUR, colour), box)
