"""How a game and its rounds begin and end, and how people come and go."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.config.house_rules import HouseRules
from game.core.chance import Chance
from game.core.errors import require
from game.linkcity.level import Level
from game.linkcity.places import Place, Stacks
from game.linkcity.rules import ranks
from game.linkcity.rules.city import HALL, City, Side, Tile
from game.linkcity.rules.events import RoundBegan, RoundEnded
from game.linkcity.rules.phases import Cones, Guess, RoundOver
from game.linkcity.rules.sheet import CONES, USUAL_CONES, Sheet
from game.linkcity.rules.state import Game, Outcome


def places_needed(rounds: int) -> tuple[int, int]:
    """For a game with no perfect round, and for one that begins with one."""
    fewest = len(Side) + USUAL_CONES * rounds
    return fewest, fewest + rounds - 1


def new_game(
    house: HouseRules, seed: int, level: Level, stacks: Stacks, seats: Sequence[int]
) -> Game:
    """City Hall stands in the middle, with a random location on each of its sides."""
    deck, chance = Chance(seed).shuffled(stacks.places)
    bonuses, chance = chance.shuffled(stacks.bonuses)
    tiles = (
        Tile(HALL, stacks.hall),
        *(Tile(side.of(HALL), place) for side, place in zip(Side, deck, strict=False)),
        *(Tile(mark.cell, Place(mark.name, mark.icon, ())) for mark in level.landmarks),
    )
    city = City(level.buildable, tiles, house.bonus_blocks == "line")
    rounds = house.city_rounds or level.rounds
    game = Game(
        chance=chance,
        seats=tuple(seats),
        mayor=seats[0],
        deputy=seats[0],
        rounds=rounds,
        ranks=ranks.scaled(level.ranks, level.rounds, rounds),
        deck=(*deck[len(Side) :], *stacks.spares),
        bonuses=tuple(bonuses),
        city=city,
        old_city=city,
        phase=Cones(0),
    )
    return _begin_round(game)


def end_round(game: Game) -> Outcome:
    """A perfect round unlocks the white cone. A city with no room for a cone is finished."""
    sheet = game.sheet
    game = replace(game, has_white_cone=game.has_white_cone or sheet.is_perfect)
    is_final = game.round >= game.rounds or not game.city.cone_cells or not game.deck
    ended = RoundEnded(game.mayor, sheet.matches, len(sheet.answers))
    return game.entering(RoundOver(is_final)), [ended]


def next_round(game: Game) -> Outcome:
    """The deputy becomes mayor, and the next player deputy."""
    require(game.is_between_rounds and not game.is_over, "there is no next round now")
    game = replace(game, round=game.round + 1, mayor=game.deputy, old_city=game.city)
    return _begin_round(game), [RoundBegan()]


def end_game(game: Game) -> Outcome:
    events = [] if game.is_between_rounds else end_round(game)[1]
    return game.entering(RoundOver(is_final=True)), events


def join(game: Game, seat: int) -> Outcome:
    """It is never too late for the rules, since a party may be waiting for a third player."""
    require(seat not in game.seats, "that seat is taken")
    game = replace(game, seats=(*game.seats, seat))
    return (replace(game, deputy=seat) if game.deputy == game.mayor else game), []


def leave(game: Game, seat: int) -> Outcome:
    """If the mayor or the deputy leaves, the round starts again."""
    require(seat in game.seats, "nobody sits there")
    require(len(game.seats) > 1, "the last player ends the game instead")
    stayed = replace(game, seats=tuple(other for other in game.seats if other != seat))
    if game.is_between_rounds:
        deputy = game.left_of(seat) if seat == game.deputy else game.deputy
        to_the_right = stayed.seats[stayed.seats.index(deputy) - 1]
        mayor = to_the_right if game.mayor in (seat, deputy) else game.mayor
        return replace(stayed, mayor=mayor, deputy=deputy), []
    if seat in (game.mayor, game.deputy):
        # The locations have been seen, so they go under the deck.
        mayor = game.deputy if seat == game.mayor else game.mayor
        again = replace(stayed, mayor=mayor, city=game.old_city, deck=game.deck + game.sheet.offer)
        return _begin_round(again), [RoundBegan(is_restart=True)]
    if isinstance(game.phase, Guess):
        return stayed.entering(Guess(game.phase.agreed - {seat})), []
    return stayed, []


def _begin_round(game: Game) -> Game:
    """Fewer legal cells than cones means fewer cones."""
    cones = len(CONES) if game.has_white_cone else USUAL_CONES
    phase = Cones(min(cones, len(game.city.cone_cells), len(game.deck)))
    return replace(game, deputy=game.left_of(game.mayor), phase=phase, sheet=Sheet(), secret=())
