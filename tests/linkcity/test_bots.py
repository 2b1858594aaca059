"""Link City's computer players."""

import pytest

from game.controls.bot_pad import BotPad
from game.linkcity.bots.tags import tags_of
from game.linkcity.bots.taste import liking, reason
from game.linkcity.decks import standard_deck
from game.linkcity.places import Place
from tests.linkcity.couch import Couch
from tools.bench_city_bots import measure, office_deck

PLACES = {place.name: place for place in standard_deck().places}


def test_bots_match_a_bot_mayor_well_above_chance_and_well_below_always():
    weak, middle, strong = (measure(standard_deck(), skill, games=20) for skill in range(3))
    assert 1.3 * weak.by_chance < weak.matched < middle.matched < strong.matched < 0.85
    assert weak.trees < middle.trees < strong.trees


def test_bots_cope_with_a_deck_of_bare_names():
    figures = measure(office_deck(), 1, games=20)
    assert figures.matched > 1.3 * figures.by_chance
    assert "food" in tags_of(Place("Staff Kitchens", None, ()))
    assert "food" in tags_of(Place("Столовая", "🍽️", ()))


def test_a_mayors_reasons_are_ones_that_a_person_would_give():
    nursery, school, reactor = (PLACES[name] for name in ("Nursery", "School", "Reactor"))
    assert liking(nursery, [school]) > 0 > liking(nursery, [reactor])
    assert reason(nursery, [school], [reactor]) == "Nursery next to School: you learn at both"
    assert reason(nursery, [PLACES["Bank"]], [reactor]).startswith("Nursery away from Reactor")


@pytest.mark.parametrize(
    "names",
    [
        ("Sala del Jefe", "Mesa del Fondo"),
        ("Coin des Stagiaires", "Mur des Idées"),
        ("Max und Moritz", "Kreuz und Quer"),
    ],
)
def test_a_small_word_in_common_is_no_reason(names):
    one, other = (Place(name, None, ()) for name in names)
    assert "both say" not in reason(one, [other], [])


def test_a_bot_guesser_never_sees_the_secret(sit_down):
    guesses = set()
    for presses in ("up", "right"), ("down", "up"), ("right", "down"):
        sofa = sit_down("--game", "city")
        mayor = sofa.pad().join()
        sofa.room.seats.join(BotPad())
        sofa.start()
        sofa.wait_for(lambda sofa=sofa: sofa.game.phase.name == "secret")
        mayor.tap(*presses, "a")
        sofa.wait_for(lambda sofa=sofa: sofa.game.phase.name == "reveal")
        guesses.add(sofa.game.sheet.guess)
    assert len(guesses) == 1


def test_a_bot_mayor_says_why_at_the_reveal(sit_down):
    table = Couch(sit_down("--game", "city", "--bots", "1"), 1).reach("reveal")
    table.sofa.wait_for(lambda: table.sofa.game.sheet.answers)
    assert any(map(table.sofa.reads, (": both ", " away from ")))


def test_bots_advise_people_and_leave_the_board_to_them(sit_down):
    table = Couch(sit_down("--game", "city", "--bots", "2"), 1).reach("guess")
    guess = table.state["guess"]
    table.sofa.wait(3)
    assert (table.state["guess"], table.state["actors"]) == (guess, [2])
    assert table.sofa.reads("I’d give")


@pytest.mark.parametrize("devices", ["pads", "buttons"])
def test_one_person_finishes_a_city_with_a_bot(sit_down, devices):
    table = Couch(sit_down("--game", "city", "--bots", "1", city_rounds=3), 1, devices)
    table.crowd.finish()
    assert table.sofa.game.round == 3


def test_at_any_speed_bots_build_the_same_city(sit_down):
    cities = []
    for speed in "1", "30":
        table = Couch(sit_down("--game", "city", "--bots", "3", "--speed", speed), 0)
        table.sofa.wait_for(lambda table=table: table.sofa.scene.name == "scoring")
        cities.append(table.sofa.game.city)
    assert cities[0] == cities[1]


@pytest.mark.parametrize("phase", ["cones", "secret", "guess", "miss"])
def test_a_bot_can_take_over_a_seat_in_any_phase(sit_down, phase):
    table = Couch(sit_down("--game", "city"), 2, "keys").reach(phase)
    sofa = table.sofa
    sofa.start()
    for player in table.players:
        sofa.room.seats.hand_over(player.seat, BotPad())
    sofa.start()
    sofa.wait_for(lambda: sofa.scene.name == "scoring")
    assert len(sofa.game.city.tiles) >= 8
