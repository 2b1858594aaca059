"""The quiz, from the first buzz until the host ends it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.config.language import N_
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Pointer
from game.controls.overrun import Overrun
from game.controls.phone import Phone
from game.controls.presses import Action, Kind
from game.controls.seats import Seat
from game.core.commands import EndGame
from game.core.errors import Refused
from game.quiz.bots import Bots
from game.quiz.pages import buzzer_page, watching_page
from game.quiz.referee import Referee
from game.quiz.rules import Command, Floor, Game, Score
from game.quiz.scorer import GIVE, PICK, TAKE, Scorer
from game.quiz.tv.lecterns import score_under
from game.quiz.tv.studio import Studio, is_on_light
from game.quiz.views import RoomView, SeatView, room_view, seat_view
from game.table.page import Page
from game.table.play import Host, Play
from game.table.room import Room
from game.table.round_scene import RoundScene
from game.table.views import Viewer
from game.ui.brush import Brush
from game.ui.prompts import CHALLENGE, CONFIRM, START, Prompt, Prompts, draw_strip

# For this long on the floor a host's one button is still a buzzer, and then it keeps the score.
STILL_BUZZING_S = 1.0


class QuizScene(RoundScene[Game, Command]):
    name = "buzzers"
    music = ("quiz", 0.25)  # The host is reading aloud.

    def __init__(self, room: Room, play: Play[Game, Command], host: Host) -> None:
        super().__init__(room, play, host)
        self.referee = Referee(play, self._announce)
        self._scorer = Scorer(play.game)
        self._overrun = Overrun()
        self._studio = Studio(room, self.notice)
        self._bots = Bots(self._seat_view, room.seats, play.plan.seed)

    @property
    def can_pause(self) -> bool:
        return not self.is_deciding

    @property
    def actors(self) -> tuple[int, ...]:
        return self.referee.actors

    @property
    def is_their_turn(self) -> bool:
        return isinstance(self.game.phase, Floor)

    @property
    def _host_seat(self) -> Seat:
        return self.room.seats[self.game.seats[0]]

    @property
    def _offer(self) -> Score | None:
        """What a tap would do, when the host has one button and it is keeping the score."""
        phase, is_late = self.game.phase, self.referee.timer.elapsed_s >= STILL_BUZZING_S
        if isinstance(phase, Floor) and is_late and self._host_seat.controller.has_one_button:
            return self._scorer.offer(phase)
        return None

    @property
    def is_deciding(self) -> bool:
        return self.referee.arbiter.is_deciding

    def view(self, viewer: Viewer) -> RoomView | SeatView:
        return self._room_view() if viewer.seat is None else self._seat_view(viewer.seat)

    def phone_page(self, seat: Seat) -> Page:
        return buzzer_page(self._seat_view(seat.id), self.room.seats, self.press, self._score)

    def audience_page(self, phone: Phone) -> Page:
        return watching_page(self._room_view(), self.room.seats)

    @property
    def takes_newcomers(self) -> bool:
        return not (self.host.is_at_its_end or self.host.is_replay)

    def on_top(self) -> None:
        self.referee.open_again()
        super().on_top()

    def mode(self, controller: Controller) -> Mode:
        is_scoring = controller is self._host_seat.controller and self._offer
        return Mode.CHOOSE if is_scoring else Mode.RACE

    def press(self, press: Press) -> None:
        controller, action = press.controller, press.action
        if self.room.seats.of(controller) or self.host.is_replay:
            super().press(press)
        elif action is Action.START and controller.kind is Kind.HOST:
            self.referee.rearm()
        elif controller.kind is Kind.KEYS and action.step:
            self._keep_score(press)  # Free keys are for a host who is not playing.
        else:
            super().press(press)

    def newcomer_press(self, press: Press) -> None:
        if not self.host.is_replay and self.door.opens_to(press):
            self.host.admit(press.controller)

    def seat_press(self, seat: Seat, press: Press) -> None:
        is_host, phase = seat is self._host_seat, self.game.phase
        offer = self._offer if is_host else None
        if offer and press.action is Action.CONFIRM:
            self._score(offer)
        elif offer and isinstance(phase, Floor) and press.action is Action.NEXT:
            self._scorer.step(phase)
        elif press.action is Action.CONFIRM and not self._overrun.covers(seat):
            self._buzz(seat, press)
        elif is_host and press.action is Action.CHALLENGE:
            self.referee.rearm()
        elif is_host:
            self._keep_score(press)

    def point(self, pointer: Pointer) -> None:
        if self.host.is_replay:
            return
        if score := score_under(pointer, self._room_view()):
            self._scorer.picked = score.seat
            if pointer.clicked:
                self._score(score)
        elif pointer.clicked and is_on_light(pointer):
            self.referee.rearm()

    def heard(self, until: float) -> None:
        self.referee.heard(until)
        super().heard(until)

    def advance(self, dt: float) -> None:
        was_scoring = self._offer is not None
        self._overrun.tick(dt)
        self.referee.tick(dt)
        if was_scoring and not self._offer:
            self._overrun.begin([self._host_seat.id])
        self.report_actors()
        self._bots.tick(dt)
        if self._bots.have_had_enough:
            self.play.do(EndGame())

    def animate(self, dt: float) -> None:
        if self.host.is_replay:
            self.referee.timer.tick(dt)

    def changed(self, before: Game, events: Sequence[Command]) -> None:
        self.referee.changed(before)
        self._scorer.changed(before, self.game)
        self._studio.changed(self._room_view(), events)

    def public_state(self) -> dict[str, Any]:
        game = self.game
        return {"phase": game.phase.name, "round": game.round, "actors": self.numbers(self.actors)}

    def draw(self, brush: Brush) -> None:
        self._studio.draw(brush, self._room_view(), is_hidden=self.is_paused)
        if not self.is_paused and not self.host.is_replay:
            draw_strip(brush, self._prompts(), [self._host_seat], self.mode)

    def _room_view(self) -> RoomView:
        locks, timer = self.referee.locks, self.referee.timer
        return room_view(self.game, locks, timer, self._scorer.picked, self._offer)

    def _seat_view(self, seat: int) -> SeatView:
        return seat_view(self._room_view(), seat)

    def _prompts(self) -> Prompts:
        is_floor = isinstance(self.game.phase, Floor)
        main = (
            Prompt(CHALLENGE, N_("Re-arm (or Enter)")) if is_floor else Prompt(CONFIRM, N_("Buzz"))
        )
        controller = self._host_seat.controller
        pause = Prompt((Action.ESCAPE,) if controller.kind is Kind.KEYS else START, N_("Pause"))
        if controller.has_one_button:
            return (Prompt(CONFIRM, N_("Score")), main, pause) if self._offer else (main, pause)
        take = Prompt(TAKE[:1] if controller.has_directions else TAKE, N_("Take one"))
        return main, Prompt(GIVE, N_("Give a point")), take, Prompt(PICK, N_("Whose")), pause

    def _buzz(self, seat: Seat, press: Press) -> None:
        if seat.controller.has_screen and self.referee.is_early(press.when):
            self.referee.false_start(seat.id)
        else:
            has_counted = self.referee.buzz(seat.id, seat.delayed(press.when))
            self._studio.pressed(self._room_view(), seat.id, has_counted)

    def _keep_score(self, press: Press) -> None:
        if press.action in PICK:
            self.room.speaker.play("move")
        if score := self._scorer.press(self.game, press.action):
            self._score(score)

    def _score(self, score: Score) -> None:
        with suppress(Refused):  # It is as high or as low as it goes.
            self.play.do(score)

    def _announce(self, winners: tuple[int, ...]) -> None:
        self.room.trace.write("race", winners=self.numbers(winners))
