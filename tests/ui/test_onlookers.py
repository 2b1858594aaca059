from itertools import combinations

import pytest

from game.table.awards import AISLE_PX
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
