"""The story of a round: all of its words, pegged out on washing lines."""

from pygame import Rect

from game.config.language import _
from game.controls.seats import Seats
from game.linkity.tv.garden import draw_garden
from game.linkity.tv.line import draw_rope, sag_at
from game.linkity.tv.props import prop
from game.linkity.tv.wording import by_itself
from game.linkity.views import Chain, ChainWord
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import badge
from game.ui.banners import draw_title
from game.ui.brush import LEFT, Brush
from game.ui.cast import Mood
from game.ui.layout import columns
from game.ui.motion import Point, ease_out
from game.ui.seats import colour_of, draw_player
from game.ui.text.lettering import width_of

STORY = Rect(theme.SAFE.x, 170, theme.SAFE.w, 590)
STORY_SIZES = (64, 54, 46, 40, 34, 28)
TELLING_S = 2.5
ARROW_PX = 44
SAG = 26
LISTENERS = Rect(theme.SAFE.x, 950, theme.SAFE.w, 0)
LISTENER = 204


def telling_s(chain: Chain) -> float:
    return min(TELLING_S, 0.15 * len(chain))


def draw_story(brush: Brush, chain: Chain, seats: Seats, since: float) -> None:
    """In the largest type that fits. Of a very long round it tells the end."""
    draw_garden(brush, has_moon=False)
    draw_title(brush, _("The story of the round"))
    for size in STORY_SIZES:
        rows, pitch = _rows(brush, chain, size, STORY.w), round(size * 2.5)
        if len(rows) * pitch <= STORY.h:
            break
    rows = rows[-(STORY.h // pitch) :]
    every_s = telling_s(chain) / sum(map(len, rows))
    told = [link for row in rows for link in row][: 1 + int((brush.now - since) / every_s)]
    is_over = brush.now > since + telling_s(chain)
    for seat, box in zip(seats, columns(LISTENERS, len(seats), 300, 0), strict=True):
        mood = Mood.TALK if told and told[-1].seat == seat.id else Mood.IDLE
        mood = Mood.WAVE if is_over else mood
        draw_player(brush, seat, box.midtop, LISTENER, mood, towards=STORY.center)
    lines = [STORY.centery + (number - len(rows) / 2) * pitch for number in range(len(rows))]
    for y in lines:
        draw_rope(brush, y, SAG)
    for y, row in zip(lines, rows, strict=True):
        x = theme.MIDDLE - _row_px(brush, row, size) / 2
        for link in row:
            if not (hung := brush.progress(since, theme.QUICK_S)):
                return
            at = x, y - 24 * (1 - ease_out(hung))
            x = _draw_link(brush, link, seats, at, size, is_first=link is row[0])
            since += every_s


def _rows(brush: Brush, chain: Chain, size: int, width: int) -> list[list[ChainWord]]:
    rows: list[list[ChainWord]] = [[]]
    for link in chain:
        if rows[-1] and _row_px(brush, [*rows[-1], link], size) > width:
            rows.append([])
        rows[-1].append(link)
    return rows


def _row_px(brush: Brush, row: list[ChainWord], size: int) -> int:
    return sum(_link_px(brush, link, size) + ARROW_PX for link in row) - ARROW_PX


def _link_px(brush: Brush, link: ChainWord, size: int) -> int:
    return width_of(by_itself(link.word), brush.type_size(size)) + size * 9 // 4


def _draw_link(
    brush: Brush, link: ChainWord, seats: Seats, at: Point, size: int, *, is_first: bool
) -> float:
    """Returns where the next begins. An arrow leads to a link, and nothing to a fresh start."""
    width, height, seat = _link_px(brush, link, size), size * 9 // 5, seats[link.seat]
    x, top = round(at[0]), round(at[1] + sag_at(at[0] + width / 2, SAG)) + 6
    y = top + height // 2
    if not (is_first or link.is_lead):
        brush.put(shapes.arrow(24, theme.CALL, "right"), (x - ARROW_PX / 2, y))
    paper = theme.BAD if link.is_thrown_out else theme.PAPER
    brush.panel((x, top, width, height), paper, colour_of(seat), radius=size // 3, lip=4)
    peg = prop("peg")
    brush.put(shapes.svg(peg.body, (size // 4, size * 5 // 8), peg.box), (x + width / 2, top - 2))
    brush.put(badge(seat.bug, size * 5 // 4), (x + size // 4, y), LEFT)
    written = brush.text(by_itself(link.word), (x + size * 7 // 4, y), size, theme.INK, LEFT)
    if link.is_thrown_out:
        brush.put(shapes.slab((written.w + 10, 4), theme.INK, 2), (written.centerx, y + 3))
    return x + width + ARROW_PX
