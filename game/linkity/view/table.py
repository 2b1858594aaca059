"""The whole table: the seats in their ring, and the middle where the game happens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.controls.controller import Controller
from game.controls.presses import Mode
from game.controls.seats import Seat
from game.engine.canvas import Box
from game.linkity.referee import Referee
from game.linkity.rules.events import Dealt, Event, Played
from game.linkity.rules.state import Floor, Game, Lead, Player, Race, Tie, Vote
from game.linkity.view import wording
from game.linkity.view.chain import Chain, chain_of, draw_latest
from game.linkity.view.commentary import Commentary
from game.linkity.view.entry_panel import PANEL as ENTRY
from game.linkity.view.entry_panel import draw_entry
from game.linkity.view.hand import HandView, Look, lay_out
from game.linkity.view.pile import PileView
from game.linkity.view.rehearsal import rehearse_seat, rehearse_table
from game.linkity.view.seat_panel import SeatPanel, Status, hand_box
from game.linkity.view.spotlight import draw_dead_heat, draw_spotlight
from game.table.room import Room
from game.ui import shapes, theme
from game.ui.badges import colour_of
from game.ui.banners import Headline, Line, Notice, draw_line
from game.ui.brush import Brush
from game.ui.cards import card_back
from game.ui.photo_finish import PhotoFinish
from game.ui.phrases import counted
from game.ui.prompts import draw_strip
from game.ui.ring import ring_boxes

HEADLINE_AT = (theme.MIDDLE, 330)
STAGE_Y = 512
SPOTLIGHT_AT = (1190, STAGE_Y)
NOTICE_AT = (theme.MIDDLE, 683)
LEFT_X, RIGHT_X = 336, 1584
# With more, there are seats at the sides.
MOST_WITH_ROOM = 6
HURRY_S = 10


class _Shown(NamedTuple):
    panel: SeatPanel
    box: Box
    chips: int
    status: Status
    look: Look


@dataclass(eq=False)
class _Sight:
    """The table as it stands. It is replaced when anything but a clock or a bug has changed."""

    causes: object
    seats: list[_Shown]
    writer: Seat | None
    has_pile: bool
    is_race: bool


class TableView:
    def __init__(
        self,
        room: Room,
        referee: Referee,
        notice: Notice,
        history: list[Event],
        mode: Callable[[Controller], Mode],
    ) -> None:
        self._mode = mode
        self._room = room
        self._referee = referee
        self._notice = notice
        self._history = history
        self._panels: dict[int, SeatPanel] = {}
        self._pile = PileView(room.seats, STAGE_Y, has_words=referee.game.has_written_words)
        self._headline = Headline()
        self._sight: _Sight | None = None
        self._phase_since = room.time.now
        self.commentary = Commentary(room, notice, self.panel)
        self.chain = chain_of(history, room.seats)
        self._lay_hands()
        self._is_rehearsed = False

    def panel(self, seat: int) -> SeatPanel:
        if seat not in self._panels:
            self._panels[seat] = SeatPanel(self._room.seats[seat])
        return self._panels[seat]

    def changed(self, before: Game, events: Sequence[Event]) -> None:
        game, now = self._referee.game, self._room.time.now
        for event in events:
            if isinstance(event, Dealt):
                for panel in self._panels.values():
                    panel.hand = HandView()
                self._is_rehearsed = False
            elif isinstance(event, Played):
                self._pile.throw(self.panel(event.card.seat).hand.place_of(event.card.letter), now)
        if game.has_written_words and game.pile != before.pile:
            self.chain = chain_of(self._history, self._room.seats)
        if game.is_new_turn_since(before):
            self._phase_since = now
        self.commentary.changed(before, game, events)
        self._lay_hands(theme.MOVE_S if isinstance(before.phase, Vote) else 0)

    def draw(self, brush: Brush, *, is_hidden: bool) -> None:
        sight, referee = self._look(is_hidden), self._referee
        if not self._is_rehearsed:
            self._rehearse(brush, sight)
        brush.still(Brush.backdrop)
        for panel, box, chips, status, _ in sight.seats:
            panel.draw(brush, box, chips, status)
        if not is_hidden:
            brush.lagging(0 if sight.is_race else 2, self._draw_headline, sight)
        if sight.writer and (desk := referee.desk) and desk.board:
            draw_entry(brush, desk.board, desk.complaint, sight.writer, referee.turn.timer)
        elif not is_hidden:
            self._draw_middle(brush, sight)
        brush.still(self._draw_cards, sight)
        if not is_hidden:
            brush.lagging(3, self._draw_strip, sight)
            brush.lagging(5, self._rehearse_throw, sight)

    def _rehearse(self, brush: Brush, sight: _Sight) -> None:
        self._is_rehearsed, drawn = True, len(brush.sprites)
        rehearse_table(brush, SPOTLIGHT_AT)
        for panel, box, *_ in sight.seats:
            rehearse_seat(brush, panel.seat, box, panel.hand.slots, SPOTLIGHT_AT)
        del brush.sprites[drawn:]

    def _rehearse_throw(self, brush: Brush, sight: _Sight) -> None:
        """Whoever has the turn will most likely play the card that they have raised."""
        game = self._referee.game
        for panel, _, _, status, look in sight.seats:
            if status.is_lit and isinstance(game.phase, Lead | Floor):
                self._pile.rehearse(game.pile, look.aim, panel.seat.bug)

    def _look(self, is_hidden: bool) -> _Sight:
        referee, game, turn = self._referee, self._referee.game, self._referee.turn
        board = referee.desk and referee.desk.board
        causes = (
            *(game, turn, len(turn.let_stand), turn.targets_spoken_word, referee.aims.moves),
            *(referee.buzzers.locks.seats, board, board and board.text, is_hidden),
            [seat.controller for seat in self._room.seats],
        )
        if not self._sight or causes != self._sight.causes:
            writer = None if is_hidden else referee.writer
            seats = [
                self._show(player, box, is_hidden)
                for player, box in zip(game.players, ring_boxes(len(game.players)), strict=True)
                if not (writer and ENTRY.colliderect(box))
            ]
            has_pile = not (is_hidden or writer or isinstance(game.phase, Tie))
            self._sight = _Sight(causes, seats, writer, has_pile, isinstance(game.phase, Race))
        return self._sight

    def _show(self, player: Player, box: Box, is_hidden: bool) -> _Shown:
        referee, panel = self._referee, self._panels[player.seat]
        status = wording.status(referee, player.seat)
        is_aiming = referee.aims.on_challenge != player.seat and not panel.seat.is_bot
        aim = referee.aims.letter(referee.game, player.seat) if is_aiming else ""
        look = Look(aim, colour_of(panel.seat), status.is_out, is_hidden)
        return _Shown(panel, box, player.chips, status, look)

    def _draw_headline(self, brush: Brush, _: _Sight) -> None:
        self._headline.draw(brush, wording.headline(self._referee, self._room.seats), HEADLINE_AT)

    def _draw_cards(self, brush: Brush, sight: _Sight) -> None:
        for seat in sight.seats:
            seat.panel.hand.draw(brush, seat.look)
        if sight.has_pile:
            self._pile.draw(brush, self._referee.game.pile)

    def _draw_strip(self, brush: Brush, sight: _Sight) -> None:
        referee, seats = self._referee, self._room.seats
        is_one_players_turn = sight.writer or isinstance(referee.game.phase, Lead | Tie)
        in_turn = [s for s in seats.people if s.id in referee.actors] if is_one_players_turn else []
        draw_strip(brush, wording.prompts(referee, seats), in_turn or seats, self._mode)

    def _draw_middle(self, brush: Brush, sight: _Sight) -> None:
        referee, seats, game = self._referee, self._room.seats, self._referee.game
        clock = referee.round_timer
        left_s = None if clock.limit_s is None else int(clock.left_s + 0.999)
        is_roomy = len(game.players) <= MOST_WITH_ROOM
        brush.still(_draw_counts, game.round, game.rounds, len(game.deck), left_s, is_roomy)
        if isinstance(game.phase, Tie):
            draw_dead_heat(brush, referee, game.phase, seats, (theme.MIDDLE, STAGE_Y))
        else:
            draw_spotlight(brush, referee, seats, SPOTLIGHT_AT, self._phase_since)
        brush.lagging(1, _draw_news, self._notice.line, self.commentary.photo_finish, self.chain)

    def _lay_hands(self, delay_s: float = 0) -> None:
        players = self._referee.game.players
        deck_at = (LEFT_X if len(players) <= MOST_WITH_ROOM else theme.MIDDLE, STAGE_Y - 20)
        for number, (player, box) in enumerate(zip(players, ring_boxes(len(players)), strict=True)):
            hand, slots = self.panel(player.seat).hand, lay_out(player.hand, hand_box(box))
            if slots != hand.slots:
                hand.change(slots, self._room.time.now, deck_at, delay_s + number * 0.02)


def _draw_news(brush: Brush, line: Line, photo_finish: PhotoFinish | None, chain: Chain) -> None:
    if line.is_on(brush):
        draw_line(brush, line, NOTICE_AT)
    elif photo_finish and photo_finish.is_on(brush):
        photo_finish.draw(brush, NOTICE_AT)
    elif len(chain) > 1:
        draw_latest(brush, chain, NOTICE_AT)


def _draw_counts(
    brush: Brush, round: int, rounds: int, deck: int, left_s: int | None, is_roomy: bool
) -> None:
    y = 616 if is_roomy else 630
    words = f"Round {round} of {rounds}"
    if left_s is not None:
        words += f" · {left_s // 60}:{left_s % 60:02}"
    hurry = left_s is not None and left_s <= HURRY_S
    brush.text(words, (RIGHT_X, y), 30, theme.BAD if hurry else theme.QUIET)
    brush.text(f"{counted(deck, 'card')} in the deck", (LEFT_X, y), 30, theme.QUIET)
    if is_roomy:
        for layer in range(min(5, -(-deck // 12))):
            brush.put(card_back((124, 172)), (LEFT_X - 10 + 5 * layer, STAGE_Y - 10 - 5 * layer))
        brush.put(shapes.ring(150, 12, theme.RAISED), (RIGHT_X, STAGE_Y - 20))
        brush.put(shapes.arc(150, 12, theme.QUIET, round / rounds), (RIGHT_X, STAGE_Y - 20))
        brush.text(str(round), (RIGHT_X, STAGE_Y - 20), 66, theme.QUIET)
