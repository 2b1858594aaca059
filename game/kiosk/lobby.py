"""A kiosk's lobby. It starts by countdown, and one person is enough wherever bots can play."""

from game.screens.lobby import Lobby

STARTS_IN_S = 20.0


class WalkUpLobby(Lobby):
    @property
    def needed(self) -> int:
        """The bots sit down last, so that people's seats keep the order in which they joined."""
        has_people = any(not seat.is_away for seat in self.room.seats.people)
        if self.format.has_bots:
            return 0 if has_people else 1
        return super().needed
