"""A kiosk's lobby. It starts by countdown, and one person is enough wherever bots can play."""

from game.screens.lobby import Lobby
from game.ui import theme
from game.ui.banners import draw_pill
from game.ui.brush import Brush
from game.ui.phrases import counted

STARTS_IN_S = 20.0
BOTS_AT = (theme.MIDDLE, 670)


class WalkUpLobby(Lobby):
    @property
    def needed(self) -> int:
        """The bots sit down last, so that people's seats keep the order in which they joined."""
        if self.format.has_bots:
            return int(all(seat.is_away for seat in self.room.seats.people))
        return super().needed

    @property
    def shows_keys(self) -> bool:
        """Where there are pads or buzzers, the keyboard is probably locked away."""
        is_typed_on = any(seat.controller.can_type for seat in self.room.seats)
        plugboard = self._plugboard
        return is_typed_on or plugboard.devices == [plugboard.keyboard, plugboard.mouse]

    def draw(self, brush: Brush) -> None:
        super().draw(brush)
        people = len(self.room.seats.people)
        if self.format.has_bots and 0 < people < self.format.least_players:
            bots = counted(self.format.least_players - people, "bot")
            draw_pill(brush, "🤖", f"{bots} will play too", BOTS_AT)
