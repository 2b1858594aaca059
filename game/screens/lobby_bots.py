"""Adding computer players in the lobby, and sending them away."""

from game.controls.bot_pad import BotPad
from game.controls.seats import MOST_SEATS, Seats
from game.table.room import Room
from game.ui.menu import Item


def seat_bots(seats: Seats, count: int, skill: int = 1) -> None:
    """Adds or removes bots until there are this many, or no seat is free."""
    for seat in reversed(seats.bots[count:]):
        seats.leave(seat)
    while len(seats.bots) < count and (newest := seats.join(BotPad())):
        newest.skill = skill


def bots_item(room: Room) -> Item:
    seats = room.seats

    def adjust(step: int) -> None:
        choices = MOST_SEATS - len(seats.people) + 1
        seat_bots(seats, (len(seats.bots) + step) % choices, room.preferences.settings.bot_skill)

    return Item("Bots", value=str(len(seats.bots) or "None"), adjust=adjust)
