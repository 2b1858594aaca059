"""Quiz buzzers on the shelf."""

from typing import Any

from msgspec import Struct

from game.settings import Settings
from game.table.box import Box
from game.table.plan import Plan
from game.table.play import Play


class QuizBox(Box):
    name = "buzzers"
    least_players = 2
    has_bots = False

    def pack(self, settings: Settings) -> Struct:
        raise NotImplementedError

    def open(self, plan: Plan) -> Play[Any, Any]:
        raise NotImplementedError
