"""Everything that can be done to a game of Linkity. A seed and these are the whole match."""

from msgspec import Struct


class _Command(Struct, frozen=True, tag=lambda name: f"linkity.{name}"):
    pass


class Buzz(_Command, frozen=True):
    """The arbiter's verdict on a race: one seat, or several in a dead heat."""

    winners: tuple[int, ...]


class Choose(_Command, frozen=True):
    """The judge of a dead heat says who was first."""

    judge: int
    seat: int


class Play(_Command, frozen=True):
    seat: int
    letter: str
    word: str | None = None


class StepBack(_Command, frozen=True):
    """The floor is given back at no cost, because the buzz was the start of a hold to pause."""

    seat: int


class ChallengeCard(_Command, frozen=True):
    """Challenges the top card."""

    seat: int


class ChallengeWord(_Command, frozen=True):
    """Challenges the word being said on the floor. It takes effect as that card lands."""

    seat: int


class CastVote(_Command, frozen=True):
    seat: int
    in_favour: bool


class TimeUp(_Command, frozen=True):
    """The clock of the present phase ran out."""


class RoundTimeUp(_Command, frozen=True):
    pass


class NextRound(_Command, frozen=True):
    pass


class Join(_Command, frozen=True):
    seat: int
    handicap: int = 0


class Leave(_Command, frozen=True):
    seat: int


class EndGame(_Command, frozen=True):
    """The table ends the game as it stands."""


Command = (
    Buzz
    | Choose
    | Play
    | StepBack
    | ChallengeCard
    | ChallengeWord
    | CastVote
    | TimeUp
    | RoundTimeUp
    | NextRound
    | Join
    | Leave
    | EndGame
)
