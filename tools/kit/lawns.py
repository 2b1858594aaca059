"""Ground to build on. It stays calm and flat, since buildings and cones stand on it."""

import math
from random import Random
from typing import NamedTuple

from tools.kit.shapes import SHADOW, at, blob, box, line, oval, part, shape

VARIANTS = 6
FLOWERS = 30
SUNLIGHT = "#e6ffc4"
STRAW = "#f2ec96"
CARPET_FLOWERS = 110
# What each kind of flower tinges the grass with.
CARPETS = {"poppies": "#ffc2a8", "buttercups": "#fbe85c", "bluebells": "#e2b8ff"}
DRIFTS = {
    "daisies": ("daisy", ("#ffffff", "#ffffff", "#ffe3ef")),
    "poppies": ("poppy", ("#f57f6c", "#fa9f80")),
    "buttercups": ("daisy", ("#ffe76a", "#fff3a6")),
    "bluebells": ("bell", ("#a3b0fa", "#cdbffa")),
    "clover": ("trefoil", ("#62b463", "#a6df8e", "#6fbd68")),
    "hibiscus": ("daisy", ("#ff8fa3", "#ffb98a")),
    "leaves": ("leaf", ("#dd8a3c", "#cc6442", "#ecc04f")),
    "moonflowers": ("daisy", ("#d0eefc", "#d3d0ff")),
}


class Mood(NamedTuple):
    light: str
    dark: str
    blade: str
    sheen: str
    accents: tuple[str, str]
    ornament: str = "daisy"


MOODS = {
    "meadow": Mood("#88ce70", "#83ca6c", "#64b15a", "#a9e08c", ("#ffffff", "#ffd9ec")),
    "tropic": Mood("#9fd968", "#98d463", "#72bb4e", "#c0ea88", ("#ff8fa3", "#fff2a8")),
    "alpine": Mood("#86ca90", "#80c58b", "#5ca977", "#aadfab", ("#ffffff", "#b9c4ff")),
    "autumn": Mood("#c3c468", "#bdbf63", "#9da24b", "#dbd986", ("#e08a3c", "#cf6242"), "leaf"),
    # Moonlit and not dark, since the last rounds darken any ground further.
    "night": Mood("#6cabab", "#67a5a7", "#4d8892", "#8cc7bf", ("#d0eefc", "#ddd0ff")),
    "winter": Mood("#c5def0", "#bfd9ed", "#9cbcdb", "#e2f0fb", ("#ffffff", "#eef7ff"), "flake"),
}


def lawn_tiles() -> dict[str, str]:
    """Two shades of each mood, to be laid like a chessboard."""
    return {
        f"{name}-{shade}-{variant}": _lawn(mood, shade, variant)
        for name, mood in MOODS.items()
        for shade in (0, 1)
        for variant in range(VARIANTS)
    }


def dapple(seed: int) -> str:
    """Sun and shade on any ground, three cells by two, to hide the grid of the tiles."""
    luck = Random(seed)
    fill, alpha = (SUNLIGHT, 0.08) if seed % 2 else (SHADOW, 0.04)
    ovals = ((150, 90, 132, 78), (140, 95, 80, 42), (278, 172, 24, 13), (20, 10, 18, 10))
    return "".join(shape(blob(luck, *each), fill, alpha=alpha) for each in ovals)


def hay_meadow(seed: int) -> str:
    """Long grass, four cells by three. It is pale, because dark ground reads as blocked."""
    luck = Random(seed)
    ovals = ((200, 150, 170, 120), (195, 150, 145, 95))
    parts = [shape(blob(luck, *each), STRAW, alpha=0.2) for each in ovals]
    for step in range(64):
        turn, reach = step * 2.4 + luck.uniform(-0.2, 0.2), math.sqrt((step + 1) / 64)
        x, y = 200 + 155 * reach * math.cos(turn), 154 + 106 * reach * math.sin(turn)
        blades = f"M{x:.1f} {y:.1f}q0 -6 -3 -9m7 9q0 -8 3 -13m1 13q1 -4 5 -7"
        parts.append(line(blades, luck.choice((STRAW, "#7fb255", "#7fb255")), 1.5, 0.75))
    return "".join(parts)


def carpet(name: str) -> str:
    """A field in full bloom, three cells by two. It has no outline, which would read as blocked."""
    luck = Random(name)
    kind, colours = DRIFTS[name]
    ovals = ((150, 100, 142, 90), (146, 102, 118, 72), (154, 98, 84, 50))
    parts = [shape(blob(luck, *each), CARPETS[name], alpha=0.26) for each in ovals]
    for step in range(CARPET_FLOWERS):
        turn, reach = step * 2.4 + luck.uniform(-0.1, 0.1), ((step + 1) / CARPET_FLOWERS) ** 0.56
        x, y = 150 + 136 * reach * math.cos(turn), 100 + 86 * reach * math.sin(turn)
        size = luck.uniform(1.9, 2.4) - 1.1 * reach
        parts.append(_turned(luck, kind, x, y, size, luck.choice(colours)))
    return "".join(parts)


def drift(name: str, seed: int) -> str:
    """Flowers or leaves over two cells, which thin out from the middle."""
    luck = Random(f"{name} {seed}")
    kind, colours = DRIFTS[name]
    lean = luck.uniform(-0.2, 0.2)
    parts = [shape(blob(luck, 100, 48, 72, 34), SHADOW, alpha=0.04)]
    for step in range(FLOWERS):
        # A sunflower's spiral keeps them apart.
        turn, reach = step * 2.4 + luck.uniform(-0.3, 0.3), ((step + 1) / FLOWERS) ** 0.62
        x, y = 100 + 80 * reach * math.cos(turn), 50 + 40 * reach * math.sin(turn)
        y += (x - 100) * lean
        size = luck.uniform(1.3, 1.6) - 0.75 * reach
        parts.append(_turned(luck, kind, x, y, size, luck.choice(colours)))
    return "".join(parts)


def _lawn(mood: Mood, shade: int, variant: int) -> str:
    luck = Random(shade * VARIANTS + variant)
    spots = [
        (x + luck.uniform(-8, 8), y + luck.uniform(-8, 8))
        for x in (18, 50, 82)
        for y in (20, 50, 82)
    ]
    luck.shuffle(spots)
    parts = [box(0, 0, 100, 100, mood.dark if shade else mood.light)]
    for x, y in spots[:3]:
        parts.append(line(f"M{x} {y}l-.8 -3m4 3.6l.6 -3.4", mood.sheen, 1.3, 0.7))
    for x, y in spots[3:5]:
        parts.append(line(f"M{x} {y}l-1 -2.6m4 2.6l.8 -3", mood.blade, 1.2, 0.55))
    for index, (x, y) in enumerate(spots[5 : 5 + (0, 1, 2, 1, 1, 1)[variant]]):
        parts.append(part("tuft", x, y, 0.9 - 0.25 * index, mood.blade))
    x, y = spots[8]
    if variant in (3, 4):
        accent = mood.accents[variant - 3]
        for dx, dy, size in ((0, 0, 0.8), (6, 5, 0.55)):
            parts.append(_turned(luck, mood.ornament, x + dx, y + dy, size, accent))
    if variant == 5:
        parts += [oval(x, y + 1, 4.5, 2.6, mood.blade), oval(x, y, 3.8, 2.5, mood.sheen)]
    return "".join(parts)


def _turned(luck: Random, kind: str, x: float, y: float, size: float, colour: str) -> str:
    most = 180 if kind == "leaf" else 18
    return at(x, y, part(kind, size=size, colour=colour), degrees=luck.uniform(-most, most))
