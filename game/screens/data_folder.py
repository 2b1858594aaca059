"""The way to the data folder: it is opened on the desktop, and the TV shows its path."""

from pathlib import Path

from pygame import Rect

from game.config.language import _
from game.content.files import legible
from game.session.formats import file_kinds
from game.table.menu_scene import MenuScene
from game.table.room import Room, Scene
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.chalkboard import CHALK, draw_chalkboard
from game.ui.menu import Item
from game.ui.text.long_words import lines_of

BOARD = Rect(240, 196, 1440, 630)
NEWS = Rect(BOARD.x + 50, BOARD.y + 30, BOARD.w - 100, 110)
PATH = Rect(NEWS.x, NEWS.bottom + 10, NEWS.w, 250)
ADVICE = Rect(NEWS.x, PATH.bottom + 10, NEWS.w, 190)
ANSWERS = Rect(BOARD.x, BOARD.bottom + 36, BOARD.w, 76)
PATH_PX, MOST_PATH_LINES = 42, 4
# By their names. While one of these is on top, a full-screen game stays out of the folder's way.
BESIDE_THE_FOLDER = ("data_folder", "dropped")


class DataFolder(MenuScene):
    name = "data_folder"
    stage = "pages"

    def __init__(self, room: Room, folder: Path) -> None:
        super().__init__(room, ANSWERS, across=True)
        self._folder = folder.absolute()
        self._inner = [kind.folder for kind in file_kinds().values()]
        self._opening = room.desktop.show_folder(self._folder, self._inner)
        room.stack.watchers.subscribe(self._cover_once_left, role="data folder")

    def items(self) -> list[Item]:
        return [Item(_("Back"), self.back)]

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_title(brush, _("Your own files"))
        if self._opening.done() and not self._opening.result():
            news = _("The data folder could not be opened from here. This is where it is:")
        else:
            news = _("The data folder opens in a window of its own. This is where it is:")
        advice = _(
            "To add a deck, a level or a sheet of questions, drop it on the game’s window. "
            "To remove one, delete it from this folder."
        )
        with brush.in_colours(CHALK):
            draw_chalkboard(brush, BOARD)
            brush.paragraph(news, NEWS)
            brush.panel(PATH, theme.NIGHT, radius=16, lip=0)
            self._draw_path(brush)
            brush.paragraph(advice, ADVICE)
        self.draw_menu(brush)

    def _draw_path(self, brush: Brush) -> None:
        lines = lines_of(legible(str(self._folder)), PATH_PX, PATH.w - 60)[-MOST_PATH_LINES:]
        for number, line in enumerate(lines):
            y = PATH.centery + (number - (len(lines) - 1) / 2) * PATH_PX * 1.25
            brush.text(line, (PATH.centerx, y), PATH_PX, theme.CALL)

    def _cover_once_left(self, top: Scene) -> None:
        if top.name not in BESIDE_THE_FOLDER:
            self.room.desktop.cover()


def folder_item(over: MenuScene, folder: Path) -> Item:
    return Item(
        _("Open the folder"),
        lambda: over.open(DataFolder(over.room, folder)),
        about=_("Your own decks, levels and questions. To add one, drop it on this window."),
        icon="📂",
        is_for_phones=False,
    )
