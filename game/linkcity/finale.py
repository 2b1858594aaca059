"""The end of the game: the trees are counted, the city gets its rank, and a postcard is made."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from pygame import Surface

from game.config.language import N_, _
from game.controls.controller import Press
from game.controls.phone import Phone
from game.controls.presses import Action
from game.controls.seats import Seat
from game.core.errors import UserError
from game.engine.pictures import DENSITY, Size
from game.linkcity import lines
from game.linkcity.album import Album
from game.linkcity.audience import Audience
from game.linkcity.phone.scores import counting_page, finale_page
from game.linkcity.rules.ranks import tier_for
from game.linkcity.rules.state import Game
from game.linkcity.tv import postcard
from game.linkcity.tv.board import Board
from game.linkcity.tv.finale import COUNT_SUBTITLE_AT, POSTCARD, RANK_SUBTITLE_AT, FinaleScreen
from game.linkcity.tv.hall import COLOURS
from game.linkcity.tv.land import Land
from game.linkcity.viewing import finale_view
from game.linkcity.views import FinaleView
from game.table.lines import AFTER_FANFARE_S
from game.table.page import Page, as_press
from game.table.play import Host
from game.table.room import Room
from game.table.scores_scene import FINALE, ScoresScene
from game.table.views import ROOM, Viewer
from game.ui.brush import Brush
from game.ui.menu import Item
from game.ui.motion import LONG_AGO
from game.ui.prompts import CONFIRM, Prompt, draw_strip

FIRST_TREE_S = 0.5
TREE_EVERY_S = 0.16
LONGEST_COUNT_S = 4.0
TURN_S = 0.4
# The rank is seen for this long before a press can lead away from it.
RANK_S = 0.8


class Finale(ScoresScene):
    subtitle_at = COUNT_SUBTITLE_AT
    music = ("reveal", 0.7)

    def __init__(
        self,
        room: Room,
        game: Game,
        host: Host,
        board: Board,
        land: Land,
        album: Album,
        picture: Callable[[Size], Callable[[], Surface]],
        audience: Audience | None = None,
    ) -> None:
        super().__init__(room, host, is_last=host.is_at_its_end)
        self._game = game
        self.stage = board
        self._album = album
        self._audience = audience or Audience()
        self._picture = picture
        self._saving: Future[Path] | None = None
        self._is_saved = False
        every_s = min(TREE_EVERY_S, LONGEST_COUNT_S / max(1, game.trees))
        start = self.shown_at + FIRST_TREE_S
        self._counted_at = {
            tree: start + number * every_s + TURN_S * (not tree.is_in_a_row)
            for number, tree in enumerate(game.city.trees)
        }
        self._ranked_at = max(self._counted_at.values(), default=start) + TURN_S
        self._tv = FinaleScreen(board, land, room.seats, self._counted_at)
        self._heard: int | None = 0
        room.announcer.call(lines.COUNTING)
        board.growth.note(game.city, LONG_AGO)
        album.develop(picture((POSTCARD.w * DENSITY, POSTCARD.h * DENSITY)), POSTCARD.size)

    @property
    def is_counting(self) -> bool:
        return self.room.time.now < self._ranked_at

    @property
    def is_held(self) -> bool:
        return super().is_held or self.room.time.now < self._ranked_at + RANK_S

    def items(self) -> list[Item]:
        if self.host.is_locked:
            return super().items()
        first, *others = super().items()
        label = (
            _("Saving…") if self._saving else _("Saved") if self._is_saved else _("Save postcard")
        )
        return [first, Item(label, self._save, is_for_phones=False), *others]

    def press(self, press: Press) -> None:
        is_skip = press.action in (Action.CONFIRM, Action.START) and self._can_skip
        if is_skip and self.room.seats.of(press.controller):
            self._ranked_at = self.room.time.now
        else:
            super().press(press)

    def tick(self, dt: float) -> None:
        super().tick(dt)
        self._sound_the_count()
        if self._saving and self._saving.done():
            saving, self._saving = self._saving, None
            try:
                file = Path(*saving.result().parts[-2:])
                news = "📮", _("Saved as {file} in the data folder", file=file)
                self._is_saved = True
            except UserError as error:
                news = "⚠", str(error)
            self.notice.show(*news, self.room.time.now, 6.0)

    def view(self, viewer: Viewer) -> FinaleView:
        return finale_view(
            self._game,
            viewer,
            self._count(self.room.time.now),
            self._audience.leaders,
            is_counting=self.is_counting,
            can_skip=self._can_skip,
            is_held=self.is_held,
        )

    def summary(self, reader: Seat | Phone) -> Page:
        watcher = self._audience.watcher(reader) if isinstance(reader, Phone) else None
        return finale_page(self.view(ROOM), watcher)

    def phone_page(self, seat: Seat) -> Page:
        if self.is_counting:
            return counting_page(as_press(self.press, Action.CONFIRM) if self._can_skip else None)
        return super().phone_page(seat)

    def audience_page(self, phone: Phone) -> Page:
        return counting_page(None) if self.is_counting else super().audience_page(phone)

    def draw(self, brush: Brush) -> None:
        view = self.view(ROOM)
        with brush.in_colours(COLOURS):
            if view.is_counting:
                self._tv.draw_count(brush, view)
            else:
                self._tv.draw_postcard(brush, view, self._album.latest, self._ranked_at)
            if self._can_skip:
                draw_strip(brush, (Prompt(CONFIRM, N_("Skip")),), self.room.seats, self.mode)
            self.draw_ways_on(brush)

    @property
    def _can_skip(self) -> bool:
        return self.is_counting and not super().is_held

    def _count(self, now: float) -> int:
        if not self.is_counting:
            return self._game.trees
        return sum(at <= now for at in self._counted_at.values())

    def _sound_the_count(self) -> None:
        if self._heard is None:
            return
        before, ranks = self._heard, self._game.ranks
        trees = self._count(self.room.time.now)
        self._heard = trees if self.is_counting else None
        if not self.is_counting:
            self.room.speaker.play("fanfare")
            self.music, self.subtitle_at = FINALE, RANK_SUBTITLE_AT
            rank = lines.RANKS[tier_for(trees, ranks)]
            self.room.announcer.call((rank,), AFTER_FANFARE_S, within_s=2)
        elif trees > before:
            has_climbed = tier_for(trees, ranks) > tier_for(before, ranks)
            self.room.speaker.play("match" if has_climbed else "tree")

    def _save(self) -> None:
        if not (self._is_saved or self._saving):
            self._saving = self._album.save(self._picture(postcard.SIZE))
            self.room.speaker.play("shutter")
