"""The whole table: it draws the game, and answers each event with a movement and a sound."""

from collections.abc import Sequence

from game.linkity import cues
from game.linkity.referee import Referee
from game.linkity.rules import events as on
from game.linkity.rules.commands import PhotoFinish
from game.linkity.rules.state import Floor, Game, Lead, Race, Starter, Tie, Vote
from game.linkity.view import wording
from game.linkity.view.hand import HandView, Look, lay_out
from game.linkity.view.pile import PileView
from game.linkity.view.seat_panel import SeatPanel, hand_box
from game.linkity.view.spotlight import draw_dead_heat, draw_spotlight
from game.table.room import Room
from game.ui import shapes, theme
from game.ui.badges import colour_of, counted, name_of
from game.ui.banners import Headline, Notice
from game.ui.brush import Brush
from game.ui.cards import card_back
from game.ui.motion import Point
from game.ui.ring import ring_boxes

HEADLINE_AT = (theme.MIDDLE, 330)
STAGE_Y = 518
PILE_AT = (920, STAGE_Y)
SPOTLIGHT_AT = (1178, STAGE_Y)
NOTICE_AT = (theme.MIDDLE, 690)
LEFT_X, RIGHT_X = 336, 1584
BALLOTS_TURN_S = 0.35
HURRY_S = 10


class TableView:
    def __init__(self, room: Room, referee: Referee, notice: Notice) -> None:
        self._room = room
        self._referee = referee
        self._notice = notice
        self._panels: dict[int, SeatPanel] = {}
        self._pile = PileView(room.seats)
        self._headline = Headline()
        self._phase_since = room.time.now
        self._has_margin = False
        self._lay_hands()

    def pressed(self, seat: int) -> None:
        self._panels[seat].pressed_at = self._room.time.now

    def cue(self, cue: cues.Cue) -> None:
        now, play = self._room.time.now, self._room.speaker.play
        match cue:
            case cues.Aimed():
                play("move")
            case cues.FalseStart(seat):
                play("false_start")
                self._refuse(seat, "too early!")
            case cues.Denied(seat, why):
                play("denied")
                self._refuse(seat, why)
            case cues.RaceDecided(winners):
                self._has_margin = False
                play("tie" if len(winners) > 1 else f"buzz{self._room.seats[winners[0]].bug}")
            case cues.Beaten(seat, by_ms):
                self._panels[seat].remark(f"+{_ms(by_ms)}", theme.CALL, now)
                if len(self._referee.arbiter.winners) == 1 and not self._has_margin:
                    self._show_margin(seat, by_ms)

    def changed(self, before: Game, events: Sequence[on.Event]) -> None:
        game, play = self._referee.game, self._room.speaker.play
        for event in events:
            self._answer(event, before)
        self._lay_hands()
        match before.phase, game.phase:
            case Vote(), Vote():
                play("vote")
            case Floor(_, None), Floor(_, int()):
                play("challenge")
            case (Race(), Race()) | (Floor(), Floor()):
                pass
            case was, phase if was != phase:
                self._phase_since = self._room.time.now
                if isinstance(phase, Race):
                    play("open")
                elif isinstance(was, Starter) and isinstance(phase, Lead):
                    self._say("🐛", f"{self._name(phase.seat)} goes first")

    def draw(self, brush: Brush, *, is_hidden: bool, has_stage: bool = True) -> None:
        referee, seats, game = self._referee, self._room.seats, self._referee.game
        brush.backdrop()
        looks = []
        for player, box in zip(game.players, ring_boxes(len(game.players)), strict=True):
            panel, status = self._panels[player.seat], wording.status(referee, player.seat)
            aims_at_card = referee.aims.on_challenge != player.seat
            aim = referee.aims.letter(game, player.seat) if aims_at_card else ""
            looks.append((panel, Look(aim, colour_of(panel.seat), status.is_out, is_hidden)))
            panel.draw(brush, box, player.chips, status)
        if not is_hidden:
            self._draw_middle(brush, has_stage)
        for panel, look in looks:
            panel.hand.draw(brush, look)
        if has_stage and not is_hidden and not isinstance(game.phase, Tie):
            self._pile.draw(brush, game.pile, PILE_AT)
        if isinstance(game.phase, Tie) and not is_hidden:
            draw_dead_heat(brush, referee, game.phase, seats, (theme.MIDDLE, STAGE_Y))

    def _draw_middle(self, brush: Brush, has_stage: bool) -> None:
        referee, seats, game = self._referee, self._room.seats, self._referee.game
        self._headline.draw(brush, wording.headline(referee, seats), HEADLINE_AT)
        clock = referee.round_timer
        left_s = None if clock.limit_s is None else int(clock.left_s + 0.999)
        is_roomy = len(game.players) <= 6
        brush.still(_draw_counts, game.round, game.rounds, len(game.deck), left_s, is_roomy)
        if has_stage and not isinstance(game.phase, Tie):
            draw_spotlight(brush, referee, seats, SPOTLIGHT_AT, self._phase_since)
        self._notice.draw(brush, NOTICE_AT, 1300)

    def _answer(self, event: on.Event, before: Game) -> None:
        now, play = self._room.time.now, self._room.speaker.play
        match event:
            case on.Dealt():
                play("deal")
                for panel in self._panels.values():
                    panel.hand = HandView()
            case on.TookFloor(seat) if isinstance(before.phase, Tie):
                play(f"buzz{self._room.seats[seat].bug}")
            case on.DrawnByLot(seat):
                self._say("🎲", f"A dead heat: the draw goes to {self._name(seat)}")
            case on.Played(card):
                play("card")
                self._pile.throw(self._panels[card.seat].hand.place_of(card.letter), now)
            case on.Drew(seat, letters) if letters:
                play("draw")
                self._panels[seat].remark(f"draws {len(letters)}", theme.BAD, now)
            case on.FloorRanOut(seat):
                play("timeout")
                self._say("⏰", f"Too slow! {self._name(seat)} draws a card")
            case on.NobodyPlayed():
                play("timeout")
                self._say("🦗", "Nobody could follow that. A new word, please")
            case on.Challenged(challenger, challenged):
                play("challenge")
                who = f"{self._name(challenger)} challenges. {self._name(challenged)}, explain!"
                self._notice.show("⚖", who, now, for_s=3600)
            case on.Verdict():
                self._show_verdict(event)
            case on.RoundEnded():
                play("round")
            case PhotoFinish(_, runner_up, margin_ms) if not self._has_margin:
                self._show_margin(runner_up, margin_ms)
        if isinstance(before.phase, Vote) and isinstance(event, on.RoundEnded):
            self._notice.shorten(now)

    def _show_verdict(self, verdict: on.Verdict) -> None:
        vote, turn_at = verdict.vote, self._room.time.now + BALLOTS_TURN_S
        for seat in vote.cast:
            self._panels[seat].turn_ballot_over(seat in vote.in_favour, turn_at)
        self._room.speaker.play("upheld" if verdict.upheld else "stands")
        ayes, noes, player = len(vote.in_favour), len(vote.against), self._name(vote.challenged)
        if verdict.card.out_of_turn:
            self._say("✋", f"Out of turn! {player} takes it back and draws 2")
        elif verdict.upheld:
            self._say("👎", f"Thrown out, {noes} to {ayes}. {player} takes it back and draws 2")
        else:
            self._say("👍", f"It stands, {ayes} to {noes}. {self._name(vote.challenger)} draws 2")

    def _show_margin(self, runner_up: int, margin_ms: float) -> None:
        self._has_margin = True
        self._say("📸", f"Photo finish: {_ms(margin_ms)} ahead of {self._name(runner_up)}")

    def _refuse(self, seat: int, why: str) -> None:
        self._panels[seat].refused_at = self._room.time.now
        self._panels[seat].remark(why, theme.BAD, self._room.time.now)

    def _lay_hands(self) -> None:
        players = self._referee.game.players
        for number, (player, box) in enumerate(zip(players, ring_boxes(len(players)), strict=True)):
            if player.seat not in self._panels:
                self._panels[player.seat] = SeatPanel(self._room.seats[player.seat])
            hand, slots = self._panels[player.seat].hand, lay_out(player.hand, hand_box(box))
            if slots != hand.slots:
                hand.change(slots, self._room.time.now, self._deck_at(), number * 0.02)

    def _deck_at(self) -> Point:
        return (LEFT_X, STAGE_Y - 20) if len(self._referee.game.players) <= 6 else PILE_AT

    def _say(self, icon: str, words: str) -> None:
        self._notice.show(icon, words, self._room.time.now)

    def _name(self, seat: int) -> str:
        return name_of(self._room.seats[seat])


def _ms(margin_ms: float) -> str:
    return f"{max(1, round(margin_ms))} ms"


def _draw_counts(
    brush: Brush, round: int, rounds: int, deck: int, left_s: int | None, is_roomy: bool
) -> None:
    y = 624 if is_roomy else 636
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
