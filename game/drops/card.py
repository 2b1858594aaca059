"""What the TV and the phones say of one dropped file."""

from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from game.config.language import _, ngettext
from game.content.files import legible
from game.core.letters import as_sentence
from game.drops.outcome import Outcome
from game.table.page import Words
from game.ui import theme
from game.ui.art import shapes
from game.ui.art.badges import token
from game.ui.brush import CORNER, LEFT, Brush
from game.ui.chalkboard import CHALK, draw_chalkboard
from game.ui.text.long_words import lines_of
from game.ui.text.shortening import cut_to_width, short

ICON_PX, MARGIN, GAP = 110, 40, 12
SIGN_PX = 80
TYPE_PX, LINE_SPACING = 30, 1.25
FOOT_PX = 24
PAGE_S = 9
LONGEST_LINE, MOST_LINES, FACT_LINES = 300, 5, 3
MOST_REMARKS, REMARKS_ON_A_PHONE = 60, 3


class Card(NamedTuple):
    icon: str
    name: str
    verdict: str
    facts: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    is_refused: bool = False


def card_for(file: Path, outcome: Outcome | None, *, is_chosen: bool) -> Card:
    name = short(legible(file.name or str(file)), 80)
    if not outcome:
        return Card("⏳", name, _("Checking…"))
    remarks = tuple(map(as_sentence, filter(None, outcome.remarks[:MOST_REMARKS])))
    if more := len(outcome.remarks[MOST_REMARKS:]):
        remarks += (ngettext("There is {n:,} more.", "There are {n:,} more.", more),)
    if not (kept := outcome.kept):
        return Card("⛔", name, _("Not added"), (), remarks, is_refused=True)
    game = _(kept.game_title)
    if is_chosen and kept.is_new:
        verdict = _("Added, and chosen for {game}", game=game)
    elif is_chosen:
        verdict = _("Already here, and chosen for {game}", game=game)
    elif kept.is_new:
        verdict = _("Added. Choose it to use it in {game}", game=game)
    else:
        verdict = _("Already here. Choose it to use it in {game}", game=game)
    facts = outcome.summary, _("Saved as {file} in the data folder", file=kept.path_shown)
    return Card("✅" if is_chosen else "📄", name, verdict, facts, remarks)


def card_words(card: Card) -> list[Words]:
    remarks = (short(remark, LONGEST_LINE) for remark in card.remarks[:REMARKS_ON_A_PHONE])
    return [
        Words(card.verdict, "alert" if card.is_refused else "plain"),
        *(Words(words, "quiet") for words in (*card.facts[:1], *remarks)),
    ]


def draw_card(brush: Brush, card: Card, area: Rect, shown_s: float) -> Rect:
    """It is as tall as its words need, and gives its box. Remarks that do not fit take turns."""
    inner = area.inflate(-2 * MARGIN, -2 * MARGIN)
    facts = [line for fact in card.facts for line in _lines(brush, fact, inner.w)[:FACT_LINES]]
    facts_y = inner.y + ICON_PX + 2 * GAP
    remarks_y = facts_y + len(facts) * _line_px(brush) + GAP * bool(facts)
    pages = _pages(brush, card, Rect(inner.x, remarks_y, inner.w, inner.bottom - remarks_y))
    page = int(shown_s / PAGE_S) % len(pages)
    bottom = max((band.bottom for band, _words in pages[0]), default=remarks_y - GAP)
    box = area if len(pages) > 1 else area.move_to(h=bottom + MARGIN - area.y)
    with brush.in_colours(CHALK):
        draw_chalkboard(brush, box, theme.BAD if card.is_refused else "")
        _draw_heading(brush, card, inner)
        _draw_lines(brush, facts, inner.x, facts_y)
        for band, lines in pages[page]:
            brush.panel(band, theme.NIGHT, radius=16, lip=0)
            sign = shapes.emoji("⛔" if card.is_refused else "⚠", 52)
            brush.put(sign, (band.x + SIGN_PX / 2, band.centery))
            _draw_lines(brush, lines, band.x + SIGN_PX, band.y + GAP)
        if len(pages) > 1:
            which = _("Page {page} of {pages}", page=page + 1, pages=len(pages))
            brush.text(which, (inner.centerx, inner.bottom - 2), theme.SMALL, theme.QUIET)
    return box


def _draw_heading(brush: Brush, card: Card, inner: Rect) -> None:
    left, width = inner.x + ICON_PX + 24, inner.w - ICON_PX - 24
    brush.put(token(card.icon, ICON_PX), inner.topleft, CORNER)
    name = cut_to_width(card.name, theme.LARGE, width)
    brush.text(name, (left, inner.y + 26), theme.LARGE, anchor=LEFT, width=width)
    colour = theme.BAD if card.is_refused else theme.CALL
    brush.text(card.verdict, (left, inner.y + 84), theme.BODY, colour, LEFT, width)


def _pages(brush: Brush, card: Card, area: Rect) -> list[list[tuple[Rect, list[str]]]]:
    """Each remark's band, and its lines."""
    pages: list[list[tuple[Rect, list[str]]]] = [[]]
    y = area.y
    for remark in card.remarks:
        lines = _lines(brush, remark, area.w - SIGN_PX - 2 * GAP)
        height = len(lines) * _line_px(brush) + 2 * GAP
        if pages[-1] and y + height > area.bottom - FOOT_PX:
            pages.append([])
            y = area.y
        pages[-1].append((Rect(area.x, y, area.w, height), lines))
        y += height + GAP
    return pages


def _lines(brush: Brush, words: str, width: int) -> list[str]:
    lines = lines_of(short(words, LONGEST_LINE), brush.type_size(TYPE_PX), width)
    return list(lines[:MOST_LINES])


def _line_px(brush: Brush) -> int:
    return round(brush.type_size(TYPE_PX) * LINE_SPACING)


def _draw_lines(brush: Brush, lines: list[str], x: int, y: int) -> None:
    for line in lines:
        brush.text(line, (x, y + _line_px(brush) / 2), TYPE_PX, anchor=LEFT)
        y += _line_px(brush)
