"""Between two rounds: how it went, who is next, and time to come and go."""

from pygame import Rect

from game.config.language import _
from game.controls.seats import Seats
from game.linkcity.moods import mood_after
from game.linkcity.tv import art, leaders, tiles, wording
from game.linkcity.tv.board import Board
from game.linkcity.tv.cards import TILE_PX
from game.linkcity.tv.council import Council
from game.linkcity.tv.festivity import draw_bunting
from game.linkcity.tv.ladder import draw_climb
from game.linkcity.tv.land import Land
from game.linkcity.tv.layout import CLEAR, GAP_PX, KEY, SIDE, clear_of
from game.linkcity.tv.signs import draw_headline, draw_paper, draw_pin, draw_sign
from game.linkcity.tv.tally import draw_tally
from game.linkcity.views import BetweenRoundsView
from game.ui.brush import Brush
from game.ui.bubble import draw_bubble
from game.ui.cast import Mood
from game.ui.layout import columns
from game.ui.motion import LONG_AGO

RESULTS = SIDE.move_to(h=186)
CLIMB = SIDE.move_to(y=RESULTS.bottom + GAP_PX + 2, h=194)
JOIN = SIDE.move_to(y=CLIMB.bottom + GAP_PX + 2, h=70)
MENU = SIDE.inflate(-12, 0).move_to(y=JOIN.bottom + GAP_PX + 6, h=76)
# The room for a bubble over whoever now has the hat.
NEXT = Rect(0, 630, 340, 100).move_to(centerx=KEY.centerx)
LEADERS = Rect(KEY.x, SIDE.y, CLEAR.right - KEY.x, leaders.HEIGHT_PX)


def draw_between_rounds(
    brush: Brush, view: BetweenRoundsView, seats: Seats, board: Board, land: Land
) -> None:
    board.camera.clear = clear_of(len(view.seats))
    with board.showing(brush, land.city(view), [view.tiles[-1].cell], is_overview=True):
        pass
    if view.sheet.is_perfect:
        draw_bunting(brush, LONG_AGO)
    draw_headline(brush, wording.summary(view))
    draw_tally(brush, view, board.growth)
    leaders.draw_leaders(brush, view.leaders, LEADERS)
    _draw_results(brush, view)
    draw_climb(brush, CLIMB, view.ranks, view.trees)
    if view.can_join:
        draw_sign(brush, JOIN)
        brush.text(_("Newcomers: buzz to join"), JOIN.center, 30, width=JOIN.w - 30)
    moods = dict.fromkeys(view.seats, mood_after(view.sheet)) | {view.deputy: Mood.WAVE}
    Council(seats).draw(brush, moods, view.deputy)
    tip = NEXT.centerx, NEXT.bottom + round(4 * brush.sway(1.6))
    draw_bubble(brush, _("Next mayor"), tip, width=NEXT.w)


def _draw_results(brush: Brush, view: BetweenRoundsView) -> None:
    sheet = view.sheet
    draw_paper(brush, RESULTS)
    draw_pin(brush, RESULTS)
    for row, box in enumerate(columns(RESULTS.inflate(-20, 0), len(sheet.offer), 160, 0)):
        x, y = box.centerx, box.centery + 10
        brush.put(tiles.face(sheet.offer[row], TILE_PX), (x, y))
        mark = art.mark(48, is_match=row not in sheet.misses)
        brush.put(mark, (x + TILE_PX / 2 - 24, y - TILE_PX / 2))
