"""How exact the numbers of a file are, judged from how they are written."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lrviz.analysis.check.steps import DOUBLE_NOISE, SINGLE_NOISE
from lrviz.base.typing import Floats

_NUMBER = re.compile(r"[-+]?(\d*)\.?(\d*)(?:[eE]([-+]?\d{1,3}))?")
_SAMPLE = 1_000  # numbers; any that it misses could only show more digits
_MOST_DECIMALS = 100
_BY_HAND = 4  # rows
_ENOUGH = 5  # numbers, which will hardly all end in a 0


class Digits(NamedTuple):
    significant: int
    decimals: int


class Writing(NamedTuple):
    """What the text of a file shows, which its values do not."""

    digits: Digits = Digits(significant=17, decimals=_MOST_DECIMALS)  # with any trailing zeros
    most_decimals: int = _MOST_DECIMALS


def most_digits(cells: Iterable[str]) -> Digits:
    """The most significant digits, and the most decimals, that any cell has."""
    significant = 0
    decimals = 0
    for match in filter(None, map(_NUMBER.fullmatch, cells)):
        whole, fraction, exponent = match.groups()
        significant = max(significant, len((whole + fraction).lstrip("0")))
        decimals = max(decimals, len(fraction) - int(exponent or 0))
    return Digits(significant, decimals)


def rounding_of(weights: Floats, written: Writing) -> Floats:
    """Half a unit of each weight's last digit.

    A file has either so many decimals or so many significant digits; the coarser holds. Both are
    taken over many numbers, because most writers drop trailing zeros.
    """
    sample = _sample(weights)
    # Weights that were rounded and then padded with zeros hold no more than their shortest
    # forms do. But a few very short ones, such as 0.15, are as exact as they are written.
    digits = _shortest(sample)
    are_very_short = digits.significant < 3 and len(weights) <= _BY_HAND
    if are_very_short:
        digits = written.digits
    with np.errstate(all="ignore"):
        decades = np.floor(np.log10(np.abs(weights)))
        sample_decades = np.floor(np.log10(np.abs(sample)))
    decimals = np.fmin(digits.significant - 1 - decades, digits.decimals)
    # A spreadsheet fills a width, so numbers of one size may all have fewer digits than others.
    for decade in np.unique(sample_decades):
        alike = sample[sample_decades == decade]
        if len(alike) >= _ENOUGH and not are_very_short:
            has_size = decades == decade
            decimals[has_size] = np.minimum(decimals[has_size], _shortest(alike).decimals)
    return np.asarray(0.5 * 10.0 ** -np.minimum(decimals, written.most_decimals))


def noise_of(weights: Floats) -> float:
    """It is greater for float32, as PyTorch's are, written in full or in their shortest form."""
    sample = _sample(weights)
    if _shortest(sample).significant < 7:
        return DOUBLE_NOISE
    with np.errstate(over="ignore"):
        singles = sample.astype(np.float32)
    is_in_full = np.isclose(sample, singles.astype(np.float64), rtol=1e-14, atol=0)
    is_shortest = sample == singles.astype(str).astype(np.float64)
    # The start may have been typed, and recorded before it was converted.
    is_single = is_in_full | is_shortest | np.isin(sample, weights[0])
    return SINGLE_NOISE if is_single.all() else DOUBLE_NOISE


def _sample(weights: Floats) -> Floats:
    numbers = np.unique(weights[:: max(len(weights) // (10 * _SAMPLE), 1)])
    numbers = numbers[np.isfinite(numbers)]
    return numbers[:: max(len(numbers) // _SAMPLE, 1)]


def _shortest(numbers: Floats) -> Digits:
    return most_digits(np.format_float_scientific(number) for number in numbers)
