"""The names that people give their seats."""

import re
import unicodedata
from collections.abc import Iterable

from game.config.language import N_, at_the_table
from game.config.message import Message
from game.content.name_filter import is_rude
from game.controls.seats import Seat
from game.core.errors import require
from game.core.letters import STEERING, folded, is_mark, letters
from game.ui.theme import BUGS

LONGEST_NAME = 16
# A letter with its accents, or an emoji, can be many of a text box's characters.
LONGEST_TYPED = 8 * LONGEST_NAME
# A kiss with two skin tones is ten characters.
LONGEST_LETTER = 10
# Burmese puts five marks on a letter. Of the accents that go on any letter, no script needs three.
MOST_MARKS, MOST_ACCENTS = 5, 2
ACCENT = re.compile("[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
# Pasting and right-to-left keyboards add these, and nobody sees them.
STRAY = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]")
# Unicode counts these as letters, marks or signs, but they are blank.
BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc]")
# A phone may know emoji that are newer than this Python. Scotland's flag is spelled in tags.
EMOJI = re.compile("\U0001f3f4[\U000e0061-\U000e007a]+\U000e007f|[\U0001f300-\U0001faff]")


def checked_name(typed: str, others: Iterable[Seat]) -> str:
    """The name, tidied. Raises `Refused`, with a reason to be `translated` for whoever typed it."""
    name = unicodedata.normalize("NFC", " ".join(STRAY.sub("", typed).split()))
    require(bool(name), N_("Type your name first."))
    is_short = len(name) <= LONGEST_NAME * LONGEST_LETTER and len(letters(name)) <= LONGEST_NAME
    require(is_short, Message(N_("A name has at most {most} letters."), most=LONGEST_NAME))
    require(all(map(_is_legible, letters(name))), N_("Use letters, numbers and emoji."))
    require(not is_rude(name), N_("Pick a friendlier name."))
    require(is_free(name, others), N_("Someone here has that name already."))
    return name


def is_free(name: str, others: Iterable[Seat]) -> bool:
    """A seat with no name goes by its bug's."""
    return all(
        folded(name) != folded(seat.name or at_the_table(BUGS[seat.bug].name)) for seat in others
    )


def _is_legible(letter: str) -> bool:
    """It can be seen, stays in its line, and does nothing to the text around it."""
    if len(letter) > LONGEST_LETTER or BLANK.search(letter):
        return False
    if is_mark(letter[0]) or STEERING.match(letter) or (letter[0] == " " and letter != " "):
        return False
    rest = STEERING.sub("", EMOJI.sub("", letter))
    marks = [character for character in rest if is_mark(character)]
    is_towering = len(marks) > MOST_MARKS or len(marks) > len(set(marks)) + 1
    return rest.isprintable() and not is_towering and len(ACCENT.findall(rest)) <= MOST_ACCENTS
