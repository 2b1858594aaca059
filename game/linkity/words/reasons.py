"""How a computer player defends its word."""

import re

from game.config.language import N_, _
from game.linkity.words.lexicon import Lexicon
from game.linkity.words.links import Links
from game.linkity.words.table import Kind, Mark

# Strengths: of a link that needs no reason, of one that needs little, and of a useful bridge.
OBVIOUS = 0.7
PLAIN = 0.3
TELLING = 0.06

# Translators: {After} and {Word} are {after} and {word} with a capital, to begin a sentence.
_BY_KIND = {
    Kind.OPPOSITE: N_("{After} and {word} are opposites."),
    Kind.SAME: N_("{After} and {word} can mean the same."),
    Kind.CLASS: N_("{After} is a kind of {word}."),
    Kind.EXAMPLE: N_("{Word} is a kind of {after}."),
    Kind.PART: N_("The {word} is part of the {after}."),
    Kind.WHOLE: N_("The {after} is part of the {word}."),
    Kind.ENDS_COMPOUND: N_("Put them together: {after}{word}!"),
    Kind.STARTS_COMPOUND: N_("Put them together: {word}{after}!"),
    Kind.ENDS_PHRASE: N_("As in “{after} {word}”."),
    Kind.STARTS_PHRASE: N_("As in “{word} {after}”."),
}


def reason(lexicon: Lexicon, after: str, word: str) -> str:
    def written(word: str) -> str:
        return word.capitalize() if lexicon.is_marked(word, Mark.NAME) else word

    links, said, word = Links(lexicon), word, lexicon.plain(word)
    cue = links.understood(after) or after
    link = links.between(cue, word)
    strength = link.strength if link else 0.0
    scene = links.scene(cue, word)
    bridges = links.bridges(cue, word)
    bridge = max(bridges, key=bridges.__getitem__, default="")
    # A form borrows its headword's links, but "dogs is a kind of animal" will not do.
    is_headword = lexicon.is_marked(cue, Mark.CUE) or lexicon.roots(cue) == {cue}
    scene_name = lexicon.table.scene_names.get(scene or "", scene or "")
    if link and link.kind in _BY_KIND and is_headword and cue == lexicon.plain(after):
        line = _BY_KIND[link.kind]
    elif bridge and _are_both_kinds_of(links, cue, word, bridge):
        line = N_("{After} and {word} are both kinds of {bridge}.")
    elif strength >= OBVIOUS:
        line = N_("{After} and {word} just go together.")
    elif scene and {cue, word}.isdisjoint(lexicon.roots(*re.split("[ ’]", scene_name))):
        line = N_("{After} and {word}: think of {scene}.")
    elif strength < PLAIN and bridges.get(bridge, 0.0) >= TELLING:
        line = N_("{After} and {word} both go with {bridge}.")
    elif link:
        line = N_("Say {after}, and I think of {word}.")
    else:
        line = N_("A long shot, but {after} made me think of {word}.")
    return _(
        line,
        after=written(after),
        word=written(said),
        bridge=written(lexicon.written(bridge)),
        scene=scene_name,
    )


def _are_both_kinds_of(links: Links, one: str, other: str, wider: str) -> bool:
    found = (links.between(one, wider), links.between(other, wider))
    return all(link and link.kind is Kind.CLASS for link in found)
