"""A stored score in the players' language. One of a game that is gone keeps its English."""

from functools import cache

from game.config.language import _, at_the_table
from game.session.formats import box_types
from game.storage.boards import Board
from game.storage.scores import Score
from game.table.scoring import Scoring
from game.ui.text.names import presentable
from game.ui.theme import BUGS


@cache
def scorings() -> dict[str, Scoring]:
    """By game."""
    return {game: box.scoring for game, box in box_types().items() if box.scoring}


def board_title(score: Score) -> str:
    board = Board.with_id(score.board_id)
    if not board or board.game not in scorings():
        return score.board
    return scorings()[board.game].board_title(_(box_types()[board.game].play.title), board)


def has_names(score: Score) -> bool:
    """As against initials, or nothing."""
    return any(name not in ("", score.initials) for name in score.names)


def players_of(score: Score) -> list[tuple[str, int]]:
    """Each name and its bug. Those of a team who gave none share its initials, if it has any."""
    players = list(zip(score.names, map(int, score.bugs), strict=False))
    if score.initials and score.initials not in score.names:
        unnamed = [(score.initials, bug) for name, bug in players if not name]
        players = [*(player for player in players if player[0]), *unnamed[:1]]
    return [(presentable(name, at_the_table(BUGS[bug].name)), bug) for name, bug in players]


def signed_by(score: Score) -> str:
    """Empty for a score with neither names nor initials."""
    return (
        ", ".join(name for name, _bug in players_of(score)) if has_names(score) else score.initials
    )


def rank_of(score: Score) -> str:
    scoring = _scoring_of(score)
    name = scoring.ranks.get(score.rank_id) if scoring else None
    return _(name) if name else score.rank


def amount_of(score: Score) -> str:
    scoring = _scoring_of(score)
    return scoring.amount(score.points) if scoring else f"{score.points:,}"


def icon_of(score: Score) -> str:
    scoring = _scoring_of(score)
    return scoring.icon if scoring else "⭐"


def _scoring_of(score: Score) -> Scoring | None:
    """Two games may count in one unit, so the board's own comes first."""
    board = Board.with_id(score.board_id)
    own = scorings().get(board.game) if board else None
    return own or next((it for it in scorings().values() if it.unit == score.unit), None)
