"""After a match in a kiosk: initials for its high scores, and then the boards that they are on."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controls.seats import MOST_SEATS
from game.screens.match import Match
from game.screens.records.boards import draw_boards
from game.screens.records.initials import Initials
from game.screens.records.scorer import Placing, Scorer
from game.screens.records.slate import Slate
from game.table.scores_scene import ScoresScene
from game.ui import theme
from game.ui.banners import draw_confetti
from game.ui.brush import Brush
from game.ui.menu import Item

BOARDS = Rect(theme.SAFE.x, 160, theme.SAFE.w, 710)


def ask_for_initials(match: Match, scorer: Scorer, ways_on: Callable[[], list[Item]]) -> None:
    def slate(placing: Placing) -> Slate:
        caption = f"{placing.score.points:,} {placing.score.unit}s"
        return Slate(placing.seats, caption, partial(scorer.sign, placing))

    room = match.room
    # Eight in a party may have nine scores. The city's, which is everyone's, is the last.
    slates = [slate(placing) for placing in scorer.high_scores[-MOST_SEATS:]]
    headline = "High score!" if len(slates) == 1 else "High scores!"
    room.stack.show(
        Initials(room, headline, slates, lambda: room.stack.show(OnBoard(match, scorer, ways_on)))
    )


class OnBoard(ScoresScene):
    name = "board"

    def __init__(self, match: Match, scorer: Scorer, ways_on: Callable[[], list[Item]]) -> None:
        super().__init__(match.room, match, is_last=True)
        self._boards = scorer.boards
        self._new = {placing.score.token for placing in scorer.high_scores}
        self._ways_on = ways_on
        self.room.speaker.play("fanfare")

    def items(self) -> list[Item]:
        return self._ways_on()

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_confetti(brush, self.shown_at)
        brush.text("Today’s best", (theme.MIDDLE, 100), theme.HEADLINE, theme.CALL)
        draw_boards(brush, self._boards, BOARDS, self.shown_at, self._new)
        self.draw_ways_on(brush)
