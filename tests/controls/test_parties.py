import pytest

from tools.crowd import Crowd

TABLES = {
    "two Buzz! sets": lambda sofa: sofa.handsets() + sofa.handsets(wireless=True),
    "one encoder": lambda sofa: sofa.big_buttons(8),
    "a mix": lambda sofa: [sofa.big_buttons(1)[0], sofa.handsets()[1], sofa.keys(1), sofa.pad()],
}


@pytest.mark.parametrize("table", TABLES)
def test_a_whole_party_is_played_with_nobody_reaching_for_enter(sit_down, table):
    sofa = sit_down("--game", "party")
    players = [player.join() for player in TABLES[table](sofa)]
    players[0].hold("yellow" if "yellow" in players[0].switches else None, seconds=3.1)
    Crowd(sofa, mischief=0.15).finish()

    phases = sofa.trace("phase")
    rounds = [(line["game"], line["round"]) for line in phases if line["phase"] == "round_over"]
    assert [game for game, _ in dict.fromkeys(rounds)] == ["linkity", "city", "city"] * 3
    assert {line["game"] for line in sofa.trace("result")} == {"linkity", "city"}
    assert {"vote", "cones", "secret", "guess", "miss"} <= {line["phase"] for line in phases}
    floors = {line["actors"][0] for line in phases if line["phase"] == "floor"}
    assert floors == set(range(len(players)))
