"""Ground to build on. It stays calm, since tiles and cones stand on it."""

import math
from typing import NamedTuple

from tools.kit.shapes import at, box, dot, line, oval, shape

VARIANTS = 6
SPOTS = ((24, 30), (72, 22), (78, 66), (30, 76), (52, 50), (18, 56), (60, 82))


class Mood(NamedTuple):
    light: str
    dark: str
    blade: str
    sheen: str
    accents: tuple[str, str]
    ornament: str


MOODS = {
    "meadow": Mood("#86cd72", "#7ec66b", "#62b058", "#a5de8a", ("#ffffff", "#ffd9ec"), "flower"),
    "tropic": Mood("#9bd867", "#92d160", "#6fba4c", "#bbe886", ("#ff8fa3", "#fff2a8"), "flower"),
    "alpine": Mood("#7cc494", "#74bd8d", "#56a477", "#9fd9ae", ("#ffffff", "#b9c4ff"), "flower"),
    "autumn": Mood("#bcbf62", "#b5b85b", "#999f48", "#d2d27e", ("#e08a3c", "#cf6242"), "leaf"),
    "night": Mood("#4b868b", "#457f86", "#376b77", "#63a09c", ("#a9d8f0", "#c9b8f5"), "flower"),
    "winter": Mood("#c3dcef", "#bad5eb", "#9cbcdb", "#e2f0fb", ("#ffffff", "#eef7ff"), "flake"),
}


def lawn_tiles() -> dict[str, str]:
    """Two shades of each mood, to be laid like a chessboard."""
    return {
        f"{name}-{shade}-{variant}": _lawn(mood, shade, variant)
        for name, mood in MOODS.items()
        for shade in (0, 1)
        for variant in range(VARIANTS)
    }


def _lawn(mood: Mood, shade: int, variant: int) -> str:
    spots = [SPOTS[(2 * variant + 3 * shade + step) % len(SPOTS)] for step in range(len(SPOTS))]
    parts = [box(0, 0, 100, 100, mood.dark if shade else mood.light)]
    parts.append(line("M0 0H100V100H0Z", mood.blade, 1.2, 0.35))
    for x, y in spots[4:]:
        parts += [
            oval(x, y, 2.6, 1.2, mood.sheen, 0.5),
            oval(x + 6, y + 3, 1.5, 0.9, mood.sheen, 0.5),
        ]
    for index, (x, y) in enumerate(spots[: (1, 2, 2, 1, 1, 2)[variant]]):
        parts.append(at(x, y, _tuft(mood.blade), size=1 - 0.25 * index))
    if variant == 2:
        parts.append(at(*spots[2], _tuft(mood.sheen), size=0.8))
    if variant in (3, 4):
        accent, (x, y) = mood.accents[variant - 3], spots[2]
        for dx, dy, size, degrees in ((0, 0, 1, 20), (9, 6, 0.75, 130), (-5, 9, 0.6, 250)):
            parts.append(at(x + dx, y + dy, _ornament(mood, accent), size=size, degrees=degrees))
    if variant == 5:
        pebbles = oval(0, 1, 4.5, 2.6, mood.blade), oval(0, 0, 3.8, 2.5, mood.sheen)
        parts += [at(*spots[2], *pebbles, at(7, 3, *pebbles, size=0.55))]
    return "".join(parts)


def _tuft(fill: str) -> str:
    return shape(
        "M-4 3Q-5 -1 -7 -4Q-3 -3 -1.6 0Q-2 -4 0 -8Q2 -4 1.6 0Q3 -3 7 -4Q5 -1 4 3", fill, 0.6
    )


def _ornament(mood: Mood, fill: str) -> str:
    if mood.ornament == "leaf":
        return shape("M-5 0Q0 -5 5 0Q0 5 -5 0", fill) + line("M-7 0H2", "#9a5a30", 0.6)
    if mood.ornament == "flake":
        return line("M-3 0H3M-1.5 -2.6L1.5 2.6M1.5 -2.6L-1.5 2.6", fill, 0.9)
    turns = (math.tau * petal / 5 for petal in range(5))
    petals = (dot(2.3 * math.cos(turn), 2.3 * math.sin(turn), 1.6, fill) for turn in turns)
    return "".join(petals) + dot(0, 0, 1.3, "#ffd23f")
