"""Numbers and lists, in words."""

MOST_LISTED = 3


def listed(names: list[str], joiner: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed_or_counted(names: list[str], thing: str) -> str:
    return listed(names) if len(names) <= MOST_LISTED else counted(len(names), thing)


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def in_ms(margin_ms: float) -> str:
    return f"{max(1, round(margin_ms))} ms"
