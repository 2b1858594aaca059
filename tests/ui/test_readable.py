import pygame
import pytest

from game.config.settings import Access
from game.table.room import Scene
from game.ui import theme
from game.ui.brush import Brush
from tools.gallery.party import Party
from tools.gallery.proofreading import faults, proofread
from tools.gallery.tours import TOURS


@pytest.mark.parametrize("is_full", [False, True], ids=["fewest", "most"])
@pytest.mark.parametrize("tour", TOURS)
def test_all_text_can_be_read_with_larger_text_on(tmp_path, tour, is_full):
    found, sights = [], 0
    for sight, sofa in TOURS[tour](Party(tmp_path, is_full, {"larger_text": True})):
        sights += 1
        found += [f"{sight}: {fault}" for fault in proofread(sofa)]
    assert sights
    assert found == []


def test_the_gallery_shows_every_kind_of_scene(tmp_path):
    seen = set()
    for name, tour in TOURS.items():
        for _, sofa in tour(Party(tmp_path / name, is_full=False)):
            seen.update(type(getattr(sofa.scene, "page", None)).__mro__, type(sofa.scene).__mro__)
    kinds = [Scene]
    for kind in kinds:
        kinds += [each for each in kind.__subclasses__() if each.__module__.startswith("game.")]
    assert set(kinds) - seen == set()


def test_each_kind_of_fault_is_found(sit_down):
    brush, window = Brush(), sit_down().app.window
    brush.begin(0, Access())
    brush.text("tiny", (500, 100), 20)
    brush.text("edge", (60, 200))
    brush.text("one", (500, 300))
    brush.text("two", (520, 300))
    brush.text("under a panel", (500, 400))
    brush.panel((500, 350, 300, 100))
    with brush.cut_to(pygame.Rect(0, 0, 500, 1080)):
        brush.text("cut in half", (500, 600))
    brush.text("fine", (500, 700))
    window.draw(brush.sprites, lambda: None)
    assert list(faults(brush.sprites, window.surface)) == [
        "“tiny” is only 20 px",
        "“edge” is outside the safe area",
        "“two” overlaps “one”",
        "“under a panel” is partly covered",
        "“cut in half” is clipped",
    ]


def test_words_in_the_place_of_a_subtitle_are_found(sit_down, monkeypatch):
    sofa = sit_down("--game", "linkity")
    sofa.wait(1)
    sofa.glance()
    words = next(s for s in sofa.app.window.sprites if getattr(s.picture, "words", ""))
    monkeypatch.setattr("game.screens.lobby.UNDER_NOTES_AT", pygame.Rect(words.area).center)
    assert f"a subtitle would cover “{words.picture.words}”" in proofread(sofa)


@pytest.mark.parametrize("ground", [theme.NIGHT, theme.DUSK, theme.PANEL])
@pytest.mark.parametrize(
    "ink",
    [theme.PAPER, theme.CALL, theme.QUIET, theme.GOOD, theme.BAD, *(b.colour for b in theme.BUGS)],
)
def test_text_has_a_contrast_of_4_5(ink, ground):
    def luminance(colour):
        shares = [part / 255 for part in pygame.Color(colour)[:3]]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    assert (luminance(ink) + 0.05) / (luminance(ground) + 0.05) >= 4.5
