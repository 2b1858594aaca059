from itertools import combinations

import pytest

from game.table import awards
from game.table.awards import AISLE_PX
from game.table.play import Award
from game.ui import onlookers
from game.ui.brush import Brush
from game.ui.cast import Mood


@pytest.mark.parametrize("count", range(2, 9))
def test_no_onlooker_at_the_awards_hides_anothers_face(monkeypatch, count):
    stood = []

    def stand(brush, seat, feet, height, *_, **__):
        stood.append((*feet, height))

    monkeypatch.setattr(onlookers, "draw_player", stand)
    onlookers.draw_onlookers(Brush(), range(count), AISLE_PX, Mood.WAVE)
    assert len(stood) == count
    for (x, y, height), (other_x, other_y, _) in combinations(stood, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= 0.8 * height


def test_the_front_row_is_whoever_has_no_award_however_the_seats_were_moved(sit_down, monkeypatch):
    sofa = sit_down("--game", "party")
    winner, *others = (pad.seat for pad in sofa.seat_pads(3))
    sofa.room.seats.move(winner, 1)
    sofa.start()
    play, front_row = sofa.match.plays[0], []
    monkeypatch.setattr(play, "awards", lambda: [Award("⚡", "Fastest finger", winner.id, "")])
    monkeypatch.setattr(awards, "draw_onlookers", lambda brush, seats, *_: front_row.append(seats))
    sofa.match.end()
    sofa.wait(1)
    sofa.glance()
    assert front_row[-1] == others
