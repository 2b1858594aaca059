"""Text that is logged or printed in English, and shown in the players' language."""

from typing import Self

from game.config.language import _, ngettext


class Message(str):
    """`Message(N_("{n} s"), n=5)` equals "5 s", and remembers what it was made of."""

    template: str
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        message = super().__new__(cls, template.format_map(values) if values else template)
        message.template, message.values = template, values
        return message


class Counted(Message):
    """What `ngettext` would give, to be translated later."""

    one: str
    n: int

    def __new__(cls, one: str, many: str, n: int, /, **values: object) -> Self:
        message = super().__new__(cls, one if n == 1 else many, n=n, **values)
        message.one, message.template, message.n = one, many, n
        return message


def translated(text: str) -> str:
    """For a `Message`, or a constant that was marked with `N_`."""
    if not isinstance(text, Message):
        return _(text)
    inner = {name: translated(it) for name, it in text.values.items() if isinstance(it, Message)}
    if isinstance(text, Counted):
        return ngettext(text.one, text.template, text.n, **(text.values | inner))
    return _(text.template, **(text.values | inner))
