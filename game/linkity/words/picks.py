"""A few words to choose from, for a player who does not spell."""

import random
from collections.abc import Iterable
from itertools import islice

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Links


def picks(
    lexicon: Lexicon,
    after: str | None,
    letter: str,
    said: Iterable[str],
    count: int,
    rng: random.Random,
) -> list[str]:
    """Up to half go with `after` as well as any can. Telling which is the player's part."""
    said = (*said, after) if after else tuple(said)
    easy = easy_words(lexicon, letter, said, count)
    rng.shuffle(easy)
    fitting = []
    if after:
        links, most = Links(lexicon), max(1, count // 2)
        fitting = [link.word for link in islice(links.playable(after, letter, said), most)]
        if not fitting:
            fitting = sorted(easy, key=lambda word: -links.likeness(after, word))[:most]
    offered: list[str] = []
    for word in (*fitting, *easy):
        if len(offered) < count and not lexicon.is_repeat(word, offered):
            offered.append(word)
    rng.shuffle(offered)
    return [lexicon.written(word) for word in offered]


def easy_words(lexicon: Lexicon, letter: str, said: Iterable[str], at_least: int) -> list[str]:
    """The unsaid easy words of an initial. A round that uses them up gets the next commonest."""
    used = lexicon.roots(*said)

    def unsaid(words: Iterable[str]) -> list[str]:
        return [word for word in words if used.isdisjoint(lexicon.roots(word))]

    easy = unsaid(lexicon.table.easy[letter.lower()])
    reach = at_least
    while len(easy) < at_least and reach < len(lexicon.table.words):
        reach *= 2
        common = unsaid(map(lexicon.plain, lexicon.complete(letter, reach, family=True)))
        easy = list(dict.fromkeys(easy + common))[:at_least]
    return easy
