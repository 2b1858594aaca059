"""The ground is painted as Tiled paints it."""

import pygame
import pytest

from game.linkcity.maps import load_map
from game.linkcity.maps.plan import Art
from game.linkcity.maps.sprites import Sprites
from tests.linkcity.small_map import (
    ARROW,
    BLUE,
    GREEN,
    RED,
    SHEET,
    TILES,
    WATER,
    WHITE,
    arrow,
    layer,
    needs_tiled,
    objects,
    painted,
    pixels,
    rasterized,
    share_unlike,
    tileset,
    write_map,
)

FLIP_X, FLIP_Y, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
TALL = 10
COLLECTION = tileset('<tile id="0"><image source="tall.png"/></tile>', f'firstgid="{TALL}"')
BOTH = tileset() + COLLECTION
ARROWS = [ARROW | flips << 29 for flips in range(8)] + [0] * 12
PICTURE = '<image source="tall.png"/>'


def only(gid, *indices):
    return [gid if index in indices else 0 for index in range(20)]


SCENES = {
    "flips": {"more": layer(ARROWS)},
    "opacity": {"more": '<group opacity="0.5">' + layer(ARROWS, 'opacity="0.6"') + "</group>"},
    "tint": {
        "more": '<group tintcolor="#80ff40">' + layer(ARROWS, 'tintcolor="#ffc080"') + "</group>"
    },
    "translucent tint": {
        "more": '<imagelayer tintcolor="#ff80c0"><image source="mist.png"/></imagelayer>'
    },
    "order": {"more": f"<imagelayer>{PICTURE}</imagelayer><group>{layer(only(WATER, 5))}</group>"},
    "oversized": {"more": layer(only(TALL, 11, 12, 17))},
    "render order": {"more": layer(only(TALL, 11, 12, 17)), "renderorder": "left-up"},
    "flips in a collection": {"more": layer(only(TALL | DIAGONAL | FLIP_X, 16))},
    "tile offset": {
        "tilesets": tileset() + COLLECTION.replace("<tile ", '<tileoffset x="5" y="-3"/><tile '),
        "more": layer(only(TALL, 16)) + objects(f'<object gid="{TALL}" x="40" y="60"/>'),
    },
    "tile objects": {
        "more": objects(
            f'<object gid="{ARROW | FLIP_X}" x="8" y="50" width="32" height="32"/>',
            f'<object gid="{TALL}" x="20" y="20" width="32" height="48" rotation="90"/>',
        )
    },
    "see-through colour": {
        "more": '<imagelayer><image source="tall.png" trans="ffffff"/></imagelayer>'
    },
    "margin and spacing": {
        "tilesets": tileset() + tileset(PICTURE, f'firstgid="{TALL}" margin="3" spacing="2"'),
        "more": layer([TALL, TALL + 1] + [0] * 18),
    },
    "repeated image": {"more": f'<imagelayer repeatx="1">{PICTURE}</imagelayer>'},
}


def ground_of(folder, **parts):
    return load_map(write_map(folder, **{"tilesets": BOTH} | parts)).ground


@needs_tiled
@pytest.mark.parametrize("scene", SCENES)
def test_it_matches_tileds_own_picture(scene, tmp_path):
    ours = painted(ground_of(tmp_path, **SCENES[scene]))
    assert share_unlike(ours, rasterized(tmp_path / "town.tmx", tmp_path, "--no-smoothing")) == 0


@pytest.mark.parametrize("cell_px", [61, 400])
def test_chunks_meet_without_a_seam(cell_px, tmp_path):
    more = (
        f'<imagelayer offsetx="-3.3" opacity="0.5" repeatx="1">{PICTURE}</imagelayer>'
        + layer(only(TALL, 11, 18), 'offsetx="2.5" offsety="-7.7"')
        + objects(f'<object gid="{TALL}" x="20.4" y="40" width="20" height="30" rotation="33"/>')
    )
    ground = ground_of(tmp_path, more=more)
    whole = painted(ground, cell_px)
    pieced, side = pygame.Surface(whole.size), 2 * cell_px
    for x in range(0, whole.width, side):
        for y in range(0, whole.height, side):
            chunk = pygame.Surface((side, side))
            ground.draw(chunk, (2 * cell_px - x, cell_px - y), cell_px)
            pieced.blit(chunk, (x, y))
    assert pixels(pieced) == pixels(whole)


@pytest.mark.parametrize(
    ("flips", "red_at"),
    [(0, (12, 18)), (FLIP_X, (20, 18)), (FLIP_Y, (12, 60)), (DIAGONAL, (2, 46))],
)
def test_flips_in_an_image_collection(flips, red_at, tmp_path):
    assert (
        painted(ground_of(tmp_path, more=layer(only(TALL | flips, 15)))).get_at(red_at)[:3] == RED
    )


def test_a_layer_is_drawn_at_its_offset(tmp_path):
    picture = painted(ground_of(tmp_path, more=layer(only(WATER, 5), 'offsetx="2.5"')), 64)
    assert [picture.get_at((x, 90))[:3] for x in (9, 10, 73, 74)] == [GREEN, BLUE, BLUE, GREEN]


def test_an_animated_tile_shows_its_first_frame(tmp_path):
    moving = '<tile id="0"><animation><frame tileid="3" duration="9"/></animation></tile>'
    picture = painted(ground_of(tmp_path, tilesets=tileset(SHEET + TILES + moving)))
    assert picture.get_at((30, 30))[:3] == WHITE


def test_a_tileset_can_fit_its_tiles_to_the_grid(tmp_path):
    fitted = COLLECTION.replace("firstgid", 'tilerendersize="grid" firstgid')
    picture = painted(
        ground_of(tmp_path, tilesets=tileset() + fitted, more=layer(only(TALL, 6))), 64
    )
    assert [picture.get_at(spot)[:3] for spot in ((70, 70), (70, 60))] == [RED, GREEN]


def test_a_tile_can_be_part_of_an_image(tmp_path):
    part = f'<tile id="0" x="16" y="0" width="16" height="16">{SHEET}</tile>'
    tilesets = tileset() + tileset(part, f'firstgid="{TALL}"')
    picture = painted(ground_of(tmp_path, tilesets=tilesets, more=layer(only(TALL, 6))))
    assert [picture.get_at(spot)[:3] for spot in ((20, 20), (36, 20))] == [BLUE, GREEN]


@pytest.mark.parametrize(
    ("parts", "outside"), [({}, (0, 0, 0, 0)), ({"backgroundcolor": "#102030"}, (16, 32, 48, 255))]
)
def test_only_a_background_colour_paints_outside_the_map(parts, outside, tmp_path):
    surface = pygame.Surface((400, 400), pygame.SRCALPHA)
    ground_of(tmp_path, **parts).draw(surface, (200, 200), 60)
    assert surface.get_at((5, 5)) == outside
    assert surface.get_at((210, 210)) == (*GREEN, 255)


def test_the_cache_is_bounded():
    sprites, art = Sprites(most_bytes=200_000), Art(arrow())
    for side in range(60, 120):
        sprites.whole(art, (side, side))
    assert 100_000 < sprites.bytes_held <= 200_000
