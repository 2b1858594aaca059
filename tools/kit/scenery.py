"""Trees, rocks and what floats. Each thing is drawn with its foot at (0, 0), lit from the left."""

from collections.abc import Callable, Sequence

from tools.kit.shapes import SHADOW, at, box, dot, line, oval, shape

Shades = tuple[str, str, str]
Stand = Sequence[tuple[float, float, float]]

LEAVES = (("#2c7f4a", "#3fa054", "#66bf62"), ("#388a42", "#58ae4a", "#86cc5e"))
FALL = (
    ("#b5482f", "#dc663a", "#f28f4e"),
    ("#c9822a", "#eeab35", "#ffd05c"),
    ("#96353a", "#c24a45", "#e0705a"),
)
NEEDLES = (("#1d6353", "#2c8463", "#2c8463"), ("#23705a", "#399770", "#399770"))
BARK = "#7a5136"

# At the edge of a wood the trees keep to their cell. Deep in it they overlap the next.
EDGE_STANDS: Sequence[Stand] = (
    ((34, 54, 0.86), (71, 66, 0.8), (42, 90, 0.86)),
    ((66, 55, 0.9), (29, 72, 0.82), (63, 90, 0.76)),
    ((36, 64, 1.02), (66, 88, 0.92)),
)
DEEP_STANDS: Sequence[Stand] = (
    ((22, 40, 1.05), (76, 52, 1.1), (38, 90, 1.15), (90, 98, 0.85)),
    ((62, 38, 1.0), (14, 60, 1.0), (62, 94, 1.25)),
    ((40, 48, 1.2), (88, 72, 1.0), (18, 96, 0.95), (60, 100, 0.8)),
)


def blocking_tiles() -> dict[str, str]:
    trees: dict[str, Callable[[int], str]] = {
        "oaks": lambda n: _oak(LEAVES[n % 2], apples=n % 5 == 0),
        "maples": lambda n: _oak(FALL[n % 3], apples=False),
        "pines": lambda n: _pine(NEEDLES[n % 2], snowy=False),
        "firs": lambda n: _pine(NEEDLES[n % 2], snowy=True),
    }
    tiles = {}
    for name, tree in trees.items():
        for depth, stands in (("edge", EDGE_STANDS), ("deep", DEEP_STANDS)):
            for variant, stand in enumerate(stands):
                tiles[f"{name}-{depth}-{variant}"] = "".join(
                    at(x, y, tree(n), size=size) for n, (x, y, size) in enumerate(stand, variant)
                )
    peak, fir, rock = _peak(), _pine(NEEDLES[0], snowy=True), _rock()
    return tiles | {
        "peaks-edge-0": at(50, 82, peak, size=0.86) + at(76, 90, fir, size=0.45),
        "peaks-edge-1": at(62, 66, peak, size=0.66) + at(40, 86, peak, size=0.66),
        "peaks-edge-2": at(46, 76, peak, size=0.8) + at(28, 90, rock, size=0.5),
        "peaks-deep-0": at(50, 92, peak, size=1.3),
        "peaks-deep-1": at(30, 60, peak, size=0.9) + at(64, 98, peak, size=1.02),
        "peaks-deep-2": at(62, 74, peak, size=1.08) + at(16, 98, fir, size=0.7),
        "rocks-0": at(44, 62, rock, size=1.25)
        + at(70, 82, rock, size=0.7)
        + at(28, 84, rock, size=0.45),
        "rocks-1": at(62, 52, rock, size=0.9) + at(42, 80, rock, size=1.1),
        "palms": at(34, 72, _palm(), size=0.9) + at(62, 90, _palm()) + at(30, 88, rock, size=0.4),
        "volcano": at(50, 84, _volcano()),
        "pumpkins": _pumpkin_patch(),
        "camp": at(40, 62, _tent()) + at(70, 80, _fire()),
        "ripples-0": _ripple(44, 42) + _ripple(56, 64),
        "ripples-1": _ripple(52, 54),
        "ducks": at(44, 50, _duck("#ffffff")) + at(58, 68, _duck("#ffe14d"), size=0.62),
        "lilies": at(40, 46, _lily(True)) + at(60, 66, _lily(False), size=0.8, degrees=140),
        "boat": at(50, 72, _boat()),
        "whale": at(48, 66, _whale()),
        "reef": oval(50, 64, 36, 13, "#8fe6e6", 0.7)
        + at(44, 64, rock, size=0.9)
        + at(68, 72, rock, size=0.45),
        "islet": _islet(),
        "moon": _moon(),
    }


def passing_tiles() -> dict[str, str]:
    """These block nothing."""
    glows = (((22, 30), (70, 18), (58, 66)), ((36, 52), (82, 74)))
    return {
        f"fireflies-{variant}": "".join(
            at(x, y, _glow("#f6ff9a", 9), dot(0, 0, 1.7, "#fdffd6")) for x, y in spots
        )
        for variant, spots in enumerate(glows)
    }


def marker_tiles() -> dict[str, str]:
    """Small enough to vanish under the tile that the game puts there."""
    columns = [box(x, 45, 6, 19, "#1b1633", 1) for x in (31, 41.7, 52.3, 63)]
    hall = [shape("M28 41L50 27L72 41", "#1b1633", 2), *columns, box(27, 66, 46, 6, "#1b1633", 2)]
    flag = [line("M38 28V72", "#1b1633", 4), shape("M42 29L70 40L42 51", "#ff6b6b", 2)]
    return {
        name: box(14, 17, 72, 70, SHADOW, 10, 0.25) + box(14, 14, 72, 70, paper, 10) + "".join(sign)
        for name, paper, sign in (("city_hall", "#ffd23f", hall), ("landmark", "#fff6e0", flag))
    }


def _oak(shades: Shades, apples: bool) -> str:
    dark, mid, light = shades
    crown = ((-13, -26, 13), (13, -26, 13), (0, -23, 13), (-8, -39, 13), (8, -38, 13))
    parts = [oval(4, 0, 21, 6, SHADOW, 0.25), shape("M-4.5 0L-3 -18H3L4.5 0", BARK, 1.5)]
    parts += [dot(x, y, radius, dark) for x, y, radius in crown]
    parts += [dot(x * 0.9 - 1.5, y * 0.9 - 6, radius * 0.86, mid) for x, y, radius in crown]
    parts += [dot(-9, -41, 7, light), dot(-16, -31, 4.2, light), dot(1, -45, 3.2, light)]
    if apples:
        parts += [dot(x, y, 2.3, "#ff6b6b") for x, y in ((8, -37), (-4, -27), (14, -25))]
    return "".join(parts)


def _pine(shades: Shades, snowy: bool) -> str:
    dark, mid, _ = shades
    parts = [oval(4, 0, 18, 5, SHADOW, 0.25), box(-3, -10, 6, 11, BARK, 1.5)]
    for half, foot, tip in ((19, -10, -35), (15, -23, -46), (10.5, -36, -56)):
        parts.append(shape(f"M{-half} {foot}Q0 {foot + 5} {half} {foot}L0 {tip}", dark, 3))
        parts.append(shape(f"M{-half} {foot - 1}Q-8 {foot + 1} 1 {foot}L0 {tip}", mid, 2.6))
        if snowy:
            wide, low = half * 0.7, tip + (foot - tip) * 0.7
            hem = f"Q{-wide / 2} {low + 4} 0 {low}Q{wide / 2} {low + 4} {wide} {low}"
            parts.append(shape(f"M{-wide} {low}{hem}L0 {tip}", "#f4faff", 2.6))
    return "".join(parts)


def _peak() -> str:
    return (
        oval(4, 1, 48, 8, SHADOW, 0.16)
        + shape("M-45 0L-27 -36L-20 -40L-2 -80L20 -44L27 -40L45 0Q0 8 -45 0", "#8e9bb8", 4)
        + shape("M-2 -80L20 -44L27 -40L45 0Q26 4 8 4L14 -18L2 -34L6 -52", "#66739a", 3)
        + shape("M-17 -47L-2 -81L18 -48L11 -43L4 -51L-3 -41L-9 -51", "#ffffff", 4)
        + shape("M-1 -81L18 -48L11 -43L4 -51L4 -60", "#cfdff5", 3)
        + line("M-24 -20L-18 -28M-12 -8L-6 -18", "#a9b5cd", 2.4)
    )


def _volcano() -> str:
    return (
        oval(3, 1, 46, 8, SHADOW, 0.22)
        + shape("M-42 0Q-20 -24 -13 -56H13Q20 -24 42 0Q0 9 -42 0", "#96705f", 3)
        + shape("M5 -56H13Q20 -24 42 0Q26 4 12 4Q14 -26 5 -56", "#75554e", 2)
        + shape(
            "M-13 -56H13L15 -44Q10 -38 7 -46Q4 -24 -2 -36Q-3 -48 -7 -45Q-13 -36 -15 -46",
            "#ff7a3c",
            2,
        )
        + oval(0, -56, 13, 4, "#ffd23f")
        + "".join(dot(x, y, r, "#f4f0f5") for x, y, r in ((2, -66, 5), (9, -73, 7), (19, -76, 5)))
    )


def _rock() -> str:
    return (
        oval(3, 0, 26, 6, SHADOW, 0.22)
        + shape("M-21 -2L-17 -20L-4 -30L13 -25L22 -3Q0 3 -21 -2", "#7f89a3", 4)
        + shape("M-20 -4L-16 -20L-4 -29L9 -25L3 -12L-6 -3", "#a3adc2", 3)
        + shape("M-14 -20L-4 -27L6 -24L-4 -18", "#c6cedd", 2)
    )


def _palm() -> str:
    fronds = [
        at(6, -46, shape("M0 0Q13 -12 28 2Q13 -1 0 0", fill, 2.5), degrees=degrees)
        for fill, turns in (("#23834d", (25, 130, -80)), ("#3cae58", (-10, 170, -50, 215)))
        for degrees in turns
    ]
    trunk = line("M0 0Q-2 -26 6 -46", "#a87445", 6)
    nuts = dot(3, -42, 3.2, "#6b4428") + dot(9, -42, 3.2, "#6b4428")
    return oval(6, 0, 17, 4.5, SHADOW, 0.22) + trunk + "".join(fronds) + nuts


def _islet() -> str:
    rings = ((46, 25, "#5fcbe6"), (39, 20, "#8fe6e6"), (33, 16, "#ffffff"), (30, 14, "#fbe7ab"))
    return "".join(oval(50, 68, *ring) for ring in rings) + at(46, 70, _palm())


def _pumpkin_patch() -> str:
    pumpkin = (
        oval(1, 8, 13, 3.5, SHADOW, 0.25)
        + oval(0, 0, 13, 10, "#dd6a24")
        + oval(0, 0, 8.5, 10, "#f78c30")
        + oval(0, 0, 3.5, 10, "#ffa94a")
        + line("M0 -9Q0 -14 4 -14", "#4c7a35", 3)
    )
    soil = box(7, 10, 86, 84, "#6e4a30", 10) + box(7, 7, 86, 83, "#8f633f", 10)
    furrows = line("M16 26H84M16 42H84M16 58H84M16 74H84", "#7a5235", 4)
    spots = ((30, 32, 1), (68, 38, 1.15), (36, 68, 1.2), (72, 72, 0.8))
    return soil + furrows + "".join(at(x, y, pumpkin, size=size) for x, y, size in spots)


def _tent() -> str:
    canvas = shape("M-26 0L0 -40L26 0", "#f2795c", 3) + shape("M0 -40L26 0H6", "#cf5a4c", 2)
    return oval(2, 1, 31, 6, SHADOW, 0.3) + canvas + shape("M-10 1L-1 -22L8 1", "#ffe08a", 1)


def _fire() -> str:
    flame = "M0 0Q-13 -3 -6 -14Q-3 -11 0 -23Q15 -5 0 0"
    logs = line("M-9 3L9 -1M-9 -1L9 3", BARK, 4)
    heart = at(0, 0, shape(flame, "#ffe14d"), size=0.55)
    return at(0, -6, _glow("#ffb347", 32)) + logs + shape(flame, "#ff8a3c") + heart


def _glow(fill: str, radius: float) -> str:
    return "".join(dot(0, 0, radius * ring / 8, fill, 0.06) for ring in range(2, 9))


def _ripple(x: float, y: float) -> str:
    return line(f"M{x - 10} {y}q5 4 10 0q5 4 10 0", "#ffffff", 1.9, 0.5)


def _duck(feathers: str) -> str:
    return (
        oval(0, 5, 14, 4, "#ffffff", 0.35)
        + shape("M-11 -5Q-4 -1 4 -3Q12 -1 8 5H-5Q-11 3 -11 -5", feathers, 1.5)
        + shape("M9 -9L15 -7L9 -5", "#ff8a3c", 1)
        + dot(6, -7, 4.8, feathers)
        + dot(7.4, -8, 0.9, "#1b1633")
    )


def _lily(blooms: bool) -> str:
    pad = shape("M0 0L11 -4A12 12 0 1 0 11 4", "#4cb563", 1)
    petals = (at(-3, -2, oval(0, 0, 6, 2.3, "#ffc2de"), degrees=turn) for turn in (0, 60, 120))
    return pad + ("".join(petals) + dot(-3, -2, 1.8, "#ffd23f") if blooms else "")


def _boat() -> str:
    return (
        oval(0, 4, 31, 5, "#ffffff", 0.4)
        + line("M0 -8V-54", BARK, 2.4)
        + shape("M3 -52Q22 -34 23 -14H3", "#fff6e0", 1.5)
        + shape("M-3 -44L-19 -14H-3", "#ffd23f", 1.5)
        + shape("M-25 -8H26Q21 4 13 4H-15Q-22 2 -25 -8", "#e8554f", 2)
        + line("M-22 -5H23", "#fff6e0", 1.6)
    )


def _whale() -> str:
    return (
        oval(2, 1, 40, 6, "#ffffff", 0.4)
        + shape(
            "M-30 0Q-30 -27 -6 -26Q12 -24 18 -7Q26 -6 27 -17L21 -25L30 -22L38 -26L33 -16Q33 0 22 0",
            "#35599e",
            2,
        )
        + dot(-18, -10, 2, "#ffffff")
        + line("M-10 -30V-38Q-12 -45 -19 -41M-10 -38Q-8 -45 -1 -41", "#e3f8ff", 2.6)
    )


def _moon() -> str:
    glints = line("M34 72H66M41 79H59M46 85H54", "#fff6c9", 2.4, 0.6)
    craters = dot(44, 42, 4, "#ebe0a8") + dot(56, 53, 2.8, "#ebe0a8")
    return at(50, 48, _glow("#fff6c9", 40)) + dot(50, 48, 17, "#fff6c9") + craters + glints
