"""The last screen of a party: each game's result, and awards for what really happened."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from game.config.language import _, readers_code
from game.controls.phone import Phone
from game.controls.seats import Seat
from game.table import lines
from game.table.page import Page, Words, emoji
from game.table.play import Award, Host, Play
from game.table.room import Room
from game.table.scores_scene import FINALE, ScoresScene
from game.ui import theme
from game.ui.art.badges import token
from game.ui.art.layers import Layer, stacked
from game.ui.art.posters import poster
from game.ui.art.scenery import drawing
from game.ui.banners import draw_title
from game.ui.brush import FOOT, LEFT, Brush
from game.ui.cast import Mood
from game.ui.chalkboard import draw_chalkboard
from game.ui.confetti import draw_confetti
from game.ui.event_signs import draw_event_corners
from game.ui.layout import columns
from game.ui.motion import ease_out, overshoot
from game.ui.onlookers import draw_onlookers
from game.ui.podium import GROUND_Y, draw_ceremony, draw_plinth
from game.ui.seats import draw_name_plate, draw_player, name_of

RESULTS = Rect(theme.SAFE.x, 166, theme.SAFE.w, 184)
AWARDS = Rect(theme.SAFE.x, 654, theme.SAFE.w, GROUND_Y - 654)
PLINTH = "#ffe9b0"
BUG_PX = 236
# Whoever has no award cheers from the front row, to either side of the buttons.
AISLE_PX, FRONT_ROW_DROP = 1280, 140
CUP_FACE = (70, 52)
AWARD_EVERY_S = 0.4


class Awards(ScoresScene):
    music = FINALE
    subtitle_at = (theme.MIDDLE, RESULTS.bottom + 32)

    def __init__(self, room: Room, host: Host, plays: Sequence[Play[Any, Any]]) -> None:
        super().__init__(room, host, is_last=True)
        self._plays = plays
        self._results = [(play, play.verdict(room), play.in_short(room)) for play in plays]
        self._awards_by_language: dict[str, list[Award]] = {}
        room.speaker.play("fanfare")
        room.announcer.call(lines.AWARDS, lines.AFTER_FANFARE_S, within_s=3)
        room.announcer.aside(lines.GOODBYE, after_s=7)

    @property
    def _awards(self) -> list[Award]:
        """They take the whole history to work out, so that is done once for each language."""
        if (code := readers_code()) not in self._awards_by_language:
            self._awards_by_language[code] = [it for play in self._plays for it in play.awards()]
        return self._awards_by_language[code]

    def summary(self, reader: Seat | Phone) -> Page:
        """The reader's own awards come first."""
        seats, own, others = self.room.seats, [], []
        for award in self._awards:
            line = _("{award}: {name}", award=award.title, name=name_of(seats[award.seat]))
            if seats[award.seat] is reader:
                own += [Words(line, "large", emoji(award.icon)), Words(award.why, "quiet")]
            else:
                others.append(Words(line, picture=emoji(award.icon)))
        results = (Words(play.verdict(self.room), picture=emoji(play.icon)) for play in self._plays)
        return Page(_("What a night!"), (*own, *results, *others))

    def draw(self, brush: Brush) -> None:
        draw_ceremony(brush, self.shown_at)
        draw_confetti(brush, self.shown_at)
        draw_event_corners(brush, self.room.branding)
        draw_title(brush, _("What a night!"))
        results = RESULTS if self._awards else RESULTS.move(0, 230)
        for box, result in zip(columns(results, len(self._results)), self._results, strict=True):
            rise = round(40 * (1 - ease_out(brush.progress(self.shown_at))))
            _draw_result(brush, box.move(0, rise), *result)
        for number, box in enumerate(columns(AWARDS, len(self._awards), widest=480, gap=12)):
            self._draw_award(brush, self._awards[number], box, number)
        on_stage = {award.seat for award in self._awards}
        others = [seat for seat in self.room.seats if seat.id not in on_stage]
        draw_onlookers(brush, others, AISLE_PX, Mood.WAVE, FRONT_ROW_DROP)
        self.draw_ways_on(brush)

    def _draw_award(self, brush: Brush, award: Award, box: Rect, number: int) -> None:
        seat, x, width = self.room.seats[award.seat], box.centerx, box.w - 36
        shown = brush.progress(self.shown_at + (number + 1) * AWARD_EVERY_S)
        draw_plinth(brush, box, PLINTH)
        brush.text(award.title, (x, box.y + 58), 38, theme.INK, width=width)
        if not shown:
            brush.put(token("❔", 150, theme.QUIET), (x, box.y - 100))
            return
        draw_player(brush, seat, (x - 30, box.y), BUG_PX, Mood.DANCE, scale=overshoot(shown))
        cup = stacked(drawing("cup"), Layer(token(award.icon, 62), CUP_FACE))
        brush.put(cup, (x + min(130, box.w / 2 - 60), box.y), FOOT)
        draw_name_plate(brush, seat, (x, box.y + 114), width)
        brush.text(award.why, (x, box.y + 168), 30, theme.INK, width=width)


def _draw_result(brush: Brush, box: Rect, play: Play[Any, Any], verdict: str, more: str) -> None:
    draw_chalkboard(brush, box)
    art = poster(play.name, (186, box.h - 32), play.icon)
    brush.put(art, (box.x + 18, box.centery), LEFT)
    x, width = box.x + 220, box.w - 244
    brush.text(_(play.title), (x, box.y + 36), 30, theme.PAPER, LEFT)
    brush.text(verdict, (x, box.centery), 58, theme.CALL, LEFT, width)
    brush.text(more, (x, box.bottom - 36), 30, theme.PAPER, LEFT, width)
