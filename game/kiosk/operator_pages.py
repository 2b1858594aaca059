"""The pages that open from the operator's menu."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from game.config.language import _, pgettext
from game.config.message import translated
from game.evenings.evening import Venue
from game.kiosk.settings import KioskSettings
from game.screens.controllers import Controllers
from game.screens.options import COMFORT_PAGES, HOUSE_PAGES, Page, links
from game.screens.question import Question
from game.screens.records.score_words import amount_of, board_title, signed_by
from game.session.press_counter import button_label
from game.storage import counters, scores
from game.storage.database import so_far
from game.storage.scores import Score
from game.table.menu_scene import MenuScene
from game.table.room import Scene
from game.ui.menu import Item
from game.ui.text.shortening import short


class OperatorPages:
    def __init__(self, venue: Venue, settings: KioskSettings) -> None:
        self._venue = venue
        self._room = venue.room
        self._database = venue.database
        self._settings = settings

    def comfort(self) -> None:
        self._show("🔊", _("Volume and access"), partial(links, pages=COMFORT_PAGES))

    def house(self) -> None:
        self._show("📜", _("House rules"), partial(links, pages=HOUSE_PAGES))

    def controllers(self) -> None:
        self._open(Controllers(self._room, self._venue.hub, self._room.stack.pop))

    def confirm(self, question: str, answer: str, do: Callable[[], None]) -> None:
        self._open(Question(self._room, question, answer, do))

    def warnings(self) -> None:
        items = [
            Item(_("Warning {number}", number=number), about=translated(warning))
            for number, warning in enumerate(self._settings.config.warnings, 1)
        ]
        self._show("⚠", _("The config’s warnings"), lambda page: items)

    def games(self) -> None:
        settings, formats = self._settings, self._venue.formats

        def switch(game: str, step: int) -> None:
            offered = tuple(name for name in formats if (name in settings.games) != (name == game))
            if offered and not settings.only_game:
                settings.remember(games=offered)
            else:
                self._room.speaker.play("denied")

        def item(game: str) -> Item:
            about = (
                _("At least one stays on.") if settings.games == (game,) else _(formats[game].about)
            )
            return Item(
                _(formats[game].title),
                value=_("On") if game in settings.games else _("Off"),
                adjust=partial(switch, game),
                about=_("It was started with --game.") if settings.only_game else about,
            )

        self._show(
            "🎲", pgettext("on offer", "Games"), lambda page: [item(game) for game in formats]
        )

    def counters(self) -> None:
        event, formats = self._settings.memory.event, self._venue.formats
        games = self._database.read(partial(counters.count_games, event=event))
        buttons = self._database.read(partial(counters.count_presses, event=event))

        def played(game: counters.GameCount) -> list[Item]:
            title = _(formats[game.game].title)
            return [
                Item(_("{game}: finished", game=title), value=f"{game.finished:,}"),
                Item(_("{game}: abandoned", game=title), value=f"{game.abandoned:,}"),
            ]

        def pressed(button: counters.ButtonCount) -> Item:
            label = _("{button}: presses", button=button_label(button.button))
            about = _("{device}. A button with no presses may be dead.", device=button.device)
            return Item(label, value=f"{button.count:,}", about=about)

        def entries(page: Page) -> list[Item]:
            known = (game for game in so_far(games) or [] if game.game in formats)
            return [
                *(item for game in known for item in played(game)),
                *map(pressed, so_far(buttons) or []),
            ]

        self._show("📊", _("Counters of event {number}", number=event), entries)

    def scores(self) -> None:
        read = partial(scores.boards_by_id, event=self._settings.memory.event, now=time.time())
        boards = self._database.read(read)

        def remove(score: Score) -> None:
            nonlocal boards
            self._database.write(partial(scores.remove_score, token=score.token))
            boards = self._database.read(read)

        def item(score: Score) -> Item:
            who, points = short(signed_by(score)) or _("Unsigned"), amount_of(score)
            question = _("Remove {name}, {score}?", name=who, score=points)
            ask = partial(self.confirm, question, _("Remove it"))
            return Item(who, partial(ask, partial(remove, score)), points, about=board_title(score))

        def entries(page: Page) -> list[Item]:
            return [item(score) for rows in (so_far(boards) or {}).values() for score in rows]

        self._show("🧽", _("Remove a score"), entries)

    def _show(self, icon: str, title: str, entries: Callable[[Page], Sequence[Item]]) -> None:
        self._open(Page(self._room, icon, title, entries))

    def _open(self, scene: Scene) -> None:
        """On top of whichever page is open, for whoever is working that one."""
        top = self._room.stack.top
        assert isinstance(top, MenuScene)
        top.open(scene)
