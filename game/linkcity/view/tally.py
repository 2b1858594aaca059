"""The top right corner: the round, and the running count of trees."""

from game.linkcity.rules.state import Game
from game.linkcity.view import art
from game.linkcity.view.growth import Growth
from game.linkcity.view.layout import HEADLINE_AT, SIDE
from game.ui import theme
from game.ui.brush import LEFT, RIGHT, Brush
from game.ui.motion import hop


def draw_tally(brush: Brush, game: Game, growth: Growth) -> None:
    trees, since = growth.count(brush.now)
    is_fresh, lift = brush.now < since + theme.SLOW_S, 14 * hop(brush.progress(since, 0.25))
    brush.still(_draw, f"Round {game.round} of {game.rounds}", trees, is_fresh, lift)


def _draw(brush: Brush, round: str, trees: int, is_fresh: bool, lift: float) -> None:
    y = HEADLINE_AT[1]
    brush.text(round, (SIDE.x + 4, y), 36, theme.QUIET, LEFT)
    number = brush.text(
        str(trees), (SIDE.right, y), 66, theme.GOOD if is_fresh else theme.PAPER, RIGHT
    )
    brush.put(art.tree(1, 72), (number.left - 46, y - 2 - lift))
