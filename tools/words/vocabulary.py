"""Chooses the words that the table knows, and puts them in order of commonness."""

from collections import Counter
from pathlib import Path

from msgspec import Struct

from game.linkity.words.spelling import plain
from tools.words import labels
from tools.words.forms import bases_of, plural
from tools.words.wordnet import WordNet

# SCOWL grades its lists from 10, the commonest words, to 95.
WIDEST_GRADE = 60
RAREST_RANK = {10: 300_000, 20: 300_000, 35: 90_000, 40: 90_000, 50: 70_000, 55: 50_000, 60: 40_000}
RAREST_NAME = 20_000
UNRANKED = 100_000
# Commonness is for this game: "the" is the commonest word in print, and nobody plays it.
GRAMMAR_PENALTY = 12
UNLISTED_PENALTY = 2
RANK_FLOOR = 1500


class Vocabulary(Struct, frozen=True, kw_only=True):
    words: list[str]
    bases: dict[str, set[str]]
    # Headwords have links and a vector. Every other word borrows its headword's.
    heads: list[str]
    head_of: dict[str, str]
    names: set[str]
    rude: set[str]
    unfit: set[str]
    answers: dict[str, list[str]]
    sayable: list[str]


def choose(scowl: Path, wordnet: WordNet, web_rank: dict[str, int]) -> Vocabulary:
    answers = labels.answers()
    given = Counter(word for words in answers.values() for word in words)
    everyday = {*answers, *given}
    grades = _graded(scowl, "english-words", "american-words", "british-words")
    capitalised = _graded(scowl, "english-upper", "english-proper-names")
    own_names = set(labels.listed("names"))
    names = own_names | {
        word
        for word in capitalised.keys() - grades.keys()
        if word in everyday or web_rank.get(word.capitalize(), UNRANKED) < RAREST_NAME
    }
    own = everyday | names | {*labels.listed("extra"), *sum(labels.pairs("same"), ())}
    own |= {word for words in labels.scenes().values() for word in words}
    plurals = {
        plural(word) for word in own - grades.keys() - names if not word.endswith(("s", "ing"))
    }
    candidates = own | grades.keys() | plurals
    bases = bases_of(candidates, set(_graded(scowl, "british-words")), wordnet)

    def rank(word: str) -> int:
        return web_rank.get(word.capitalize() if word in names else word, UNRANKED)

    kept = own | {w for w in grades if web_rank.get(w, 10**6) < RAREST_RANK[grades[w]]}
    kept |= {base for word in kept for base in bases[word]}
    kept |= {word for word in candidates if bases[word] & kept}
    bases = {word: bases[word] & kept for word in kept}

    def rarity(word: str) -> tuple[float, str]:
        if word in everyday:
            return (rank(word) + RANK_FLOOR) / (2 + given[word]), word
        is_grammar = bases[word] or not wordnet.senses(word, 1, "nva")
        penalty = GRAMMAR_PENALTY if is_grammar and word not in own else UNLISTED_PENALTY
        return (rank(word) + RANK_FLOOR) * penalty, word

    words = sorted(kept, key=rarity)
    forms = {word for word in words if any(not bases[base] for base in bases[word])}
    heads = [w for w in words if w not in forms or w in everyday or _stands_alone(w, wordnet)]
    is_head = set(heads)
    rude = set(labels.listed("rude"))
    shunned = rude | {*labels.listed("unfit"), *labels.listed("adult")}
    unfit = {w for w in words if w in shunned or (bases[w] & shunned and w not in everyday)}
    return Vocabulary(
        words=words,
        bases=bases,
        heads=heads,
        head_of={w: w if w in is_head else min(bases[w] & is_head, key=rarity) for w in words},
        names=names,
        rude=rude,
        unfit=unfit,
        answers=answers,
        sayable=[word for word in words if word in everyday and word not in unfit],
    )


def _stands_alone(form: str, wordnet: WordNet) -> bool:
    """A form such as "clothing" has a meaning of its own."""
    return form.endswith("ing") and len(wordnet.senses(form, 2, "n")) == 2


def _graded(scowl: Path, *lists: str) -> dict[str, int]:
    grades: dict[str, int] = {}
    for path in (path for name in lists for path in scowl.glob(f"{name}.*")):
        grade = int(path.suffix[1:])
        if grade > WIDEST_GRADE:
            continue
        for entry in path.read_text(encoding="utf-8").split():
            word = plain(entry)
            if "'" not in entry and len(word) > 1 and word.isascii() and word.isalpha():
                grades[word] = min(grade, grades.get(word, grade))
    return grades
