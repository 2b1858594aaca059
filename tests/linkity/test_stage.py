"""The garden on the TV: its seats, its trial and its moods."""

from itertools import combinations, pairwise
from string import ascii_uppercase

import pytest
from pygame import Rect

from game.linkcity.between_rounds import BetweenRounds
from game.linkity.tv.court import STAMPS_S
from game.linkity.tv.hand import lay_out
from game.linkity.tv.places import seating_for
from game.linkity.tv.scenery import Scenery
from game.linkity.tv.trial import paddle
from game.ui import theme
from game.ui.brush import Brush
from tools.crowd import Crowd
from tools.sofa import Sofa

# By cards in the hand, the largest that any of eight seats had when they were panels.
PANEL_CARDS = {
    1: (69, 103),
    7: (69, 103),
    8: (60, 90),
    9: (53, 79),
    12: (56, 54),
    16: (56, 54),
    20: (47, 54),
}


def cards(count, place):
    slots = lay_out(ascii_uppercase[:count], place.hand)
    return [Rect((0, 0), slot.size).move_to(center=slot.at) for slot in slots]


def pictures(table):
    return [sprite.picture for sprite in table.sofa.glance()]


@pytest.mark.parametrize(("count", "least"), PANEL_CARDS.items())
def test_eight_players_cards_are_no_smaller_than_on_panels(count, least):
    for place in seating_for(8).places:
        assert all(card.w >= least[0] and card.h >= least[1] for card in cards(count, place))


@pytest.mark.parametrize("count", [7, 20])
@pytest.mark.parametrize("players", range(2, 9))
def test_hands_keep_apart_and_in_the_safe_area(players, count):
    hands = [cards(count, place) for place in seating_for(players).places]
    spreads = [hand[0].unionall(hand) for hand in hands]
    assert len(spreads) == players
    assert all(theme.SAFE.contains(spread) for spread in spreads)
    assert not any(one.colliderect(other) for one, other in combinations(spreads, 2))


@pytest.mark.parametrize("count", range(7, 21))
def test_eight_players_hands_do_not_run_into_one_row(count):
    hands = [cards(count, place) for place in seating_for(8).places if not place.tier]
    spreads = [hand[0].unionall(hand) for hand in hands]
    assert min(right.left - left.right for left, right in pairwise(spreads)) >= 28


def test_a_trial_looks_the_same_whatever_the_votes_until_the_thumbs_turn_together(deal_in):
    def trial(*votes):
        table, frames = deal_in(), []
        table.lead(table.seats[0])
        table.seats[1].tap("x")
        for player, vote in zip(table.seats, votes, strict=True):
            frames.append(table.sofa.glance())
            table.wait(0.2)
            frames.append(table.sofa.glance())
            player.tap(vote)
        table.wait(theme.MOVE_S)
        return frames, [pictures(table).count(paddle(is_up)) for is_up in (True, False)]

    (fair, thumbs), (foul, others) = trial("up", "up", "up", "down"), trial(*["down"] * 4)
    assert fair == foul
    assert (thumbs, others) == ([3, 1], [0, 4])


def test_nothing_tells_the_verdict_before_the_stamp(deal_in):
    table = deal_in()
    table.lead(table.seats[0])
    table.seats[1].tap("x")
    for player in table.seats:
        player.tap("down")
    assert table.sofa.reads("The votes are in…")
    assert not table.sofa.reads("lead") and not table.sofa.reads("draws")
    table.wait(STAMPS_S)
    assert table.sofa.reads("lead with any word")


def test_a_last_card_turns_the_sky_red_and_says_so(deal_in):
    def is_red():
        return next(it.is_tense for it in pictures(table) if isinstance(it, Scenery))

    table = deal_in()
    table.deal("AB")
    table.take_turn(table.seats[0])
    assert not is_red()
    table.seats[0].tap()
    assert is_red()
    assert table.sofa.reads("Last card!")


def test_the_lobby_has_the_garden_painted_before_the_opening_race(tmp_path):
    with Sofa(tmp_path, "--game", "linkity") as sofa:
        sofa.seat_pads(8)
        brush = Brush()
        sofa.scene.draw(brush)
        sofa.start()
        garden = next(it.picture for it in sofa.glance() if isinstance(it.picture, Scenery))
        assert garden in brush.soon_needed


def test_a_party_has_the_garden_painted_before_it_comes_back_from_the_city(tmp_path):
    with Sofa(tmp_path, "--game", "party", rounds=2, city_rounds=2, hand_size=3) as sofa:
        sofa.seat_pads(3)
        sofa.start()
        Crowd(sofa, mischief=0).play_until(lambda: isinstance(sofa.scene, BetweenRounds))
        sofa.wait(1)
        brush = Brush()
        sofa.scene.draw(brush)
        assert any(isinstance(picture, Scenery) for picture in brush.soon_needed)


@pytest.mark.parametrize(
    ("pads", "buttons", "prompt"),
    [(3, 0, "Slam it down"), (2, 1, "Buzz"), (0, 3, "Buzz, then play")],
)
def test_one_button_is_never_told_to_slam(tmp_path, pads, buttons, prompt):
    with Sofa(tmp_path, "--game", "linkity", pace="slam") as sofa:
        sofa.seat_pads(pads)
        for player in sofa.big_buttons(buttons) if buttons else ():
            player.join()
        sofa.start()
        Crowd(sofa, mischief=0).reach("race")
        assert prompt in sofa.words()


def test_only_the_last_three_voters_are_tagged(deal_in):
    table = deal_in()
    table.lead(table.seats[0])
    table.seats[1].tap("x")
    table.wait(0.5)
    assert not table.sofa.reads("voting…")
    table.seats[2].tap("up")
    assert table.sofa.words().count("voting…") == 3


def test_phones_act_out_a_trial(with_phones):
    table = with_phones()
    mum, dad, pip, _ = table.seats
    table.deal("AFG")
    table.lead(mum)
    dad.tap("Challenge")
    table.wait(0.2)
    assert [it.screen["page"]["mood"] for it in (mum, dad, pip)] == ["plead", "doubt", "think"]
