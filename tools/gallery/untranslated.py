"""Finds the text on the screen that did not come through the pseudo-language.

Only what somebody else wrote may be plain: it is looked up where they wrote it, in the decks
and sheets, the word table, the config, the players' own words and names, and the devices.
"""

import re
from collections.abc import Iterator
from functools import cache

import polib

from game.config import language
from game.content.languages import MESSAGES, Languages
from game.content.shipped import shipped
from game.controls.joysticks import Joystick
from game.engine.pictures import Picture
from game.linkcity.decks import built_in_places, read_deck
from game.linkity.words.lexicon import TABLE, load_lexicon
from game.quiz.night.scene import NightScene
from game.ui.art.layers import Layers, Resized
from game.ui.art.marks import WORDS, input_name
from game.ui.text.lettering import Text
from tools.gallery.kiosk import EVENT_TITLE
from tools.gallery.names import NAMES
from tools.pseudo_language import plain_words
from tools.sofa import Sofa

# As on the boards. The tours' players sign as AAA, or as regulars.
INITIALS = re.compile(r"\b[A-Z]{3}\b")
# The tours' own files are named by numbers.
FILE_NAME = re.compile(r"\w+[/\\]\d*(\.[a-z]+)?|\d\.[a-z]+")

_lexicon = cache(load_lexicon)


def untranslated(sofa: Sofa) -> list[str]:
    lines = (line for sprite in sofa.glance() for line in lines_in(sprite.picture))
    names = {EVENT_TITLE, *NAMES, *_names_in_files(), *_names_on_devices(sofa)}
    names |= {seat.name for seat in sofa.room.seats if seat.name}
    names |= {phone.player_name for phone in sofa.room.phones.audience} | _question_in_hand(sofa)
    if wifi := sofa.room.phones.wifi:
        names.add(wifi.name)
    played = _played_words(sofa)
    lines = (line for line in lines if line not in str(sofa.app.folder))
    return [
        line
        for line in dict.fromkeys(lines)
        if plain_words(line)
        and plain_words(_without(line, names, played))
        and not _is_part_of_one(line, names)
        and not _is_offered_word(line, sofa)
    ]


def english_left(sofa: Sofa) -> list[str]:
    """In a real language: the lines that are an English message or place, and none of its own."""
    lines = (line for sprite in sofa.glance() for line in lines_in(sprite.picture))
    english = _only_english(language.code()) - _question_in_hand(sofa)
    return [line for line in dict.fromkeys(lines) if line in english]


@cache
def _only_english(code: str) -> set[str]:
    if not (file := Languages().file(code, MESSAGES)):
        return set()
    decks = (shipped("assets") / "decks").glob("*.csv")
    english = {place.name for deck in decks for place in read_deck(deck).places}
    own = {place.name for place in built_in_places()}
    for entry in polib.pofile(file):
        english.add(entry.msgid)
        own.add(entry.msgstr)
    lexicon = load_lexicon(Languages().file(code, TABLE))
    return {line for line in english - own if plain_words(line) and not lexicon.knows(line)}


def lines_in(picture: Picture) -> Iterator[str]:
    match picture:
        case Text():
            yield picture.words
        case Layers():
            for layer in picture.layers:
                yield from lines_in(layer.picture)
        case Resized():
            yield from lines_in(picture.picture)


def _without(line: str, names: set[str], played: set[str]) -> str:
    for name in sorted((name for name in names if name in line), key=len, reverse=True):
        line = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "", line)
    words = re.findall(r"\w+", INITIALS.sub("", FILE_NAME.sub("", line)))
    return " ".join(word for word in words if word.lower() not in played)


def _is_part_of_one(line: str, names: set[str]) -> bool:
    """A long name is wrapped, or cut short."""
    if line.endswith("…"):
        return any(name.startswith(line[:-1]) for name in names)
    return any(f" {line} " in f" {name} " for name in names)


def _is_offered_word(line: str, sofa: Sofa) -> bool:
    """With words on screen, the player who has the floor picks among the dictionary's."""
    is_choosing = sofa.scene.name == "linkity" and sofa.game.house.words != "spoken"
    return is_choosing and _lexicon().knows(line)


@cache
def _names_in_files() -> set[str]:
    return {
        *_lexicon().table.scenes,
        *(place.name for place in built_in_places()),
    }


def _names_on_devices(sofa: Sofa) -> set[str]:
    plugboard = sofa.app.hub.plugboard
    keys = (key for each in plugboard.keyboard.controllers for key in each.labels.values())
    printed = {name for key in keys if (name := input_name(key)).lower() not in WORDS}
    return printed | {device.name for device in plugboard.devices if isinstance(device, Joystick)}


def _question_in_hand(sofa: Sofa) -> set[str]:
    if not isinstance(scene := sofa.scene, NightScene):
        return set()
    question = scene.game.question
    return {question.text, question.round, *question.choices, *question.answers} - {""}


def _played_words(sofa: Sofa) -> set[str]:
    return {line["word"].lower() for line in sofa.trace("word")}
