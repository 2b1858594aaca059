"""A player's phone. The hand stays where it is, with one line above it and one button below."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.config.language import _
from game.controls.controller import Press
from game.controls.presses import Action
from game.controls.seats import Seats
from game.linkity.entry.speller import LONGEST_WORD
from game.linkity.moods import mood_of
from game.linkity.phone import controls
from game.linkity.phone.refusals import in_full
from game.linkity.phone.wording import link, on_trial, seconds_left
from game.linkity.rules.paces import PACES
from game.linkity.rules.state import Beat, Floor, LastWord, Lead, Race, RoundOver, Starter, Tie
from game.linkity.tv.wording import by_itself
from game.linkity.views import EntryView, Move, OwnView, RoundView, Voting
from game.table.page import (
    Block,
    Buttons,
    Control,
    Does,
    Field,
    Page,
    Words,
    as_press,
    face_of,
)
from game.ui.cast import Mood
from game.ui.phrases import in_ms
from game.ui.seats import name_of


class Taps(NamedTuple):
    """Where a page sends them."""

    press: Callable[[Press], object]
    # With the seat that the judge of a dead heat says was first.
    judge: Callable[[int, Press], object]
    # With the word so far, as it is typed.
    typed: Does | None = None

    def doing(self, action: Action, text: str = "") -> Does:
        return as_press(self.press, action, text)


def player_page(view: RoundView, own: OwnView, seats: Seats, taps: Taps) -> Page:
    mood = Mood.SHOCK if own.refusal or own.beaten_by_ms else mood_of(view, view.player(own.seat))
    return replace(_page(view, own, seats, taps), mood=mood)


def _page(view: RoundView, own: OwnView, seats: Seats, taps: Taps) -> Page:
    match view.phase:
        case Voting() as vote:
            return _voting(view, own, vote, seats, taps)
        case Tie() as tie if Move.JUDGE in own.may:
            return _judging(view, tie, seats, taps)
        case _ if view.entry and Move.GIVE_WORD in own.may:
            return _giving_a_word(view, view.entry, taps)
    is_to_play = Move.PLAY in own.may
    return Page(
        _headline(view, own),
        (_news(view, own, seats), _hand(view, own, taps)),
        (Buttons(_under_the_hand(view, own, taps)),),
        seconds_left(view) if is_to_play else None,
        is_your_turn=is_to_play,
    )


def _headline(view: RoundView, own: OwnView) -> str:
    """Each is short enough for one line, or the cards would shift."""
    me = view.player(own.seat)
    match view.phase:
        case Starter():
            return _("Afraid of bugs? Buzz!")
        case Lead(seat) if seat == own.seat:
            return _("You lead, with any word")
        case Floor(seat) if seat == own.seat:
            return _("Tap your card!")
        case Tie(tied=tied) if own.seat in tied:
            return _("A dead heat!")
        case LastWord():
            return _("Any challenge?") if me.cards else _("You are out of cards!")
        case RoundOver(winner):
            return _("You win the round!") if winner == own.seat else _("The round is over")
        case Beat() | Race() if not me.is_racer:
            return _("You just played") if own.seat == view.last else _("Not your turn")
        case Race() if not me.is_locked:
            is_written = view.has_written_words
            return _("Got a link? Tap its card!") if is_written else _("Say it, and tap its card!")
    return _("Wait for it…")


def _news(view: RoundView, own: OwnView, seats: Seats) -> Words:
    if own.beaten_by_ms is not None:
        return Words(_("Beaten by {margin}", margin=in_ms(own.beaten_by_ms)), "alert")
    if own.refusal:
        return Words(in_full(own.refusal), "alert")
    if view.speaker == own.seat:
        return Words(_("Say your word now!"), "alert")
    return Words(_situation(view, own, seats))


def _situation(view: RoundView, own: OwnView, seats: Seats) -> str:
    match view.phase:
        case Lead(seat) if seat == own.seat:
            return _("Tap a card") if view.has_written_words else _("Say it, and tap its card")
        case Lead(seat):
            return _("{name} leads", name=name_of(seats[seat]))
        case Floor(seat) if seat != own.seat:
            return _("{name} has the floor", name=name_of(seats[seat]))
        case Tie() if view.speaker is not None:
            return _listen(view, seats)
        case Tie(judge):
            return _("{name} decides", name=name_of(seats[judge]))
        case RoundOver(winner):
            return _("{name} wins", name=name_of(seats[winner]))
    return link(view.top, seats) if view.top else _("Only you can see your cards")


def _hand(view: RoundView, own: OwnView, taps: Taps) -> Buttons:
    """A card that may not be played can still be tapped, and the phone then says why not."""
    is_out_of_play = isinstance(view.phase, Starter | RoundOver)
    is_dim = Move.PLAY not in own.may and Move.BUZZ not in own.may

    def at(place: int, letter: str) -> Control:
        if not letter:
            return Control(f"gap:{place}", "", name=_("Empty place"))
        does = None if is_out_of_play else taps.doing(Action.TAP, letter)
        return controls.card(place, letter, does, is_dim=is_dim)

    return Buttons(tuple(at(*each) for each in enumerate(own.places)), "cards")


def _under_the_hand(view: RoundView, own: OwnView, taps: Taps) -> tuple[Control, ...]:
    confirm = taps.doing(Action.CONFIRM)
    if isinstance(view.phase, Starter):
        return (controls.buzzer(confirm),)
    if isinstance(view.phase, RoundOver):
        return (Control("on", _("On to the chips"), confirm, look="call", is_primary=True),)
    is_dim = Move.CHALLENGE not in own.may
    challenge = controls.challenge(taps.doing(Action.CHALLENGE), is_dim=is_dim)
    if Move.LET_STAND in own.may:
        return challenge, Control("stand", _("Let it stand"), confirm, look="good", is_primary=True)
    if Move.PASS in own.may:
        return challenge, Control("pass", _("Pass"), taps.doing(Action.BACK))
    return (challenge,)


def _voting(view: RoundView, own: OwnView, vote: Voting, seats: Seats, taps: Taps) -> Page:
    ballot = controls.ballot(
        view.turn, taps.doing(Action.UP), taps.doing(Action.DOWN), own.in_favour
    )
    headline = _("Explain it, and vote!") if vote.challenged == own.seat else _("Was it fair?")
    blocks: tuple[Block, ...] = on_trial(view, seats), ballot
    if vote.challenger == own.seat and PACES[view.pace].withdrawals:
        # It is far from where Challenge was, and stays when it is too late, so nothing shifts.
        back = taps.doing(Action.BACK) if Move.WITHDRAW in own.may else None
        withdraw = Control(f"withdraw:{view.turn}", _("Withdraw my challenge"), back)
        blocks = on_trial(view, seats), Buttons((withdraw,)), ballot
    return Page(headline, blocks, (), seconds_left(view), is_your_turn=own.in_favour is None)


def _judging(view: RoundView, tie: Tie, seats: Seats, taps: Taps) -> Page:
    choices = tuple(
        Control(
            f"first:{view.turn}:{seat}",
            name_of(seats[seat]),
            partial(taps.judge, seat),
            face_of(seats[seat].bug),
            is_primary=seat == view.favoured,
        )
        for seat in tie.tied
    )
    blocks = (Buttons(choices, "fill" if len(choices) == 2 else "column"),)
    headline = _("Who was first?") if view.speaker is None else _listen(view, seats)
    return Page(headline, blocks, (), seconds_left(view), is_your_turn=True)


def _listen(view: RoundView, seats: Seats) -> str:
    assert view.speaker is not None
    return _("Listen to {name}", name=name_of(seats[view.speaker]))


def _giving_a_word(view: RoundView, entry: EntryView, taps: Taps) -> Page:
    after = view.top.word if view.top and isinstance(view.phase, Floor) else None
    headline = _("What goes with “{word}”?", word=after) if after else _("You lead, with any word")
    complaint = (Words(in_full(entry.complaint), "alert"),) if entry.complaint else ()
    another = Control("another", _("Another card"), taps.doing(Action.BACK))
    back = () if entry.is_card_final else (Buttons((another,)),)
    if entry.way == "picking":
        words = tuple(
            Control(f"word:{key.text}", by_itself(key.text), taps.doing(Action.TYPE, key.text))
            for key in entry.keys
        )
        blocks: tuple[Block, ...] = (*complaint, Buttons(words))
        return Page(headline, blocks, back, seconds_left(view), is_your_turn=True)

    def give(tap: Press) -> None:
        taps.doing(Action.TYPE, tap.text)(tap)

    label = _("Your word, beginning with {letter}", letter=entry.text.upper())
    field = Field("word", label, most_letters=LONGEST_WORD, does=taps.typed, takes_focus=True)
    play = Control(
        f"give:{view.turn}", _("Play the word"), give, look="call", is_primary=True, sends="word"
    )
    blocks, footer = (field, *complaint, *back), (Buttons((play,)),)
    return Page(headline, blocks, footer, seconds_left(view), is_your_turn=True)
