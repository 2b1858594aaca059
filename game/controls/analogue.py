"""Sticks and axes as buttons. One push is one edge, however much the reading trembles."""

import math

PUSHED = 0.6
AT_REST = 0.35
# How near to 45° a push must be to count for nothing.
DIAGONAL = 0.75

Edges = list[tuple[str, bool]]


class Stick:
    """A pad's left stick. It must be seen at rest before it can push, so drift never steers."""

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self._is_ready = math.hypot(x, y) < AT_REST
        self._pushing: str | None = None

    def edges(self) -> Edges:
        reach = math.hypot(self.x, self.y)
        edges: Edges = []
        along = {"left": -self.x, "right": self.x, "up": -self.y, "down": self.y}
        flicked_over = self._pushing is not None and along[self._pushing] < -AT_REST
        if reach < AT_REST or flicked_over:
            if self._pushing:
                edges.append((f"stick:{self._pushing}", False))
            self._pushing, self._is_ready = None, True
        lesser, greater = sorted((abs(self.x), abs(self.y)))
        if self._is_ready and reach > PUSHED and lesser < DIAGONAL * greater:
            self._pushing, self._is_ready = max(along, key=lambda way: along[way]), False
            edges.append((f"stick:{self._pushing}", True))
        return edges


class Axis:
    """An axis of an unknown joystick. It may rest anywhere, even at its end."""

    def __init__(self, name: str, rest: float) -> None:
        self._name = name
        self._rest = rest
        self._pushing: str | None = None

    def edges(self, value: float) -> Edges:
        threshold = AT_REST if self._pushing else PUSHED
        is_pushed = abs(value) > threshold and abs(value - self._rest) > threshold
        way = ("+" if value > 0 else "-") if is_pushed else None
        before, self._pushing = self._pushing, way
        if way == before:
            return []
        changes = ((before, False), (way, True))
        return [(f"{self._name}:{sign}", down) for sign, down in changes if sign]
