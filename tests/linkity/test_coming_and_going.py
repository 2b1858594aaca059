"""Pausing, lost pads, newcomers and leavers."""

from pytest import approx


def until_back(table):
    began = table.sofa.app.clock.now()
    table.sofa.wait_for(lambda: table.sofa.scene.name == "linkity")
    return table.sofa.app.clock.now() - began


def test_a_pause_waits_for_the_floor_to_end(deal_in):
    table = deal_in()
    ant, bee, snail, _ = table.seats
    table.lead(ant)
    table.take_turn(bee)
    snail.tap("start")
    assert table.floor is bee
    bee.tap()
    assert table.sofa.scene.name == "pause"


def test_a_pause_hides_the_hands(deal_in):
    def paused_with(hand):
        table = deal_in()
        table.deal("AB", hand)
        table.lead(table.seats[0])
        table.wait(1)
        table.seats[0].tap("start")
        return table.sofa.look().get_buffer().raw

    assert paused_with("ABC") == paused_with("XYZ")


def test_play_resumes_after_a_countdown_in_which_presses_do_nothing(deal_in):
    table = deal_in()
    ant, bee, *_ = table.seats
    table.lead(ant)
    bee.tap("start")
    table.wait(60)
    bee.tap()
    bee.tap("a", "x", "start")
    assert until_back(table) == approx(3 - 0.36, abs=0.1)
    assert table.state["actors"] == [1, 2, 3]


def test_a_lost_pad_pauses_at_once_and_takes_its_seat_back(deal_in):
    table = deal_in()
    ant, bee, snail, _ = table.seats
    table.lead(ant)
    table.take_turn(bee)
    snail.device.unplug()
    table.wait(0.05)
    assert table.sofa.reads("Waiting for Butterfly")
    table.wait(30)
    snail.device.plug_in()
    assert until_back(table) == approx(3, abs=0.15)
    assert table.floor is bee
    comings = [(e["event"], e["seat"]) for e in table.sofa.trace() if "connected" in e["event"]]
    assert comings == [("disconnected", 2), ("reconnected", 2)]


def test_the_table_goes_on_without_a_player_whose_hand_goes_under_the_deck(deal_in):
    table = deal_in()
    ant, _, snail, _ = table.seats
    table.lead(ant)
    deck = table.state["deck"]
    snail.device.unplug()
    table.wait(0.05)
    table.sofa.choose(ant, "Go on without Butterfly")
    until_back(table)
    assert (table.held(), table.state["deck"]) == ([6, 7, 7], deck + 7)


def test_two_players_wait_for_a_third(deal_in):
    table = deal_in(3)
    ant, bee, _ = table.seats
    table.lead(ant)
    bee.tap("start")
    table.sofa.choose(bee, "Bee: leave the game")
    assert table.sofa.reads("Waiting for 1 more player")
    table.sofa.pad().join()
    until_back(table)
    assert table.held() == [7, 7, 7]


def test_two_players_end_the_game_as_it_stands(deal_in):
    table = deal_in(3)
    ant, bee, _ = table.seats
    table.lead(ant)
    bee.tap("start")
    table.sofa.choose(bee, "Bee: leave the game")
    table.sofa.choose(ant, "End the game as it stands")
    (result,) = table.sofa.trace("result")
    assert (result["chips"], result["winners"]) == ([6, 7], [0])


def test_a_newcomer_joins_between_rounds_with_the_most_chips(deal_in):
    table = deal_in(3, hand_size=1)
    newcomer = table.sofa.pad()
    newcomer.tap()
    assert len(table.sofa.room.seats) == 3
    table.play(table.seats[0])
    table.sofa.wait_for(lambda: table.sofa.scene.name == "scoring")
    newcomer.join()
    table.wait(1.1)
    newcomer.tap()
    assert (table.state["round"], table.state["chips"]) == (2, [0, 1, 1, 1])


def test_a_bot_takes_over_a_lost_seat_where_words_are_on_screen(deal_in):
    table = deal_in(3, words="spelled")
    ant, bee, _ = table.seats
    bee.tap()
    bee.device.unplug()
    table.wait(0.05)
    table.sofa.choose(ant, "Let a bot play Bee")
    until_back(table)
    table.until("beat")
    assert table.sofa.trace("word")[0]["seat"] == 1


def test_no_bot_is_offered_where_words_are_spoken(deal_in):
    table = deal_in(3)
    table.seats[1].device.unplug()
    table.wait(0.05)
    assert table.sofa.reads("Go on without Bee")
    assert not table.sofa.reads("bot")


def test_a_pad_lost_between_rounds_pauses_at_once_too(deal_in):
    table = deal_in(3, hand_size=1)
    table.play(table.seats[0])
    table.sofa.wait_for(lambda: table.sofa.scene.name == "scoring")
    table.seats[1].device.unplug()
    table.wait(0.05)
    assert table.sofa.reads("Waiting for Bee")
    table.seats[1].device.plug_in()
    table.wait(3.2)
    assert table.sofa.scene.name == "scoring"
