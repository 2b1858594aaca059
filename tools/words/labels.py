"""The model-labelled lists beside this file. Another language's are in the folder of its `code`."""

from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent


def listed(name: str, code: str = "") -> list[str]:
    return [word for line in _lines(_list(name, code)) for word in line.split()]


def pairs(name: str, code: str = "") -> list[tuple[str, str]]:
    """From a list of entries such as `bee/honey`."""
    return split(listed(name, code))


def split(entries: list[str]) -> list[tuple[str, str]]:
    return [(one, other) for one, other in (entry.split("/") for entry in entries)]


def answers(code: str = "") -> dict[str, list[str]]:
    """For each cue, what an ordinary person might say next, likeliest first."""
    return _headed(*sorted((HERE / code / "links").glob("*.txt")))


def todays(*topics: str) -> dict[str, list[str]]:
    """The same for names, brands and slang, of these topics or of all. Cues may share a line."""
    paths = [HERE / "today" / f"{topic}.txt" for topic in topics]
    lines = _headed(*paths or sorted((HERE / "today").glob("*.txt")))
    return {cue: words for cues, words in lines.items() for cue in cues.split()}


def headed(name: str, code: str = "") -> dict[str, list[str]]:
    """From a list of lines such as `bee: honey sting`."""
    return _headed(_list(name, code))


def _list(name: str, code: str) -> Path:
    return HERE / code / "lists" / f"{name}.txt"


def _headed(*paths: Path) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in paths:
        for line in _lines(path):
            head, _, words = line.partition(":")
            if head in found:
                raise ValueError(f"{path}: {head} has a line already")
            found[head] = words.split()
    return found


def _lines(path: Path) -> Iterator[str]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line
