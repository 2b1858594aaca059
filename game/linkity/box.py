"""Linkity on the shelf."""

from game.linkity.letters import Letters, standard_letters
from game.linkity.play import Linkity
from game.linkity.rules.state import LEAST_PLAYERS
from game.settings import Settings
from game.table.box import Box
from game.table.plan import Plan


class LinkityBox(Box):
    name = Linkity.name
    least_players = LEAST_PLAYERS
    pieces = Letters
    play = Linkity

    def __init__(self) -> None:
        self._letters = Letters(standard_letters())

    def pack(self, settings: Settings) -> Letters:
        return self._letters

    def open(self, plan: Plan) -> Linkity:
        return Linkity(plan)
