"""What the screen says in each phase: the headline, each seat's status and the prompts."""

from game.config.language import N_, _, ngettext, pgettext
from game.controls.seats import Seats
from game.linkity.rules.paces import PACES
from game.linkity.rules.state import (
    Beat,
    Card,
    Count,
    Floor,
    LastWord,
    Lead,
    Race,
    RoundOver,
    Starter,
    Tie,
)
from game.linkity.tv.actor import Status
from game.linkity.views import EntryView, PlayerView, RoundView, Ruling, Target, Voting
from game.ui import theme
from game.ui.phrases import MOST_LISTED, listed
from game.ui.prompts import (
    ACROSS,
    AROUND,
    BACK,
    CHALLENGE,
    CONFIRM,
    DOWN,
    START,
    UP,
    Prompt,
    Prompts,
)
from game.ui.seats import name_of

# Only the last few voters are pointed out, since a tag on everyone would bury the trial.
MOST_AWAITED = 3


def by_itself(word: str) -> str:
    """In a list or on a button. German gives it a capital."""
    return pgettext("a word by itself", "{word}", word=word)


def headline(view: RoundView, seats: Seats) -> str:
    def name(seat: int) -> str:
        return name_of(seats[seat])

    word = view.top.word if view.top else None
    match view.phase:
        case Starter():
            return _("Who is most afraid of bugs? Buzz!")
        case Lead(seat) | Floor(seat) if view.player(seat).is_bot:
            return _("{name} has a word…", name=name(seat))
        case Floor(seat) if view.player(seat).has_phone and view.has_written_words:
            return _("{name} has a word…", name=name(seat))
        case Lead(seat):
            return _("{name}, lead with any word", name=name(seat))
        case Beat():
            return _("Wait for it…")
        case Race() if view.is_guided:
            one, other = map(name, view.racers)
            return _("{one} or {other}, buzz!", one=one, other=other)
        case Race() if word:
            return _("What goes with “{word}”? Buzz!", word=word)
        case Race():
            return _("Got a link? Buzz!")
        case Floor(seat) if word and view.entry:
            return _("{name}, what goes with “{word}”?", name=name(seat), word=word)
        case Floor(seat) if word:
            return _("{name}, choose a card!", name=name(seat))
        case Floor(seat):
            return _("{name}, say your word!", name=name(seat))
        case Tie() if view.speaker is not None:
            return _("Dead heat! {name}, say your word", name=name(view.speaker))
        case Tie(judge):
            return _("Dead heat! {name}, who was first?", name=name(judge))
        case Voting(challenged=challenged):
            return _question(view.pile[-1], name(challenged))
        case LastWord():
            return _("{name} is out of cards! Any challenge?", name=name(view.pile[-1].seat))
        case RoundOver(winner):
            return _("{name} wins the round!", name=name(winner))


def _question(card: Card, name: str) -> str:
    if card.word and card.after:
        return _("Does “{word}” go with “{after}”? Vote!", word=card.word, after=card.after)
    if card.word:
        return _("{name}’s “{word}”: was it fair? Vote!", name=name, word=card.word)
    return _("{name}’s {letter}: was it fair? Vote!", name=name, letter=card.letter)


def ruling(it: Ruling, seats: Seats) -> str:
    if it.is_for_out_of_turn:
        form = N_("Out of turn! {name} takes it back and draws 2")
    elif it.is_upheld:
        form = N_("Thrown out, {noes} to {ayes}. {name} takes it back and draws 2")
    else:
        form = N_("It stands, {ayes} to {noes}. {name} draws 2")
    words = _(form, name=name_of(seats[it.loser]), ayes=it.votes.ayes, noes=it.votes.noes)
    if it.audience == Count():
        return words
    return _(
        "{ruling}. Audience: {ayes} for, {noes} against",
        ruling=words,
        ayes=it.audience.ayes,
        noes=it.audience.noes,
    )


def slip(view: RoundView, name: str, *, is_free: bool) -> str:
    if not is_free:
        return _("Too slow! {name} draws a card", name=name)
    if PACES[view.pace].free_slips == 1:
        return _("Too slow, {name}! The next slip costs a card", name=name)
    return _("Time’s up, {name}. Anyone else?", name=name)


def status(view: RoundView, player: PlayerView) -> Status:
    seat = player.seat
    match view.phase:
        case Lead(leader) if leader == seat:
            return Status(_("leads"), theme.PAPER, is_lit=True)
        case Floor(holder) if holder == seat:
            return Status(_("has the floor"), theme.PAPER, is_lit=True)
        case Floor(challenger=challenger) if challenger == seat:
            return Status(_("challenges!"), theme.BAD)
        case Tie() if view.speaker == seat:
            return Status(_("speaks"), theme.PAPER, is_lit=True)
        case Tie(judge) if judge == seat and view.speaker is not None:
            return Status(_("listens"), theme.PAPER)
        case Tie(judge) if judge == seat:
            return Status(_("decides"), theme.PAPER, is_lit=True)
        case Voting(voted=voted) if len(view.players) - len(voted) <= MOST_AWAITED:
            return Status("" if seat in voted else _("voting…"))
        case LastWord() if player.lets_it_stand:
            return Status(_("lets it go"), theme.GOOD)
        case Beat() | Race() | Floor():
            return _racing_status(view, player)
        case Lead():
            return _last_card(player)
    return Status()


def _last_card(player: PlayerView) -> Status:
    return Status(_("Last card!"), theme.CALL, is_lit=True) if player.cards == 1 else Status()


def _racing_status(view: RoundView, player: PlayerView) -> Status:
    if player.seat == view.last:
        played = _last_card(player) if player.cards == 1 else Status(_("just played"))
        return played._replace(is_out=True)
    if not player.is_racer:
        return Status(_("not your turn"), is_out=True)
    if player.is_locked:
        return Status(_("locked"), theme.BAD, is_out=True)
    if player.has_passed:
        return Status(_("stumped") if player.is_bot else _("passes"), theme.CALL)
    if view.is_guided and not isinstance(view.phase, Floor):
        return Status(_("your turn"), theme.PAPER, is_lit=True)
    return _last_card(player)


def prompts(view: RoundView, seats: Seats) -> Prompts:
    if view.entry:
        return _entry_prompts(view.entry)
    aim, pause = Prompt(ACROSS, _("Aim")), Prompt(START, _("Pause"))
    challenge = (Prompt(CHALLENGE, _challenge(view.target, seats)),) if view.target else ()
    match view.phase:
        case Starter():
            return Prompt(CONFIRM, _("That’s me!")), pause
        case Lead(seat) | Floor(seat) if view.player(seat).is_bot:
            return aim, *challenge, pause
        case Lead() | Floor():
            play = _("Choose the card") if view.has_written_words else _("Play the card")
            return aim, Prompt(CONFIRM, play), *challenge, pause
        case Race() if view.is_stuck:
            return aim, Prompt(CONFIRM, _("Buzz")), Prompt(BACK, _("Pass")), *challenge, pause
        case Beat() | Race():
            return aim, Prompt(CONFIRM, _buzz(view, seats)), *challenge, pause
        case Tie():
            return Prompt(ACROSS, _("Move")), Prompt(CONFIRM, _("This one was first")), pause
        case Voting() as vote:
            ballot = Prompt(UP, _("Fair word")), Prompt(DOWN, _("Throw it out"))
            return *ballot, *_withdrawal(vote, seats), pause
        case LastWord() if view.turn_time is None:
            return *challenge, Prompt(CONFIRM, _("Let it stand")), pause
    return *challenge, pause


def _buzz(view: RoundView, seats: Seats) -> str:
    """One button cannot aim beforehand, so it wins the floor at any pace."""
    held = [seat.controller for seat in seats.people if not seat.controller.has_screen]
    single = [controller.has_one_button for controller in held]
    if not PACES[view.pace].buzz_plays_the_card or (single and all(single)):
        return _("Buzz, then play")
    return _("Buzz") if any(single) else _("Slam it down")


def _withdrawal(vote: Voting, seats: Seats) -> Prompts:
    """A phone has a button of its own for it."""
    seat = seats[vote.challenger]
    if not vote.can_be_withdrawn or seat.is_bot or seat.controller.has_screen:
        return ()
    button = UP if seat.controller.has_one_button else BACK
    return (Prompt(button, _("{name} withdraws", name=name_of(seat))),)


def _entry_prompts(entry: EntryView) -> Prompts:
    if entry.way == "typing":
        return (Prompt(START, _("Play the word")),)
    choosing = Prompt(AROUND, _("Move")), Prompt(CONFIRM, _("Choose"))
    if len(entry.text) > 1:
        return *choosing, Prompt(BACK, _("Rub out"))
    return choosing if entry.is_card_final else (*choosing, Prompt(BACK, _("Another card")))


def _challenge(target: Target, seats: Seats) -> str:
    name, card = name_of(seats[target.seat]), target.card
    if card is None:
        return _("Challenge {name}’s word", name=name)
    if card.word:
        return _("Challenge {name}’s “{word}”", name=name, word=card.word)
    return _("Challenge {name}’s {letter}", name=name, letter=card.letter)


def who_won(winners: tuple[int, ...], seats: Seats) -> str:
    names = [name_of(seats[seat]) for seat in winners]
    if len(names) == 1:
        return _("{name} wins!", name=names[0])
    if len(names) <= MOST_LISTED:
        return _("{names} share the win!", names=listed(names))
    return ngettext("{n} bug shares the win!", "{n} bugs share the win!", len(names))
