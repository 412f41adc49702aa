"""What a weight does to the odds, in plain words."""

import math
from typing import NamedTuple

from lrviz.analysis.coefficients import ERRORS_IN_95, LARGEST_LOG, Coefficient
from lrviz.base.i18n import tr
from lrviz.base.numbers import digits_apart, significant
from lrviz.data.basis import Basis
from lrviz.data.names import Names
from lrviz.data.term_names import column_names, term_names

_VISIBLE = 0.01  # a smaller weight's odds ratio reads as 1.00
_READABLE = 10  # a larger weight's is in the tens of thousands
_MOST_DIGITS = 12


class RatioTexts(NamedTuple):
    """An odds ratio, and the ends of its 95% interval."""

    ratio: str
    low: str
    high: str


def in_words(names: Names, basis: Basis, place: int, coefficient: Coefficient) -> str:
    """One or two sentences about the displayed weight in this place; the bias is last."""
    basis = basis.display_basis
    weight = coefficient.best
    error = coefficient.error
    if weight is None or error is None:
        return tr(coefficient.withheld)
    margin = ERRORS_IN_95 * error
    is_bias = place == len(basis.powers) - 1
    category = names.category_of(place)
    is_amount = basis.degree == 1 and not is_bias and not category
    step = _round_step(abs(weight) + margin) if is_amount else 1.0
    blanks = {"green": green_name(names)} | ratio_texts(step * weight, step * margin)._asdict()
    if is_bias:
        return _bias(names, basis, blanks)
    if basis.degree > 1:
        return tr(
            "A rise of 1 in the term {term} multiplies the odds of {green} by {ratio} (95% "
            "confidence interval {low} to {high}). A curve's terms move together, so this is "
            "not the effect of any one column.",
            term=term_names(basis, names)[place],
            **blanks,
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
    own_features = len(category.places) if category else 1
    is_the_only_column = own_features == basis.features
    if is_the_only_column:
        return tr(
            "{change} multiplies the odds of {green} by {ratio} (95% confidence interval {low} "
            "to {high}).",
            change=change,
            **blanks,
        )
    return tr(
        "{change} multiplies the odds of {green} by {ratio} (95% confidence interval {low} "
        "to {high}), with the other columns fixed.",
        change=change,
        **blanks,
    )


def _bias(names: Names, basis: Basis, blanks: dict[str, str]) -> str:
    if not basis.is_plain:
        where = tr("every column is at its mean")
    else:
        cases = [f"{each.column} = {each.values[0]}" for each in names.categories]
        columns = enumerate(column_names(names))
        numeric = [name for place, name in columns if not names.category_of(place)]
        if len(cases) > 3:
            cases = [tr("every text column has its first value")]
        if len(numeric) > 2:
            cases.append(tr("every number is 0"))
        else:
            cases += [f"{name} = 0" for name in numeric]
        where = ", ".join(cases)
    return tr(
        "Where {case}, the odds of {green} are {ratio} (95% confidence interval {low} to {high}).",
        case=where,
        **blanks,
    )


def ratio_digits(coefficient: Coefficient, fewest: int) -> int:
    """For a table: on many rows it takes more for the interval's ends to differ."""
    low = coefficient.low
    high = coefficient.high
    return digits_apart(low, high, fewest, _MOST_DIGITS) if low and high else fewest


def green_name(names: Names) -> str:
    """A class such as 1 or yes says nothing without its column, nor does one Chinese character."""
    value = names.classes[1]
    is_short = len(value.encode()) < 4
    is_bare = is_short or value.casefold() in ("true", "false") or not value[0].isalpha()
    return f"{names.label} = {value}" if is_bare else tr("“{value}”", value=value)


def _round_step(largest: float) -> float:
    """The power of ten of a column's units for which a weight this large reads well."""
    if _VISIBLE <= largest <= _READABLE:
        return 1.0
    return 10.0 ** min(-math.ceil(math.log10(largest)), 300)


def ratio_texts(weight: float, margin: float) -> RatioTexts:
    """The odds ratio and its interval's ends: two digits, or as many as a narrow interval needs."""
    logs = [weight, weight - margin, weight + margin]
    if abs(weight) + margin >= LARGEST_LOG:
        return RatioTexts(*(f"e^{significant(log)}" for log in logs))
    ratio, low, high = map(math.exp, logs)
    decimals = -math.inf  # none beyond the two digits
    if margin < 1:
        decimals = -math.floor(math.log10(max(ratio - low, 1e-12 * ratio)))
        hides_its_side_of_one = 1 in (round(low, decimals), round(high, decimals))
        if hides_its_side_of_one:
            decimals += 1
    return RatioTexts(*(_with_decimals(each, decimals) for each in (ratio, low, high)))


def _with_decimals(ratio: float, decimals: float) -> str:
    power = math.floor(math.log10(ratio))
    digits = int(max(power + 1 + decimals, 2))
    if not -4 <= power < 6:
        return significant(ratio, digits)
    return f"{ratio:.{max(digits - 1 - power, 0)}f}"
