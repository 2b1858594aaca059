"""Steam Input and its like show one pad as two devices that press together. One must not count."""

from collections import deque
from collections.abc import Callable, Iterator
from weakref import WeakSet

from game.controls.device import Device
from game.controls.joysticks import Pad
from game.controls.plugboard import Edge

ECHO_S = 0.02


class EchoFilter:
    """Holds back a press with no seat, for just long enough to hear whether it is an echo.

    Only a device that has a look-alike plugged in is ever held back, and never a seated player.
    """

    def __init__(self, is_seated: Callable[[Edge], bool]) -> None:
        self.waiting: deque[Edge] = deque()
        self._is_seated = is_seated
        self._counted: deque[Edge] = deque(maxlen=32)
        self._echoing: WeakSet[Device] = WeakSet()

    def passes_now(self, edge: Edge) -> bool:
        is_behind_its_own = any(other.device is edge.device for other in self.waiting)
        if is_behind_its_own or (edge.device.look_alikes and not self._is_seated(edge)):
            self.waiting.append(edge)
            return False
        if edge.is_down and edge.device.look_alikes:
            self._counted.append(edge)
        return True

    def due(self, now: float) -> Iterator[Edge]:
        while self.waiting:
            edge = self.waiting[0]
            if edge.is_down and now - edge.when.end < ECHO_S:
                return
            self.waiting.popleft()
            if not edge.is_down or self._counts(edge):
                yield edge

    def _counts(self, edge: Edge) -> bool:
        if any(_echoes(edge, other) for other in self._counted):
            self._echoing.add(edge.device)
            return False
        # The two sticks have dead zones of their own, and so do not push at the same moment.
        if edge.source.startswith(("stick:", "axis:")) and edge.device in self._echoing:
            return False
        self._echoing.discard(edge.device)
        self._counted.append(edge)
        return True


def _echoes(edge: Edge, other: Edge) -> bool:
    are_pads = isinstance(edge.device, Pad) and isinstance(other.device, Pad)
    return (
        other.device in edge.device.look_alikes
        and (edge.source == other.source or not are_pads)
        and abs(edge.when.end - other.when.end) < ECHO_S
    )
