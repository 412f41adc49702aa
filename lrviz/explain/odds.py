"""What a weight does to the odds, in plain words."""

import math

from lrviz.analysis.coefficients import ERRORS_IN_95, LARGEST_LOG, Coefficient
from lrviz.base.i18n import tr
from lrviz.base.numbers import digits_apart, significant
from lrviz.data.basis import Basis
from lrviz.data.names import Names
from lrviz.data.term_names import column_names, term_names

_VISIBLE = 0.01  # a smaller weight's odds ratio reads as 1.00
_READABLE = 10  # a larger weight's is in the tens of thousands
_MOST_FURTHER_DIGITS = 6


def in_words(names: Names, basis: Basis, place: int, coefficient: Coefficient) -> str:
    """One or two sentences about the displayed weight in this place; the bias is last."""
    basis = basis.display_basis
    weight, error = coefficient.best, coefficient.error
    if weight is None or error is None:
        return tr(coefficient.withheld)
    reach = ERRORS_IN_95 * error
    is_bias = place == len(basis.powers) - 1
    category = names.category_of(place)
    is_amount = basis.degree == 1 and not is_bias and not category
    step = _round_step(abs(weight) + reach) if is_amount else 1.0
    ratio, low, high = ratio_texts(step * weight, step * reach)
    said = {"green": green_name(names), "ratio": ratio, "low": low, "high": high}
    if is_bias:
        return _bias(names, basis, said)
    if basis.degree > 1:
        return tr(
            "A rise of 1 in the term {term} multiplies the odds of {green} by {ratio} "
            "(95% interval {low} to {high}). A curve's terms move together, so this is not "
            "the effect of any one column.",
            term=term_names(basis, names)[place],
            **said,
        )
    if category:
        change = tr(
            "{column} = {value}, against {first},",
            column=category.column,
            value=category.values[place - category.first + 1],
            first=category.values[0],
        )
    elif step == 1:
        change = tr("Each further unit of {column}", column=column_names(names)[place])
    else:
        change = tr(
            "Each rise of {step} in {column}",
            step=f"{step:,.0f}" if 1 < step < 1e7 else significant(step),
            column=column_names(names)[place],
        )
    if basis.features == (len(category.places) if category else 1):
        return tr(
            "{change} multiplies the odds of {green} by {ratio} (95% interval {low} to {high}).",
            change=change,
            **said,
        )
    return tr(
        "{change} multiplies the odds of {green} by {ratio} (95% interval {low} to {high}), "
        "with the other columns fixed.",
        change=change,
        **said,
    )


def _bias(names: Names, basis: Basis, said: dict[str, str]) -> str:
    if not basis.is_plain:
        where = tr("every column is at its mean")
    else:
        cases = [f"{each.column} = {each.values[0]}" for each in names.categories]
        numeric = [n for j, n in enumerate(column_names(names)) if not names.category_of(j)]
        if len(cases) > 3:
            cases = [tr("every text column has its first value")]
        if len(numeric) > 2:
            cases.append(tr("every number is 0"))
        else:
            cases += [f"{name} = 0" for name in numeric]
        where = ", ".join(cases)
    return tr(
        "Where {case}, the odds of {green} are {ratio} (95% interval {low} to {high}).",
        case=where,
        **said,
    )


def ratio_digits(coefficient: Coefficient, fewest: int) -> int:
    """For a table: on many rows it takes more for the interval's ends to differ."""
    low, high = coefficient.low, coefficient.high
    return (
        digits_apart(low, high, fewest, fewest + _MOST_FURTHER_DIGITS) if low and high else fewest
    )


def green_name(names: Names) -> str:
    """A class such as 1 or yes says nothing without its column, nor does one Chinese character."""
    value = names.classes[1]
    is_bare = (
        len(value.encode()) < 4 or value.casefold() in ("true", "false") or not value[0].isalpha()
    )
    return f"{names.label} = {value}" if is_bare else tr("“{value}”", value=value)


def _round_step(largest: float) -> float:
    """The power of ten of a column's units for which a weight this large reads well."""
    if _VISIBLE <= largest <= _READABLE:
        return 1.0
    return 10.0 ** min(-math.ceil(math.log10(largest)), 300)


def ratio_texts(weight: float, reach: float) -> tuple[str, str, str]:
    """The odds ratio and its interval's ends, with the digits that it takes to tell them apart."""
    logs = weight, weight - reach, weight + reach
    decimals = max(map(_decimals, logs))
    for more in range(_MOST_FURTHER_DIGITS + 1):
        ratio, low, high = (_ratio_text(log, decimals, more) for log in logs)
        hides_the_effect = abs(weight) > reach and ratio.rstrip("0") == "1."
        if low != high and not hides_the_effect:
            break
    return ratio, low, high


def _decimals(log: float) -> int:
    """More of them close to 1, and 0 for a ratio that is written to significant digits."""
    ratio = math.exp(min(log, LARGEST_LOG))
    if abs(ratio - 1) < 0.095:
        return 2 if abs(ratio - 1) >= 0.02 else 3
    return int(1 < ratio < 9.95)


def _ratio_text(log: float, decimals: int, more: int) -> str:
    if abs(log) >= LARGEST_LOG:
        return f"e^{significant(log, 3 + more)}"
    ratio = math.exp(log)
    return f"{ratio:.{decimals + more}f}" if _decimals(log) else significant(ratio, 2 + more)
