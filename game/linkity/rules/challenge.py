"""Challenges and the vote."""

from msgspec.structs import replace

from game.config.language import N_
from game.core.errors import require
from game.linkity.rules.cards import draw, take_back
from game.linkity.rules.events import Challenged, Outcome, Verdict, Withdrawn
from game.linkity.rules.rounds import end_round
from game.linkity.rules.state import Beat, Floor, Game, LastWord, Lead, Tie, Vote

PENALTY = 2


def challenge_card(game: Game, challenger: int) -> Outcome:
    """The target is the top card, once, and never by its own player."""
    card = game.top
    require(game.top_is_open, N_("nothing to challenge"))
    assert card is not None
    require(card.seat != challenger, N_("that is your own word"))
    game = replace(game, top_is_open=False, interrupted=game.phase)
    vote = Vote(challenger, card.seat)
    if card.out_of_turn:
        return _settle(game, vote, upheld=True)
    return game.entering(vote), [Challenged(challenger, card.seat)]


def challenge_word(game: Game, floor: Floor, challenger: int) -> Outcome:
    require(floor.seat != challenger, N_("that is your own word"))
    require(floor.challenger is None, N_("already challenged"))
    return game.entering(replace(floor, challenger=challenger)), []


def withdraw(game: Game, vote: Vote, seat: int) -> Outcome:
    """It costs nothing, and nobody else their turn. The card can be challenged again."""
    require(seat == vote.challenger, N_("not your challenge"))
    require(not vote.cast, N_("the voting has begun"))
    require(game.may_withdraw(seat), N_("only once a round"))
    game = replace(game, top_is_open=True, withdrawals=(*game.withdrawals, seat))
    game, events = _go_on(game, vote)
    return game, [Withdrawn(seat), *events]


def _go_on(game: Game, vote: Vote) -> Outcome:
    """A floor is not given back to the challenger, who would have had time to think."""
    match was := game.interrupted:
        case _ if not game.hand(vote.challenged):
            return (
                end_round(game) if game.house.last_word_s == 0 else (game.entering(LastWord()), [])
            )
        case Lead(seat) if seat in game.seats:
            return game.entering(was), []
        case Floor(seat) if seat in game.seats and seat not in (vote.challenger, vote.challenged):
            return game.entering(Floor(seat)), []
        case Tie(_, tied) if set(tied) <= set(game.seats):
            return game.entering(was), []
    return game.entering(Beat()), []


def cast(game: Game, vote: Vote, seat: int, in_favour: bool) -> Outcome:
    """A vote may be changed until the last one is in."""
    vote = replace(
        vote,
        in_favour=vote.in_favour | {seat} if in_favour else vote.in_favour - {seat},
        against=vote.against - {seat} if in_favour else vote.against | {seat},
    )
    return count_if_complete(game.entering(vote))


def count_if_complete(game: Game) -> Outcome:
    if isinstance(game.phase, Vote) and game.phase.cast == set(game.seats):
        return count(game, game.phase)
    return game, []


def count(game: Game, vote: Vote) -> Outcome:
    """A tied vote favours the challenged player."""
    votes = vote.count(game.house)
    return _settle(game, vote, upheld=votes.noes > votes.ayes)


def _settle(game: Game, vote: Vote, *, upheld: bool) -> Outcome:
    """The loser draws 2 and leads, unless the card that stands was a last card."""
    verdict = Verdict(vote, game.pile[-1], upheld)
    game, drew = draw(take_back(game) if upheld else game, verdict.loser, PENALTY)
    if game.hand(vote.challenged):
        return game.entering(Lead(verdict.loser)), [verdict, drew]
    game, ending = end_round(game)
    return game, [verdict, drew, *ending]
