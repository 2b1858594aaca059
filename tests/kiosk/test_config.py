"""An event's TOML file."""

import pygame
import pytest

from game.content.shipped import shipped
from game.core.errors import UserError
from game.kiosk.checkup import check_config
from game.kiosk.config import read_config

TEXT = 'title = "Fête d’été"\nidle_seconds = 45\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "event.toml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_config(file, tmp_path / "data")

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_reads_however_notepad_saved_it(read, encoding, ending):
    config = read(TEXT.replace("\n", ending).encode(encoding))
    assert (config.title, config.idle_seconds) == ("Fête d’été", 45)


@pytest.mark.parametrize("empty", [b"", b"\xef\xbb\xbf", b"# nothing yet\r\n"])
def test_every_key_is_optional(read, empty):
    assert read(empty).idle_seconds == 60


def test_the_example_is_right_with_its_comments_in_force_too(read, tmp_path):
    example = shipped("assets") / "kiosk" / "example.toml"
    assert check_config(example, tmp_path).warnings == ()
    rules = example.read_text(encoding="utf-8").partition("no limit")[2].partition("\n")[2]
    assert len(read(rules.replace("# ", "")).house) == 9


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ('games = "City"', "games", ("city",)),
        ('title = "Cafe\u0301"', "title", "Café"),
        ("volume = 0.5", "volume", 50),
        ("volume = 1", "volume", 1),
        ("pin = 4711", "pin", "4711"),
        ('pin = "0042"', "pin", "0042"),
        ('title = """Two\n  lines"""', "title", "Two lines"),
        ('floor_s = "no limit"\nrounds = 2.0', "house", {"floor_s": None, "rounds": 2}),
        ("[house_rules]\nadvanced = 'guided'", "house", {"advanced": "guided"}),
        ("[house_rules]\nvolume = 30", "volume", 30),
    ],
)
def test_values_are_taken_as_people_write_them(read, line, field, value):
    assert getattr(read(line), field) == value


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("idle_second = 5", '"idle_second" is not a key. Did you mean "idle_seconds"?'),
        ("hand-size = 5", 'Did you mean "hand_size"?'),
        ('games = ["linkty"]', 'Did you mean "linkity"?'),
        ("games = []", "the list is empty"),
        ("games = [3]", "games: 3 is not one of"),
        ('advanced = "guide"', 'Did you mean "guided"?'),
        ("volume = 150", "volume: 150 is not a whole number from 0 to 100. The nearest is 100."),
        ("volume = true", "volume: true is not a whole number"),
        ('idle_seconds = "60"', "The nearest is 60, with no quotes."),
        ("idle_seconds = 0", "idle_seconds: 0 is not a number above 0"),
        ("idle_seconds = nan", "idle_seconds: nan is not"),
        ("idle_seconds = -inf", "idle_seconds: -inf is not"),
        (f"rounds = {10**400}", "rounds: 1000"),
        ("rounds = 2026-01-01", "rounds:"),
        ("title = 7", "title: 7 is not text"),
        (f'title = "{"x" * 81}"', "at most 80"),
        ('pin = "12"', "4 to 12 digits"),
        ("pin = 0042", "begins with 0 in quotes"),
        ("title = “Fair”", "straight quotes"),
        ("title = Fair", "Put text in quotes"),
        ('logo = "C:\\Users\\logo.png"', "single quotes"),
        ('logo = "art\\new.png"', "single quotes"),
        ('logo = "gone.png"', "gone.png: there is no such file"),
        ('logo = "event.toml"', "not a PNG"),
        ('level = "river-twon"', 'Did you mean "river-town"?'),
        ('places = "gone.csv"', "gone.csv"),
        ("[kiosk]\ntitle = 'x'", "[kiosk] is not a heading"),
        ("volume = 1\nvolume = 2", "only once"),
        ("a = " + "[" * 5000, "too large"),
        ("#" * 1_100_000, "limit of 1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_wrong_is_named_with_the_nearest_right_thing(read, line, words):
    with pytest.raises(UserError, match=r"event\.toml: ") as refusal:
        read(line)
    assert words in str(refusal.value)


def test_the_event_has_its_own_title_logo_level_and_deck(open_kiosk, tmp_path):
    logo = pygame.Surface((40, 20))
    logo.fill("#12ab34")
    (tmp_path / "art").mkdir()
    pygame.image.save(logo, tmp_path / "art" / "logo.png")
    (tmp_path / "ours.csv").write_text("name\n" + "".join(f"Room {n}\n" for n in range(40)))
    sofa = open_kiosk(
        *('title = "Open Day"', "logo = 'art\\logo.png'", 'games = "city"'),
        *('level = "Palm Island"', 'places = "ours.csv"'),
    )
    sofa.wait(1)
    assert sofa.reads("Open Day")
    assert sofa.look().get_at((960, 230))[:3] == pytest.approx((0x12, 0xAB, 0x34), abs=3)
    sofa.seat_pads(1)
    sofa.start()
    assert sofa.match.plan.pieces["city"].title == "Palm Island"
    assert sum(t["name"].startswith("Room") for t in sofa.trace("phase")[0]["tiles"]) == 4


def test_an_old_code_page_is_read_and_named(tmp_path):
    file = tmp_path / "event.toml"
    file.write_bytes('title = "Vánoční večírek"\r\nvolume = 80\r\n'.encode("cp1250"))
    report = check_config(file, tmp_path)
    assert report.config.title == "Vánoční večírek"
    assert "Warning: The file was read as cp1250" in report.summary()


@pytest.mark.parametrize(
    "line", ["theme = 'dark'", "players = 4", "name = 'x'", "sound = 1", "games = 'chess'"]
)
def test_what_resembles_nothing_gets_no_guess(read, line):
    with pytest.raises(UserError, match="is not") as refusal:
        read(line)
    assert "Did you mean" not in str(refusal.value)


@pytest.mark.parametrize(
    ("slip", "key"), [("Titel", "title"), ("pni", "pin"), ("logo_file", "logo"), ("vol", "volume")]
)
def test_a_slip_gets_a_guess(read, slip, key):
    with pytest.raises(UserError, match=f'Did you mean "{key}"'):
        read(f"{slip} = 1")


def test_a_title_is_warned_of_only_if_no_font_has_its_letters(tmp_path):
    file = tmp_path / "event.toml"
    file.write_text('title = "Fête 🎉 \u0378"', encoding="utf-8")
    (warning,) = check_config(file, tmp_path).warnings
    assert warning.startswith("title: no font on this machine has \u0378,")
