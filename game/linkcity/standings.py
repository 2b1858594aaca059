"""What a city is worth on a board of high scores."""

from typing import ClassVar

from game.config.language import N_, ngettext
from game.controls.seats import Seat
from game.linkcity.play import LinkCity
from game.linkcity.rules.ranks import NAMES, tier_for
from game.linkcity.titles import called
from game.storage.boards import Board
from game.table.scoring import Scoring, Standing

RANK_IDS = ("funky-city", "groovy-city", "wow-city", "link-city", "you-cheated")


class CityScoring(Scoring):
    unit = "tree"
    icon = "🌳"
    best_heading = N_("Most trees")
    ranks: ClassVar = dict(zip(RANK_IDS, NAMES, strict=True))

    def amount(self, points: int) -> str:
        return ngettext("{n:,} tree", "{n:,} trees", points)

    def board(self, play: LinkCity) -> Board:
        """A city that runs out of room has had its whole game. An ended one has `rounds` cut."""
        return Board(play.name, play.pieces.title, play.game.rounds)

    def board_title(self, game: str, board: Board) -> str:
        return super().board_title(game, board._replace(level=called(board.level)))

    def standings(self, play: LinkCity, people: list[Seat]) -> list[Standing]:
        game = play.game
        has_built = game.round > 1 or game.city != game.old_city
        rank_id = RANK_IDS[tier_for(game.trees, game.ranks)]
        return [self.standing(people, game.trees if has_built else 0, rank_id)]
