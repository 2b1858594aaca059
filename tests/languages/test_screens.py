import pytest

from tools.gallery.party import Party
from tools.gallery.proofreading import proofread
from tools.gallery.tours import TOURS
from tools.gallery.untranslated import english_left


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_full_table_can_read_everything_and_none_of_it_is_english(tmp_path, code, tour):
    found, sights = [], 0
    for sight, sofa in TOURS[tour](Party(tmp_path, True, {"larger_text": True}, code)):
        sights += 1
        found += [f"{sight}: {fault}" for fault in (*proofread(sofa), *english_left(sofa))]
    assert sights
    assert found == []
