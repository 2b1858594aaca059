from tools.crowd import Crowd


def test_eight_pads_play_a_match_see_who_won_and_play_again(sit_down):
    sofa = sit_down()
    first = sofa.pad()
    first.tap()
    assert sofa.scene.name == "lobby"
    (first.seat,) = sofa.room.seats
    sofa.players.append(first)
    sofa.seat_pads(7)
    first.tap("start")
    Crowd(sofa).finish()

    phases = sofa.trace("phase")
    endings = [line for line in phases if line["phase"] == "round_over"]
    assert [line["round"] for line in endings] == [1, 2, 3]
    (result,) = sofa.trace("result")
    left = [sum(len(line["hands"][seat]) for line in endings) for seat in range(8)]
    assert result["chips"] == left
    assert result["winners"] == [seat for seat in range(8) if left[seat] == min(left)]
    assert sofa.reads("win")

    sofa.wait(3)
    first.tap()
    again = sofa.trace("phase")[-1]
    assert (again["phase"], again["chips"]) == ("starter", [0] * 8)
    assert again["hands"] != phases[0]["hands"]
