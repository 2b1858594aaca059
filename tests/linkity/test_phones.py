"""Linkity as printed: the hand is on the phone, and one tap is the buzz and the play."""

import pytest

from game.linkity.rules.events import Played
from game.table.views import Viewer
from tools.crowd import Crowd

HANDS = ("AFF", "BGS", "CHT", "DIU")


@pytest.fixture
def racing(with_phones):
    """Mum has led her A."""

    def start(**house):
        table = with_phones(**house)
        table.deal(*HANDS)
        table.lead(table.seats[0])
        table.wait(0.05)
        return table

    return start


def cards(phone):
    (hand,) = (block for block in phone.screen["page"]["blocks"] if block.get("layout") == "cards")
    return "".join(card["label"] or "_" for card in hand["buttons"])


def slow_down(phone, seconds):
    phone.delay_s = lambda: seconds


def test_one_tap_is_the_buzz_and_the_play(racing):
    table = racing()
    table.seats[1].tap("Card S")
    assert (table.phase, table.pile) == ("beat", "AS")
    assert table.state["hands"] == ["??", "??", "???", "DIU"]
    assert table.sofa.trace("race")[-1]["winners"] == [1]


def test_cards_keep_their_places_and_new_ones_fill_the_gaps_first(with_phones):
    table = with_phones(others=lambda sofa: [])
    mum, dad, _ = table.seats
    dealt = cards(mum)
    table.lead(mum, dealt[0])
    assert (table.pile, cards(mum)) == (dealt[0], "_" + dealt[1:])
    dad.tap("Challenge")
    for phone in table.seats:
        phone.tap("Throw it out")
    assert cards(mum)[1:7] == dealt[1:]
    assert sorted(cards(mum)) == list(table.sofa.game.hand(mum.seat.id))


def test_no_card_is_primary_and_every_card_is_timed(with_phones):
    table = with_phones()
    mum = table.seats[0]
    assert mum.primary == "Buzz"
    table.deal(*HANDS)
    table.lead(mum)
    assert mum.primary is None
    assert mum.controls["Card F"]["is_timed"]


def test_a_repeated_tap_never_plays_twice(with_phones):
    table = with_phones()
    mum, dad, *_ = table.seats
    table.deal("AAF", "BBS")
    mum.tap("Buzz")
    for phone, letter in (mum, "A"), (dad, "B"):
        twins = [card["id"] for card in phone.screen["page"]["blocks"][1]["buttons"][:2]]
        for control in twins * 2:
            phone.send(kind="tap", control=control, text="", at=phone._clock_ms())
        table.wait(0.1)
        table.until("race")
        assert table.pile.count(letter) == 1


def test_the_last_player_is_told_not_twice_in_a_row(racing):
    table = racing()
    table.seats[0].tap("Card F")
    assert table.pile == "A"
    assert table.seats[0].reads("You cannot play twice in a row.")


@pytest.mark.parametrize("gap_ms", [30, 200])
def test_the_loser_is_told_no_more_than_the_true_margin_and_is_not_locked(racing, gap_ms):
    table = racing()
    _, dad, pip, _ = table.seats
    dad.touch("Card B")
    table.wait(gap_ms / 1000)
    pip.tap("Card C")
    assert table.pile == "AB"
    assert table.sofa.reads("ahead of Pip")
    told_ms = table.sofa.scene.view(Viewer(pip.seat.id)).own.beaten_by_ms
    assert gap_ms - 15 < told_ms <= gap_ms
    assert pip.reads(f"Beaten by {round(told_ms)} ms")
    table.until("race")
    assert pip in table.actors


def test_a_pad_just_behind_a_phone_is_beaten_and_has_made_no_false_start(racing):
    table = racing()
    table.seats[1].tap("Card B")
    table.seats[3].tap()
    assert "false_start" not in table.sofa.ear.heard
    table.until("race")
    assert table.seats[3] in table.actors


def test_a_slow_phone_that_was_first_beats_a_pad_that_arrived_first(racing):
    table = racing()
    _, dad, _, pad = table.seats
    slow_down(dad, 0.08)
    dad.touch("Card B")
    table.wait(0.04)
    pad.tap()
    table.wait(0.2)
    assert table.pile == "AB"


def test_a_phone_too_slow_to_wait_for_is_told_so_and_no_margin_is_made_up(racing):
    table = racing()
    _, dad, pip, _ = table.seats
    slow_down(dad, 0.4)
    dad.touch("Card B")
    slow_down(dad, 0)
    table.wait(0.04)
    pip.touch("Card C")
    table.wait(0.7)
    assert table.pile == "AC"
    assert dad.reads("The Wi-Fi was too slow.")
    assert not table.sofa.reads("Photo finish")


@pytest.mark.parametrize("delay_s", [0, 0.2, 0.45])
def test_a_tap_before_the_race_opened_is_a_false_start_however_late_it_arrives(racing, delay_s):
    table = racing()
    _, dad, pip, _ = table.seats
    dad.touch("Card B")
    table.until("beat")
    table.wait(0.53)
    assert table.phase == "beat"
    slow_down(pip, delay_s)
    pip.touch("Card C")
    slow_down(pip, 0)
    table.wait(delay_s + 0.15)
    assert (table.phase, table.pile) == ("race", "AB")
    assert pip not in table.actors
    assert pip.reads("You were too early!")


def test_a_tap_for_an_earlier_race_never_counts_in_a_later_one(racing):
    table = racing()
    _, dad, pip, _ = table.seats
    slow_down(pip, 1.2)
    pip.touch("Card C")
    slow_down(pip, 0)
    dad.touch("Card B")
    table.wait(1.4)
    assert (table.phase, table.pile) == ("race", "AB")
    assert pip.reads("too late for that word")
    assert pip in table.actors


@pytest.mark.parametrize("settled_by", ["judge", "clock", "draw"])
def test_the_tap_that_wins_a_dead_heat_is_played(racing, settled_by):
    table = racing(dead_heat="draw" if settled_by == "draw" else "player")
    mum, dad, pip, _ = table.seats
    dad.touch("Card S")
    pip.tap("Card T")
    if settled_by != "draw":
        assert table.pile == "A"
        assert dad.screen["page"]["headline"] == pip.screen["page"]["headline"] == "A dead heat!"
    if settled_by == "judge":
        mum.tap("Pip")
    table.until("beat")
    assert table.pile in (("AT",) if settled_by == "judge" else ("AS", "AT"))


def test_a_slow_challenge_is_refused_rather_than_hit_the_next_card(racing):
    table = racing()
    _, dad, pip, _ = table.seats
    slow_down(pip, 0.5)
    pip.touch("Challenge")
    slow_down(pip, 0)
    dad.touch("Card B")
    table.wait(0.7)
    assert table.pile == "AB"
    assert table.phase != "vote"
    assert pip.reads("too late for that word")


def test_a_slow_challenge_hits_the_card_though_the_next_word_is_being_said(racing):
    table = racing()
    mum, _, pip, pad = table.seats
    pad.tap()
    table.wait(0.45)
    slow_down(pip, 0.5)
    pip.touch("Challenge")
    table.until("vote")
    assert (table.pile, table.sofa.game.phase.challenged) == ("A", mum.seat.id)


def test_a_slow_challenge_to_a_spoken_word_hits_its_card(racing):
    table = racing()
    _, _, pip, pad = table.seats
    pad.tap()
    table.wait(0.9)
    slow_down(pip, 0.4)
    pip.touch("Challenge")
    pad.tap()
    table.until("vote")
    assert (table.pile, table.sofa.game.phase.challenged) == ("AD", pad.seat.id)


def test_a_last_card_is_let_stand_from_the_phones(with_phones):
    table = with_phones(others=lambda sofa: [], last_word_s=None)
    mum, dad, pip = table.seats
    table.deal("A")
    mum.tap("Buzz")
    mum.tap("Card A")
    assert dad.primary == "Let it stand"
    dad.tap("Let it stand")
    pip.tap("Let it stand")
    assert mum.reads("You win the round!")


@pytest.fixture
def typing(with_phones):
    """Mum has led "apple", and Dad has won the floor with his S."""
    table = with_phones(words="spelled")
    mum, dad, *_ = table.seats
    table.deal("SAF", "BES")
    mum.tap("Buzz")
    mum.tap("Card S")
    mum.tap("Play the word", "slice")
    table.until("race")
    dad.tap("Card S")
    return table


def test_the_phones_own_keyboard_gives_the_word(typing):
    dad = typing.seats[1]
    assert typing.floor is dad
    assert dad.screen["page"]["blocks"][0]["takes_focus"]
    dad.tap("Play the word", " Śoufflé ")
    assert typing.sofa.game.said == ("slice", "śoufflé")


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("", "It must begin with the card’s letter"),
        ("bread", "It must begin with the card’s letter"),
        ("s", "That is only a letter"),
        ("sour dough", "One word only"),
        ("slices", "Already said this round"),
        ("shit", "Keep it friendly"),
        ("s" * 300, "That is not a word"),
        ("so\x00up", "That is not a word"),
    ],
)
def test_a_word_that_may_not_be_played_gets_its_complaint_and_costs_nothing(
    typing, typed, complaint
):
    dad = typing.seats[1]
    dad.tap("Play the word", typed)
    assert dad.reads(complaint)
    dad.tap("Play the word", "soup")
    assert typing.sofa.game.said == ("slice", "soup")


def test_a_word_is_picked_from_buttons(with_phones):
    table = with_phones(words="picked")
    mum = table.seats[0]
    table.deal(*HANDS)
    mum.tap("Buzz")
    mum.tap("Card F")
    words = [name for name in mum.controls if name.startswith("f")]
    assert len(words) == 4
    mum.tap(words[2])
    assert table.sofa.game.said == (words[2],)


@pytest.mark.parametrize("words", ["spoken", "spelled", "picked"])
def test_phones_a_pad_a_handset_and_a_bot_play_to_the_podium(with_phones, words):
    bots = () if words == "spoken" else ("--bots", "1")
    others = lambda sofa: [sofa.pad(), sofa.handsets()[0]]  # noqa: E731
    house = {"words": words, "rounds": 2, "hand_size": 2, "round_s": 40, "poll_s": 0.008}
    table = with_phones(*bots, others=others, **house)
    Crowd(table.sofa).finish()
    table.wait(3)
    players = {e.card.seat for e in table.sofa.match.play.history if isinstance(e, Played)}
    assert players & {phone.seat.id for phone in table.seats[:3]}
    mum = table.seats[0]
    assert mum.screen["page"]["headline"] == table.sofa.match.play.verdict(table.sofa.room)
    assert mum.reads(f"Mum: {table.sofa.game.player(mum.seat.id).chips} chip")
    assert any(s["page"]["headline"] == "After round 1 of 2" for s in mum.screens)


def test_the_chain_of_words_is_taken_home(with_phones):
    table = with_phones(others=lambda sofa: [], names=("Mum", "Zoë 🐙", "Pip"), rounds=1)
    mum, zoe, pip = table.seats
    table.deal("AF", "B")
    table.lead(mum)
    zoe.tap("Card B")
    pip.tap("Challenge")
    for phone in table.seats:
        phone.tap("Fair")
    table.sofa.wait_for(lambda: mum.reads("Save the chain of words"))
    text = table.sofa.room.phones.keepsakes["linkity-words.txt"].result().decode("utf-8-sig")
    assert text.splitlines()[1] == "Zoë 🐙 wins!"
    assert text.endswith("Round 1\nMum: A\nZoë 🐙: B\n  It stood. Pip challenged it.\n")


def test_the_practice_on_a_phone(sit_down):
    sofa = sit_down("--game", "linkity", offers_practice=True)
    phones = [sofa.phone().join(name) for name in ("Mum", "Dad", "Pip")]
    sofa.start()
    sofa.wait(1)
    phones[0].tap("Practise Linkity")
    phones[0].tap("Buzz")
    assert phones[0].reads("Too early!")
    sofa.wait(3.6)
    for control in "Buzz", "Card H", "Challenge", "Fair":
        sofa.wait_for(lambda: all(control in phone.controls for phone in phones), 2)  # noqa: B023
        if control == "Card H":
            phones[0].tap("Card D")
        for phone in phones:
            phone.tap(control)
            assert phone.reads("Well done!")


def test_the_crowd_plays_a_whole_party_on_phones_alone(sit_down):
    house = {"rounds": 1, "hand_size": 2, "city_rounds": 2, "round_s": 20}
    sofa = sit_down("--game", "party", poll_s=0.008, **house)
    for name in "Mum", "Dad", "Pip":
        sofa.phone().join(name)
    sofa.start()
    crowd = Crowd(sofa)
    crowd.play_until(lambda: sofa.match.is_on_last_screen and not crowd.state, 300)
    assert {line["game"] for line in sofa.trace("result")} == {"linkity", "city"}
