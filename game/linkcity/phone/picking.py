"""The lobby's picker on a phone: the cards that the TV has on show."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.config.language import _
from game.config.message import translated
from game.controls.controller import Press
from game.linkcity.catalogue import Entry
from game.table.page import Block, Buttons, Control, Words, emoji
from game.ui.text.shortening import short

MOST_WARNINGS = 3


def card_blocks(
    question: str, entries: Mapping[int, Entry], lit: int, light: Callable[[int, Press], None]
) -> Iterator[Block]:
    for index, entry in entries.items():
        label = _("{title} ({facts})", title=short(entry.title, 40), facts=translated(entry.facts))
        picture = emoji("⚠") if entry.trouble or entry.warnings else ""
        does = partial(light, index)
        yield Buttons(
            (Control(f"{question}:{index}", label, does, picture, is_chosen=index == lit),)
        )
        if index == lit and entry.trouble:
            yield Words(_without_paths(entry.trouble), "alert")
        elif index == lit:
            for warning in entry.warnings[:MOST_WARNINGS]:
                yield Words(_("Warning: {warning}", warning=_without_paths(warning)), "quiet")


def _without_paths(message: str) -> str:
    """A message may quote a folder, and a phone is told of none."""
    return _("The TV says what is wrong.") if {"/", "\\"} & set(message) else short(message, 190)
