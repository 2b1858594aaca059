"""Pictures are drawn once and kept, within one budget, least recently used first out."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from pygame import Surface

P = ParamSpec("P")
S = TypeVar("S", bound=Surface)

BUDGET_BYTES = 40 * 2**20


class PictureCache:
    def __init__(self, budget_bytes: int) -> None:
        self._budget_bytes = budget_bytes
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.held_bytes = 0

    def __call__(self, draw: Callable[P, S]) -> Callable[P, S]:
        """Decorates a function whose picture depends on its arguments alone."""
        pictures = self._pictures

        @wraps(draw)
        def cached_draw(*args: P.args, **kwargs: P.kwargs) -> S:
            key = (draw, args, *kwargs.items())
            try:
                pictures.move_to_end(key)
            except KeyError:
                self._keep(key, draw(*args, **kwargs))
            return cast(S, pictures[key])

        return cached_draw

    def _keep(self, key: Hashable, picture: Surface) -> None:
        self.held_bytes += _bytes(picture)
        while self.held_bytes > self._budget_bytes and self._pictures:
            self.held_bytes -= _bytes(self._pictures.popitem(last=False)[1])
        self._pictures[key] = picture


def _bytes(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height()


cached = PictureCache(BUDGET_BYTES)
