"""The list of dropped files, with a card about the one that is lit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.config.language import N_, _
from game.controls.phone import Phone
from game.controls.seats import Seat
from game.drops.card import Card, card_for, card_words, draw_card
from game.drops.outcome import Kept, Outcome
from game.table.menu_page import item_blocks
from game.table.menu_scene import MenuScene
from game.table.page import Block, Page
from game.table.room import Room
from game.ui import theme
from game.ui.banners import draw_title
from game.ui.brush import Brush
from game.ui.cast import Mood, draw_bug
from game.ui.explanation import GUIDE
from game.ui.menu import Item
from game.ui.text.shortening import cut_to_width

HEADLINE = N_("Your own files")
LIST = Rect(theme.SAFE.x + 8, 200, 600, 730)
CARD = Rect(LIST.right + 48, 196, theme.SAFE.right - LIST.right - 48, 750)
LABEL_PX, LARGEST_LABEL = LIST.w - 170, round(theme.BODY * theme.LARGER_TEXT)
FILES_ON_A_PHONE = 20
BUG_PX = 280


class Dropped(MenuScene):
    """Of the files in one drop, the first of each kind is chosen and the others are offered."""

    name = "dropped"

    def __init__(
        self,
        room: Room,
        choose: Callable[[Kept], None],
        play: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(room, LIST)
        self._choose = choose
        self._play = play
        self._leave = leave
        # A file has no outcome until it has been checked.
        self._outcomes: dict[Path, Outcome | None] = {}
        self._labels: dict[Path, str] = {}
        self._parts: set[Path] = set()
        self._kinds_chosen: set[str] = set()
        self._is_first_of_a_drop = True
        self._lit: Path | None = None
        self._lit_at = room.time.now

    @property
    def is_checking(self) -> bool:
        return not all(self._outcomes.values())

    def begin_a_drop(self) -> None:
        self._kinds_chosen.clear()
        self._is_first_of_a_drop = True

    def expect(self, file: Path) -> None:
        self._outcomes[file] = None
        self._labels[file] = cut_to_width(self._card(file).name, LARGEST_LABEL, LABEL_PX)
        if self._is_first_of_a_drop:
            self._is_first_of_a_drop = False
            self._light(file)

    def tell(self, outcome: Outcome) -> None:
        self._outcomes[outcome.dropped] = outcome
        self._parts |= outcome.sources
        if (kept := outcome.kept) and kept.key not in self._kinds_chosen:
            self._kinds_chosen.add(kept.key)
            self._choose(kept)
        self._leave_out_parts()
        if not self.is_checking:
            self.room.speaker.play("confirm" if self._kinds_chosen else "denied")
            self._lit_at = self.room.time.now
            if len(self._outcomes) == 1:
                self._move_on()

    def items(self) -> list[Item]:
        return [*map(self._item, self._outcomes), *self._ways_out()]

    def back(self) -> None:
        self._leave()

    def tick(self, dt: float) -> None:
        """On the items beneath the files, the last file's card stays."""
        files = list(self._outcomes)
        if self.menu.index < len(files) and files[self.menu.index] != self._lit:
            self._light(files[self.menu.index])

    def phone_page(self, seat: Seat) -> Page:
        return self._page()

    def audience_page(self, phone: Phone) -> Page | None:
        """With nobody seated, a watcher works it, as on the title."""
        return None if self.room.seats.people else self._page()

    def draw(self, brush: Brush) -> None:
        brush.backdrop()
        draw_title(brush, _(HEADLINE))
        if self._lit:
            card = self._card(self._lit)
            box = draw_card(brush, card, CARD, max(0, brush.now - self._lit_at))
            if box.bottom < CARD.bottom - BUG_PX:
                mood = Mood.WORRY if card.is_refused else Mood.WAVE if card.facts else Mood.THINK
                draw_bug(brush, GUIDE, CARD.midbottom, BUG_PX, mood, towards=box.center)
        self.draw_menu(brush)

    def _page(self) -> Page:
        blocks: list[Block] = []
        for file in list(self._outcomes)[:FILES_ON_A_PHONE]:
            blocks += item_blocks([self._item(file)], self.room.speaker, first_is_primary=False)
            blocks += card_words(self._card(file))
        return Page(_(HEADLINE), tuple(blocks), item_blocks(self._ways_out(), self.room.speaker))

    def _item(self, file: Path) -> Item:
        """To confirm a file that is chosen already, or refused, moves on down the list."""
        kept, outcome = self._kept(file), self._outcomes[file]
        is_offered = kept and not self._is_chosen(kept)
        do = partial(self._choose, kept) if kept and is_offered else self._move_on
        icon = "⛔" if outcome and not kept else "📄" if is_offered else "✅" if kept else "⏳"
        return Item(self._labels[file], do, icon=icon, id=f"file:{hash(file)}")

    def _ways_out(self) -> list[Item]:
        """A lobby that is set for the file's game needs no other way to it."""
        is_in_lobby = self.room.stack.bottom.name == "lobby"
        format = self.room.preferences.settings.game
        games = {
            kept.game: kept.game_title
            for kept in filter(None, map(self._kept, self._outcomes))
            if not (is_in_lobby and format in kept.formats)
        }
        plays = (
            Item(_("Play {game}", game=_(title)), partial(self._play, game), id=f"play:{game}")
            for game, title in games.items()
        )
        return [*plays, Item(_("Done"), self.back, id="done")]

    def _move_on(self) -> None:
        self.menu.index = min(self.menu.index + 1, len(self._outcomes))

    def _leave_out_parts(self) -> None:
        """A picture that was dropped along with its sheet has been added, and not refused."""
        for file, outcome in list(self._outcomes.items()):
            if outcome and not outcome.kept and outcome.real_path in self._parts:
                del self._outcomes[file]
        if self._lit and self._lit not in self._outcomes:
            self._light(next(iter(self._outcomes)))
        elif self._lit and self.menu.index < len(self._outcomes):
            self.menu.index = list(self._outcomes).index(self._lit)

    def _light(self, file: Path) -> None:
        self._lit, self._lit_at = file, self.room.time.now
        self.menu.index = list(self._outcomes).index(file)

    def _card(self, file: Path) -> Card:
        kept = self._kept(file)
        return card_for(file, self._outcomes[file], is_chosen=bool(kept and self._is_chosen(kept)))

    def _kept(self, file: Path) -> Kept | None:
        outcome = self._outcomes[file]
        return outcome.kept if outcome else None

    def _is_chosen(self, kept: Kept) -> bool:
        return self.room.preferences.settings.file(kept.key) == str(kept.file)
