"""What a match keeps of its level and deck, so that its journal outlives those files."""

import zlib
from pathlib import Path

from msgspec import Struct

from game.linkcity.level import Cell, Landmark, Level, Ranks
from game.linkcity.places import Stacks

FREE, BLOCKED, OUTSIDE = ".", "#", " "


class Pieces(Struct, frozen=True, kw_only=True):
    """`cells` is a letter for each cell, in lines from `corner`, compressed with zlib.

    `level_file` is only where the picture of the ground came from. The rules never need it.
    """

    version: int = 1
    title: str
    rounds: int
    ranks: Ranks
    corner: Cell
    cells: bytes
    landmarks: tuple[Landmark, ...]
    level_file: str
    stacks: Stacks

    @classmethod
    def of(cls, level: Level, file: Path, stacks: Stacks) -> "Pieces":
        letters = dict.fromkeys(level.buildable, FREE) | dict.fromkeys(level.blocked, BLOCKED)
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*letters, strict=True))
        lines = ("".join(letters.get((x, y), OUTSIDE) for x in xs) for y in ys)
        return cls(
            title=level.title,
            rounds=level.rounds,
            ranks=level.ranks,
            corner=(xs[0], ys[0]),
            cells=zlib.compress("\n".join(lines).encode()),
            landmarks=level.landmarks,
            level_file=str(file),
            stacks=stacks,
        )

    def level(self) -> Level:
        cells: dict[str, list[Cell]] = {FREE: [], BLOCKED: [], OUTSIDE: []}
        for y, line in enumerate(zlib.decompress(self.cells).decode().split("\n"), self.corner[1]):
            for x, letter in enumerate(line, self.corner[0]):
                cells[letter].append((x, y))
        free, blocked = frozenset(cells[FREE]), frozenset(cells[BLOCKED])
        return Level(self.title, self.rounds, self.ranks, free, blocked, self.landmarks)
