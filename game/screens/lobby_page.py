"""The lobby on a phone."""

from dataclasses import replace
from functools import partial

from game.config.language import N_, _, at_the_table
from game.config.message import translated
from game.controls.controller import Press
from game.controls.seats import Seat
from game.core.errors import Refused
from game.screens.lobby_view import LobbySeat
from game.table.menu_page import item_blocks
from game.table.names import LONGEST_TYPED, checked_name
from game.table.page import (
    Block,
    Buttons,
    Control,
    Field,
    Option,
    Page,
    Radios,
    Words,
    whole_bug,
)
from game.table.room import Room
from game.ui import theme
from game.ui.menu import Item

# On the TV these have room only for their values.
HEADINGS = {"bots": N_("Bots"), "skill": N_("Skill")}


def lobby_page(
    room: Room, seat: Seat, place: LobbySeat, headline: str, own: list[Item], shared: list[Item]
) -> Page:
    """The table's choices come first, then the seat's own. Ready and Start are always in reach."""
    start = [item for item in shared if item.id == "start"]
    table = [_in_full(item) for item in shared if item.id != "start"]
    game, *settings = item_blocks(table, room.speaker, first_is_primary=False)
    for place_in_list, item in enumerate(it for it in table[1:] if it.is_for_phones):
        if item.id == "pace":
            settings.insert(place_in_list + 1, Words(item.about, "quiet"))
    blocks = (
        *_change_of_mind(room, place),
        game,
        Words(shared[0].about, "quiet"),
        *settings,
        *_name(room, seat, place),
        _bugs(room, seat),
        *item_blocks(own, room.speaker, first_is_primary=False),
    )
    starts = (Control(item.id, item.label, partial(_do, room, item)) for item in start)
    return Page(headline, blocks, (Buttons((_ready(room, seat, place), *starts), "row"),))


def _in_full(item: Item) -> Item:
    """A phone has room for words that the TV leaves out."""
    if item.id == "remove":
        return replace(item, label=_("Remove a player"))
    if item.id in HEADINGS and not item.value:
        return replace(item, label=_(HEADINGS[item.id]), value=item.label)
    return item


def _do(room: Room, item: Item, tap: Press) -> None:
    room.speaker.play("confirm")
    item.confirm()


def _ready(room: Room, seat: Seat, place: LobbySeat) -> Control:
    def get_ready(tap: Press) -> None:
        room.speaker.play(f"buzz{seat.bug}")
        place.is_ready, place.pressed_at = True, room.time.now

    if place.is_ready:
        return Control("ready", _("Ready!"), look="good", is_chosen=True)
    return Control("ready", _("Ready"), get_ready, look="call", is_primary=True)


def _change_of_mind(room: Room, place: LobbySeat) -> list[Block]:
    """It is a button of its own, so that a second tap on Ready does not undo the first."""

    def wait(tap: Press) -> None:
        room.speaker.play("back")
        place.is_ready = False

    return [Buttons((Control("wait", _("Wait for me"), wait),))] if place.is_ready else []


def _name(room: Room, seat: Seat, place: LobbySeat) -> list[Block]:
    def rename(tap: Press) -> None:
        try:
            name = checked_name(tap.text, [other for other in room.seats if other is not seat])
        except Refused as refusal:
            place.complaint = refusal.reason
            return
        room.seats.rename(seat, name)
        place.complaint, place.pressed_at = "", room.time.now

    return [
        Field("new-name", _("Your name"), seat.name, LONGEST_TYPED),
        *([Words(translated(place.complaint), "alert")] if place.complaint else []),
        Buttons((Control("rename", _("Change my name"), rename, sends="new-name"),)),
    ]


def _bugs(room: Room, seat: Seat) -> Radios:
    """At a full table no bug is free, so two seats swap."""
    free = room.seats.free_bugs
    offered = {str(bug): bug for bug in ([seat.bug, *free] if free else range(len(theme.BUGS)))}

    def pick(tap: Press) -> None:
        bug = offered.get(tap.text, seat.bug)
        for other in room.seats:
            if other.bug == bug:
                other.bug = seat.bug
        seat.bug = bug
        room.speaker.play("move")

    options = tuple(
        Option(str(number), at_the_table(bug.name), whole_bug(number), str(number) in offered)
        for number, bug in enumerate(theme.BUGS)
    )
    return Radios("bug", _("Your bug"), options, str(seat.bug), pick)
