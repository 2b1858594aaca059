"""A translator's placeholders, as the game fills them in."""

import pytest

from game.config.language import ngettext, using
from game.content.catalogues import compiled
from game.content.languages import Language

TREES = """
msgid "{n:,} tree"
msgid_plural "{n:,} trees"
msgstr[0] "un albero"
msgstr[1] "%s alberi"
"""


@pytest.mark.parametrize(
    ("placeholder", "shown"),
    [("{n:,}", "1,200 alberi"), ("{N}", "1200 alberi"), ("{N:,}", "1,200 trees")],
)
def test_a_number_with_a_format_takes_no_capital(tmp_path, placeholder, shown):
    with using(Language(tmp_path, compiled(TREES % placeholder))):
        assert ngettext("{n:,} tree", "{n:,} trees", 1200) == shown
