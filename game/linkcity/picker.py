"""A page of cards from which the table picks a level, or a deck."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from pygame import Rect

from game.config.language import N_, _
from game.content.files import title_of
from game.controls.controller import Controller, Press
from game.controls.gestures import Mode
from game.controls.hub import Pointer
from game.controls.presses import Action
from game.controls.seats import Seat
from game.linkcity.catalogue import Entry
from game.linkcity.phone.picking import card_blocks
from game.linkcity.tv import art
from game.linkcity.tv.hall import COLOURS, draw_wall
from game.linkcity.tv.posters import (
    ACROSS,
    CARD_PX,
    DOWN,
    GRID,
    draw_onlookers,
    draw_poster,
    draw_warning,
)
from game.linkcity.tv.signs import draw_headline
from game.table.page import Buttons, Control, Page, Stepper, as_press
from game.table.room import Room, Scene
from game.ui import theme
from game.ui.brush import RIGHT, Brush
from game.ui.layout import columns
from game.ui.motion import LONG_AGO, ease_out, shake
from game.ui.prompts import AROUND, BACK, CONFIRM, Prompt, draw_strip

PAGE = ACROSS * DOWN
MOVES = {Action.UP: -ACROSS, Action.DOWN: ACROSS}


class Picker(Scene):
    name = "picker"

    def __init__(
        self,
        room: Room,
        question: str,
        files: Sequence[Path],
        chosen: Path,
        describe: Callable[[Path], Future[Entry]],
        pick: Callable[[Path], None],
    ) -> None:
        super().__init__(room)
        self._question = question
        self._files = files
        self._chosen = chosen
        self._describe = describe
        self._pick = pick
        self._entries: dict[Path, Future[Entry]] = {}
        self.index = files.index(chosen)
        # The lit card has been chosen, and its file is still being read.
        self._is_waiting = False
        self._moved_at = self._refused_at = LONG_AGO
        # The highlight steps by itself for one player, until someone who can move it does.
        singles = (seat.controller for seat in room.seats if seat.controller.has_one_button)
        self.driver: Controller | None = next(singles, None)
        self._turn_page()

    def mode(self, controller: Controller) -> Mode:
        return Mode.CHOOSE

    def press(self, press: Press) -> None:
        action, controller = press.action, press.controller
        if controller.has_one_button and press.is_repeat and controller is not self.driver:
            return
        if self._is_waiting and controller.has_one_button and press.is_repeat:
            return
        self.driver = controller
        if action in (Action.CONFIRM, Action.START):
            self._confirm()
        elif action in (Action.BACK, Action.ESCAPE, Action.CHALLENGE):
            self.room.speaker.play("back")
            self._close()
        elif action in MOVES:
            row = self.index // ACROSS + action.step
            if 0 <= row * ACROSS < len(self._files):
                self._move_to(min(self.index + MOVES[action], len(self._files) - 1))
        elif action.step:
            self._move_to((self.index + action.step) % len(self._files))

    def point(self, pointer: Pointer) -> None:
        if pointer.wheel:
            self._move_to(max(0, min(self.index - PAGE * pointer.wheel, len(self._files) - 1)))
            return
        boxes = self._boxes().items()
        under = next((i for i, box in boxes if box.collidepoint(pointer.position)), None)
        if under is not None:
            self._move_to(under)
            if pointer.clicked:
                self._confirm()

    def tick(self, dt: float) -> None:
        if self._is_waiting:
            self._pick_if_read()

    def phone_page(self, seat: Seat) -> Page:
        files = {index: self._files[index] for index in self._boxes()}
        entries = {
            i: self._entry(f) or Entry(title_of(f), N_("Reading…")) for i, f in files.items()
        }
        blocks = tuple(card_blocks(self._question, entries, self.index, self._light))
        back = Control("picker-back", _("Back"), as_press(self.press, Action.BACK))
        confirm = None if entries[self.index].trouble else as_press(self.press, Action.CONFIRM)
        key = f"{self._question}:choose"
        choose = Control(key, _("Choose"), confirm, look="call", is_primary=bool(confirm))
        footer = (Buttons((back, choose), "row"),)
        return Page(_(self._question), (*self._page_turner(), *blocks), footer)

    def draw(self, brush: Brush) -> None:
        with brush.in_colours(COLOURS):
            self._draw(brush)

    def _draw(self, brush: Brush) -> None:
        draw_wall(brush)
        draw_headline(brush, _(self._question), is_alone=True)
        if self._pages > 1:
            brush.text(self._which_page, (theme.SAFE.right, 104), 32, theme.QUIET, RIGHT)
        for index, box in self._boxes().items():
            if is_lit := index == self.index:
                box.y -= round(10 * ease_out(brush.progress(self._moved_at, theme.QUICK_S)))
                box.x += round(14 * shake(brush.progress(self._refused_at)))
            file = self._files[index]
            entry = self._entry(file) or Entry(
                title_of(file), N_("Reading…") if is_lit and self._is_waiting else "…"
            )
            draw_poster(brush, box, entry, is_lit)
            if entry.warnings:
                draw_warning(brush, box, entry.warnings, self._lit_s if is_lit else 0)
            if file == self._chosen:
                brush.put(art.mark(60, is_match=True), (box.right - 26, box.y + 26))
        if len(self._boxes()) <= ACROSS:
            draw_onlookers(brush, list(self.room.seats), self._boxes()[self.index])
        prompts = (
            Prompt(AROUND, N_("Move")),
            Prompt(CONFIRM, N_("Choose")),
            Prompt(BACK, N_("Back")),
        )
        draw_strip(brush, prompts, self.room.seats, self.mode)

    @property
    def _lit_s(self) -> float:
        return min(self.age_s, self.room.time.now - self._moved_at)

    @property
    def _pages(self) -> int:
        return -(-len(self._files) // PAGE)

    @property
    def _which_page(self) -> str:
        return _("Page {page} of {pages}", page=self.index // PAGE + 1, pages=self._pages)

    def _page_turner(self) -> tuple[Stepper, ...]:
        def arrow(step: int, label: str, name: str) -> Control:
            first = (self.index // PAGE + step) % self._pages * PAGE
            return Control(f"page:{step}", label, partial(self._light, first), name=name)

        less, more = arrow(-1, "‹", _("Previous page")), arrow(1, "›", _("Next page"))
        return (Stepper(_("More"), self._which_page, less, more),) * (self._pages > 1)

    def _light(self, index: int, tap: Press) -> None:
        self.driver = tap.controller
        self._move_to(index)

    def _entry(self, file: Path) -> Entry | None:
        entry = self._entries.get(file)
        return entry.result() if entry and entry.done() else None

    def _boxes(self) -> dict[int, Rect]:
        first = self.index - self.index % PAGE
        count = min(PAGE, len(self._files) - first)
        top = GRID.y + (GRID.h // 8 if len(self._files) <= ACROSS else 0)
        lines = (Rect(GRID.x, top + row * GRID.h // DOWN, GRID.w, CARD_PX) for row in range(DOWN))
        boxes = [box for line in lines for box in columns(line, ACROSS)]
        return dict(enumerate(boxes[:count], first))

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self.index, self._moved_at = index, self.room.time.now
            self._is_waiting = False
            self.room.speaker.play("move")
            self._turn_page()

    def _turn_page(self) -> None:
        """Only this page is read and kept, however many files there are."""
        page = [self._files[index] for index in self._boxes()]
        for file in self._entries.keys() - page:
            self._entries.pop(file).cancel()
        self._entries |= {file: self._describe(file) for file in page if file not in self._entries}

    def _confirm(self) -> None:
        file = self._files[self.index]
        # So as not to wait for the cards that are ahead of it in the queue.
        self._entries = {f: e for f, e in self._entries.items() if f == file or not e.cancel()}
        self._is_waiting = True
        self._pick_if_read()

    def _pick_if_read(self) -> None:
        file = self._files[self.index]
        if not (entry := self._entry(file)):
            return
        self._is_waiting = False
        if entry.trouble:
            self._turn_page()
            self._refused_at = self.room.time.now
            self.room.speaker.play("denied")
        else:
            self.room.speaker.play("confirm")
            self._close()
            self._pick(file)

    def _close(self) -> None:
        for entry in self._entries.values():
            entry.cancel()
        self._entries.clear()
        self.room.stack.pop()
