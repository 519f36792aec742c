"""Geometry for the SVG templates. Positions are rounded, so that every machine draws the same bytes."""

import math
import unicodedata
from collections.abc import Iterable
from itertools import accumulate


class Scale:
    """Maps values to pixels, over a round range that holds them all. A linear one includes 0."""

    def __init__(self, values: Iterable[float | None], start: float, end: float, log: bool = False) -> None:
        known = [value for value in values if value is not None and (value > 0 or not log)] or [1]
        self.start, self.end, self.log = start, end, log
        self.ticks = (_log_ticks if log else _linear_ticks)(min(known), max(known))

    def __call__(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        value = min(max(value, low), high)
        share = math.log(value / low, high / low) if self.log else (value - low) / (high - low)
        return round(self.start + share * (self.end - self.start), 1)


def _linear_ticks(low: float, high: float) -> list[float]:
    low, high = min(low, 0), max(high, 0)
    rough = ((high - low) or 1) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough * 0.999)
    first = math.floor(low / step + 1e-9)
    last = max(math.ceil(high / step - 1e-9), first + 1)
    return [round(index * step, 12) for index in range(first, last + 1)]


def _log_ticks(low: float, high: float) -> list[float]:
    decades = math.log10(high / low)
    factors = (1, 2, 5) if decades <= 2.2 else (1,)
    stride = max(1, math.ceil(decades / 6))
    first = math.floor(math.log10(low) / stride) - 1
    powers = range(first * stride, math.ceil(math.log10(high)) + 2 * stride, stride)
    steps = [float(f"{factor}e{power}") for power in powers for factor in factors]
    below = max(step for step in steps if step <= low)
    above = min(step for step in steps if step >= high and step > below)
    return [step for step in steps if below <= step <= above]


def clip(text: str, width: int) -> str:
    """Shortens text to about `width` Latin letters. A Chinese or Korean character counts as two."""
    ends = list(accumulate(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text))
    return text if not ends or ends[-1] <= width else text[: sum(end < width for end in ends)] + "…"
