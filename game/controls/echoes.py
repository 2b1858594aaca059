"""Steam Input and its like show one pad as two devices that press together. One must not count."""

from collections import deque
from collections.abc import Callable, Iterator

from game.controls.joysticks import Joystick, Pad
from game.controls.plugboard import Edge

ECHO_S = 0.02


class EchoFilter:
    """Holds back a joystick that has no seat, for just long enough to hear whether it is an echo.

    A seated player is never delayed. Two people who join in the same instant need a second press.
    """

    def __init__(self, is_seated: Callable[[Edge], bool]) -> None:
        self._is_seated = is_seated
        self._waiting: deque[Edge] = deque()
        self._counted: deque[Edge] = deque(maxlen=32)

    def passes_now(self, edge: Edge) -> bool:
        if not isinstance(edge.device, Joystick):
            return True
        if not self._is_seated(edge):
            self._waiting.append(edge)
            return False
        if edge.is_down:
            self._counted.append(edge)
        return True

    def due(self, now: float) -> Iterator[Edge]:
        while self._waiting:
            edge = self._waiting[0]
            # A release must not wait once its press has gone on, or it could follow the next one.
            if edge.is_down and now - edge.when.end < ECHO_S:
                return
            self._waiting.popleft()
            if not edge.is_down:
                yield edge
            elif not any(_echoes(edge, other) for other in self._counted):
                self._counted.append(edge)
                yield edge


def _echoes(edge: Edge, other: Edge) -> bool:
    pads = sum(isinstance(device, Pad) for device in (edge.device, other.device))
    is_alike = pads == 1 or (pads == 2 and edge.source == other.source)
    is_together = abs(edge.when.end - other.when.end) < ECHO_S
    return edge.device is not other.device and is_alike and is_together
