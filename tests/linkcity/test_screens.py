"""The picker, the board, the final count and the postcard."""

import shutil
from threading import Event

import msgspec
import pygame
import pytest

from game.content.shipped import shipped
from game.linkcity import catalogue
from game.linkcity.decks import built_in_places
from game.linkcity.maps import load_map
from game.linkcity.pieces import Pieces
from game.linkcity.places import Place
from game.linkcity.rules.sheet import Cone
from game.linkcity.tv import tiles
from game.linkcity.tv.camera import ZOOMS_PX
from game.linkcity.tv.cards import draw_card
from game.linkcity.tv.finale import ABOVE_THE_COUNCIL
from game.linkcity.tv.layout import CLEAR, SIDE, rows
from game.linkcity.tv.names import NARROWEST, fitted
from game.linkcity.tv.postcard import PHOTO
from game.linkcity.tv.terrain import PlainGround
from game.table.play import Play
from game.ui import theme
from game.ui.art import shapes
from game.ui.brush import Brush
from game.ui.seats import colour_of
from game.ui.subtitle import pill_at
from game.ui.text.lettering import width_of
from tests.linkcity.couch import Couch, open_picker, pick
from tests.linkcity.town import STACKS
from tools.crowd import Crowd
from tools.full_city import FullCity

ISLAND = shipped("levels") / "palm-island.tmx"
NAME_PX = ZOOMS_PX[-1] - 19


def wait_for_worker(sofa, is_done):
    """Files are read in real time, which the sofa's clock knows nothing of."""
    sofa.wait_for(lambda: is_done() or pygame.time.wait(20) < 0, most_s=30)


def test_the_city_opens_once_and_stays_in_sight_between_rounds(sit_down):
    def is_shaded():
        sofa.look()
        shade = shapes.sheet((1920, 540), theme.SHADOW)
        return any(picture == shade for picture, *_ in sofa.app.window.sprites)

    sofa = sit_down("--game", "city")
    sofa.seat_pads(2)
    sofa.start()
    assert is_shaded()
    Crowd(sofa).reach("round_over")
    sofa.wait_for(lambda: sofa.scene.name == "scoring")
    assert not is_shaded()


@pytest.mark.parametrize("cones", [3, 4])
def test_a_cone_with_four_neighbours_names_them_whole(sit_down, cones):
    sit_down()
    names = ["Ice Cream", "Ghost Ride", "Boathouse", "Spaceport"]
    around = tuple(Place(name, None, ()) for name in names)
    brush = Brush(lambda: None)
    draw_card(brush, rows(SIDE, cones)[0], None, Cone.BLUE, around)
    assert [getattr(picture, "words", "") for picture, *_ in brush.sprites][-4:] == names


def test_a_level_and_a_deck_are_picked_in_the_lobby(sit_down):
    sofa = sit_down("--game", "city")
    first, _ = sofa.seat_pads(2)
    open_picker(sofa)
    pick(first, "right", "down")
    pick(first, "right")
    first.tap("start")
    pieces = sofa.match.play.pieces
    assert (pieces.title, pieces.stacks.places[0].name) == ("Palm Island", "Palace")


def test_the_picker_stays_live_while_a_chosen_level_is_read(sit_down, monkeypatch):
    is_let_go = Event()
    monkeypatch.setattr(catalogue, "load_map", lambda file: is_let_go.wait(10) and load_map(file))
    sofa = sit_down("--game", "city")
    player = sofa.pad().join()
    open_picker(sofa)
    player.tap("a")
    assert sofa.reads("Reading…")
    player.tap("right")
    assert not sofa.reads("Reading…")
    player.tap("a")
    assert sofa.reads("Where shall we build?")
    is_let_go.set()
    wait_for_worker(sofa, lambda: sofa.reads("With which places?"))
    assert sofa.room.preferences.settings.level == "autumn-break"


def test_one_button_works_the_picker(sit_down):
    sofa = sit_down("--game", "city")
    player = sofa.big_buttons(1)[0].join()
    open_picker(sofa)
    sofa.wait_for(lambda: sofa.scene.index == 1)
    pick(player)
    pick(player)
    assert (sofa.scene.name, sofa.room.preferences.settings.level) == ("lobby", "autumn-break")


def test_a_map_that_cannot_be_played_is_greyed_out_with_the_reason(sit_down, tmp_path):
    (folder := tmp_path / "data" / "levels").mkdir(parents=True)
    (folder / "tilted.tmx").write_text(
        ISLAND.read_text("utf-8").replace("orthogonal", "isometric"), "utf-8"
    )
    sofa = sit_down("--game", "city")
    player = sofa.pad().join()
    open_picker(sofa)
    pick(player, "left")
    assert (sofa.scene.name, sofa.ear.heard[-1]) == ("picker", "denied")
    assert sofa.reads("tilted.tmx: the map is isometric")


def test_the_pieces_are_small_and_hold_the_whole_level():
    for file in ISLAND, shipped("levels") / "classic.tmx":
        level = load_map(file).level
        packed = msgspec.json.encode(Pieces.of(level, file, STACKS))
        assert msgspec.json.decode(packed, type=Pieces).level() == level
        assert len(packed) < 5000


def test_a_match_outlives_its_level_and_the_next_falls_back_to_classic(sit_down, tmp_path):
    file = shutil.copy(ISLAND, tmp_path / "mine.tmx")
    table = Couch(sit_down("--game", "city", "--level", str(file)), 2)
    match = table.sofa.match
    (box,) = match.format.boxes
    file.unlink()
    again = box.open(match.plan)
    assert again.game == match.play.game
    assert isinstance(again.board.ground, PlainGround)
    assert again.picture(match.room)().get_at((60, 60)) != match.play.picture(match.room)().get_at(
        (60, 60)
    )
    assert box.pack(table.sofa.room.preferences.settings).title == "Classic"


def test_the_name_of_every_built_in_place_is_one_line_of_24_px():
    for place in built_in_places():
        assert fitted(place.name, tiles.name_size(ZOOMS_PX[-1]), NAME_PX) == ((place.name,), 24)


@pytest.mark.parametrize(
    "name",
    [
        "Besprechungsraum",
        "Crêperie de l’Église",
        "Центральный вокзал",
        "東京駅前の大きな図書館",
        "W" * 12,
    ],
)
def test_a_long_name_fits_its_tile_whole_and_at_full_size(name):
    lines, size = fitted(name, 24, NAME_PX)
    assert size == 24
    assert "".join(lines).replace("-", "").replace(" ", "") == name.replace(" ", "")
    assert all(width_of(line, size) * NARROWEST <= NAME_PX + 1 for line in lines)


def test_a_name_of_500_letters_is_cut_short():
    lines, _ = fitted("Long " * 100, 24, NAME_PX)
    assert (len(lines), lines[-1][-1]) == (4, "…")


def test_the_camera_keeps_the_cursor_in_sight_in_a_full_city(sit_down):
    table = Couch(sit_down("--game", "city"), 2)
    city, board, shots = FullCity(table.sofa), table.sofa.match.play.board, set()
    for _ in range(2):
        for _ in range(18):
            city.next_frame()
            table.sofa.look()
        assert CLEAR.inflate(-100, -100).collidepoint(board.on_screen(table.chooser.cursor.cell))
        shots.add(board.camera.goal)
    assert len(shots) == 2
    table.mayor.tap("a", "a")
    assert len(table.state["tiles"]) == 34


def test_the_count_shows_a_full_city_whole_and_clear_of_the_subtitle(sit_down):
    table = Couch(sit_down("--game", "city"), 2)
    sofa = table.sofa
    FullCity(sofa)
    table.crowd.finish()
    for _ in range(3):
        sofa.look()
        sofa.wait(0.5)
    assert sofa.scene.is_counting
    board, subtitle = sofa.match.play.board, pill_at(sofa.scene.subtitle_at, SIDE.w)
    assert board.px < ZOOMS_PX[-1]
    for cell in sofa.game.city.at:
        tile = pygame.Rect(0, 0, board.px, board.px).move_to(center=board.on_screen(cell))
        assert ABOVE_THE_COUNCIL.contains(tile) and not subtitle.colliderect(tile)


def test_the_trees_are_counted_and_the_postcard_is_saved(sit_down, tmp_path):
    table = Couch(sit_down("--game", "city", city_rounds=1), 2).reach_bonus()
    sofa = table.sofa
    table.crowd.finish()
    sofa.ear.heard.clear()
    assert sofa.reads("Count along the rows")
    sofa.wait_for(lambda: sofa.reads("down the columns") or sofa.wait(0.2))
    sofa.wait(3)
    assert sofa.reads(f"{sofa.game.rank}! {sofa.game.trees} trees")
    assert len(sofa.ear.heard) == sofa.game.trees + 1
    table.mayor.tap("right", "a")
    wait_for_worker(sofa, lambda: sofa.reads("Saved as"))
    (file,) = (tmp_path / "data" / "postcards").iterdir()
    assert pygame.image.load(file).size == (2400, 1350)


@pytest.mark.parametrize(("within", "size"), [((1280, 720),) * 2, ((800, 800), (800, 450))])
def test_a_small_postcard_looks_like_the_large_one(sit_down, within, size):
    table = Couch(sit_down("--game", "city", city_rounds=1), 2)
    table.crowd.finish()
    play, room = table.sofa.match.play, table.sofa.room
    painted, shrunk = play.picture_within(room, within)(), Play.picture_within(play, room, within)()
    assert painted.size == shrunk.size == size
    alike = pygame.mask.from_threshold(painted, "black", (64, 64, 64, 255), shrunk)
    assert alike.count() > 0.95 * size[0] * size[1]


def test_a_newcomer_is_on_the_postcard(sit_down):
    table = Couch(sit_down("--game", "city", city_rounds=2), 2)
    sofa = table.sofa
    table.crowd.play_until(lambda: sofa.scene.name == "scoring")
    newcomer = sofa.pad().join()
    table.crowd.finish()
    card = sofa.match.play.picture(sofa.room)()
    bugs = card.subsurface(PHOTO.right, 1050, card.width - PHOTO.right, 120)
    assert pygame.mask.from_threshold(bugs, colour_of(newcomer.seat), (2, 2, 2, 255)).count() > 500


def test_a_postcard_that_cannot_be_saved_says_so(sit_down, tmp_path):
    table = Couch(sit_down("--game", "city", city_rounds=1), 2)
    (tmp_path / "data" / "postcards").write_text("in the way")
    table.crowd.finish()
    table.sofa.wait(5)
    table.mayor.tap("right", "a")
    wait_for_worker(table.sofa, lambda: table.sofa.reads("The postcard could not be saved"))
    assert table.sofa.reads("Save postcard")
