"""Where a quiz night keeps its secrets: the answer, and what each team has chosen."""

from game.controls.phone import Phone
from game.controls.seats import Seats
from game.quiz.night.ballot import watcher_id
from game.quiz.night.referee import Referee
from game.quiz.night.rules.choices import DECIDING_POINTS, is_right
from game.quiz.night.rules.state import (
    Answer,
    Choosing,
    Drumroll,
    Floor,
    Game,
    Race,
    Reading,
)
from game.quiz.night.views import Gallery, Leader, QuizmasterView, RoomView, SeatView, WatcherView
from game.quiz.views import PlayerView
from game.table.views import TimeLeft

MOST_LEADERS = 5


def room_view(referee: Referee, seats: Seats, picked: int | None) -> RoomView:
    game = referee.game
    phase, question, contenders = game.phase, game.question, game.contenders
    floor = phase if isinstance(phase, Floor) else None
    is_veiled = isinstance(phase, Reading) and not question.choices
    is_answer_out = isinstance(phase, Answer) or bool(floor and floor.is_answer_shown)
    has_one_button = any(seats[seat].controller.has_one_button for seat in contenders)
    locks = referee.buzzers.locks if isinstance(phase, Race) else ()
    return RoomView(
        phase=phase.name,
        number=game.round,
        total=len(game.programme.questions) or None,
        is_decider=bool(game.deciders),
        is_last=game.is_last_question,
        round=question.round,
        question="" if is_veiled else question.text,
        picture=question.picture,
        choices=question.choices,
        worth=DECIDING_POINTS if game.deciders else game.programme.worth(question),
        players=tuple(PlayerView(player.seat, player.score) for player in game.players),
        contenders=contenders,
        locked=tuple(seat for seat in contenders if seat in locks),
        chosen=referee.chosen,
        line=floor.line if floor else None,
        speaker=floor.speaker if floor else None,
        lit=referee.ballot.lit if has_one_button and isinstance(phase, Choosing) else None,
        clock=TimeLeft.on(referee.timer) if isinstance(phase, Race | Choosing) else None,
        answers=question.answers if is_answer_out else (),
        tries=game.tries,
        gallery=_gallery(game),
        has_quizmaster=seats.quizmaster.controller is not None,
        picked=picked,
        can_undo=bool(game.past),
        is_joining_locked=game.is_joining_locked,
    )


def seat_view(game: Game, room: RoomView, seat: int) -> SeatView:
    picks = game.phase.picks if isinstance(game.phase, Choosing | Drumroll) else ()
    return SeatView(room, seat, next((pick.choice for pick in picks if pick.seat == seat), None))


def watcher_view(referee: Referee, room: RoomView, phone: Phone) -> WatcherView:
    audience, own_id = referee.game.audience, watcher_id(phone)
    guess = referee.ballot.guesses.get(own_id)
    choice = guess.choice if guess else None
    if not (own := next((watcher for watcher in audience if watcher.id == own_id), None)):
        return WatcherView(room, choice)
    position = 1 + sum(other.points > own.points for other in audience)
    if isinstance(referee.game.phase, Answer) and room.choices:
        return WatcherView(room, own.choice, own.points, own.gain, position)
    return WatcherView(room, choice, own.points, None, position)


def quizmaster_view(game: Game, room: RoomView) -> QuizmasterView:
    return QuizmasterView(room, game.question.text, game.question.answers)


def _gallery(game: Game) -> Gallery:
    leaders = tuple(Leader(each.name, each.points) for each in game.audience[:MOST_LEADERS])
    if not (isinstance(game.phase, Answer) and game.question.choices):
        return Gallery(leaders)
    choices = [each.choice for each in game.audience if each.choice is not None]
    return Gallery(leaders, len(choices), sum(is_right(game, choice) for choice in choices))
