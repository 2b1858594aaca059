"""The scene between two rounds: time to come and go."""

from msgspec.structs import replace

from game.controls.phone import Phone
from game.controls.seats import Seat
from game.linkcity import announcing, lines
from game.linkcity.audience import Audience
from game.linkcity.moods import mood_after
from game.linkcity.phone.scores import between_rounds_page
from game.linkcity.rules.events import Event
from game.linkcity.rules.state import Game
from game.linkcity.tv.between_rounds import MENU, draw_between_rounds
from game.linkcity.tv.board import Board
from game.linkcity.tv.hall import COLOURS
from game.linkcity.tv.land import Land
from game.linkcity.tv.layout import clear_of
from game.linkcity.viewing import between_rounds_view
from game.linkcity.views import BetweenRoundsView
from game.table.announcer.line import Lines
from game.table.page import Page
from game.table.play import Host, Play
from game.table.room import Room
from game.table.scores_scene import ScoresScene
from game.table.views import ROOM, Viewer
from game.ui.brush import Brush
from game.ui.motion import LONG_AGO


class BetweenRounds(ScoresScene):
    music = ("city", 0.7)

    def __init__(
        self,
        room: Room,
        play: Play[Game, Event],
        host: Host,
        board: Board,
        land: Land,
        audience: Audience | None = None,
    ) -> None:
        super().__init__(room, host, is_last=False, menu=MENU)
        self._play = play
        self.stage = self._board = board
        self._land = land
        self._audience = audience or Audience()
        clear = clear_of(len(room.seats))
        self.subtitle_at = clear.centerx, clear.bottom - 50
        board.growth.note(play.game.city, LONG_AGO)
        announcing.look_back(room.announcer, play.game.sheet)

    @property
    def explanations(self) -> Lines:
        return lines.HOW_TO_SCORE

    def view(self, viewer: Viewer) -> BetweenRoundsView:
        return between_rounds_view(
            self._play.game,
            viewer,
            self._audience.leaders,
            is_held=self.is_held,
            is_replay=self.host.is_replay,
            is_full=self.room.seats.is_full,
        )

    def summary(self, reader: Seat | Phone) -> Page:
        watcher = self._audience.watcher(reader) if isinstance(reader, Phone) else None
        view = self.view(ROOM)
        page = between_rounds_page(view, self.room.seats, watcher)
        return replace(page, mood=mood_after(view.sheet))

    def draw(self, brush: Brush) -> None:
        with brush.in_colours(COLOURS):
            draw_between_rounds(brush, self.view(ROOM), self.room.seats, self._board, self._land)
            self.draw_ways_on(brush)
