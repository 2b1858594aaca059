"""A word is typed, spelled or picked: words along the top, letters, and the writer's bubble."""

from pygame import Rect

from game.config.language import N_, _
from game.controls.seats import Seat
from game.linkity.tv.places import STAGE_Y, Seating
from game.linkity.tv.props import prop
from game.linkity.views import EntryView, KeyView, Use
from game.ui import theme
from game.ui.art import shapes
from game.ui.brush import LEFT, Brush
from game.ui.dial import draw_dial
from game.ui.layout import columns
from game.ui.motion import Point
from game.ui.seats import colour_of
from game.ui.text.lettering import width_of

# The bubble at its narrowest, and the line in it that the word is written on.
PANEL = Rect(790, 446, 580, 150)
LINE_Y = PANEL.y + 48
PICKS = Rect(theme.SAFE.x + 10, 146, theme.SAFE.w - 20, 70)
MIDDLE_ROW_Y = PICKS.centery - 2
LETTERS = Rect(545, 226, 830, 204)
ROW_PX = 62
COLUMN_PX = 122
WORD = (2 * COLUMN_PX - 12, 60)
LETTER = (80, 54)
WOOD, DARK_WOOD = "#8a5640", "#54302e"
PENCIL = "#6f68a0"
TAIL = (
    f'<path d="M100 14L4 70 100 84Z" fill="{theme.PAPER}"/>'
    f'<path d="M88 20L4 70 88 83" fill="none" stroke="{theme.INK}" stroke-width="8"/>'
)
HINTS = {
    "picking": N_("Pick a word"),
    "spelling": N_("Add letters until you see it"),
    "typing": N_("Type, or use the arrows"),
}


def writers_stand(seating: Seating) -> Point:
    return (670, STAGE_Y + 46) if seating.tiers else (410, STAGE_Y + 20)


def draw_entry(brush: Brush, entry: EntryView, seat: Seat, share_left: float, stand: Point) -> None:
    if entry.way == "spelling":
        is_plain = brush.access.high_contrast
        brush.panel(LETTERS, theme.PANEL if is_plain else DARK_WOOD, "" if is_plain else WOOD)
    picks = columns(PICKS, len(entry.keys), 340, 20) if entry.way == "picking" else ()
    across = sorted({key.spot[0] for key in entry.keys if key.spot[1]})
    for number, key in enumerate(entry.keys):
        _draw_key(brush, key, picks[number] if picks else _box(key, across))
    _draw_bubble(brush, entry, colour_of(seat), share_left, stand)


def _draw_bubble(
    brush: Brush, entry: EntryView, colour: str, share_left: float, stand: Point
) -> None:
    left = min(PANEL.x, round(stand[0]) + 190)
    bubble = Rect(left, PANEL.y, PANEL.right - left, PANEL.h)
    brush.panel(bubble, theme.PAPER, theme.INK, radius=36, lip=0)
    brush.put(shapes.svg(TAIL, (48, 48)), (left - 18, LINE_Y + 10))
    clock = PANEL.right - 56, LINE_Y + 4
    brush.put(shapes.disc(74, theme.INK), clock)
    draw_dial(brush, clock, share_left, colour, 66)
    start = left + 34, LINE_Y
    written = brush.text(entry.text.capitalize(), start, 64, theme.INK, LEFT, bubble.w - 190)
    brush.put(shapes.slab((32, 7), theme.INK, 3), (written.right + 22, LINE_Y + 22))
    offer_x = written.right + 110
    if (offer := _lit_word(entry)) and offer_x + width_of(offer, 54) < clock[0] - 44:
        brush.put(shapes.arrow(28, PENCIL, "right"), (offer_x - 30, LINE_Y + 4))
        brush.text(offer, (offer_x, LINE_Y + 2), 54, PENCIL, LEFT)
    foot = Rect(left + 16, PANEL.bottom - 54, bubble.w - 32, 42)
    if entry.complaint:
        brush.panel(foot, theme.BAD, radius=21, lip=0)
    words = _(entry.complaint or HINTS[entry.way])
    brush.text(words, (start[0], foot.centery), theme.SMALL, theme.INK, LEFT, foot.w - 36)


def _lit_word(entry: EntryView) -> str:
    """What choosing would play, if that is more than has been written."""
    lit = next((key.text for key in entry.keys if key.is_lit and key.use is Use.WORD), "")
    return "" if lit == entry.text else lit.capitalize()


def _box(key: KeyView, letter_columns: list[int]) -> Rect:
    across, down = float(key.spot[0]), key.spot[1]
    if not down:
        return Rect((0, 0), WORD).move_to(center=(theme.MIDDLE + across * COLUMN_PX, MIDDLE_ROW_Y))
    pitch = min(LETTER[0] + 8, (LETTERS.w - 24) // len(letter_columns))
    across -= (letter_columns[0] + letter_columns[-1]) / 2
    middle = theme.MIDDLE + across * pitch, LETTERS.centery + (down - 2) * ROW_PX
    return Rect(0, 0, pitch - 8, LETTER[1]).move_to(center=middle)


def _draw_key(brush: Brush, key: KeyView, box: Rect) -> None:
    fill, ink = {
        Use.WORD: (theme.PAPER, theme.INK),
        Use.LETTER: (theme.PAPER, theme.INK),
        Use.RARE_LETTER: (theme.NIGHT, theme.QUIET),
        Use.OTHER_CARD: (theme.NIGHT, theme.QUIET),
    }[key.use]
    if key.is_lit:
        fill, ink = theme.CALL, theme.INK
        brush.put(shapes.outline(box.inflate(16, 16).size, theme.PAPER, 20, 5), box.center)
    brush.panel(box, fill, theme.INK if ink == theme.INK else theme.RAISED, radius=14, lip=0)
    if key.use is Use.WORD:
        peg = prop("peg")
        brush.put(shapes.svg(peg.body, (12, 28), peg.box), (box.x + 16, box.y + 2))
    size = 46 if box.h == PICKS.h else 36
    words = _(key.text) if key.use is Use.OTHER_CARD else _on_a_key(key.text)
    brush.text(words, box.center, size, ink, width=box.w - 16)


def _on_a_key(text: str) -> str:
    """The capital of ß would be two letters."""
    return text if text == "ß" else text.capitalize()
