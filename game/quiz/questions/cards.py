"""What the picker says of a sheet, on the TV and on a phone. It never holds an answer."""

from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.config.language import N_, _, ngettext
from game.config.message import Counted, translated
from game.content.files import title_of
from game.core.letters import as_sentence
from game.quiz.questions.files import BUILT_IN, NONE, facts_about, file_named, read_file
from game.table.page import Words
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.brush import CORNER, LEFT, Brush
from game.ui.chalkboard import draw_chalkboard
from game.ui.text.shortening import cut_to_width, short

ICON_PX = 120
MARGIN = 40
PLAIN_CARD_PX = 304
REMARK_PX = 126
REMARKS_AT_ONCE = 3
REMARKS_S = 9
LONGEST_REMARK = 170


class Card(NamedTuple):
    icon: str
    title: str
    verdict: str
    # Messages that are yet to be translated, since each phone has its own language.
    about: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    is_playable: bool = True


def title_for(name: str) -> str:
    return {NONE: _("Buzzers only"), BUILT_IN: _("Family mix")}.get(name) or title_of(Path(name))


def icon_for(name: str) -> str:
    return {NONE: "🛎", BUILT_IN: "🎲"}.get(name, "📋")


def unread_card(name: str) -> Card:
    return Card(icon_for(name), title_for(name), N_("Reading…"))


def read_card(name: str) -> Card:
    """It reads the file, so it runs on a worker."""
    icon, title = icon_for(name), title_for(name)
    if name == NONE:
        about = N_("Ask whatever you like. The screen shows who buzzed first, and keeps the score.")
        return Card(icon, title, N_("No questions on screen"), (about,))
    sheet, errors, warnings = read_file(file_named(name))
    remarks = tuple(dict.fromkeys(as_sentence(remark.words) for remark in errors or warnings))
    if errors:
        about = N_("Mend it, then open this list again.")
        return Card("🚧", title, N_("Cannot be played"), (about,), remarks, is_playable=False)
    verdict = Counted("{n:,} question", "{n:,} questions", len(sheet.questions))
    if sheet.is_built_in:
        about = N_("A fresh handful each time, with four choices. Nobody has to be the quizmaster.")
        return Card(icon, title, verdict, (about,))
    return Card(icon, title, verdict, facts_about(sheet), remarks)


def card_px(card: Card) -> int:
    remarks = len(card.remarks)
    turns_px = 44 * (remarks > REMARKS_AT_ONCE)
    return PLAIN_CARD_PX + min(remarks, REMARKS_AT_ONCE) * (REMARK_PX + 8) + turns_px


def draw_card(brush: Brush, card: Card, box: Rect, shown_s: float) -> None:
    """Remarks that do not fit take turns."""
    draw_chalkboard(brush, box, "" if card.is_playable else theme.BAD)
    inner = box.inflate(-2 * MARGIN, -2 * MARGIN)
    brush.put(token(card.icon, ICON_PX), inner.topleft, CORNER)
    left, width = inner.x + ICON_PX + 24, inner.w - ICON_PX - 24
    title = cut_to_width(short(card.title, 60), theme.LARGE, width)
    brush.text(title, (left, inner.y + 30), theme.LARGE, anchor=LEFT, width=width)
    colour = theme.CALL if card.is_playable else theme.BAD
    brush.text(translated(card.verdict), (left, inner.y + 88), theme.BODY, colour, LEFT, width)
    about = Rect(inner.x, inner.y + ICON_PX + 8, inner.w, 104)
    brush.paragraph(_about(card), about, theme.BODY, anchor=LEFT)
    if card.remarks:
        _draw_remarks(brush, card, Rect(inner.x, about.bottom, inner.w, REMARK_PX), shown_s)


def card_words(card: Card) -> list[Words]:
    remarks = [short(remark, LONGEST_REMARK) for remark in card.remarks[:REMARKS_AT_ONCE]]
    if more := len(card.remarks) - len(remarks):
        remarks.append(ngettext("The TV shows {n:,} more.", "The TV shows {n:,} more.", more))
    return [
        Words(translated(card.verdict), "plain" if card.is_playable else "alert"),
        *(Words(words, "quiet") for words in (_about(card), *remarks) if words),
    ]


def _about(card: Card) -> str:
    return " · ".join(map(translated, card.about))


def _draw_remarks(brush: Brush, card: Card, top: Rect, shown_s: float) -> None:
    turns = -(-len(card.remarks) // REMARKS_AT_ONCE)
    first = int(shown_s / REMARKS_S) % turns * REMARKS_AT_ONCE
    remarks = card.remarks[first : first + REMARKS_AT_ONCE]
    for number, remark in enumerate(remarks):
        band = top.move(0, number * (REMARK_PX + 8))
        brush.panel(band, theme.NIGHT, radius=16, lip=0)
        brush.put(shapes.emoji("⚠" if card.is_playable else "⛔", 56), (band.x + 44, band.centery))
        words = Rect(band.x + 88, band.y + 4, band.w - 104, band.h - 8)
        brush.paragraph(short(remark, LONGEST_REMARK), words, theme.SMALL, anchor=LEFT)
    if turns > 1:
        which = _("Page {page} of {pages}", page=first // REMARKS_AT_ONCE + 1, pages=turns)
        foot = top.centerx, top.y + REMARKS_AT_ONCE * (REMARK_PX + 8) + 18
        brush.text(which, foot, theme.SMALL, theme.QUIET)
