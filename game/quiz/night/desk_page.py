"""The quizmaster's phone: the answer in private, and the verdicts under the thumb."""

from collections.abc import Callable

from game.config.language import _, pgettext
from game.controls.seats import Seats
from game.core.commands import TimeUp
from game.quiz.night import wording
from game.quiz.night.pages import answer_of, league, seconds_left
from game.quiz.night.referee import Referee
from game.quiz.night.rules.commands import Command, Judge, LockJoining, ShowAnswer, Undo
from game.quiz.night.views import QuizmasterView, RoomView
from game.quiz.rules import Rearm, Score
from game.table.page import Block, Buttons, Control, Does, Page, Stepper, Words
from game.ui.seats import name_of

Doing = Callable[[Command], Does]


def quizmaster_page(view: QuizmasterView, seats: Seats, referee: Referee) -> Page:
    """An id says which question and team it is for, so that a second tap judges nobody else."""
    room = view.room

    def doing(command: Command) -> Does:
        return lambda tap: referee.do(command)

    blocks: list[Block] = [Words(wording.counter(room), "quiet")]
    if view.question and room.phase != "standings":
        blocks += [Words(view.question), *answer_of(view.answers)]
    undo = Control("undo", _("Undo"), doing(Undo()) if room.can_undo else None)
    blocks.append(Buttons((*_asides(room, doing), undo), "row"))
    if room.phase in ("race", "answer", "standings"):
        step = referee.game.programme.step
        blocks += [_score(room, seats, player.seat, step, doing) for player in room.players]
    else:
        blocks += league(room, seats)
    label = _("Let teams join") if room.is_joining_locked else _("Lock the joining")
    lock = doing(LockJoining(not room.is_joining_locked))
    blocks.append(Buttons((Control(f"lock:{room.is_joining_locked}", label, lock),)))
    footer = Buttons(_main(room, doing, lambda tap: referee.go_on()), "row")
    return Page(
        wording.headline(room, seats),
        tuple(blocks),
        (footer,),
        seconds_left=seconds_left(room),
        is_your_turn=room.speaker is not None,
    )


def _main(room: RoomView, doing: Doing, go_on: Does) -> tuple[Control, ...]:
    here = f"{room.number}:{room.phase}"
    if (seat := room.speaker) is not None:
        wrong, right = (doing(Judge(seat, is_right)) for is_right in (False, True))
        return (
            Control(
                f"wrong:{here}:{seat}",
                _("Wrong!"),
                wrong,
                look="bad",
                name=pgettext("answers", "Wrong"),
            ),
            Control(
                f"right:{here}:{seat}",
                _("Right!"),
                right,
                look="good",
                name=pgettext("answers", "Right"),
            ),
        )
    if room.phase in ("answer", "standings"):
        return (Control(f"on:{here}", _("Go on"), go_on, look="call", is_primary=True),)
    waiting = _("Waiting for a buzz") if room.phase == "race" else _("Wait…")
    return (Control("wait", waiting),)


def _asides(room: RoomView, doing: Doing) -> list[Control]:
    """These give something away, so they are not where a thumb has just been."""
    key = f"show:{room.number}:{room.phase}"
    show = Control(key, _("Show the answer"), doing(ShowAnswer()))
    if room.phase == "choose":
        return [Control(key, _("Stop the clock"), doing(TimeUp()))]
    if room.phase == "race":
        return [show if room.question else Control(key, _("Nobody knows"), doing(ShowAnswer()))]
    if room.phase == "floor" and not room.answers:
        return [*[show] * bool(room.question), Control("rearm", _("Re-arm"), doing(Rearm()))]
    return []


def _score(room: RoomView, seats: Seats, seat: int, step: int, doing: Doing) -> Stepper:
    name = name_of(seats[seat])

    def change(points: int, words: str) -> Control:
        return Control(
            f"score:{seat}:{points}", f"{points:+}", doing(Score(seat, points)), name=words
        )

    take = change(-step, _("Take {points} from {name}", points=wording.points(step), name=name))
    give = change(step, _("Give {name} {points}", points=wording.points(step), name=name))
    return Stepper(name, str(room.score_of(seat)), take, give)
