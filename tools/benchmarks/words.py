"""How many presses a word takes on the pad's speller, and how quick the word table is."""

from collections.abc import Iterator
from statistics import median, quantiles

from game.controls.presses import Action
from game.linkity.entry.board import Board, Use
from game.linkity.entry.speller import Speller
from game.linkity.words.lexicon import Lexicon, load_lexicon
from tools.benchmarks import Row
from tools.words import timing

MOST_PRESSES = 10


def rows() -> Iterator[Row]:
    lexicon = load_lexicon()
    for count in 1000, 3000:
        presses = [presses_for(word, lexicon) for word in _commonest(lexicon, count)]
        yield Row(
            f"presses to spell one of the {count:,} commonest words on a pad",
            f"median {median(presses):g}, p90 {quantiles(presses, n=10)[-1]:g}",
            target=f"median {MOST_PRESSES}",
            is_met=median(presses) <= MOST_PRESSES,
        )
    load_ms, slowest_ms = timing.load_ms(), max(timing.decision_ms().values())
    yield Row("loading the word table", f"{load_ms:.0f} ms", "", "100 ms", load_ms < 100)
    slowest = "a bot’s or the speller’s slowest kind of decision, p95"
    yield Row(slowest, f"{slowest_ms:.2f} ms", "", "1 ms", slowest_ms < 1)


def _commonest(lexicon: Lexicon, count: int) -> list[str]:
    return [word for word in lexicon.complete("", count, family=True) if len(word) > 1]


def next_press(board: Board, word: str) -> str:
    """What someone does who takes the word as soon as it shows, and until then spells it."""
    spots = {(key.use is Use.WORD, key.text): spot for spot, key in board.keys.items()}
    x, y = spots[(True, word) if (True, word) in spots else (False, word[len(board.text)])]
    if y != board.spot[1]:
        return "down" if y > board.spot[1] else "up"
    return "a" if x == board.spot[0] else "right" if x > board.spot[0] else "left"


def presses_for(word: str, lexicon: Lexicon) -> int:
    board, presses = Speller(word[0].upper(), lexicon, lambda word: True), 1
    while (press := next_press(board, word)) != "a" or board.key.use is not Use.WORD:
        presses += 1
        if press == "a":
            board.write(board.key.text)
        else:
            board.move(Action[press.upper()])
    return presses
