"""Checks a config's keys and values, and names the nearest right one for each that is wrong."""

import math
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect

from game.errors import Unusable

NO_LIMIT = ("no limit", "none", "off", "unlimited")
LONGEST_SHOWN = 40


def nearest(word: str, among: Collection[str]) -> str:
    return get_close_matches(word.lower()[:LONGEST_SHOWN], among, 1, cutoff=0)[0]


def shown(value: object) -> str:
    text = str(value) if isinstance(value, float) else msgspec.json.encode(value).decode()
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"


def one_of(key: str, value: object, choices: Collection[str]) -> str:
    if isinstance(value, str) and (word := value.strip().lower()) in choices:
        return word
    guess = f' Did you mean "{nearest(value, choices)}"?' if isinstance(value, str) else ""
    raise Unusable(f"{key}: {shown(value)} is not one of {', '.join(choices)}.{guess}")


def as_type(key: str, value: object, kind: Any) -> Any:
    """TOML has no word for nothing, so a limit is lifted with "no limit"."""
    info = inspect.type_info(kind)
    may_be_none = isinstance(info, inspect.UnionType) and info.includes_none
    if isinstance(info, inspect.UnionType):
        info = next(part for part in info.types if not isinstance(part, inspect.NoneType))
    if may_be_none and (value is False or value == math.inf or str(value).lower() in NO_LIMIT):
        return None
    if isinstance(info, inspect.LiteralType):
        return one_of(key, value, [str(choice) for choice in info.values])
    try:
        is_whole = isinstance(value, float) and value.is_integer()
        return msgspec.convert(int(value) if is_whole else value, kind)  # type: ignore[call-overload]
    except msgspec.ValidationError as error:
        wanted = _wanted(info, value, ', or "no limit"' * may_be_none)
        raise Unusable(f"{key}: {shown(value)} is not {wanted}") from error


def _wanted(info: inspect.Type, value: object, otherwise: str) -> str:
    if not isinstance(info, inspect.IntType | inspect.FloatType):
        return "true or false." if isinstance(info, inspect.BoolType) else "text in quotes."
    sort = "a whole number" if isinstance(info, inspect.IntType) else "a number"
    least = f"above {info.gt:g}, up" if info.ge is None else f"from {info.ge:g}"
    wanted = f"{sort} {least} to {info.le:.0f}{otherwise}."
    try:
        number = float(str(value))
        closest = min(max(number, 1 if info.ge is None else info.ge), info.le or number)
        closest = round(closest) if isinstance(info, inspect.IntType) else closest
    except ValueError:
        return wanted
    if math.isnan(closest):
        return wanted
    return f"{wanted} The nearest is {closest:.10g}{', with no quotes' * isinstance(value, str)}."
