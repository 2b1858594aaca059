import random
from functools import cache

import pytest

from game.cli import main
from game.content.languages import Languages
from game.core.letters import initial_of
from game.linkity.entry.speller import Speller, Typewriter
from game.linkity.letters import LETTERS, read_letters
from game.linkity.tv import entry_panel
from game.linkity.words.lexicon import TABLE, load_lexicon
from game.linkity.words.links import Links
from game.linkity.words.mind import Mind
from game.linkity.words.picks import picks
from game.linkity.words.table import Mark
from tools.crowd import Crowd
from tools.words.other_languages.letters import letters_file
from tools.words.other_languages.lists import Lists
from tools.words.other_languages.report import matches_in

CODES = ["de", "es", "fr"]
ANY_LETTER = "abcdefghijklmnopqrstuvwxyz"


@cache
def words_in(code):
    return load_lexicon(Languages().file(code, TABLE))


def anything(word):
    return True


@pytest.mark.parametrize("code", CODES)
def test_the_table_and_the_letters_are_those_of_the_lists(code):
    lexicon, lists = words_in(code), Lists(code)
    links = Links(lexicon)
    assert Languages().file(code, LETTERS).read_text("utf-8") == letters_file(code, lists.answers)
    assert all(links.between(cue, words[0]) for cue, words in lists.answers.items())
    assert lexicon.table.rude == set(lists.listed("rude")) - lists.answers.keys()


@pytest.mark.parametrize("code", CODES)
def test_bots_can_say_3000_everyday_words_and_none_that_is_unfit(code):
    lexicon = words_in(code)
    sayable = [lexicon.table.words[n] for n in set(memoryview(lexicon.table.link_words).cast("H"))]
    assert len(sayable) >= 3000
    assert [w for w in sayable if lexicon.is_rude(w) or lexicon.is_marked(w, Mark.UNFIT)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_card_has_four_picks(code):
    for letter in set(read_letters(Languages().file(code, LETTERS))):
        offered = picks(words_in(code), None, letter.lower(), (), 4, random.Random(0))
        assert [initial_of(word) for word in offered] == [letter] * 4


@pytest.mark.parametrize(
    ("code", "same", "different"),
    [
        ("de", "Haus/Häusern Bär/Baer Bär/Bären laufen/lief groß/größer Fuß/FUSS", "Bär/Bar"),
        ("de", "Kind/Kindern schön/schönsten trinken/getrunken", "schon/schön Maus/Haus"),
        ("es", "luz/luces comer/comimos rojo/rojas árbol/arbol dormir/duerme", "año/ano"),
        ("es", "perro/perros cantar/cantábamos camión/camiones", "casa/caso pena/peña"),
        ("fr", "cheval/chevaux œil/yeux manger/mangeons beau/belles cœur/coeur", "poisson/poison"),
        ("fr", "école/ecoles finir/finissaient gâteau/gâteaux", "chat/château"),
    ],
)
def test_a_word_repeats_in_any_inflection(code, same, different):
    def repeats(pairs):
        split = (pair.split("/") for pair in pairs.split())
        return {(one, other): words_in(code).is_repeat(one, [other]) for one, other in split}

    assert [pair for pair, is_repeat in repeats(same).items() if not is_repeat] == []
    assert [pair for pair, is_repeat in repeats(different).items() if is_repeat] == []


@pytest.mark.parametrize(
    ("code", "friendly", "rude"),
    [
        ("de", "dick Ass Barsch Marsch weinen", "Arschloch Scheiße scheisse Arschlöcher"),
        ("es", "cono año computadora disputa", "coño mierda putas gilipollas"),
        ("fr", "bit retard dispute concombre", "merde putain connards salope"),
    ],
)
def test_each_language_has_its_own_family_filter(code, friendly, rude):
    is_rude = words_in(code).is_rude
    assert list(filter(is_rude, friendly.split())) == []
    assert list(filter(is_rude, rude.split())) == rude.split()


@pytest.mark.parametrize(
    ("code", "after", "rare", "stranger"),
    [
        ("de", "Hund", "Dackelpfotenbalsam", "Klavier"),
        ("es", "perro", "perrihuesudo", "piano"),
        ("fr", "chien", "toutounerie", "piano"),
    ],
)
def test_a_rare_word_has_the_benefit_of_the_doubt_and_mashed_keys_have_not(
    code, after, rare, stranger
):
    mind = Mind(words_in(code), 1, random.Random(0))
    assert not words_in(code).knows(rare)
    assert mind.accepts(after, rare, is_person=True)
    assert not mind.doubts(after, rare, is_person=True)
    assert mind.doubts(after, "qxkzjv", is_person=True)
    assert not mind.accepts(after, stranger, is_person=False)


def test_the_speller_has_the_languages_letters_and_offers_its_accents():
    def offered(speller, letters):
        for letter in letters:
            speller.write(letter)
        return {key.text for key in speller.keys.values()}

    assert {"ä", "ß", "ärger"} <= offered(Speller("A", words_in("de"), anything), "är")
    assert {"ñ", "niño"} <= offered(Speller("N", words_in("es"), anything), "iñ")
    assert "ecole" not in (keys := offered(Speller("E", words_in("fr"), anything), "cole"))
    assert "école" in keys


@pytest.mark.parametrize(("typed", "word"), [("äpfel", "äpfel"), ("apfel", "apfel"), ("st", "ast")])
def test_a_typed_umlaut_takes_the_cards_place(typed, word):
    typewriter = Typewriter("A", words_in("de"), anything)
    for letter in typed:
        typewriter.write(letter)
    assert typewriter.key.text == word


def test_an_accented_word_plays_on_its_plain_card(sit_down):
    sofa = sit_down("--game", "linkity", "--language", "fr", words="spelled", hand_size=20)
    phones = [sofa.phone() for _ in range(3)]
    for phone, name in zip(phones, ("Léa", "Zoé", "Max"), strict=True):
        phone.tap(phone.primary, name)
    sofa.start()
    Crowd(sofa).reach("lead")
    leader = next(phone for phone in phones if phone.seat.id == sofa.game.phase.seat)
    card = next(name for name, it in leader.controls.items() if it["label"] == "E")
    leader.tap(card)
    leader.tap(leader.primary, "Éléphant")
    assert (sofa.game.top.letter, sofa.game.top.word) == ("E", "éléphant")


@pytest.mark.parametrize("code", CODES)
def test_bots_finish_their_matches_in_words_with_their_accents(code):
    _lexicon, matches = matches_in(code, 5)
    assert all(match.game.is_over for match in matches)
    assert not all(word.isascii() for match in matches for word in match.words)


@pytest.mark.parametrize(("code", "word"), [("de", "Bäume"), ("es", "árboles"), ("fr", "arbres")])
def test_a_demo_plays_a_whole_party(tmp_path, capsys, code, word):
    where = "--data-dir", str(tmp_path)
    assert main(["demo", "--game", "party", "--seed", "1", "--language", code, *where]) == 0
    assert word in capsys.readouterr().out


def test_the_german_spellers_thirty_keys_stay_on_their_board(sit_down):
    sofa = sit_down("--game", "linkity", "--language", "de", words="spelled", lead_s=None)
    pads = sofa.seat_pads(3)
    sofa.start()
    Crowd(sofa).reach("lead")
    sofa.wait(2)
    next(pad for pad in pads if pad.seat.id == sofa.game.phase.seat).tap()
    areas = {getattr(it.picture, "words", ""): it.area for it in sofa.glance()}
    assert all(entry_panel.LETTERS.inflate(-40, 0).contains(areas[key]) for key in "UÄß")
