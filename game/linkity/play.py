"""Linkity, as the rest of Link Night sees it."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from msgspec.structs import replace

from game.config.language import N_, _, ngettext, read_in
from game.linkity.entry import words_for
from game.linkity.keepsake import FILE_NAME, chain_of_words
from game.linkity.letters import Letters
from game.linkity.rules import play, rounds
from game.linkity.rules.commands import Command, PhotoFinish
from game.linkity.rules.events import Event, Outcome, TookFloor, Verdict
from game.linkity.rules.state import LEAST_PLAYERS, Game
from game.linkity.scene import LinkityScene
from game.linkity.scores import ChipScores, Podium
from game.linkity.tv.wording import who_won
from game.linkity.words.lexicon import Lexicon
from game.table.page import Keepsake
from game.table.plan import Plan
from game.table.play import Award, Host, Lesson, Play
from game.table.room import Room, Scene
from game.ui.phrases import in_ms
from game.ui.seats import name_of


class Linkity(Play[Game, Event]):
    name = "linkity"
    title = N_("Linkity")
    icon = "🏆"
    least_players = LEAST_PLAYERS
    commands = Command
    lessons = (
        Lesson(
            "🍎",
            N_("Link the words"),
            N_(
                "Say a word that starts with one of your letters and goes with the last word: "
                "apple, slice, golf."
            ),
        ),
        Lesson(
            "🛎",
            N_("Think, then buzz"),
            N_(
                "Think of your word and aim at its card. At the light, buzz, say it and play. "
                "Never two in a row."
            ),
        ),
        Lesson(
            "⚖",
            N_("Challenge"),
            N_(
                "No link, a phrase or a repeat? Challenge it. Everyone votes, and the loser "
                "draws 2 cards."
            ),
        ),
        Lesson(
            "🏆",
            N_("Empty your hand"),
            N_("That ends the round. Each card left costs a chip, and the fewest chips win."),
        ),
    )

    def __init__(self, plan: Plan, lexicon: Callable[[], Lexicon]) -> None:
        super().__init__(plan)
        self._lexicon = lexicon() if self.game.has_written_words else None
        self._chain_address = ""

    @property
    def allows_bots(self) -> bool:
        return self.game.has_written_words

    @property
    def nonsense_let_stand(self) -> list[Verdict]:
        """The votes in which a word that is in no dictionary stood, though some were against."""
        lexicon = self._lexicon
        return [
            event
            for event in self.history
            if isinstance(event, Verdict) and not event.upheld and event.vote.against
            if lexicon and not lexicon.knows(event.card.word or "")
        ]

    def start(self, plan: Plan) -> Game:
        house = replace(plan.house, words=words_for(plan.house, any(g.is_bot for g in plan.guests)))
        handicaps = {guest.id: guest.handicap for guest in plan.guests}
        letters: Letters = plan.pieces[self.name]
        deck = (house.words != "spoken" and letters.written_deck) or letters.deck
        return rounds.new_game(house, plan.seed, deck, handicaps)

    def apply(self, command: Command) -> Outcome:
        return play.apply(self.game, command)

    def scene(self, room: Room, host: Host) -> Scene:
        return LinkityScene(room, self, host, self._lexicon)

    def scores(self, room: Room, host: Host) -> Scene:
        if self.game.is_over:
            return Podium(room, self.game, host)
        return ChipScores(room, self, host)

    def result(self) -> dict[str, Any]:
        game = self.game
        winners = [game.seats.index(seat) for seat in game.winners]
        return {"chips": [player.chips for player in game.players], "winners": winners}

    def verdict(self, room: Room) -> str:
        return who_won(self.game.winners, room.seats)

    def figures(self, room: Room) -> str:
        chips = (f"{name_of(room.seats[p.seat])} {p.chips}" for p in self.game.players)
        return _("Chips: {chips}.", chips=", ".join(chips))

    def in_short(self, room: Room) -> str:
        chips = self.game.player(self.game.winners[0]).chips
        if not chips:
            return _("without a single chip")
        return ngettext("with only {n} chip", "with only {n} chips", chips)

    def keepsakes(self, room: Room) -> list[Keepsake]:
        if not self._chain_address:
            with read_in(None):
                chain = chain_of_words(self.history, room.seats)
                lines = _(self.title), self.verdict(room), self.figures(room), "", *chain, ""
            text: Future[bytes] = Future()
            # The mark at its start tells a phone's viewer how the names are encoded.
            text.set_result("\n".join(lines).encode("utf-8-sig"))
            self._chain_address = room.phones.offer(FILE_NAME, text)
        return [Keepsake(_("Save the chain of words"), self._chain_address)]

    def awards(self) -> list[Award]:
        awards = []
        floors = Counter(event.seat for event in self.history if isinstance(event, TookFloor))
        for seat, won in floors.most_common(1):
            why = ngettext("won {n} race", "won {n} races", won)
            awards.append(Award("⚡", _("Fastest finger"), seat, why))
        if finishes := [event for event in self.history if isinstance(event, PhotoFinish)]:
            closest = min(finishes, key=lambda finish: finish.margin_ms)
            why = _("won by {margin}", margin=in_ms(closest.margin_ms))
            awards.append(Award("📸", _("Closest finish"), closest.winner, why))
        challenges = Counter(e.vote.challenger for e in self.history if isinstance(e, Verdict))
        for seat, made in challenges.most_common(1):
            why = ngettext("{n} challenge", "{n} challenges", made)
            awards.append(Award("⚖", _("Boldest challenger"), seat, why))
        return awards
