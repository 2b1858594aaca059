"""A map of 5×4 cells, in parts that a test can swap, and the real Tiled to compare with."""

import base64
import os
import shutil
import struct
import subprocess

import pygame
import pytest

from game.linkcity.level import Landmark, Level

PX = 16
GRASS, WATER, HALL, ARROW = 1, 2, 3, 4
GREEN, BLUE, YELLOW, RED, WHITE = (0, 200, 0), (0, 0, 200), (200, 200, 0), (200, 0, 0), (255,) * 3
CELLS = [
    *(0, 1, 1, 1, 2),
    *(1, 1, 1, 1, 2),
    *(1, 1, 1, 1, 1),
    *(2, 1, 1, 1, 1),
]
BLOCKED = frozenset({(2, -1), (2, 0), (-2, 2)})
LEVEL = Level(
    title="Town",
    rounds=6,
    ranks=(30, 40, 50, 60),
    buildable=frozenset((x, y) for x in range(-2, 3) for y in range(-1, 3)) - BLOCKED - {(-2, -1)},
    blocked=BLOCKED,
    landmarks=(Landmark((1, 2), "Mill", "🌾"),),
)

IS_BLOCKED = '<properties><property name="blocked" type="bool" value="true"/></properties>'
SHEET = '<image source="sheet.png" width="64" height="16"/>'
TILES = f'<tile id="1">{IS_BLOCKED}</tile><tile id="2" type="city_hall"/>'
CITY_HALL = '<object id="1" type="city_hall" x="32" y="16" width="16" height="16"/>'
ICON = '<properties><property name="icon" value="🌾"/></properties>'
MILL = f'<object id="2" name="Mill" type="landmark" x="56" y="56">{ICON}<point/></object>'

needs_tiled = pytest.mark.skipif(
    not (shutil.which("tiled") and shutil.which("tmxrasterizer")), reason="Tiled is not installed"
)


def tileset(inside=SHEET + TILES, attributes='firstgid="1"'):
    return f'<tileset {attributes} name="t" tilewidth="16" tileheight="16">{inside}</tileset>'


def csv(cells):
    return ",".join(map(str, cells))


def packed(cells, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(cells)}I", *cells))).decode()


def layer(cells=CELLS, attributes="", data=None):
    data = data or f'<data encoding="csv">{csv(cells)}</data>'
    return f'<layer name="Ground" width="5" height="4" {attributes}>{data}</layer>'


def objects(*things, attributes="", name="Things"):
    return f"<objectgroup name='{name}' {attributes}>{''.join(things)}</objectgroup>"


PLACES = objects(CITY_HALL, MILL, name="Shapes")


def setting(name, value):
    return f'<properties><property name="{name}" value="{value}"/></properties>'


def arrow(size=(PX, PX)):
    """White, with a red top left corner that is wider than tall: no flip leaves it the same."""
    picture = pygame.Surface(size)
    picture.fill(WHITE)
    picture.fill(RED, (0, 0, size[0] // 2, size[1] // 4))
    return picture


def write_map(folder, tilesets=None, ground=None, places=None, more="", **attributes):
    sheet = pygame.Surface((4 * PX, PX))
    for index, colour in enumerate((GREEN, BLUE, YELLOW)):
        sheet.fill(colour, (index * PX, 0, PX, PX))
    sheet.blit(arrow(), (3 * PX, 0))
    pygame.image.save(sheet, folder / "sheet.png")
    pygame.image.save(arrow((32, 48)), folder / "tall.png")
    mist = pygame.Surface((32, 32), pygame.SRCALPHA)
    mist.fill((20, 40, 60, 100))
    pygame.image.save(mist, folder / "mist.png")
    usual = {
        "orientation": "orthogonal",
        "width": 5,
        "height": 4,
        "tilewidth": PX,
        "tileheight": PX,
    }
    head = " ".join(f'{name}="{value}"' for name, value in (usual | attributes).items())
    body = (tilesets or tileset()) + (ground or layer()) + (places or PLACES)
    file = folder / "town.tmx"
    file.write_text(f'<map version="1.8" {head}>{body}{more}</map>', encoding="utf-8")
    return file


def painted(ground, cell_px=PX):
    left, top, width, height = ground.bounds
    picture = pygame.Surface((width * cell_px, height * cell_px))
    ground.draw(picture, (-left * cell_px, -top * cell_px), cell_px)
    return picture


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def share_unlike(one, other, tolerance=8):
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (tolerance,) * 3 + (255,), other)
    return 1 - alike.count() / (one.width * one.height)


def run_tiled(program, *arguments, home):
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    command = [program, *map(str, arguments)]
    subprocess.run(command, env=os.environ | settings, check=True, capture_output=True, timeout=60)


def rasterized(file, folder, *options):
    """Without the outlines of shapes, which are an editor's marks."""
    run_tiled(
        "tmxrasterizer", "--hide-layer", "Shapes", *options, file, folder / "tiled.png", home=folder
    )
    image = pygame.image.load(folder / "tiled.png")
    picture = pygame.Surface(image.size)
    picture.blit(image, (0, 0))
    return picture
