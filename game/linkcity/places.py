"""The places of which a city is built."""

from msgspec import Struct


class Place(Struct, frozen=True):
    """`icon` is as its author typed it, and may have no picture."""

    name: str
    icon: str | None
    tags: tuple[str, ...]


class Deck(Struct, frozen=True):
    title: str
    places: tuple[Place, ...]
    warnings: tuple[str, ...]


CITY_HALL = Place("City Hall", "🏛️", ("civic", "work", "fancy"))
