"""Link City, as the rest of Link Night sees it."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Surface

from game.config.language import N_, _, ngettext, read_in
from game.core.commands import EndGame
from game.engine.pictures import Size
from game.linkcity.album import JPEG_SIZE, Album
from game.linkcity.audience import Audience
from game.linkcity.between_rounds import BetweenRounds
from game.linkcity.finale import Finale
from game.linkcity.level import Level
from game.linkcity.pieces import Pieces
from game.linkcity.rules import play, ranks, rounds
from game.linkcity.rules.commands import Command
from game.linkcity.rules.events import Event, RoundEnded
from game.linkcity.rules.state import LEAST_PLAYERS, Game, Outcome
from game.linkcity.scene import CityScene, light_the_board
from game.linkcity.titles import called
from game.linkcity.tv.board import Board
from game.linkcity.tv.land import Land
from game.linkcity.tv.postcard import SIZE, postcard
from game.linkcity.tv.terrain import Painter
from game.linkcity.viewing import city_view
from game.table.page import Keepsake
from game.table.plan import Plan
from game.table.play import Award, Host, Lesson, Play
from game.table.room import Room, Scene
from game.ui.seats import name_of


class LinkCity(Play[Game, Event]):
    name = "city"
    title = N_("Link City")
    icon = "🏙"
    least_players = LEAST_PLAYERS
    commands = Command
    lessons = (
        Lesson(
            "🚧",
            N_("Set out cones"),
            N_(
                "You all build one city. The deputy puts cones beside it, where new places will go."
            ),
        ),
        Lesson(
            "🎩",
            N_("The mayor’s secret"),
            N_("The mayor secretly gives each new place a cone, thinking as the others would."),
        ),
        Lesson(
            "💬",
            N_("Guess together"),
            N_(
                "Talk it over. A match is built on its cone. "
                "A miss touches the city only by a corner."
            ),
        ),
        Lesson(
            "🌳",
            N_("Grow trees"),
            N_("Two tiles side by side make a tree. A perfect round wins a bonus tile and a cone."),
        ),
    )

    def __init__(self, plan: Plan, level: Level, ground: Painter, album: Album) -> None:
        self.pieces: Pieces = plan.pieces[self.name]
        self.board = Board(level, ground)
        self._land = Land(level)
        self._level = level
        self._album = album
        self._audience = Audience()
        self._postcard_address = ""
        super().__init__(plan)

    @property
    def allows_bots(self) -> bool:
        return True

    def start(self, plan: Plan) -> Game:
        seats = [guest.id for guest in plan.guests]
        return rounds.new_game(plan.house, plan.seed, self._level, self.pieces.stacks, seats)

    def apply(self, command: Command) -> Outcome:
        game, events = play.apply(self.game, command)
        if isinstance(command, EndGame) and self.plan.ranks_by_rounds_played:
            ladder = ranks.scaled(self._level.ranks, self._level.rounds, game.round)
            game = replace(game, rounds=game.round, ranks=ladder)
        return game, events

    def scene(self, room: Room, host: Host) -> Scene:
        return CityScene(room, self, host, self.board, self._land, self._audience)

    def scores(self, room: Room, host: Host) -> Scene:
        light_the_board(self.board, self.game, room.time.now)
        if self.game.is_over:
            return Finale(
                room,
                self.game,
                host,
                self.board,
                self._land,
                self._album,
                partial(self.picture_within, room),
                self._audience,
            )
        return BetweenRounds(room, self, host, self.board, self._land, self._audience)

    def picture(self, room: Room) -> Callable[[], Surface]:
        return self.picture_within(room, SIZE)

    def picture_within(self, room: Room, size: Size) -> Callable[[], Surface]:
        """Painted at that size, since shrinking a whole postcard takes three times the memory."""
        game, board = self.game, self.board
        # In a party, a builder may have left since the city was finished.
        builders = [seat for seat in room.seats if seat.id in game.seats]
        bugs, names = [seat.bug for seat in builders], [name_of(seat) for seat in builders]
        heart = set(board.heart(game.city))
        view, level = city_view(game), called(self.pieces.title)
        return postcard(view, heart, board.ground, level, bugs, names, room.branding, size)

    def keepsakes(self, room: Room) -> list[Keepsake]:
        if not self._postcard_address:
            with read_in(None):
                jpeg = self._album.jpeg(self.picture_within(room, JPEG_SIZE))
            self._postcard_address = room.phones.offer("link-city.jpg", jpeg)
        description = _("A postcard of your city")
        return [Keepsake(_("Save the postcard"), self._postcard_address, description)]

    def result(self) -> dict[str, Any]:
        return {"trees": self.game.trees, "rank": self.game.rank}

    def verdict(self, room: Room) -> str:
        return _("{rank}!", rank=_(self.game.rank))

    def figures(self, room: Room) -> str:
        return ngettext(
            "{n} tree on {level}.",
            "{n} trees on {level}.",
            self.game.trees,
            level=called(self.pieces.title),
        )

    def in_short(self, room: Room) -> str:
        return ngettext(
            "{n} tree on {level}",
            "{n} trees on {level}",
            self.game.trees,
            level=called(self.pieces.title),
        )

    def awards(self) -> list[Award]:
        """The mayor of whose locations the table matched the greatest share."""
        matches: Counter[int] = Counter()
        locations: Counter[int] = Counter()
        for event in self.history:
            if isinstance(event, RoundEnded):
                matches[event.mayor] += event.matches
                locations[event.mayor] += event.locations
        if not matches.total():
            return []
        best = max(+matches, key=lambda m: (Fraction(matches[m], locations[m]), matches[m]))
        why = ngettext(
            "{matches} of {n} place guessed",
            "{matches} of {n} places guessed",
            locations[best],
            matches=matches[best],
        )
        return [Award("🎩", _("Best-read mayor"), best, why)]
