"""What each level looks like beyond its sketch. None of it changes what can be built on.

A sight is placed by its top left cell, and a find by the middle of that cell, from City Hall.
"""

from typing import NamedTuple

Spot = tuple[str, float, float]


class Dressing(NamedTuple):
    """`woods` and `drifts` each fill regions. Strays are strewn far from City Hall."""

    woods: tuple[str, ...] = ("oaks",)
    drifts: tuple[str, ...] = ()
    sights: tuple[tuple[str, int, int], ...] = ()
    strays: tuple[str, ...] = ()
    stray_share: float = 0.1
    finds: tuple[Spot, ...] = ()
    stray_finds: tuple[str, ...] = ()


def _lane() -> list[Spot]:
    """The old road across Classic, on which City Hall stands."""
    spots: list[Spot] = []
    y = 3
    for step, x in enumerate(range(-32, 32, 4)):
        rises = step % 2 == 1
        spots.append(("lane-rising" if rises else "lane-winding", x + 0.5, y))
        y -= rises
    return spots


# fmt: off
DRESSINGS = {
    "Classic": Dressing(
        drifts=("daisies", "poppies", "clover", "buttercups", "bluebells"),
        finds=(
            ("hay-meadow-0", -7.6, 1.5), ("hay-meadow-1", 0.6, -4), ("hay-meadow-0", 5.6, 1.2),
            ("hay-meadow-1", -10, -4), ("hummocks", -1.4, 3.8), ("hummocks", 7, -1.6),
            ("poppies-carpet", -4.2, -1.3), ("buttercups-carpet", 2.8, -1.9),
            ("bluebells-carpet", -2.2, 1.3), ("bluebells-carpet", -2.2, -3.9),
            ("poppies-carpet", 2.9, 2.9), ("buttercups-carpet", -7.8, -1.9),
            ("bluebells-carpet", 7.2, -3.6), ("buttercups-carpet", -4.4, 3.4),
            *_lane(), ("mown", 1.4, 1.2), ("pitch", -5.4, -3.2), ("crop-circle", 4.6, -3.9),
            ("picnic", -3, 2), ("mole", 4, 1), ("rabbits", -2, -2), ("kite", 2, -3),
            ("fairy-ring", -5, 3), ("butterflies", -1, 2), ("rabbits", 6, 2),
            ("butterflies", -7, -2), ("daisies-1", -6.4, 2.2),
        ),
        stray_finds=("rabbits", "mole", "butterflies", "fairy-ring", "hummocks", "hummocks"),
    ),
    "River Town": Dressing(
        woods=("oaks", "poplars", "oaks", "cherries"),
        drifts=("daisies", "buttercups", "clover"),
        sights=(
            ("windmill", -6, -3), ("paddock", -7, -1), ("wheat", -6, 2), ("cabbages", 7, -1),
            ("tulips", 6, 2), ("hayfield", 6, -4), ("lavender", -3, -6), ("rowing-boat", 2, 0),
            ("swan", 2, -3), ("fox", -2, 4),
        ),
        strays=("hayfield", "lavender"),
        stray_share=0.03,
        finds=(
            ("reeds", 1.68, 2.2), ("reeds", 3.3, -2.75), ("reeds", -4.28, 3.1), ("reeds", 4.3, 3.3),
            ("reeds", -2.8, 4.3), ("picnic", 5, -2), ("rabbits", -4, 1), ("butterflies", -1, -3),
            ("hummocks", -3.8, -1), ("poppies-1", -0.6, 3), ("buttercups-0", 4.2, 1.1),
        ),
    ),
    "Palm Island": Dressing(
        drifts=("hibiscus", "clover"),
        sights=(
            ("galleon", -7, -2), ("lighthouse", 7, -3), ("serpent", 5, 3), ("octopus", -5, 3),
            ("stone-heads", -8, 1), ("turtle", -6, 0), ("false-shark", 7, 0), ("coral", 7, 2),
            ("buoy", 3, -4), ("coral", -4, -4), ("coral", -7, 3), ("turtle", 1, 4),
        ),
        strays=("coral", "buoy", "coral", "turtle"),
        stray_share=0.03,
        finds=(
            ("crab", -4.64, 0.7), ("parasol", -4.7, -0.3), ("sandcastle", 0.1, 2.64),
            ("starfish", 4.65, 0.1), ("starfish", -1.4, -3.64), ("crab", 3.66, 1.8),
            ("parasol", 0.4, -3.66), ("starfish", -3.64, 2.1), ("jetty", -1.3, 3.98),
            ("beach-palms", -4.1, -1.68), ("beach-palms", -3, -2.72), ("beach-palms", 1.2, -3.66),
            ("beach-palms", 4.4, -2.66), ("leaning-palm", -4.64, 1.4), ("leaning-palm", -2.66, 3.3),
            ("beach-palms", 2.1, -2.68), ("hibiscus-0", -3.4, -1), ("hibiscus-1", 1.6, 1.1),
        ),
    ),
    "Mountain Valley": Dressing(
        woods=("pines",),
        drifts=("daisies", "bluebells", "clover"),
        sights=(
            ("sleeping-giant", -3, -4), ("railway", -6, -4), ("yeti", -1, -2), ("goat", -2, -2),
            ("ice-rink", 2, 3), ("snowman", 0, 2), ("ski-tracks", 1, 2), ("massif", -1, -4),
            ("ridge", -2, 3), ("ridge", 6, 2), ("massif", -10, -1), ("serpent", 4, 0),
        ),
        strays=("ridge", "massif", "massif"),
        stray_share=0.5,
        finds=(
            ("reeds", 5.3, -0.7), ("rabbits", -5, 0), ("mole", 6, -3), ("hummocks", -6.2, -1.4),
            ("hummocks", 1, -1.8), ("daisies-1", -3.2, 0.2), ("bluebells-0", 1.8, 1),
            ("buttercups-1", -5.6, 2), ("buttercups-0", 2.4, -2.9),
        ),
    ),
    "Firefly Lake": Dressing(
        woods=("spruces", "elms", "spruces"),
        drifts=("moonflowers",),
        sights=(
            ("saucer", -6, -3), ("stone-circle", 5, -3), ("lanterns", 4, 1), ("owl", -5, 0),
            ("glowcaps", -4, 1), ("watchers", 5, 0), ("glowcaps", 4, -2), ("fox", -6, 1),
            ("paper-boats", 1, -3), ("glowcaps", 3, 2), ("watchers", -4, -4),
        ),
        strays=("glowcaps", "watchers"),
        stray_share=0.04,
        finds=(("reeds", -2.3, -1.8), ("reeds", 1.3, -1.75), ("fairy-ring", 3, -3)),
    ),
    "Autumn Break": Dressing(
        woods=("maples", "birches", "maples"),
        drifts=("leaves",),
        sights=(
            ("prize-pumpkin", -6, -2), ("wheat", 5, -1), ("hedgehog", 4, 1), ("fox", -4, 2),
            ("toadstools", -5, 1), ("toadstools", 4, -2), ("hayfield", -8, 1),
        ),
        strays=("toadstools",),
        stray_share=0.03,
        finds=(
            ("reeds", 3.3, 2.2), ("reeds", 1.7, 2.1), ("fairy-ring", -3, 1), ("leaves-0", -2, 2.9),
            ("leaves-1", 2.8, -0.4), ("leaves-1", -1, -3), ("leaves-0", -4.2, 0.1),
        ),
    ),
    "My Level": Dressing(),
}
# fmt: on
