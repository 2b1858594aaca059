import csv

import pytest

from game.cli import main
from tools.crowd import Crowd

SHORT = {"rounds": 1, "hand_size": 3, "city_rounds": 1}


def play_a_party(sit_down, code):
    words = "--game", "party", "--level", "river-town", "--bots", "2", "--language", code
    sofa = sit_down(*words, **SHORT)
    sofa.pad().join().seat.regular = "MUM"
    sofa.start()
    Crowd(sofa).finish()
    return sofa


def said_and_built(sofa):
    linkity, city = sofa.match.plays
    return linkity.game.said, [tile.place.name for tile in city.game.city.tiles]


def test_a_match_replays_in_the_words_that_it_was_played_in(sit_down):
    played = said_and_built(play_a_party(sit_down, "de"))
    assert {"Rathaus", "Bootshaus"} <= set(played[1])
    sofa = sit_down("replay", "--language", "fr")
    sofa.wait_for(lambda: sofa.match.is_at_its_end, 900)
    assert said_and_built(sofa) == played


def test_a_match_goes_on_in_its_own_words_after_a_change_of_language(sit_down):
    sofa = sit_down("--game", "linkity", "--bots", "3", "--language", "es")
    sofa.start()
    sofa.wait_for(lambda: sofa.game.said)
    sofa = sit_down("--language", "en")
    sofa.choose(sofa.pad(), "Continue")
    lexicon = sofa.match.play._lexicon
    assert lexicon.knows("murciélago")


def test_scores_share_their_boards_whatever_the_language(sit_down):
    for code in "de", "en", "fr":
        sofa = play_a_party(sit_down, code)
    sofa.app.database.catch_up()
    query = "SELECT DISTINCT board FROM scores ORDER BY board"
    boards = sofa.app.database.read(lambda db: db.execute(query).fetchall()).result()
    assert [board for (board,) in boards] == ["Link City: River Town, 1 round", "Linkity: 1 round"]


def test_the_trace_keeps_its_names(sit_down, tmp_path):
    def names(code):
        (tmp_path / "trace.jsonl").write_bytes(b"")  # Windows cannot delete it while it is open.
        lines = play_a_party(sit_down, code).trace()
        return {line["name"] for line in lines if line["event"] == "scene"}, [
            (sorted(line), line.get("rank")) for line in lines if line["event"] == "result"
        ]

    assert names("fr") == names("en")


@pytest.mark.parametrize("code", ["de", "fr"])
def test_the_exports_sheets_are_the_same_in_any_language(sit_down, tmp_path, code):
    play_a_party(sit_down, code).app.database.catch_up()

    def export(code):
        where = str(tmp_path / code), "--data-dir", str(tmp_path / "data")
        assert main(["export", *where, "--language", code]) == 0
        sheets = sorted((tmp_path / code).glob("*.csv"))
        return [list(csv.reader(sheet.read_text("utf-8-sig").splitlines())) for sheet in sheets]

    assert export(code) == export("en") != []
    (page,) = (tmp_path / code).glob("*.html")
    assert f'lang="{code}"' in page.read_text("utf-8")
