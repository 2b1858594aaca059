"""Sticks and axes as buttons. One push is one edge, however much the reading trembles."""

import math

PUSHED = 0.6
# A pad that nobody has touched may only be lying badly, so its stick must go all the way.
SHOVED = 0.9
AT_REST = 0.4
# How near to 45° a push must be to count for nothing.
DIAGONAL = 0.75

Edges = list[tuple[str, bool]]


class Stick:
    """A pad's left stick. It must be seen at rest before it can push, so drift never steers."""

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self._is_ready = math.hypot(x, y) < AT_REST
        self._pushing: str | None = None

    def edges(self, threshold: float) -> Edges:
        reach = math.hypot(self.x, self.y)
        edges: Edges = []
        along = {"left": -self.x, "right": self.x, "up": -self.y, "down": self.y}
        if self._pushing and along[self._pushing] < AT_REST:
            edges.append((f"stick:{self._pushing}", False))
            # A quick flick to the other side may skip the middle.
            self._is_ready, self._pushing = along[self._pushing] < -AT_REST, None
        self._is_ready |= reach < AT_REST
        lesser, greater = sorted((abs(self.x), abs(self.y)))
        if self._is_ready and reach > threshold and lesser < DIAGONAL * greater:
            self._pushing, self._is_ready = max(along, key=lambda way: along[way]), False
            edges.append((f"stick:{self._pushing}", True))
        return edges


class Axis:
    """An axis as two buttons. One that rests at its end is a button that was stuck all along."""

    def __init__(self, name: str, value: float) -> None:
        self._name = name
        self.pushing: str | None = None
        self.edges(value)

    def edges(self, value: float) -> Edges:
        before, way = self.pushing, f"{self._name}:{'+' if value > 0 else '-'}"
        self.pushing = way if abs(value) > (AT_REST if way == before else PUSHED) else None
        if self.pushing == before:
            return []
        changes = ((before, False), (self.pushing, True))
        return [(source, is_down) for source, is_down in changes if source]
