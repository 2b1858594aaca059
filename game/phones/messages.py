"""What travels between a phone and the game, as JSON. A phone's times are milliseconds."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.table.page import Control, Page

MOST_BYTES = 2048
PhoneTime = Annotated[float, Meta(ge=0, le=1e13)]


class Message(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


# From a phone


class Pong(Message, frozen=True):
    """`grain` is the least step of the phone's clock."""

    number: int
    at: PhoneTime
    grain: Annotated[float, Meta(ge=0, le=200)] = 1.0


class Tap(Message, frozen=True):
    control: str
    at: PhoneTime
    text: str = ""


class Woke(Message, frozen=True):
    pass


# To a phone


class Ping(Message, frozen=True):
    number: int


class Event(Struct, frozen=True):
    """Its title, and its logo's address. In play it is slim, to leave the room to thumbs."""

    title: str
    logo: str
    is_slim: bool


class Screen(Message, frozen=True, kw_only=True):
    """All that a phone shows. Each replaces the last, so a reload lacks nothing."""

    name: str
    colour: str
    picture: str
    # The whole bug, for where there is room.
    figure: str = ""
    page: Page
    # In the heading's corner.
    menu: Control | None = None
    warning: str = ""
    event: Event | None = None
    # For a screen reader's accent, and the browser's hyphens.
    language: str = "en"
    # For the page to show by itself, when it cannot be told.
    when_lost: str
    when_replaced: str


class Replaced(Message, frozen=True):
    """The same phone has opened the page again, and this copy is to stop."""


FromPhone = Pong | Tap | Woke
decode = msgspec.json.Decoder(FromPhone).decode
# What a control does stays with the game.
encode = msgspec.json.Encoder(enc_hook=lambda does: None).encode
