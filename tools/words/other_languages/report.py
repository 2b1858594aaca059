"""Measures each language's bots: `python -m tools.words.other_languages.report [--links N]`."""

import argparse
import random
from statistics import mean

from game.config.language import ENGLISH, using
from game.content.languages import Languages
from game.linkity.letters import LETTERS, letters_or_standard
from game.linkity.words.lexicon import TABLE, Lexicon, load_lexicon
from game.linkity.words.mind import SOUND, Mind
from game.linkity.words.table import Mark
from tools.words import labels
from tools.words.matches import Match
from tools.words.votes import RANDOM_PAIRS, random_pairs, voted_down

MATCHES = 200


def matches_in(code: str, count: int) -> tuple[Lexicon, list[Match]]:
    """Between four bots of middle strength."""
    languages = Languages()
    lexicon = load_lexicon(languages.file(code, TABLE))
    letters = letters_or_standard(languages.file(code, LETTERS))
    return lexicon, [Match(lexicon, [1] * 4, seed, letters=letters).play() for seed in range(count)]


def stalemates_a_round(matches: list[Match]) -> float:
    return sum(match.stalemates for match in matches) / sum(match.game.round for match in matches)


def report(code: str, links_to_show: int) -> None:
    lexicon, matches = matches_in(code, MATCHES)
    cues = [word for word in lexicon.table.words if lexicon.is_marked(word, Mark.CUE)]
    followed = [each for match in matches for each in match.followed]
    fair = labels.pairs("fair", "" if code == ENGLISH else code)
    chance = random_pairs(cues, RANDOM_PAIRS)
    print(f"{code}: {len(lexicon.table.words):,} words, {len(cues):,} cues")
    print(f"  {sum(not match.game.is_over for match in matches)} of {MATCHES} matches stalled")
    print(f"  stalemates a round: {stalemates_a_round(matches):.2f}")
    print(f"  stretches: {mean(each.idea.strength < SOUND for each in followed):.1%} of links")
    for name, pairs in ("fair links", fair), ("random pairs", chance):
        print(f"  {name} voted down: {len(voted_down(lexicon, pairs)) / len(pairs):.1%}")
    mind = Mind(lexicon, 1, random.Random(0))
    with using(Languages().catalogue(code)):
        for each in random.sample(followed, links_to_show):
            after, word = each.after, each.idea.word
            print(f"  {each.idea.strength:.2f} {after} > {word}: {mind.explain(after, word)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}.report", description=__doc__)
    parser.add_argument("codes", nargs="*", default=list(Languages().folders), metavar="CODE")
    parser.add_argument("--links", type=int, default=0, help="also print so many played links")
    asked = parser.parse_args()
    for code in asked.codes:
        report(code, asked.links)


if __name__ == "__main__":
    main()
