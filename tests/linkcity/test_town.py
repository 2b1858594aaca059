"""Buildings, daylight and traffic."""

from itertools import combinations, product
from math import dist

import pygame
import pytest

from game.config.settings import Access
from game.content.shipped import shipped
from game.engine.pacing import FRAME_S
from game.linkcity.decks import built_in_places
from game.linkcity.maps import load_map
from game.linkcity.places import Place
from game.linkcity.rules.city import City, Side, Tile
from game.linkcity.tv import tiles
from game.linkcity.tv.board import Board
from game.linkcity.tv.buildings import building_for, catalogue
from game.linkcity.tv.camera import OVERVIEWS_PX, ZOOMS_PX
from game.linkcity.tv.daylight import MORNING, NIGHT, NOON, hour_of
from game.linkcity.tv.districts import District
from game.linkcity.tv.drawings import drawings
from game.linkcity.tv.streets import Block
from game.linkcity.tv.town import half_trees
from game.linkcity.tv.traffic import LANE, traffic
from game.ui import theme
from game.ui.brush import Brush
from tests.linkcity.couch import Couch

WIDE, TALL = Place("Skate Park", "🛹", ()), Place("The Long Meeting Room Upstairs", None, ())


class Studio:
    """A board by itself, with a town of three rows."""

    def __init__(self, window):
        loaded = load_map(shipped("levels") / "classic.tmx")
        cells = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
        built = tuple(Tile(cell, TALL if cell == (0, 0) else WIDE) for cell in cells)
        self.city = City(loaded.level.buildable, built)
        self.board = Board(loaded.level, loaded.ground)
        self.board.growth.note(self.city, 0)
        self._window = window

    def sprites(self, now, plots=(), **access):
        brush = Brush()
        brush.begin(now, Access(**access))
        with self.board.showing(brush, self.city, [(0, 0)], plots):
            return brush.sprites

    def look(self, now, plots=(), **access):
        self._window.draw(self.sprites(now, plots, **access), lambda: None)
        return self._window.surface


@pytest.fixture
def studio(sit_down):
    return Studio(sit_down().app.window)


@pytest.mark.parametrize(
    ("place", "kinds"),
    [
        (Place("Zoo", "🦁", ("food", "castle")), {"castle"}),
        (Place("Shop", "🦁", ("food",)), {"zoo"}),
        (Place("Löwen", "1f981", ()), {"zoo"}),
        (Place("Garden Shop", None, ("health",)), {"shop"}),
        (Place("Zum Anker", None, ("ours", "health", "food")), {"clinic"}),
        (Place("Server Room", None, ()), {"factory", "plant"}),
        (Place("東京", "?", ("ours",)), {"house", "flats", "boutique", "cottage"}),
    ],
)
def test_a_place_gets_a_building_that_suits_it(place, kinds):
    assert building_for(place).kind in kinds


def test_every_building_is_listed_drawn_and_documented():
    listed = catalogue()
    assert set(listed.clues) == {name for name, it in drawings().items() if "data-sign" in it.notes}
    assert set(listed.plain).union(*listed.tags.values()) <= set(listed.clues)
    manual = (shipped("assets").parent / "docs" / "decks.md").read_text("utf-8")
    assert ", ".join(sorted(listed.clues)) in manual.replace("\n> ", " ")


def test_the_built_in_places_are_not_copies_of_one_another():
    assert len({building_for(place).kind for place in built_in_places()}) >= 40


def test_a_closed_side_has_no_half_tree():
    halves = half_trees((Tile((0, 0), WIDE, Side.EAST),))
    assert {side for side, *_ in halves} == set(Side) - {Side.EAST}


@pytest.mark.parametrize("rounds", [2, 6, 30])
def test_any_number_of_rounds_runs_from_morning_to_night(rounds):
    hours = [hour_of(number, rounds) for number in range(1, rounds + 1)]
    assert (hours[0], hours[-1], hours) == (MORNING, NIGHT, sorted(hours))


def test_the_light_follows_the_rounds(sit_down):
    table = Couch(sit_down("--game", "city", city_rounds=3), 2)
    sofa, brush = table.sofa, Brush()
    table.crowd.play_until(lambda: sofa.game.round == 2)
    brush.begin(sofa.room.time.now + 60, Access())
    assert sofa.match.play.board.daylight.hour(brush) == NIGHT // 2


def test_night_darkens_the_land_except_in_high_contrast(studio):
    def brightness(now, **access):
        return sum(pygame.transform.average_color(studio.look(now, **access))[:3])

    studio.board.daylight.turn_to(NIGHT, 0)
    assert brightness(0) < 0.7 * brightness(1, high_contrast=True)


@pytest.mark.parametrize("plots", [(), ((0, -6), (0, 6))], ids=["near", "far"])
def test_neither_traffic_nor_trees_nor_night_touch_a_name(studio, plots):
    studio.board.daylight.turn_to(NIGHT, 0)
    for now in range(0, 21, 3):
        frame, px = studio.look(now, plots), studio.board.px
        for (x, y), place, _ in studio.city.tiles:
            plate, (_, down) = tiles.plate(place, px)
            letters = pygame.mask.from_surface(plate.layers[-1].picture.paint(1), 245)
            middle = studio.board.on_screen((x, y + down / px - 0.5))
            box = pygame.Rect((0, 0), plate.size).inflate(4, 4).move_to(center=middle)
            ink = pygame.mask.from_threshold(frame.subsurface(box), theme.INK, (16, 16, 16, 255))
            shifts = product(range(4, 11), range(-2, 4))
            assert max(ink.overlap_area(letters, by) for by in shifts) == letters.count() > 0


def test_traffic_moves_unless_motion_is_reduced(studio):
    assert studio.sprites(1) != studio.sprites(2)
    assert studio.sprites(3, reduced_motion=True) == studio.sprites(4, reduced_motion=True)


def test_no_two_vehicles_share_a_lane(studio):
    for now in range(200):
        moving = traffic(studio.city.tiles, now / 4, ZOOMS_PX[0], NOON)
        spots = [at for picture, at in moving if picture.size in ((90, 26), (19, 90))]
        assert len(spots) == 5
        assert min(dist(*pair) for pair in combinations(spots, 2)) > 1.9 * LANE


def test_a_change_of_light_repaints_a_little_in_each_frame_and_then_is_whole(studio):
    studio.board.daylight.turn_to(NOON, 0)
    studio.board.daylight.turn_to(NOON + 1, 0)
    seen = {sprite.picture for sprite in studio.sprites(0)}
    for frame in range(1, 100):
        shown = {sprite.picture for sprite in studio.sprites(frame * FRAME_S)}
        assert sum(isinstance(picture, Block | District) for picture in shown - seen) <= 2
        seen |= shown
    assert {picture.hour for picture in shown if isinstance(picture, District)} == {NOON + 1}


def test_a_new_place_is_a_building_site_first(studio):
    studio.city = studio.city.with_tile(Tile((2, 0), built_in_places()[0]))
    studio.board.growth.note(studio.city, 0)
    site = tiles.building_site(ZOOMS_PX[0], NOON)
    assert [site in (it.picture for it in studio.sprites(now)) for now in (0.4, 2)] == [True, False]


@pytest.mark.parametrize("cell_px", ZOOMS_PX)
@pytest.mark.parametrize("name", ["Einkaufszentrum", "Natural History Museum"])
def test_a_long_name_leaves_a_building_in_sight(name, cell_px):
    place = Place(name, "🦕", ())
    plate, (_, y) = tiles.plate(place, cell_px)
    ((building, _),) = tiles.standing(place, cell_px, NOON)
    assert building.layers and building.width >= 0.43 * cell_px
    assert plate.width <= cell_px and y + plate.height / 2 <= cell_px


def test_a_long_name_leaves_a_barrier_in_sight():
    def foot(name):
        face = tiles.face(Place(name, "🛒", ()), 116, Side.SOUTH).paint(1)
        return pygame.image.tobytes(face.subsurface(0, 107, 116, 9), "RGB")

    assert foot("Einkaufszentrum") == foot("Zoo")


def test_an_overview_shrinks_names_and_keeps_each_on_one_line():
    for place, cell_px in product(built_in_places(), OVERVIEWS_PX):
        plate, _ = tiles.plate(place, cell_px)
        assert plate.width <= cell_px and plate.height < cell_px / 3
