"""The parts of `tools/bench.py`. Each gives rows for its table."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    ours: str
    baseline: str = ""
    target: str = ""
    is_met: bool = True
