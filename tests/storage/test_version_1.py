"""Version 1 knew its boards and ranks by their English names."""

import csv
import shutil
import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from game.config.language import using
from game.screens.records.score_words import amount_of, board_title, rank_of, scorings
from game.session.match import NO_EXITS, Match
from game.session.reading import read
from game.session.resume import wind_forward
from game.session.score_keeper import ScoreKeeper
from game.storage import regulars, scores, version_1
from game.storage.boards import Board
from game.storage.database import FILE_NAME, Database
from game.storage.matches import read_match
from game.storage.regulars import Regular
from tools.pseudo_language import PseudoLanguage, plain_words

FIXTURE = Path(__file__).parent / "fixtures" / "version-1.sqlite"
SCORES = "SELECT token, event, day, board, points, unit, rank, initials, bugs, at FROM scores"
RECORDS = "SELECT initials, played, won, best_points, best_trees FROM regulars ORDER BY initials"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(FIXTURE, tmp_path / "data" / FILE_NAME))


def ask(file, query, *values):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(query, values).fetchall()


def opened(file, query):
    with closing(Database(file.parent)) as database:
        return database.read(query).result()


def records(file):
    found = opened(file, regulars.read_regulars)
    return sorted((r.name, r.played, r.won, r.best_points, r.best_trees) for r in found)


def test_each_match_scored_again_joins_its_old_scores(file, sit_down):
    before = ask(file, SCORES)
    sofa = sit_down()
    database = sofa.app.database
    for number in range(1, 7):
        stored = database.read(partial(read_match, match_id=number)).result()
        reading = read(stored, sofa.app.evening.formats)
        match = Match(sofa.room, reading.format, reading.plan, NO_EXITS)
        keeper = ScoreKeeper(database, match, stored.heading.event)
        wind_forward(match, reading)
        keeper.tick()
    database.catch_up()
    rows = ask(file, "SELECT event, board_id, board, points, unit, rank_id, rank FROM scores")
    assert sorted(rows[: len(before)]) == sorted(rows[len(before) :])
    assert ask(file, SCORES)[: len(before)] == before


def test_a_kiosks_board_and_picture_stay_with_their_event_and_day(file):
    ((token, board, at),) = ask(file, "SELECT token, board, at FROM scores WHERE event = 1")
    ask(file, "UPDATE scores SET day = ? WHERE event = 1", scores.day_of(1, at))
    ((score,),) = opened(file, partial(scores.boards_by_id, event=1, now=at)).values()
    assert (score.token, board_title(score)) == (token, board)
    assert opened(file, partial(scores.read_pictures, event=1, now=at))[0][0] == score
    assert not opened(file, partial(scores.boards_by_id, event=2, now=at))
    assert not opened(file, partial(scores.boards_by_id, event=1, now=at + 2 * 86400))


@pytest.mark.parametrize(
    "level",
    ["", "Paris, Texas", "Link City: 2", "9 rounds", "A, 2 rounds", "a/b/3", "{n}; ' 東京\n", ", "],
)
def test_a_levels_title_may_hold_anything(file, level):
    name = f"Link City: {level}, 12 rounds" if level else "Link City: 12 rounds"
    ask(file, "UPDATE scores SET board = ?", name)
    boards = opened(file, partial(scores.boards_by_id, event=0, now=time.time()))
    ((board_id, (best, *_rest)),) = boards.items()
    assert Board.with_id(board_id) == Board("city", level, 12)
    assert board_title(best) == name


def test_a_board_that_no_game_knows_and_a_garbled_one_are_kept(file):
    ask(file, "UPDATE scores SET board = 'Tug: a/b/1', rank = 'Ox' WHERE unit = 'tree'")
    ask(file, "UPDATE scores SET board = CAST(x'ff' AS TEXT) WHERE unit = 'point'")
    boards = opened(file, partial(scores.read_boards, event=0, now=0))
    assert list(boards) == ["Tug: a/b/1", "\ufffd"]
    best = boards["Tug: a/b/1"][0]
    assert (board_title(best), rank_of(best)) == ("Tug: a/b/1", "Ox")


def test_every_old_rank_has_the_id_that_its_game_gives_it():
    ids = {rank_id for scoring in scorings().values() for rank_id in scoring.ranks}
    assert set(version_1.RANKS.values()) <= ids


def test_old_scores_are_shown_in_the_players_language(file):
    boards = opened(file, partial(scores.boards_by_id, event=0, now=0))
    with using(PseudoLanguage()):
        shown = [
            say(rows[0]) for rows in boards.values() for say in (board_title, rank_of, amount_of)
        ]
    assert "Clássíc" in " ".join(shown)
    assert plain_words(" ".join(shown)) == []


def test_regulars_keep_their_records_and_a_name_may_be_in_any_script(file):
    before = ask(file, RECORDS)
    assert records(file) == before
    with closing(Database(file.parent)) as database:
        for name in "ANT", "さくら🌸":
            game = Regular(name=name, initials="", bug=0, played=1, bests={"tree": 999})
            database.write(partial(regulars.add_to_record, game=game))
    (_ant, played, won, points, _trees), bee = before
    assert records(file) == [("ANT", played + 1, won, points, 999), bee, ("さくら🌸", 1, 0, 0, 999)]


def test_a_teams_score_keeps_every_name(file):
    names = ("Zoë", "", 'ليلى, "L"')
    rest = {"event": 7, "day": scores.day_of(7, 1e9), "unit": "tree", "rank": "", "at": 1e9}
    score = scores.Score(token="t", board="", points=9, bugs="012", names=names, **rest)
    opened(file, partial(scores.add_score, score=score))
    ((stored,),) = opened(file, partial(scores.boards_by_id, event=7, now=1e9)).values()
    assert stored.names == names


def test_a_damaged_file_is_salvaged_into_the_new_tables(file):
    before, records_before = ask(file, SCORES), ask(file, RECORDS)
    ask(file, "DROP TABLE journal")
    assert records(file) == records_before
    assert list(file.parent.glob("*damaged*"))
    assert ask(file, SCORES) == before
    assert not ask(
        file, "SELECT * FROM scores WHERE board_id LIKE '/%' OR '' IN (board_id, rank_id)"
    )


def test_export_and_replay_read_it_and_leave_it_as_it_is(file, command, tmp_path):
    assert command("export", tmp_path / "out") == command("replay", 5) == (0, "")
    assert file.read_bytes() == FIXTURE.read_bytes()

    def cells(sheet, columns):
        with (tmp_path / "out" / sheet).open(encoding="utf-8-sig", newline="") as text:
            return [row[columns] for row in list(csv.reader(text))[1:]]

    def as_text(query):
        return [list(map(str, row)) for row in ask(file, query)]

    assert cells("regulars.csv", slice(5)) == as_text(RECORDS)
    assert cells("scores.csv", slice(2, 7)) == as_text(
        "SELECT board, initials, points, unit, rank FROM scores "
        "ORDER BY event, day, board, points DESC, at"
    )
