"""A match: its games, which of them is on, and which scene comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from game.config import language
from game.config.branding import PIECE
from game.config.house_rules import HouseRules
from game.config.language import _
from game.controls.bot_pad import BotPad
from game.controls.controller import Controller
from game.controls.seats import Seat
from game.core.commands import BaseCommand, EndGame, Join, Leave, NextRound
from game.core.listeners import Listeners, role_attribute
from game.session.formats import Format
from game.table.awards import Awards
from game.table.page import Keepsake
from game.table.plan import Guest, Plan
from game.table.play import Play
from game.table.room import Room
from game.ui.brush import Brush
from game.ui.menu import Item

AnyPlay = Play[Any, Any]


@dataclass(frozen=True)
class Exits:
    """Where a match leads."""

    pause: Callable[["Match", Controller | None], None]
    endings: Callable[["Match"], list[Item]]


# For a match that is only watched.
NO_EXITS = Exits(pause=lambda match, asked_by: None, endings=lambda match: [])


class Match:
    recorder = role_attribute("on_step", "journal")

    def __init__(
        self,
        room: Room,
        format: Format,
        plan: Plan,
        exits: Exits,
        *,
        is_replay: bool = False,
        is_locked: bool = False,
    ) -> None:
        self.room = room
        self.format = format
        self.plan = plan
        self.is_replay = is_replay
        self.is_locked = is_locked
        # Told of each command once it is done, and of None when a game has its first turn.
        self.on_step: Listeners[[AnyPlay, BaseCommand | None]] = Listeners()
        self.plays: list[AnyPlay] = [box.open(plan) for box in format.boxes]
        self.play = self.plays[0]
        self._exits = exits
        for play in self.plays:
            play.on_command.subscribe(partial(self._record, play), role="match")

    @property
    def unfinished(self) -> list[AnyPlay]:
        return [play for play in self.plays if not play.game.is_over]

    @property
    def players_needed(self) -> int:
        least = max((play.least_players for play in self.unfinished), default=0)
        return max(0, least - len(self.room.seats))

    @property
    def is_at_its_end(self) -> bool:
        return not self.unfinished

    @property
    def is_on_last_screen(self) -> bool:
        is_medley = len(self.plays) > 1
        return self.is_at_its_end and (not is_medley or isinstance(self.room.stack.top, Awards))

    @property
    def allows_bots(self) -> bool:
        return all(play.allows_bots for play in self.unfinished)

    @property
    def is_discussing(self) -> bool:
        return self.format.boxes[self.plays.index(self.play)].is_discussing(self.play)

    @property
    def next_play(self) -> AnyPlay:
        """The game that is furthest behind. Three rounds and six go one, two, three times over."""
        return min(self.unfinished, key=_share_played)

    @property
    def results(self) -> list[str]:
        """A line for each game that is over."""
        over = (play for play in self.plays if play.game.is_over)
        return [f"{_(p.title)}: {p.verdict(self.room)} {p.figures(self.room)}" for p in over]

    def begin(self) -> None:
        self.room.stack.show(self.play.scene(self.room, self))
        self._send_bots_away()

    def pause(self, asked_by: Controller | None) -> None:
        self._exits.pause(self, asked_by)

    def admit(self, controller: Controller) -> None:
        if kept := self.room.seats.kept_for(controller.hardware.player_name):
            self.room.speaker.play("join")
            self.room.seats.hand_over(kept, controller)
        elif self.unfinished and (seat := self.room.seats.join(controller)):
            seat.skill = self.room.preferences.settings.bot_skill
            self.room.speaker.play("join")
            for play in self.unfinished:
                play.do(Join(seat.id, seat.handicap))
            self._send_bots_away()

    def dismiss(self, seat: Seat) -> None:
        self.room.speaker.play("leave")
        has_company = any(other is not seat for other in self.room.seats.people)
        if self.is_locked and self.allows_bots and has_company and not seat.is_bot:
            self.give_to_bot(seat)
            return
        if len(self.room.seats) == 1:
            self.end()
        self.room.seats.leave(seat)
        for play in self.unfinished:
            play.do(Leave(seat.id))

    def give_to_bot(self, seat: Seat) -> None:
        """The bot plays on with the seat's cards and chips."""
        seat.regular, seat.skill = "", self.room.preferences.settings.bot_skill
        self.room.seats.hand_over(seat, BotPad())

    def take_turn(self, play: AnyPlay) -> None:
        """Shows that game's next round."""
        self.play = play
        scene = play.scene(self.room, self)
        if play.game.is_between_rounds:
            play.do(NextRound())
        else:
            self.on_step.tell(play, None)
        if scene is not self.room.stack.top:
            self.room.stack.show(scene)

    def end(self) -> None:
        """Ends every game as it stands."""
        for play in self.unfinished:
            play.do(EndGame())
        self.show_ending()

    def show_ending(self) -> None:
        if len(self.plays) > 1:
            self._show_awards()
        else:
            self.show_scores()

    def show_scores(self) -> None:
        self.room.stack.show(self.play.scores(self.room, self))

    def keepsakes(self) -> list[Keepsake]:
        over = (play for play in self.plays if play.game.is_over)
        return [keepsake for play in over for keepsake in play.keepsakes(self.room)]

    def prepare_next_game(self, brush: Brush) -> None:
        if self.unfinished and not self.players_needed and self.next_play is not self.play:
            self.format.boxes[self.plays.index(self.next_play)].prepare(brush, self.room)

    def ways_on(self) -> list[Item]:
        if self.is_on_last_screen:
            return self._exits.endings(self)
        if self.is_at_its_end:
            return [Item(_("On to the awards"), self._show_awards)]
        if self.next_play is self.play:
            return [Item(_("Next round"), self._go_on)]
        return [Item(_("On to {game}", game=_(self.next_play.title)), self._go_on)]

    def _send_bots_away(self) -> None:
        """By themselves, bots may show off even a game that has none."""
        seats = self.room.seats
        if seats.people and self.unfinished and not (self.format.has_bots or self.is_replay):
            for bot in seats.bots:
                self.dismiss(bot)

    def _go_on(self) -> None:
        if self.players_needed:
            self.pause(None)
        else:
            self.take_turn(self.next_play)

    def _show_awards(self) -> None:
        self.room.stack.show(Awards(self.room, self, self.plays))

    def _record(self, play: AnyPlay, command: BaseCommand) -> None:
        self.on_step.tell(play, command)
        if play.game.is_over:
            self.room.trace.write("result", game=play.name, **play.result())


def plan_for(room: Room, game: str, format: Format, seed: int, house: HouseRules) -> Plan:
    settings = room.preferences.settings
    house = house.slowed(room.slowness)
    for box in format.boxes:
        if box.rules:
            house = house.spelled_out(box.rules, room.slowness)
    pieces: dict[str, Any] = {box.name: box.pack(settings) for box in format.boxes}
    if room.branding:
        pieces[PIECE] = room.branding
    return Plan(
        game=game,
        seed=seed,
        house=house,
        guests=tuple(Guest.at(seat) for seat in room.seats),
        pieces=pieces,
        has_quizmaster=format.takes_a_quizmaster and bool(room.seats.quizmaster.controller),
        language=language.code(),
    )


def _share_played(play: AnyPlay) -> Fraction:
    return Fraction(play.game.round - (not play.game.is_between_rounds), play.game.rounds)
