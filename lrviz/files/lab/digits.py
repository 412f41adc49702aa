"""How exact the numbers of a file are, judged from how they are written."""

import re
from collections.abc import Iterable

import numpy as np

from lrviz.analysis.check.steps import DOUBLE_NOISE, SINGLE_NOISE, Steps
from lrviz.base.typing import Floats

_NUMBER = re.compile(r"[-+]?(\d*)\.?(\d*)(?:[eE]([-+]?\d{1,3}))?")


def as_written(weights: Floats, cells: list[str]) -> Steps:
    """A file has either so many decimals or so many significant digits; the coarser holds.

    Both are taken over the whole file, because most writers drop trailing zeros.
    """
    finite = weights[np.isfinite(weights)]
    digits, decimals = _most_digits(np.format_float_scientific(w) for w in finite)
    # Weights that were rounded and then padded with zeros hold no more than their shortest
    # forms do. But very short ones, such as 0.15, are as exact as they are written.
    if digits < 3:
        digits, decimals = _most_digits(cells)
    with np.errstate(all="ignore"):
        leading = np.floor(np.log10(np.abs(weights)))
        rounding = 0.5 * 10.0 ** np.fmax(leading - digits + 1, -decimals)
        is_single = digits >= 8 and _are_single(finite)
    return Steps(weights, rounding, SINGLE_NOISE if is_single else DOUBLE_NOISE)


def _most_digits(cells: Iterable[str]) -> tuple[int, int]:
    """The most significant digits, and the most decimals, that any cell has."""
    digits = decimals = 0
    for match in filter(None, map(_NUMBER.fullmatch, cells)):
        whole, fraction, exponent = match.groups()
        digits = max(digits, len((whole + fraction).lstrip("0")))
        decimals = max(decimals, len(fraction) - int(exponent or 0))
    return digits, decimals


def _are_single(numbers: Floats) -> bool:
    """Whether they are float32, as PyTorch's are, written in full or in their shortest form."""
    singles = numbers.astype(np.float32)
    return all(w in (float(s), float(str(s))) for w, s in zip(numbers, singles, strict=True))
