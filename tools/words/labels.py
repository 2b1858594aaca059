"""The model-labelled lists beside this file."""

from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent


def listed(name: str) -> list[str]:
    return [word for line in _lines(HERE / "lists" / f"{name}.txt") for word in line.split()]


def pairs(name: str) -> list[tuple[str, str]]:
    """From a list of entries such as `bee/honey`."""
    return [(one, other) for one, other in (entry.split("/") for entry in listed(name))]


def answers() -> dict[str, list[str]]:
    """For each cue, what an ordinary person might say next, likeliest first."""
    found: dict[str, list[str]] = {}
    for path in sorted((HERE / "links").glob("*.txt")):
        for line in _lines(path):
            cue, _, words = line.partition(":")
            if cue in found:
                raise ValueError(f"{path}: {cue} has a line already")
            found[cue] = words.split()
    return found


def _lines(path: Path) -> Iterator[str]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line
