"""The places of which a city is built."""

from msgspec import Struct


class Place(Struct, frozen=True, array_like=True):
    """`icon` is as its author typed it, and may have no picture."""

    name: str
    icon: str | None
    tags: tuple[str, ...]


class Deck(Struct, frozen=True):
    title: str
    places: tuple[Place, ...]
    warnings: tuple[str, ...]


CITY_HALL = Place("City Hall", "🏛️", ("civic", "work", "fancy"))


class Stacks(Struct, frozen=True):
    """The tiles of one game. `spares` go under the shuffled `places`, for the white cone."""

    places: tuple[Place, ...]
    spares: tuple[Place, ...]
    bonuses: tuple[Place, ...]
    hall: Place = CITY_HALL
