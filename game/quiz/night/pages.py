"""A quiz night on a team's phone, and on a watcher's."""

import math
from collections.abc import Callable
from functools import partial

from game.config.language import _, ngettext
from game.controls.controller import Press
from game.controls.presses import Action
from game.controls.seats import Seats
from game.quiz.night import wording
from game.quiz.night.views import RoomView, SeatView, WatcherView
from game.quiz.pages import Hear, score_line
from game.quiz.tv.choices import LOOKS
from game.table.page import Block, Buttons, Control, Page, Words, as_press, drawing, emoji
from game.ui.cast import Mood
from game.ui.phrases import listed, ordinal

Choose = Callable[[int, Press], object]
# With more, the choices need the whole of a small phone. The question has been read by then.
MOST_LETTERS = 320


def team_page(view: SeatView, seats: Seats, hear: Hear, choose: Choose) -> Page:
    room, seat = view.room, view.seat
    score = _progress(room, room.score_of(seat))
    if room.phase == "standings":
        return Page(wording.headline(room, seats), league(room, seats))
    if room.phase == "answer" and room.question:
        own = room.try_of(seat)
        gain = own.points if own and own.is_right else None
        return _result(room, seats, score, has_tried=own is not None, gain=gain)
    if room.choices and seat not in room.contenders:
        return Page(_("The leaders are playing for the win"), (score, Words(room.question)))
    if room.choices:
        return _choices(room, seats, view.choice, choose)
    if room.speaker == seat and not room.has_quizmaster:
        return _owning_up(room, hear)
    return _buzzer(view, seats, score, hear)


def watcher_page(view: WatcherView, seats: Seats, choose: Choose) -> Page:
    room = view.room
    score = _progress(room, view.points)
    if room.phase == "standings":
        own = [_position(view.position)] if view.position else []
        return Page(wording.headline(room, seats), (*own, *league(room, seats)))
    if room.phase == "answer" and room.choices:
        is_right = view.choice is not None and room.choices[view.choice] in room.answers
        gain = view.gain if is_right else None
        return _result(room, seats, score, has_tried=view.choice is not None, gain=gain)
    if room.choices:
        return _choices(room, seats, view.choice, choose)
    question = [Words(room.question, "large")] if room.question else []
    blocks = (*question, *answer_of(room.answers), *league(room, seats))
    return Page(wording.headline(room, seats), blocks)


def league(room: RoomView, seats: Seats) -> tuple[Block, ...]:
    teams = tuple(score_line(seats, player.seat, player.score) for player in room.best_first)
    watchers = tuple(
        Words(ngettext("{name}: {n} point", "{name}: {n} points", it.points, name=it.name))
        for it in room.gallery.leaders
    )
    return (*teams, Words(_("The audience"), "quiet"), *watchers) if watchers else teams


def answer_of(answers: tuple[str, ...]) -> list[Block]:
    return [Words(listed(list(answers), "or"), "large", emoji("💡"))] if answers else []


def seconds_left(room: RoomView) -> int | None:
    return math.ceil(room.clock.left_s) if room.clock else None


def _progress(room: RoomView, points: int) -> Words:
    score = ngettext("You have {n} point", "You have {n} points", points)
    return Words(f"{wording.counter(room)} · {score}", "quiet")


def _position(position: int) -> Words:
    return Words(_("Your place in the audience: {place}", place=position), "large")


def _choices(room: RoomView, seats: Seats, chosen: int | None, choose: Choose) -> Page:
    """An id holds the question's number, so that a late tap does not answer the next."""
    question, is_open = Words(room.question), room.phase == "choose" and chosen is None
    if room.phase == "reading":
        return Page(
            wording.headline(room, seats), (Words(room.question, "large"),), mood=Mood.THINK
        )
    buttons = tuple(
        Control(
            f"choice:{room.number}:{number}",
            words,
            partial(choose, number) if is_open else None,
            drawing(look.sign(48)),
            look=look.name,
            is_timed=True,
            is_chosen=number == chosen,
        )
        for number, (words, look) in enumerate(zip(room.choices, LOOKS, strict=False))
    )
    has_room = len(room.question) + sum(map(len, room.choices)) <= MOST_LETTERS
    is_waiting = room.phase == "choose" and chosen is not None
    return Page(
        _("Locked in!") if is_waiting else wording.headline(room, seats),
        (*[question] * has_room, Buttons(buttons, "answers")),
        seconds_left=seconds_left(room),
        is_your_turn=is_open,
    )


def _result(
    room: RoomView, seats: Seats, score: Words, *, has_tried: bool, gain: int | None
) -> Page:
    blocks = (Words(room.question), *answer_of(room.answers), score)
    if gain is not None:
        return Page(
            _("Right! You get {points}", points=wording.points(gain)), blocks, mood=Mood.CHEER
        )
    if has_tried:
        return Page(_("Not this time!"), blocks, mood=Mood.SULK)
    return Page(wording.headline(room, seats), blocks, mood=Mood.SHRUG)


def _owning_up(room: RoomView, hear: Hear) -> Page:
    if room.question and not room.answers:
        show = as_press(hear, Action.CONFIRM)
        button = Control("show", _("Show the answer"), show, look="call", is_primary=True)
        blocks: tuple[Block, ...] = (Words(room.question, "large"),)
        return Page(_("Say your answer aloud"), blocks, (Buttons((button,)),), is_your_turn=True)
    right = Control("right", _("Right!"), as_press(hear, Action.UP), look="good", is_primary=True)
    wrong = Control("wrong", _("Wrong!"), as_press(hear, Action.DOWN), look="bad")
    blocks = (Words(room.question), *answer_of(room.answers))
    return Page(_("Were you right?"), blocks, (Buttons((wrong, right), "row"),), is_your_turn=True)


def _buzzer(view: SeatView, seats: Seats, score: Words, hear: Hear) -> Page:
    """It never goes dead, since the TV may open a race before this page has heard."""
    room, seat = view.room, view.seat
    headline, face = wording.headline(room, seats), _("Buzz")
    is_in_line = bool(room.line and seat in room.line.seats)
    can_buzz = room.phase in ("race", "floor") and seat in room.contenders and not is_in_line
    if seat in room.locked:
        headline, face, can_buzz = _("Too early!"), _("Wait…"), False
    elif room.speaker == seat:
        headline, face = _("Your answer?"), _("Speak up!")
    elif seat not in room.contenders and room.phase != "answer":
        face = _("Out")
    elif room.line and is_in_line:
        face = ordinal(room.line.place(seat))
    buzzer = Control(
        "buzz",
        face,
        as_press(hear, Action.CONFIRM),
        look="buzzer",
        name=_("Buzz"),
        is_primary=True,
        is_timed=True,
        is_dim=not can_buzz and room.speaker != seat,
    )
    return Page(
        headline,
        (Words(room.question) if room.question else score, Buttons((buzzer,), "fill")),
        seconds_left=seconds_left(room),
        is_your_turn=room.speaker == seat,
    )
