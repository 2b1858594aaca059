"""The flow of play: which command is allowed in which phase, and what comes of it."""

from msgspec.structs import replace

from game.config.language import N_
from game.core.commands import EndGame, Join, Leave, NextRound, TimeUp
from game.core.errors import Refused, require
from game.core.letters import begins_with
from game.linkity.rules import challenge, rounds
from game.linkity.rules import commands as do
from game.linkity.rules.cards import draw, lay
from game.linkity.rules.events import (
    DrawnByLot,
    FloorRanOut,
    NobodyPlayed,
    Outcome,
    Played,
    TookFloor,
)
from game.linkity.rules.state import (
    Beat,
    Card,
    Count,
    Floor,
    Game,
    LastWord,
    Lead,
    Race,
    RoundOver,
    Starter,
    Tie,
    Vote,
)


def apply(game: Game, command: do.Command) -> Outcome:
    """The game after a command, and what happened. Raises `Refused` if it is not allowed."""
    require(not game.is_over, N_("the game is over"))
    match command:
        case Join(seat, handicap):
            return rounds.join(game, seat, handicap)
        case EndGame():
            return rounds.end_game(game)
        case do.PhotoFinish():
            return game, [command]
        case Leave(seat) if seat in game.seats:
            return challenge.count_if_complete(rounds.leave(game, seat))
    require(not game.is_short_of_players, N_("the table is waiting for a player"))
    return _play_on(game, command)


def _play_on(game: Game, command: do.Command) -> Outcome:
    match game.phase, command:
        case RoundOver(winner), NextRound():
            return rounds.next_round(game, winner)
        case RoundOver(), _:
            raise Refused(N_("the round is over"))
        case Starter(), do.Buzz(winners):
            return _choose_starter(game, winners)
        case Race(), do.Buzz(winners):
            return _end_race(game, winners)
        case Tie(judge, tied), do.Choose(chooser, seat) if chooser == judge and seat in tied:
            return _give_floor(game, seat)
        case Lead(leader), do.Play(seat, letter, word) if seat == leader:
            return _land(game, Card(letter, seat, word), None)
        case Floor(holder, challenger), do.Play(seat, letter, word) if seat == holder:
            card = Card(
                letter, seat, word, game.pile[-1].word, out_of_turn=seat not in game.in_turn
            )
            return _land(game, card, challenger)
        case Floor(holder), do.StepBack(seat) if seat == holder:
            return game.entering(Race()), []
        case Floor() as floor, do.ChallengeWord(seat) if seat in game.seats:
            return challenge.challenge_word(game, floor, seat)
        case _, do.ChallengeCard(seat) if seat in game.seats:
            return challenge.challenge_card(game, seat)
        case Vote() as vote, do.Withdraw(seat):
            return challenge.withdraw(game, vote, seat)
        case Vote() as vote, do.CastVote(seat, in_favour) if seat in game.seats:
            return challenge.cast(game, vote, seat, in_favour)
        case Vote() as vote, do.AudienceVote(ayes, noes):
            return game.entering(replace(vote, audience=Count(ayes, noes))), [command]
        case _, TimeUp():
            return _time_up(game)
        case _, do.RoundTimeUp():
            return rounds.end_round(game)
    raise Refused(N_("not now"))


def _time_up(game: Game) -> Outcome:
    match game.phase:
        case Starter():
            return game.entering(Lead(game.left_of(game.dealer))), []
        case Lead(seat):
            return game.entering(Lead(game.left_of(seat))), []
        case Beat():
            return game.entering(Race()), []
        case Race():
            last = game.dealer if game.last is None else game.last
            return game.entering(Lead(game.left_of(last))), [NobodyPlayed()]
        case Tie(_, tied):
            return _draw_for_floor(game, tied)
        case Floor(seat):
            return _slip(game, seat)
        case Vote() as vote:
            return challenge.count(game, vote)
    return rounds.end_round(game)


def _slip(game: Game, seat: int) -> Outcome:
    """Letting the floor run out costs a card, unless the pace forgives it."""
    is_free = game.slips.count(seat) < game.pacing.free_slips
    game = replace(game, phase=Race(), slips=(*game.slips, seat))
    if is_free:
        return game, [FloorRanOut(seat, is_free=True)]
    game, drew = draw(game, seat, 1)
    return game, [FloorRanOut(seat), drew]


def _choose_starter(game: Game, winners: tuple[int, ...]) -> Outcome:
    """No card has been played, so there is no judge: a dead heat is drawn by lot."""
    tied = _in_ring_order(winners, among=game.seats)
    if len(tied) == 1:
        return game.entering(Lead(tied[0])), []
    seat, chance = game.chance.pick(tied)
    return replace(game, chance=chance, phase=Lead(seat)), [DrawnByLot(seat)]


def _end_race(game: Game, winners: tuple[int, ...]) -> Outcome:
    """The player of the previous card alone says who was first in a dead heat."""
    tied = _in_ring_order(winners, among=game.racers)
    if len(tied) == 1:
        return _give_floor(game, tied[0])
    if game.house.dead_heat == "draw" or game.last is None:
        return _draw_for_floor(game, tied)
    return game.entering(Tie(game.last, tied)), []


def _in_ring_order(winners: tuple[int, ...], *, among: tuple[int, ...]) -> tuple[int, ...]:
    require(bool(winners) and set(winners) <= set(among), "that seat is not in the race")
    return tuple(seat for seat in among if seat in winners)


def _give_floor(game: Game, seat: int) -> Outcome:
    return game.entering(Floor(seat)), [TookFloor(seat)]


def _draw_for_floor(game: Game, tied: tuple[int, ...]) -> Outcome:
    seat, chance = game.chance.pick(tied)
    return replace(game, chance=chance, phase=Floor(seat)), [DrawnByLot(seat), TookFloor(seat)]


def _land(game: Game, card: Card, challenger: int | None) -> Outcome:
    require(len(card.letter) == 1 and card.letter in game.hand(card.seat), N_("no such card"))
    if card.word is not None:
        require(begins_with(card.word, card.letter), f"it must begin with {card.letter}")
        require(len(card.word.split()) == 1, N_("one word only"))
        require(card.word not in game.said, N_("already said"))
    game = lay(game, card)
    if challenger is not None:
        game, events = challenge.challenge_card(game, challenger)
    elif game.hand(card.seat):
        game, events = game.entering(Beat()), []
    elif game.house.last_word_s == 0:
        game, events = rounds.end_round(game)
    else:
        game, events = game.entering(LastWord()), []
    return game, [Played(card), *events]
