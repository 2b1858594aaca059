def test_every_kind_of_device_joins_and_a_card_is_played(sit_down):
    sofa = sit_down("--game", "linkity")
    players = [sofa.pad(), sofa.handsets()[2], sofa.big_buttons(3)[2], sofa.keys(1)]
    for player in players:
        player.join()
    sofa.start()
    assert sofa.reads("Who is most afraid of bugs?")
    players[0].tap()
    sofa.wait(0.3)
    players[0].tap()
    assert [len(hand) for hand in sofa.trace("phase")[-1]["hands"]] == [6, 7, 7, 7]
    assert players[0].device.rumbles
