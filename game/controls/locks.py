"""False starts and other lock-outs, which make sure that mashing never wins."""


class Locks:
    def __init__(self, false_start_s: float) -> None:
        self._false_start_s = false_start_s
        self._left_s: dict[int, float] = {}
        self._early: set[int] = set()

    def __contains__(self, seat: int) -> bool:
        return seat in self._left_s or seat in self._early

    @property
    def seats(self) -> set[int]:
        return self._early.union(self._left_s)

    def lock(self, seat: int, seconds: float) -> None:
        if seconds > 0:
            self._left_s[seat] = max(seconds, self._left_s.get(seat, 0.0))

    def false_start(self, seat: int) -> None:
        """Locks the seat for the first moments of the race that is about to open."""
        if self._false_start_s > 0:
            self._early.add(seat)

    def open_race(self) -> None:
        for seat in self._early:
            self.lock(seat, self._false_start_s)
        self._early.clear()

    def stops(self, seat: int) -> bool:
        """Whether this buzz is locked out. If so, the false start's lock begins again."""
        if seat in self:
            self.lock(seat, self._false_start_s)
        return seat in self

    def clear(self) -> None:
        self._left_s.clear()
        self._early.clear()

    def tick(self, dt: float) -> None:
        if self._left_s:
            self._left_s = {s: left - dt for s, left in self._left_s.items() if left - dt > 1e-9}
