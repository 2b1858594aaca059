"""The last screen: the count of the trees, and then the rank, the party and the postcard."""

from collections.abc import Mapping

from pygame import Rect

from game.config.language import _, ngettext
from game.controls.seats import Seats
from game.engine.pictures import Picture
from game.linkcity.rules.city import Tree
from game.linkcity.rules.ranks import NAMES, tier_for
from game.linkcity.tv import art, leaders
from game.linkcity.tv.board import Board
from game.linkcity.tv.council import Council
from game.linkcity.tv.festivity import MARQUEE, draw_bunting, draw_gala, draw_marquee, draw_rosette
from game.linkcity.tv.hall import drawing
from game.linkcity.tv.ladder import ICONS, draw_ladder
from game.linkcity.tv.land import Land
from game.linkcity.tv.layout import BENCH_Y, CLEAR, KEY, SIDE, TALLY
from game.linkcity.tv.signs import HeadlineSign, draw_paper, draw_pin
from game.linkcity.tv.tally import draw_score
from game.linkcity.views import FinaleView
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.layers import Resized
from game.ui.art.night import night
from game.ui.brush import Brush
from game.ui.cast import Mood
from game.ui.motion import LONG_AGO, hop, overshoot

# The council dance on a higher bench, whose front holds the menu as well.
STAGE_Y = 850
POSTCARD = Rect(CLEAR.centerx - 416, MARQUEE.bottom + 26, 832, 468)
LADDER = SIDE.move_to(y=TALLY.y + 20, h=500)
LEADERS = Rect(KEY.x, MARQUEE.bottom + 20, CLEAR.right - KEY.x, leaders.HEIGHT_PX)
COUNT_LADDER = SIDE.move_to(h=540)
COUNT_SUBTITLE_AT = (COUNT_LADDER.centerx, COUNT_LADDER.bottom + 34)
RANK_SUBTITLE_AT = (LADDER.centerx, LADDER.bottom + 44)
ABOVE_THE_COUNCIL = Rect(KEY.x, TALLY.bottom + 14, CLEAR.right - KEY.x, 612)
SPARKLE_S = 0.5


class FinaleScreen:
    def __init__(
        self, board: Board, land: Land, seats: Seats, counted_at: Mapping[Tree, float]
    ) -> None:
        self._board = board
        self._land = land
        self._counted_at = counted_at
        self._headline = HeadlineSign()
        self._council = Council(seats)

    def draw_count(self, brush: Brush, view: FinaleView) -> None:
        board, city, trees = self._board, self._land.city(view), view.counted
        tree = city.trees[max(0, trees - 1)] if city.trees else None
        board.camera.clear = ABOVE_THE_COUNCIL
        subject = tree or [(0, 0)]
        with board.showing(brush, city, subject, grown_at=self._counted_at, is_overview=True):
            self._draw_sparkles(brush)
            if tree and trees:
                x, y = art.spot_of(tree)
                # Above a tree in a column there is a name.
                y += -0.3 if tree.is_in_a_row else 0.3
                board.put(brush, art.caption(str(trees)), (x, y))
        is_in_rows = not trees or city.trees[trees - 1].is_in_a_row
        words = _("Count along the rows…") if is_in_rows else _("…and down the columns")
        self._headline.draw(brush, words)
        draw_score(brush, view, trees, self._counted_at[tree] if tree and trees else LONG_AGO)
        draw_ladder(brush, COUNT_LADDER, view.ranks, trees)
        mood = Mood.CHEER if tier_for(trees, view.ranks) else Mood.PLEAD
        self._council.draw_in_line(brush, view, mood, BENCH_Y)
        brush.prepare([night()])

    def draw_postcard(self, brush: Brush, view: FinaleView, card: Picture, since: float) -> None:
        """The board is too large to be seen whole, so the postcard takes its place."""
        brush.backdrop()
        draw_gala(brush, since)
        _draw_card(brush, card, since, LEADERS.bottom + 24 if view.leaders else POSTCARD.top)
        draw_bunting(brush, since)
        rank = _(NAMES[view.tier])
        words = ngettext("{rank}! {n} tree", "{rank}! {n} trees", view.trees, rank=rank)
        draw_marquee(brush, words, since)
        draw_rosette(brush, shapes.emoji(ICONS[view.tier], 128), since)
        leaders.draw_leaders(brush, view.leaders, LEADERS)
        draw_ladder(brush, LADDER, view.ranks, view.counted)
        self._council.draw_in_line(brush, view, Mood.DANCE, STAGE_Y, since)

    def _draw_sparkles(self, brush: Brush) -> None:
        """A star twinkles on each tree as it is counted."""
        for tree, since in self._counted_at.items():
            if 0 < (share := brush.progress(since, SPARKLE_S)) < 1:
                self._board.put(brush, drawing("star", 0.5), art.spot_of(tree), scale=hop(share))


def _draw_card(brush: Brush, card: Picture, since: float, top: int) -> None:
    """It drops in, as large as there is room for below `top`."""
    box = POSTCARD.fit(POSTCARD.move_to(y=top, h=POSTCARD.bottom - top))
    arrived = overshoot(brush.progress(since, theme.SLOW_S))
    mount = box.inflate(16, 16).move(0, round(-box.bottom * (1 - arrived)))
    draw_paper(brush, mount)
    brush.put(card if box == POSTCARD else Resized(box.size, card), mount.center)
    draw_pin(brush, mount)
