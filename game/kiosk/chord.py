"""The held buttons that ask for the operator's PIN."""

from game.controls.controller import Controller
from game.controls.plugboard import Edge
from game.controls.presses import Button

# Back and challenge on one controller, or a lone button for longer than any hold in a game.
CHORDS = (
    ({Button.B, Button.X}, 3.0),
    ({Button.YELLOW, Button.GREEN}, 3.0),
    ({Button.ONLY}, 8.0),
)


class Chord:
    def __init__(self) -> None:
        self._held: dict[tuple[Controller, Button], Edge] = {}

    def hear(self, edge: Edge) -> None:
        if edge.is_down and (route := edge.device.route(edge.source)):
            self._held[route] = edge

    def struck_by(self, now: float) -> Controller | None:
        """Once for each hold, and only with no other button of that controller down."""
        self._held = {
            route: edge
            for route, edge in self._held.items()
            if edge.device.is_connected and edge.source in edge.device.inputs_down
        }
        for controller in {controller for controller, _ in self._held}:
            held = {b: edge.when.end for (c, b), edge in self._held.items() if c is controller}
            held_s = now - max(held.values())
            if any(held.keys() == buttons and held_s >= hold_s for buttons, hold_s in CHORDS):
                self._held.clear()
                return controller
        return None
