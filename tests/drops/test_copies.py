import errno
import json
import os
import shutil

import pygame
import pytest

from game.content.shipped import shipped
from game.drops.checking import take_in
from game.linkcity.decks import find_decks
from game.linkcity.maps import find_levels, load_map, resolve_level
from game.quiz.questions.reading import read_sheet

SIZES = {"width": 5, "height": 5, "tilewidth": 8, "tileheight": 8}
TILESET = '<tileset tilewidth="8" tileheight="8"><image source="{}"/>{}</tileset>'
HALL = '<template><object type="city_hall" width="8" height="8"/></template>'


def paint(file, colour):
    file.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface((8, 8))
    picture.fill(colour)
    pygame.image.save(picture, file)


def looks(level):
    return pygame.image.tobytes(load_map(level).ground.thumbnail((80, 80)), "RGB")


def as_xml(tilesets, template):
    sizes = " ".join(f'{name}="{value}"' for name, value in SIZES.items())
    named = "".join(f'<tileset firstgid="{n}" source="{it}"/>' for n, it in enumerate(tilesets, 1))
    ground = f'<layer width="5" height="5"><data encoding="csv">{"1," * 24}2</data></layer>'
    hall = f'<objectgroup><object template="{template}" x="16" y="16"/></objectgroup>'
    return f"<map {sizes}>{named}{ground}{hall}</map>"


def as_json(tilesets, template):
    hall = {"type": "objectgroup", "objects": [{"template": template, "x": 16, "y": 16}]}
    layers = [
        {"type": "tilelayer", **SIZES, "data": [1] * 24 + [2]},
        {"type": "group", "layers": [hall]},
    ]
    named = [{"firstgid": n, "source": it} for n, it in enumerate(tilesets, 1)]
    return json.dumps({"type": "map", **SIZES, "tilesets": named, "layers": layers})


@pytest.fixture
def scattered(save, desk):
    """A level whose parts share their names, and lie above it and at a full path."""

    def scattered(name="town.tmx", written=as_xml, grass="green"):
        secret = f'<tile id="9"><image source="{save("diary.png", "Dear diary")}"/></tile>'
        paint(desk / "grass" / "tiles.png", grass)
        paint(desk / "sea" / "art" / "tiles.png", "blue")
        save("grass/tiles.tsx", TILESET.format("tiles.png", secret))
        sea = save("sea/tiles.tsx", TILESET.format("ART\\tiles.png", ""))
        save("hall.tx", HALL)
        return save(
            f"a/b/c/{name}", written(["../../../grass/tiles.tsx", str(sea)], "../../../hall.tx")
        )

    return scattered


@pytest.mark.parametrize(("name", "written"), [("town.tmx", as_xml), ("town.tmj", as_json)])
def test_a_level_takes_its_parts_along_and_nothing_else(scattered, desk, data, kept, name, written):
    level = scattered(name, written)
    before, copy = looks(level), take_in(level, data).kept.file
    assert not take_in(level, data).kept.is_new
    shutil.rmtree(desk)
    assert looks(copy) == before
    parts = "hall.tx", "tiles-2.png", "tiles-2.tsx", "tiles.png", "tiles.tsx"
    folder = "levels/town.files"
    assert kept() == ["levels", folder, *(f"{folder}/{it}" for it in parts), f"levels/{name}"]
    assert list(data.parent.iterdir()) == [data]


def test_the_same_map_with_a_repainted_picture_is_another_level(scattered, data):
    first = take_in(scattered(), data).kept.file
    before, second = looks(first), take_in(scattered(grass="red"), data).kept.file
    assert second.name == "town-2.tmx"
    assert looks(first) == before != looks(second)


def test_a_level_named_like_a_built_in_one_can_be_reached(scattered, data):
    copy = take_in(scattered("River Town.xml"), data).kept.file
    assert copy in find_levels(data)
    assert resolve_level("river-town-2", data) == copy
    assert resolve_level("river-town", data).parent == shipped("levels")


def test_a_level_made_from_the_kit_needs_no_tileset_beside_it(desk, data):
    level = shutil.copy(shipped("levels") / "kit" / "starter.tmx", desk / "mine.tmx")
    assert looks(take_in(level, data).kept.file) == looks(level)
    assert not take_in(level, data).kept.is_new


def test_two_sheets_keep_their_own_pictures_of_one_name(save, desk, data):
    paint(desk / "private.png", "black")
    packed = {}
    for family, colour in ("ours", "red"), ("theirs", "blue"):
        named = (
            "a.png",
            "sub/a.png",
            desk / family / "b.png",
            f"../{family}/c.png",
            "../private.png",
        )
        for shade, name in enumerate(("a.png", "sub/a.png", "b.png", "c.png")):
            paint(desk / family / name, pygame.Color(colour).lerp("white", shade / 4))
        rows = "".join(f"Who is {n}?,Gran,{name}\n" for n, name in enumerate(named))
        sheet = save(f"{family}/quiz.csv", "question,answer,picture\n" + rows)
        outcome = take_in(sheet, data)
        assert ["outside" in remark for remark in outcome.remarks] == [True]
        assert not take_in(sheet, data).kept.is_new
        packed[outcome.kept.file] = read_sheet(sheet).sheet.pictures
    shutil.rmtree(desk)
    assert {copy: read_sheet(copy).sheet.pictures for copy in packed} == packed
    assert [len(pictures) for pictures in packed.values()] == [4, 4]


def test_a_file_is_copied_once_and_never_over_another(save, data, kept):
    for text in "name\nZoo\n", "name\nZoo\n", "name\nPier\n", "name\nPier\n", "name\nZoo\n":
        assert take_in(save("ours.csv", text), data).kept.file.read_text() == text
    assert kept() == ["decks", "decks/ours-2.csv", "decks/ours.csv"]


def test_a_file_in_the_data_folder_is_only_offered(save, data, kept):
    shutil.copy(save("ours.csv"), data)
    assert take_in(data / "ours.csv", data).kept.file == data / "ours.csv"
    assert kept() == ["ours.csv"]


@pytest.mark.parametrize(
    ("name", "copy"),
    [
        ("Übung 🐞.CSV", "Übung 🐞.csv"),
        ("notes.txt", "notes.csv"),
        (".hidden.csv", "hidden.csv"),
        ("standard.csv", "standard-2.csv"),
        ("é" * 120 + ".csv", "é" * 90 + ".csv"),
    ],
)
def test_a_copy_has_a_name_that_the_picker_lists(save, data, name, copy):
    take_in(save(name), data)
    assert find_decks(data)[-1].name == copy


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("tax.pdf", "%PDF", "It is not a level"),
        ("empty.csv", "", "the file is empty"),
        ("list.csv", "Zoo\nPier\n", 'no column is headed "name"'),
        ("huge.csv", "name\n" + "Zoo\n" * 600_000, "the file is larger than the limit of 2 MB"),
        ("town.tmx", as_xml(["lost.tsx"], ""), 'the tileset "lost.tsx" is missing'),
    ],
    ids=lambda value: value[:12],
)
def test_a_refusal_has_its_cause_and_leaves_nothing(save, data, kept, name, text, cause):
    outcome = take_in(save(name, text), data)
    assert outcome.remarks[0].startswith(cause)
    assert (outcome.kept, kept()) == (None, [])


def test_a_folder_and_a_file_that_has_gone_are_refused(desk, data):
    assert "It is a folder" in take_in(desk, data).remarks[0]
    assert take_in(desk / "gone.csv", data).remarks == ("there is no such file",)


@pytest.mark.parametrize("step", ["mkdir", "fsync", "rename", "replace"])
@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_disk_that_fails_at_any_step_is_left_as_it_was(
    scattered, data, kept, monkeypatch, step, code, cause
):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    level = scattered()
    monkeypatch.setattr(os, step, fail)
    assert cause in take_in(level, data).remarks[0]
    assert kept() == []
