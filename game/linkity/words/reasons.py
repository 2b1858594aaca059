"""How a computer player defends its word."""

from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Links
from game.linkity.words.table import Kind, Mark

OBVIOUS = 0.55
PLAIN = 0.25
TELLING_BRIDGE = 0.06

_BY_KIND = {
    Kind.OPPOSITE: "{after} and {word} are opposites.",
    Kind.SAME: "{after} and {word} can mean the same.",
    Kind.CLASS: "{after} is a kind of {word}.",
    Kind.EXAMPLE: "{word} is a kind of {after}.",
    Kind.PART: "{word} is part of the {after}.",
    Kind.WHOLE: "{after} is part of the {word}.",
    Kind.ENDS_COMPOUND: "Put them together: {after}{word}!",
    Kind.STARTS_COMPOUND: "Put them together: {word}{after}!",
    Kind.ENDS_PHRASE: "As in “{after} {word}”.",
    Kind.STARTS_PHRASE: "As in “{word} {after}”.",
}


def reason(lexicon: Lexicon, after: str, word: str) -> str:
    def written(word: str) -> str:
        return word.capitalize() if lexicon.is_marked(word, Mark.NAME) else word

    links = Links(lexicon)
    cue = links.understood(after) or after
    link = links.between(cue, word)
    strength = link.strength if link else 0.0
    bridges = links.bridges(cue, word)
    bridge = max(bridges, key=bridges.__getitem__, default="")
    # "Dogs is a kind of animal" would be the price of using a headword's kinds for its forms.
    if link and link.kind in _BY_KIND and lexicon.roots(after) == {cue}:
        line = _BY_KIND[link.kind]
    elif strength >= OBVIOUS:
        line = "{after} and {word} just go together."
    elif strength < PLAIN and bridges.get(bridge, 0.0) >= TELLING_BRIDGE:
        line = "{after} and {word} both go with {bridge}."
    elif link:
        line = "Say {after}, and I think of {word}."
    else:
        line = "A long shot, but {after} made me think of {word}."
    line = line.format(after=written(after), word=written(word), bridge=written(bridge))
    return line[0].upper() + line[1:]
