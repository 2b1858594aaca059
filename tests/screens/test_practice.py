import pytest

from game.table.practice import Practice


@pytest.fixture
def offered(sit_down):
    sofa = sit_down("--game", "linkity", offers_practice=True)
    for player in sofa.pad(), sofa.handsets()[0], sofa.big_buttons(1)[0]:
        player.join()
    sofa.start()
    return sofa


def test_the_offer_starts_on_skip_and_is_made_once(offered, sit_down):
    offered.players[0].tap()
    assert offered.scene.name == "linkity"
    sofa = sit_down("--game", "linkity", offers_practice=True)
    sofa.seat_pads(3)
    sofa.start()
    assert sofa.scene.name == "linkity"


def test_the_offer_moves_on_by_itself(offered):
    offered.wait(10.1)
    assert offered.scene.name == "linkity"


def test_each_player_really_buzzes_plays_challenges_and_votes(offered):
    sofa, (pad, handset, single) = offered, offered.players
    sofa.choose(pad, "Practise Linkity")
    lines_before = len(sofa.trace())

    def all_pass(*words):
        assert list(sofa.scene.drill.passed.values()) == list(words)
        sofa.wait(1.45)

    pad.tap()
    assert sofa.reads("Too early!")
    sofa.wait(3.6)
    for player in handset, single, pad:
        player.tap()
    assert [seat.id for seat in sofa.scene.drill.passed] == [1, 2, 0]
    sofa.wait(1.4)
    pad.tap("a", "right", "a")
    handset.tap("orange", "red")
    sofa.wait(1.0)
    single.tap()
    all_pass("Honey!", "Honey!", "Honey!")
    pad.tap("x")
    handset.tap("green")
    single.hold()
    all_pass("Challenge!", "Challenge!", "Challenge!")
    pad.tap("up")
    handset.tap("orange")
    single.hold()
    assert len(sofa.trace()) == lines_before
    all_pass("Fair word", "Throw it out", "Throw it out")
    assert sofa.scene.name == "linkity"


@pytest.mark.parametrize(("game", "title"), [("linkity", "Linkity"), ("city", "Link City")])
def test_a_practice_is_under_a_minute_even_if_nobody_presses(sit_down, game, title):
    sofa = sit_down("--game", game, offers_practice=True)
    first, *_ = sofa.seat_pads(3)
    sofa.start()
    sofa.choose(first, f"Practise {title}")
    assert isinstance(sofa.scene, Practice)
    sofa.wait(59)
    assert sofa.scene.name == game


def test_start_skips_the_practice(offered):
    offered.choose(offered.players[0], "Practise Linkity")
    offered.players[0].tap("start")
    assert offered.scene.name == "linkity"


def test_the_rules_are_one_press_away_in_the_pause(offered):
    pad = offered.players[0]
    pad.tap("a", "start", "x")
    assert offered.reads("How to play Linkity")
