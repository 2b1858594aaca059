"""The operator's menu."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial

from game.errors import UserError
from game.kiosk.terms import Terms
from game.screens import options
from game.screens.choices import Choice
from game.screens.controllers import Controllers
from game.screens.evening import Venue
from game.screens.options import Page, page_of
from game.storage import counters, scores
from game.storage.database import so_far
from game.storage.export import export
from game.storage.scores import Score
from game.ui.badges import counted
from game.ui.menu import Item


class Operator(Page):
    name = "operator"

    def __init__(
        self, venue: Venue, terms: Terms, new_event: Callable[[], None], quit: Callable[[], None]
    ) -> None:
        super().__init__(venue.room, "Operator’s menu", lambda _: self._choices())
        self._venue = venue
        self._terms = terms
        self._new_event = new_event
        self._quit = quit
        self._database = venue.database
        self._exported: Future[str | None] | None = None

    def _choices(self) -> list[Item]:
        room, event = self.room, self._terms.memory.event
        exported = (so_far(self._exported) or "Writing…") if self._exported else ""
        new_event = partial(self._confirm, "Start a new event?", "Start it", self._new_event)
        return [
            Item("Games", self._games, about="Which games the lobby offers."),
            Item(
                "Volume and access",
                partial(self._pages, "Volume and access", options.COMFORT_PAGES),
                about="Effects, music, larger text, slower timers, overscan.",
            ),
            Item(
                "House rules",
                partial(self._pages, "House rules", options.HOUSE_PAGES),
                about="Rounds and clocks, from the next match on.",
            ),
            Item(
                "Controller test",
                lambda: self.open(Controllers(room, self._venue.hub, room.stack.pop)),
                about="Test every button, and set up new devices.",
            ),
            Item("Counters", self._counters, about="Games played, and presses of each button."),
            Item("Remove a score", self._scores, about="Takes it off today’s board for good."),
            Item(
                "Start a new event",
                new_event,
                about=f"Empty boards and counters. Those of event {event} can still be exported.",
            ),
            Item("Export", self._export, about=exported or "Scores and counters, as CSV files."),
            Item(
                "Quit",
                partial(self._confirm, "Quit Link Night?", "Quit", self._quit),
                about="Closes the game. The watchdog stops too.",
            ),
        ]

    def _show(self, title: str, entries: Callable[[Page], Sequence[Item]]) -> None:
        """On top of whichever page is open."""
        top = self.room.stack.top
        assert isinstance(top, Page)
        top.open(Page(self.room, title, entries))

    def _confirm(self, question: str, answer: str, do: Callable[[], None]) -> None:
        def entries(page: Page) -> list[Item]:
            def yes() -> None:
                page.back()
                do()

            return [Item("No", page.back), Item(answer, yes)]

        self._show(question, entries)

    def _pages(self, title: str, pages: Mapping[str, Sequence[Choice]]) -> None:
        def entries(page: Page) -> list[Item]:
            def open_page(name: str) -> None:
                page.open(page_of(self.room, name, pages[name]))

            return [Item(name, partial(open_page, name)) for name in pages]

        self._show(title, entries)

    def _games(self) -> None:
        terms, formats = self._terms, self._venue.formats

        def switch(game: str, _: int) -> None:
            offered = tuple(name for name in formats if (name in terms.games) != (name == game))
            if offered and not terms.only_game:
                terms.remember(games=offered)
            else:
                self.room.speaker.play("denied")

        def item(game: str) -> Item:
            about = "At least one stays on." if terms.games == (game,) else formats[game].about
            return Item(
                formats[game].title,
                value="On" if game in terms.games else "Off",
                adjust=partial(switch, game),
                about="It was started with --game." if terms.only_game else about,
            )

        self._show("Games", lambda _: [item(game) for game in formats])

    def _counters(self) -> None:
        event, formats = self._terms.memory.event, self._venue.formats
        games = self._database.read(partial(counters.count_games, event=event))
        buttons = self._database.read(partial(counters.count_presses, event=event))
        quietest = "The quietest come first. A button with no presses may be dead."

        def entries(page: Page) -> list[Item]:
            played = [
                Item(formats[g.game].title, value=f"{g.finished:,} done, {g.abandoned:,} left")
                for g in so_far(games) or []
                if g.game in formats
            ]
            pressed = [
                Item(f"{b.button} on {b.device}", value=f"{b.count:,}", about=quietest)
                for b in so_far(buttons) or []
            ]
            return [*played, *pressed]

        self._show(f"Counters of event {event}", entries)

    def _scores(self) -> None:
        read = partial(scores.read_boards, event=self._terms.memory.event, now=time.time())
        boards = self._database.read(read)

        def remove(score: Score) -> None:
            nonlocal boards
            self._database.write(partial(scores.remove_score, token=score.token))
            boards = self._database.read(read)

        def item(score: Score) -> Item:
            who, points = score.initials or "Unsigned", counted(score.points, score.unit)
            ask = partial(self._confirm, f"Remove {who}, {points}?", "Remove it")
            return Item(who, partial(ask, partial(remove, score)), points, about=score.board)

        def entries(page: Page) -> list[Item]:
            return [item(score) for rows in (so_far(boards) or {}).values() for score in rows]

        self._show("Remove a score", entries)

    def _export(self) -> None:
        folder = self._database.path.parent / "exports" / time.strftime("%Y-%m-%d-%H%M%S")

        def write(db: sqlite3.Connection) -> str:
            try:
                export(db, folder)
            except UserError as error:
                return str(error)
            return f"Saved in {folder}"

        self._exported = self._database.read(write)
