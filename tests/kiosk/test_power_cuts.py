"""A kiosk that is cut off, and one that runs all day."""

import sys
import time

import pytest

from game.storage.counters import count_games
from tools.crowd import Crowd
from tools.endurance.kills import kill_and_resume
from tools.endurance.soak import FATES, Soak, usage


def cut_off_in_a_match(open_kiosk):
    sofa = open_kiosk()
    sofa.seat_pads(3)
    sofa.start()
    Crowd(sofa).reach("beat")
    return sofa.game


@pytest.mark.parametrize(("minutes", "scene"), [(9.9, "pause"), (10.1, "attract")])
def test_it_resumes_by_itself_within_ten_minutes(open_kiosk, monkeypatch, minutes, scene):
    cut_off_in_a_match(open_kiosk)
    later = time.time() + 60 * minutes
    monkeypatch.setattr(time, "time", lambda: later)
    sofa = open_kiosk()
    sofa.wait(0.1)
    assert sofa.scene.name == scene


def test_a_match_that_never_gets_past_its_resume_is_given_up(open_kiosk):
    game = cut_off_in_a_match(open_kiosk)
    for _ in range(3):
        assert open_kiosk().game == game
    sofa = open_kiosk()
    assert sofa.scene.name == "attract"
    (count,) = sofa.app.database.read(lambda db: count_games(db, 1)).result()
    assert (count.finished, count.abandoned) == (0, 1)


def test_one_that_does_get_further_is_resumed_any_number_of_times(open_kiosk):
    cut_off_in_a_match(open_kiosk)
    for _ in range(5):
        sofa = open_kiosk()
        game = sofa.game
        for pad in [sofa.pad() for _ in range(3)]:
            pad.tap()
        sofa.wait_for(lambda sofa=sofa, game=game: sofa.game != game)


def test_a_real_process_that_is_killed_comes_back_whole(tmp_path):
    assert kill_and_resume(tmp_path, kills=2, longest_s=0.8).resumed == 2


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_short_soak_leaves_no_file_open(tmp_path):
    soak = Soak(tmp_path)
    with soak.sofa:
        soak.play("finished")
        before = usage()
        for fate in sorted(set(FATES)):
            soak.play(fate)
        soak.sofa.app.database.catch_up()
        counts = soak.sofa.app.database.read(lambda db: count_games(db, 1)).result()
        assert sum(count.finished + count.abandoned for count in counts) == 5
        assert usage().open_files <= before.open_files
