"""Every message that a player reads goes through here, at the moment that it is shown.

A message is a whole sentence, with named placeholders: `_("{name} wins!", name=winner)`. The
table has one language. Whoever reads on a phone may have another.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from string import Formatter
from typing import Any

ENGLISH = "en"
FOR_THE_FILLER = re.compile(r"\{(?![a-z_]+\})")

_catalogue = NullTranslations()
# Other threads never see it, so a postcard that is being painted stays in the table's language.
_readers: ContextVar[NullTranslations | None] = ContextVar("readers", default=None)


def _(message: str, /, **values: object) -> str:
    return _filled(message and _in_force().gettext(message), values)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The count is the placeholder `n`."""
    return _filled(_in_force().ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For an English word that has two meanings, such as "Back"."""
    return _filled(_in_force().pgettext(context, message), values)


def N_(message: str) -> str:
    """Marks a constant for the catalogue. Whatever shows it passes it to `_`."""
    return message


def at_the_table(name: str) -> str:
    """What everybody must call by one name, such as a bug or a place, whoever reads it."""
    return name and _catalogue.gettext(name)


def own_name() -> str:
    """What the table's language calls itself."""
    with read_in(None):
        return pgettext("the name of this language", "English")


def table_catalogue() -> NullTranslations:
    return _catalogue


def code() -> str:
    """Of the table's language."""
    return _code_of(_catalogue)


def readers_code() -> str:
    return _code_of(_in_force())


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def using(catalogue: NullTranslations) -> Iterator[None]:
    before = _catalogue
    use(catalogue)
    try:
        yield
    finally:
        use(before)


@contextmanager
def read_in(catalogue: NullTranslations | None) -> Iterator[None]:
    """Meanwhile, messages are for someone who reads that language, or with None the table's."""
    token = _readers.set(catalogue)
    try:
        yield
    finally:
        _readers.reset(token)


class _Filler(Formatter):
    def get_value(self, key: int | str, args: Any, kwargs: Any) -> Any:
        """A translator writes {Word} for {word} with a capital."""
        if key in kwargs:
            return kwargs[key]
        text = str(kwargs[str(key).lower()])
        return text[:1].upper() + text[1:]

    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        if not (format_spec and isinstance(value, int | float)):
            return text
        thousands, point = pgettext("between thousands", ","), pgettext("decimal point", ".")
        return text.translate({ord(","): thousands, ord("."): point})


def _code_of(catalogue: NullTranslations) -> str:
    """A catalogue that does not name its language has none."""
    is_english = type(catalogue) is NullTranslations
    return ENGLISH if is_english else catalogue.info().get("language", "")


def _in_force() -> NullTranslations:
    return _readers.get() or _catalogue


def _filled(message: str, values: dict[str, object]) -> str:
    """Most messages have no capital or number format to fill, and `format_map` is far quicker."""
    if not values:
        return message
    is_plain = not FOR_THE_FILLER.search(message)
    return message.format_map(values) if is_plain else _Filler().vformat(message, (), values)
