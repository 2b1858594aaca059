import json

import pytest

from game.cli import main
from game.launch.language_check import TEMPLATE
from game.linkity.letters import standard_letters
from tools.crowd import Crowd

TRANSLATED = {
    "Play": "Gioca",
    "Options": "Opzioni però",
    "{name} wins!": "Vince {nome}!",
    "Round {round} of {rounds}": "Turno {round}",
}


@pytest.fixture
def italian(tmp_path):
    (folder := tmp_path / "data" / "languages" / "it").mkdir(parents=True)
    text = TEMPLATE.read_text("utf-8")
    for english, own in TRANSLATED.items():
        entry = f'\nmsgid "{english}"\nmsgstr "'
        assert entry in text
        text = text.replace(entry, entry + own)
    (folder / "messages.po").write_text(text, "utf-8")
    (folder / "letters.toml").write_text("A = 40\nc = 40\n'È' = 1", "utf-8")
    return folder


@pytest.fixture
def check(italian, capsys):
    def run(*words):
        status = main(["check", *words, "--data-dir", str(italian.parents[1])])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_is_on_the_title_with_english_for_what_it_lacks(sit_down, italian, encoding):
    file = italian / "messages.po"
    file.write_text(file.read_text("utf-8"), encoding, newline="\r\n")
    sofa = sit_down()
    sofa.pad().tap("up", "up", "left")
    assert {"Gioca", "Opzioni però", "Records"} <= set(sofa.words())


def test_spoken_linkity_needs_only_the_catalogue_and_the_letters(sit_down, italian):
    sofa = sit_down("--language", "it", "--game", "linkity", rounds=1)
    sofa.seat_pads(3)
    sofa.start()
    assert sorted(sofa.match.plan.pieces["linkity"].deck) == [*"A" * 40, *"C" * 40, "È"]
    assert set(sofa.game.hand(0)) <= set("ACÈ")
    Crowd(sofa).finish()
    assert "wins!" in sofa.match.play.verdict(sofa.room)


def test_with_no_word_table_bots_play_in_english_with_its_letters(sit_down, italian):
    sofa = sit_down("--language", "it", "--game", "linkity", "--bots", "3")
    sofa.start()
    hands = "".join(player.hand for player in sofa.game.players)
    assert sorted(sofa.game.deck + hands) == sorted(standard_letters())
    sofa.wait_for(lambda: len(sofa.game.said) > 3)


def test_the_check_names_what_is_missing_and_what_is_wrong(check, italian):
    status, said = check("it")
    assert status == 0
    assert "it: a language with 4 of " in said
    assert "decks/standard.csv is missing, so those places are in English." in said
    assert "letters.toml" not in said
    assert "“{name} wins!” has no {nome}, so it stays in English." in said
    assert "“Round {round} of {rounds}”: its translation leaves out {rounds}." in said
    report = json.JSONDecoder().raw_decode(check(str(italian / "messages.po"), "--json")[1])[0]
    assert "Records" in report["missing_messages"]
    assert "Play" not in report["missing_messages"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("letters.toml", "A = 80", "the cards add up to 80, not 81"),
        ("letters.toml", "CH = 81", "“CH” must be one letter"),
        ("messages.po", 'msgid "Play"\nmsgstr "Gio"ca"', "line 2"),
        ("messages.po", "", "the file is empty"),
        ("decks/bonus.csv", "name\n", "no places"),
        ("decks/clues.toml", "food = 3", "Expected `str`"),
        ("questions/family.csv", "nothing", "question"),
        ("words/table.msgpack", "nothing", "cannot be read"),
    ],
)
def test_a_bad_file_is_named_by_the_check_and_stops_no_party(
    check, italian, sit_down, name, content, cause
):
    (file := italian / name).parent.mkdir(exist_ok=True)
    file.write_text(content)
    status, said = check(str(italian))
    assert status == 2
    assert str(file) in said
    assert cause in said
    sofa = sit_down("--game", "party", "--bots", "3")
    sofa.room.preferences.change(language="it")
    sofa.start()
    sofa.wait_for(lambda: sofa.game.said)


def test_a_saved_language_that_has_gone_gives_way_to_the_systems(sit_down, italian):
    sit_down().room.preferences.change(language="it")
    (italian / "messages.po").unlink()
    assert "Play" in sit_down().words()
