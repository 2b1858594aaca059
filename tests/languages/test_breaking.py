from threading import current_thread, main_thread

import pyphen
import pytest

from game.config.language import using
from game.content.languages import Languages
from game.linkcity.tv.names import fitted
from game.ui.text import syllables
from game.ui.text.lettering import width_of, wrap
from tools.crowd import Crowd


@pytest.mark.parametrize(
    ("code", "name", "lines"),
    [
        ("de", "Geschäftsführung", ("Geschäfts-", "führung")),
        ("de", "Geisterbahnhof", ("Geister-", "bahnhof")),
        ("es", "Ayuntamientos", ("Ayunta-", "mientos")),
        ("fr", "Bibliothécaire", ("Biblio-", "thécaire")),
        ("fr", "Saint-Barthélemy", ("Saint-", "Barthélemy")),
        ("en", "Supermarkets", ("Super-", "markets")),
    ],
)
def test_a_word_breaks_by_its_languages_rules(code, name, lines):
    with using(Languages().catalogue(code)):
        assert fitted(name, 24, 110) == (lines, 24)


@pytest.mark.parametrize(
    "text",
    [
        "次のカードを選んでください。「はい」を押すと、ゲームが始まります。",
        "กรุณาเลือกไพ่ใบต่อไปแล้วกดปุ่มเพื่อเริ่มเกม",
    ],
)
def test_a_script_with_no_spaces_wraps(text):
    lines = wrap(text, 30, 150)
    assert "".join(lines) == text
    assert all(width_of(line, 30) <= 150 for line in lines)
    assert not any(line[0] in "。、」ーุ่ื" or line[-1] in "「เแไใ" for line in lines)


def test_a_latin_word_among_such_letters_stays_whole():
    assert "Linkity" in wrap("これはLinkityです", 30, 10)


def test_a_no_break_space_holds():
    assert wrap("On joue\xa0!", 30, 10) == ("On", "joue\xa0!")


def test_no_patterns_are_read_on_the_loop_or_kept(sit_down, monkeypatch):
    threads, read = [], syllables._by_the_patterns
    monkeypatch.setattr(syllables, "_cuts", {})
    monkeypatch.setattr(
        syllables, "_by_the_patterns", lambda *it: threads.append(current_thread()) or read(*it)
    )
    sofa = sit_down("--language", "de", "--game", "city", "--bots", "2", "--level", "river-town")
    sofa.start()
    for phase in "guess", "round_over":
        Crowd(sofa).reach(phase)
        sofa.glance()
    assert threads
    assert main_thread() not in threads
    assert not pyphen.hdcache
