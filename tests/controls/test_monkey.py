import random
from collections import Counter

import pytest

from game.table.room import Scene
from tools import monkey
from tools.monkey import STARTS, Monkey, Stuck, spell


@pytest.mark.parametrize("seed", range(len(STARTS)), ids=[" ".join(words) for words in STARTS])
def test_a_monkey_finds_no_crash_and_no_dead_end(tmp_path, seed):
    sights = Counter()
    spell(seed, tmp_path, sights, events=400)
    assert len(sights) > 1


def test_a_screen_with_no_way_out_is_found(sit_down, monkeypatch):
    monkeypatch.setattr(monkey, "MOST_TRIES", 20)
    sofa = sit_down()
    sofa.room.stack.push(Scene(sofa.room))
    with pytest.raises(Stuck):
        Monkey(sofa, random.Random(0), Counter()).go_home()
