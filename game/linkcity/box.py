"""Link City on the shelf."""

from pathlib import Path

from game.linkcity.decks import read_deck
from game.linkcity.maps import load_map, resolve_level


def chosen_files(level: str | None, places: Path | None, data_folder: Path) -> dict[str, str]:
    """The settings for a level and a deck that were asked for by name, once they prove usable."""
    chosen = {}
    if level is not None:
        file = resolve_level(level, data_folder).resolve()
        load_map(file)
        chosen["level"] = str(file)
    if places is not None:
        read_deck(places)
        chosen["places"] = str(places.resolve())
    return chosen
