import json
import shutil

from game.cli import main


def demo(tmp_path, *words):
    trace = tmp_path / "trace.jsonl"
    trace.unlink(missing_ok=True)
    assert main(["demo", *words, "--data-dir", str(tmp_path), "--trace", str(trace)]) == 0
    return [json.loads(line) for line in trace.read_text().splitlines()]


def test_a_party_is_a_linkity_round_and_two_of_link_city_three_times_over(tmp_path, capsys):
    trace = demo(tmp_path, "--game", "party", "--seed", "2", "--shots", str(tmp_path / "shots"))
    endings = dict.fromkeys(
        (e["game"], e["round"]) for e in trace if e.get("phase") == "round_over"
    )
    assert [game for game, _ in endings] == ["linkity", "city", "city"] * 3
    (city,) = (line for line in trace if "rank" in line)
    assert city["rank"] in capsys.readouterr().out
    assert len(list((tmp_path / "shots").glob("*.png"))) > 12


def test_a_seed_gives_the_same_demo(tmp_path):
    first, second = (demo(tmp_path, "--seed", "5", "--bots", "3") for _ in range(2))
    assert first == second
    assert sum(line["event"] == "result" for line in first) == 1


def test_a_demo_with_too_few_bots_is_refused(tmp_path, capsys):
    assert main(["demo", "--bots", "2", "--data-dir", str(tmp_path)]) == 2
    assert "at least 3 players" in capsys.readouterr().err


def test_a_deck_and_a_level_in_the_data_folder_are_found_by_their_names(tmp_path, capsys):
    for folder in "decks", "levels":
        (tmp_path / folder).mkdir()
    (tmp_path / "decks/office.csv").write_text("name\nStapler\n")
    shutil.copy("levels/kit/starter.tmx", tmp_path / "levels/mine.tmx")
    for name in "office.csv", "mine.tmx":
        assert main(["check", name, "--data-dir", str(tmp_path)]) == 0
        assert "ready to play" in capsys.readouterr().out
    trace = demo(tmp_path, "--game", "city", "--places", "office.csv", "--level", "mine.tmx")
    assert "Stapler" in str(trace)
