"""Builds every view of Linkity, and so keeps all of its secrets.

Nobody sees the deck's order, another's ballot before the reveal, where a bot aims, or what is on
another's phone. In a pause nobody sees a hand or a word, or it would be time to think.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.config.language import N_
from game.controls.seats import Seats
from game.linkity import cues
from game.linkity.referee import Referee
from game.linkity.rules.events import Dealt, Event, Played, Verdict
from game.linkity.rules.state import (
    Card,
    Floor,
    Game,
    LastWord,
    Lead,
    Player,
    Race,
    Starter,
    Tie,
    Vote,
)
from game.linkity.views import (
    Chain,
    ChainWord,
    EntryView,
    KeyView,
    Move,
    OwnView,
    PhaseView,
    PlayerView,
    RoundView,
    Ruling,
    Score,
    ScoresView,
    Target,
    Voting,
)
from game.table.views import TimeLeft, Viewer

CARDS_IN_SIGHT = 6
ANSWER_S = 2.0


class RoundViews:
    def __init__(self, referee: Referee, seats: Seats, history: Sequence[Event]) -> None:
        self._referee = referee
        self._seats = seats
        self._chain = _grown((), history)
        self._ruling: Ruling | None = None
        self._places: dict[int, tuple[str, ...]] = {}
        # What came of each seat's last press, and for how much longer it is told.
        self._answers: dict[int, tuple[cues.Cue, float]] = {}
        self.changed(())

    def changed(self, events: Sequence[Event]) -> None:
        game = self._referee.game
        self._chain = _grown(self._chain, events)
        for event in events:
            match event:
                case Dealt():
                    self._places, self._ruling = {}, None
                case Played(card):
                    self._ruling = None
                    self._answers.pop(card.seat, None)
                case Verdict():
                    self._ruling = _ruling(game, event)
        self._places = {seat: self._places_of(seat) for seat in game.seats}

    def cue(self, cue: cues.Cue) -> None:
        if isinstance(cue, cues.FalseStart | cues.Denied | cues.Beaten):
            self._answers[cue.seat] = cue, ANSWER_S

    def tick(self, dt: float) -> None:
        answers = self._answers.items()
        self._answers = {seat: (cue, left_s - dt) for seat, (cue, left_s) in answers if left_s > dt}

    def of(self, viewer: Viewer, *, is_paused: bool = False, is_replay: bool = False) -> RoundView:
        referee, game = self._referee, self._referee.game
        phase, actors = game.phase, referee.actors
        view = RoundView(
            round=game.round,
            rounds=game.rounds,
            turn=referee.turn_number,
            phase=_phase(game),
            is_paused=is_paused,
            has_written_words=game.has_written_words,
            players=tuple(
                self._player(p, actors, is_face_up=not is_paused and self._shows(p.seat, viewer))
                for p in game.players
            ),
            last=game.last,
            deck=len(game.deck),
            pile=() if is_paused else game.pile[-CARDS_IN_SIGHT:],
            chain=() if is_paused else self._chain,
            target=None if is_paused else self._target(),
            entry=None if is_paused else self._entry(viewer),
            favoured=phase.tied[referee.turn.tie_choice] if isinstance(phase, Tie) else None,
            turn_time=TimeLeft.on(referee.turn.timer),
            round_time=TimeLeft.on(referee.round_timer),
            own=None,
            ruling=self._ruling,
            pace=game.house.pace,
            speaker=referee.turn.speaker,
        )
        if viewer.seat is None or viewer.seat not in game.seats:
            return view
        own = OwnView(
            seat=viewer.seat,
            may=() if is_paused or is_replay else _moves(view, view.player(viewer.seat)),
            is_in_turn=viewer.seat in game.in_turn,
            in_favour=_ballot(game, viewer.seat),
            places=() if is_paused else self._places_of(viewer.seat),
        )
        return replace(view, own=self._answered(own))

    def _shows(self, seat: int, viewer: Viewer) -> bool:
        """A phone keeps its hand while it is away, until some other device takes the seat."""
        return seat == viewer.seat or not self._seats[seat].controller.has_screen

    def _places_of(self, seat: int) -> tuple[str, ...]:
        return _laid_out(self._referee.game.hand(seat), self._places.get(seat, ()))

    def _answered(self, own: OwnView) -> OwnView:
        match self._answers.get(own.seat):
            case cues.FalseStart(), _:
                return replace(own, refusal=N_("too early!"))
            case cues.Denied(why=why), _:
                return replace(own, refusal=why)
            case cues.Beaten(by_ms=by_ms), _:
                return replace(own, beaten_by_ms=by_ms)
        return own

    def _player(self, player: Player, actors: tuple[int, ...], *, is_face_up: bool) -> PlayerView:
        """`is_face_up` is all that decides whether a hand, and the aim within it, can be seen."""
        referee, seat = self._referee, player.seat
        is_bot, aims_at_challenge = self._seats[seat].is_bot, referee.aims.on_challenge == seat
        shows_aim = is_face_up and player.hand and not is_bot and not aims_at_challenge
        return PlayerView(
            seat=seat,
            chips=player.chips,
            cards=len(player.hand),
            hand=player.hand if is_face_up else None,
            aim=referee.aims.letter(referee.game, seat) if shows_aim else None,
            is_bot=is_bot,
            has_phone=self._seats[seat].controller.has_screen,
            is_awaited=seat in actors,
            is_racer=seat in referee.game.racers,
            is_locked=seat in referee.buzzers.locks,
            aims_at_challenge=aims_at_challenge,
            lets_it_stand=seat in referee.turn.let_stand,
            has_passed=seat in referee.turn.passed,
        )

    def _target(self) -> Target | None:
        game = self._referee.game
        if self._referee.turn.targets_spoken_word and isinstance(game.phase, Floor):
            return Target(game.phase.seat, None) if game.phase.challenger is None else None
        return Target(game.top.seat, game.top) if game.top and game.top_is_open else None

    def _entry(self, viewer: Viewer) -> EntryView | None:
        word_entry, writer = self._referee.word_entry, self._referee.writer
        if not (writer and word_entry and (board := word_entry.board)):
            return None
        if not self._shows(writer.id, viewer):
            return None
        return EntryView(
            seat=writer.id,
            way=board.way,
            text=board.text,
            keys=tuple(KeyView(spot, *key, spot == board.spot) for spot, key in board.keys.items()),
            complaint=word_entry.complaint,
            is_card_final=self._referee.game.is_card_final,
        )


def scores_view(game: Game) -> ScoresView:
    """It is the same for everyone."""
    best_first = sorted(game.players, key=lambda player: player.chips)
    return ScoresView(
        round=game.round,
        rounds=game.rounds,
        is_final=game.is_over,
        best_first=tuple(Score(p.seat, p.chips, taken=len(p.hand)) for p in best_first),
        winners=game.winners,
    )


def _phase(game: Game) -> PhaseView:
    if isinstance(phase := game.phase, Vote):
        voted, may_withdraw = tuple(sorted(phase.cast)), game.may_withdraw(phase.challenger)
        return Voting(phase.challenger, phase.challenged, voted, may_withdraw)
    return phase


def _ruling(game: Game, verdict: Verdict) -> Ruling:
    vote = verdict.vote
    return Ruling(
        is_upheld=verdict.upheld,
        is_for_out_of_turn=verdict.card.out_of_turn,
        loser=verdict.loser,
        votes=vote.count(game.house),
        audience=vote.audience,
    )


def _laid_out(hand: str, before: Sequence[str]) -> tuple[str, ...]:
    """Cards stay in their places, and new ones fill the gaps first."""
    unplaced, places = list(hand), []
    for letter in before:
        is_held = letter in unplaced
        places.append(unplaced.pop(unplaced.index(letter)) if is_held else "")
    filled = [letter or (unplaced.pop(0) if unplaced else "") for letter in places]
    return (*filled, *unplaced)


def _ballot(game: Game, seat: int) -> bool | None:
    vote = game.phase
    return seat in vote.in_favour if isinstance(vote, Vote) and seat in vote.cast else None


def _moves(view: RoundView, player: PlayerView) -> tuple[Move, ...]:
    moves = []
    match view.phase:
        case Voting(challenger, can_be_withdrawn=True) if challenger == player.seat:
            return Move.VOTE, Move.WITHDRAW
        case Voting():
            return (Move.VOTE,)
        case Starter() | Race() if player.is_awaited:
            moves.append(Move.BUZZ)
        case Lead() | Floor() if player.is_awaited:
            moves.append(Move.GIVE_WORD if view.entry else Move.PLAY)
        case Tie() if player.is_awaited:
            moves.append(Move.JUDGE)
        case LastWord() if player.is_awaited:
            moves.append(Move.LET_STAND)
    if view.is_stuck and player.is_racer and not player.has_passed:
        moves.append(Move.PASS)
    if player.cards and Move.GIVE_WORD not in moves and Move.JUDGE not in moves:
        moves.append(Move.AIM)
    if view.target and view.target.seat != player.seat:
        moves.append(Move.CHALLENGE)
    return tuple(moves)


def _grown(chain: Chain, events: Sequence[Event]) -> Chain:
    for event in events:
        match event:
            case Dealt():
                chain = ()
            case Played(Card(_, seat, str(word), after)):
                chain = (*chain, ChainWord(word, seat, is_lead=after is None))
            case Verdict(upheld=True) if chain:
                chain = (*chain[:-1], replace(chain[-1], is_thrown_out=True))
    return chain
