"""What the renderer puts on the screen."""

import pygame
import pytest

from game.engine.pictures import Photo, Picture
from game.engine.sprites import LAYOUT, Sprite
from game.engine.window import Window, start_video
from game.ui.art import shapes
from game.ui.text.lettering import lettering

BLACK = Sprite(shapes.sheet(LAYOUT, "black"), (0, 0), (0, 0))
BAR = shapes.slab((400, 100), "white", 0)


@pytest.fixture
def window():
    start_video(needs_display=False)
    window = Window(windowed=True)
    yield window
    window.close()


def show(window, *sprites):
    window.draw([BLACK, *sprites], lambda: None)
    window.present()
    return window.surface


def lit(frame):
    mask = pygame.mask.from_threshold(frame, "white", (128, 128, 128))
    first, *others = mask.get_bounding_rects()
    return first.unionall(others)


@pytest.mark.parametrize(
    ("how", "area"),
    [
        ({}, (800, 450, 400, 100)),
        ({"anchor": (0, 0)}, (1000, 500, 400, 100)),
        ({"scale": (0.5, 2)}, (900, 400, 200, 200)),
        ({"angle": 90}, (950, 300, 100, 400)),
        ({"cut_to": (900, 480, 50, 500)}, (900, 480, 50, 70)),
    ],
)
@pytest.mark.parametrize("zoom", [0.5, 1, 2])
def test_a_sprite_lies_where_the_layout_says_on_any_screen(window, zoom, how, area):
    window.resize((int(1920 * zoom), int(1080 * zoom)))
    shown = lit(show(window, Sprite(BAR, (1000, 500), **how)))
    assert list(shown) == pytest.approx([side * zoom for side in area], abs=2 * ("angle" in how))


def test_a_game_can_convert_and_show_surfaces_of_its_own(window):
    surface = pygame.Surface((30, 20)).convert_alpha()
    surface.fill("white")
    assert lit(show(window, Sprite(Photo((60, 40), surface), (0, 0), (0, 0)))) == (0, 0, 60, 40)


def test_a_turn_is_anticlockwise(window):
    frame = show(window, Sprite(BAR, (1000, 500), angle=45))
    assert (frame.get_at((1100, 400)).r, frame.get_at((1100, 600)).r) == (255, 0)


def test_tint_and_opacity_belong_to_the_sprite_and_not_to_its_picture(window):
    tinted, faint = Sprite(BAR, (300, 100), tint="#ff8000"), Sprite(BAR, (300, 300), opacity=0.5)
    frame = show(window, tinted, faint, Sprite(BAR, (300, 500)))
    colours = [part for y in (100, 300, 500) for part in frame.get_at((300, y))[:3]]
    assert colours == pytest.approx([255, 128, 0, 128, 128, 128, 255, 255, 255], abs=2)


def test_at_4k_text_is_set_at_twice_the_size_and_not_stretched(window):
    window.resize((3840, 2160))
    small = show(window, Sprite(lettering("Sharp", 40, "white"), (100, 100), (0, 0)))
    window.resize(LAYOUT)
    large = show(window, Sprite(lettering("Sharp", 80, "white"), (200, 200), (0, 0)))
    area = lit(large)
    assert lit(small) == area
    assert len({pygame.image.tobytes(f.subsurface(area), "RGB") for f in (small, large)}) == 1


def test_a_picture_is_painted_once_for_a_size_of_screen(window):
    zooms = []

    class Counted(Picture, frozen=True):
        def paint(self, zoom):
            zooms.append(zoom)
            return pygame.Surface(self.pixels(zoom))

    for size in LAYOUT, LAYOUT, (960, 540), (960, 540):
        window.resize(size)
        show(window, Sprite(Counted((10, 10)), (0, 0)), Sprite(Counted((10, 10)), (50, 0)))
    assert zooms == [1, 0.5]


def test_other_proportions_and_a_margin_keep_the_whole_layout_and_the_mouse_true(window):
    window.resize((1000, 1000))
    window.set_margin(2)
    assert show(window).size == (960, 540)
    assert window.in_layout((20, 230)) == (0, 0)
    assert window.in_layout((980, 770)) == LAYOUT


def test_the_game_draws_the_same_after_losing_its_graphics_device(sit_down):
    sofa = sit_down("--game", "linkity")
    sofa.room.preferences.change("access", reduced_motion=True)
    sofa.wait(1)
    before = pygame.image.tobytes(sofa.look(), "RGB")
    backdrop = sofa.app.window.sprites[0].picture
    sofa.app.window._renderer._textures[backdrop, 0].texture.update(pygame.Surface(LAYOUT))
    assert pygame.image.tobytes(sofa.look(), "RGB") != before
    pygame.event.post(pygame.Event(pygame.RENDER_DEVICE_RESET))
    sofa.wait(0.1)
    assert pygame.image.tobytes(sofa.look(), "RGB") == before


def test_room_is_made_for_a_backdrop_before_it_is_painted(window):
    held_mb = []

    class Probe(Picture, frozen=True):
        def paint(self, zoom):
            held_mb.append(window._renderer._textures.currsize / 2**20)
            return pygame.Surface(self.pixels(zoom))

    show(window, *(Sprite(shapes.sheet((256, 256), f"#00{n:04x}"), (0, 0)) for n in range(400)))
    window.prepare([Probe((256, 256)), Probe(LAYOUT)])
    window.prepare([Probe(LAYOUT)])
    assert held_mb == [52, 44]
