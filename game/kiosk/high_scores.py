"""After a match in a kiosk: initials for its high scores, and then the boards that they are on."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.config.language import _
from game.config.message import Counted
from game.controls.phone import Phone
from game.controls.seats import MOST_SEATS, Seat
from game.screens.records.boards import draw_boards
from game.screens.records.initials import Initials
from game.screens.records.initials_entry import InitialsEntry
from game.screens.records.score_words import amount_of, board_title, signed_by
from game.session.match import Match
from game.session.score_keeper import EarnedScore, ScoreKeeper
from game.table.page import Page, Words, emoji
from game.table.scores_scene import ScoresScene
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.confetti import draw_confetti
from game.ui.event_signs import draw_event_corners
from game.ui.menu import Item
from game.ui.podium import draw_ceremony

BOARDS = Rect(theme.SAFE.x, 160, theme.SAFE.w, 710)


def way_to_the_boards(match: Match, scorer: ScoreKeeper, ways_on: Callable[[], list[Item]]) -> Item:
    is_asked = any(map(_unnamed, scorer.high_scores))
    label = _("Enter your initials") if is_asked else _("See the high scores")
    return Item(label, partial(ask_for_initials, match, scorer, ways_on))


def ask_for_initials(match: Match, scorer: ScoreKeeper, ways_on: Callable[[], list[Item]]) -> None:
    """Of those with no name. Someone who played a party alone with bots signs once for both."""

    def entry(placings: list[EarnedScore]) -> InitialsEntry:
        def sign(initials: str) -> None:
            for placing in placings:
                scorer.sign(placing, initials)

        def caption() -> str:
            return ", ".join(amount_of(placing.score) for placing in placings)

        return InitialsEntry(_unnamed(placings[0]), caption, sign)

    room = match.room
    signers: dict[tuple[Seat, ...], list[EarnedScore]] = {}
    for placing in filter(_unnamed, scorer.high_scores):
        signers.setdefault(tuple(_unnamed(placing)), []).append(placing)
    entries = [entry(placings) for placings in signers.values()]
    if len(entries) > MOST_SEATS:  # A full party, all on the board. The lowest goes unsigned.
        lowest = min(
            signers.values(),
            key=lambda placings: (len(placings[0].seats), placings[0].score.points),
        )
        entries = [other for other in entries if other.seats != _unnamed(lowest[0])]
    headline = Counted("High score!", "High scores!", len(entries))

    def show_boards() -> None:
        room.stack.show(OnBoard(match, scorer, ways_on))

    if entries:
        room.stack.show(Initials(room, headline, entries, show_boards))
    else:
        show_boards()


def _unnamed(placing: EarnedScore) -> list[Seat]:
    return [seat for seat in placing.seats if not seat.name]


class OnBoard(ScoresScene):
    name = "board"

    def __init__(
        self, match: Match, scorer: ScoreKeeper, ways_on: Callable[[], list[Item]]
    ) -> None:
        super().__init__(match.room, match, is_last=True)
        self._boards = scorer.boards
        self._new = {placing.score.token for placing in scorer.high_scores}
        self._ways_on = ways_on
        self.room.speaker.play("fanfare")

    @property
    def gap_s(self) -> float:
        """The boards leave no room for a subtitle."""
        return 0

    def items(self) -> list[Item]:
        return self._ways_on()

    def summary(self, reader: Seat | Phone) -> Page:
        lines = []
        for scores in self._boards.values():
            lines.append(Words(board_title(scores[0]), "quiet"))
            for place, score in enumerate(scores, 1):
                who, amount = signed_by(score) or _("Unsigned"), amount_of(score)
                words = _("{place}. {name}: {score}", place=place, name=who, score=amount)
                lines.append(Words(words, picture=emoji("🎉") * (score.token in self._new)))
        return Page(_("Today’s best"), tuple(lines))

    def draw(self, brush: Brush) -> None:
        draw_ceremony(brush, self.shown_at)
        draw_confetti(brush, self.shown_at)
        draw_event_corners(brush, self.room.branding)
        draw_title(brush, _("Today’s best"))
        draw_boards(brush, self._boards, BOARDS, self.shown_at, self._new)
        self.draw_ways_on(brush)
