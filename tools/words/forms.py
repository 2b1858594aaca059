"""Which words are forms of which: plurals, tenses, comparisons and British spellings."""

import re
from collections import defaultdict

from tools.words import labels
from tools.words.wordnet import WordNet

_AMERICAN = (
    *(("our", "or"), ("re$", "er"), ("([iy])s(?=e|ing|ation)", r"\1z"), ("ence", "ense")),
    *(("ll", "l"), ("l(?!.*l)", "ll"), ("[ao]e", "e"), ("ogue", "og"), ("ould", "old")),
)


def bases_of(words: set[str], british: set[str], wordnet: WordNet) -> dict[str, set[str]]:
    """Forms are made from their bases, since cutting endings off takes "new" out of "news"."""
    bases: dict[str, set[str]] = defaultdict(set)
    for word in words:
        for form in _regular_forms(word, words, wordnet):
            bases[form].add(word)
    for word in british & words:
        spellings = {re.sub(pattern, american, word) for pattern, american in _AMERICAN}
        bases[word] |= (spellings & words) - british
    for form, base in labels.pairs("same"):
        bases[form].add(base)
    not_forms = set(labels.listed("not_forms"))
    for word in not_forms:
        bases[word].clear()
    joined = {}
    for word in words:
        irregular = set() if word in not_forms else wordnet.irregular.get(word, set()) & words
        near = bases[word] | irregular
        # A regular step more joins colours to color. An irregular one would join bored to bear.
        joined[word] = near.union(*(bases[base] for base in near)) - {word}
    return joined


def plural(word: str) -> str:
    if re.search(r"([sxz]|[cs]h)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def _regular_forms(word: str, words: set[str], wordnet: WordNet) -> set[str]:
    if len(word) < 2:
        return set()
    noun, verb, adjective, adverb = (word in wordnet.index[part] for part in "nvar")
    forms = set()
    if noun or verb or not (adjective or adverb or len(word) < 4 or word.endswith("s")):
        forms |= {plural(word), re.sub(r"o$", "oes", word), re.sub(r"(?<=..)man$", "men", word)}
        forms |= {word + "s"} if word.endswith(("ch", "y")) else set()
    # WordNet lacks newer verbs, such as "text". Both forms being words is sign enough.
    tenses = {_with(word, "ed"), _with(word, "ing")}
    if verb or (noun and len(word) > 3 and tenses <= words and word + "e" not in words):
        forms |= tenses
    if adjective and _with(word, "est") in words:
        forms |= {_with(word, "er"), _with(word, "est")}
    return (forms & words) - {word}


def _with(word: str, ending: str) -> str:
    if re.fullmatch(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + ending
    if ending == "ing":
        return re.sub(r"(?<=.[^eoy])e$", "", re.sub(r"ie$", "y", word)) + ending
    return re.sub(r"e$", "", re.sub(r"(?<=[^aeiou])y$", "i", word)) + ending
