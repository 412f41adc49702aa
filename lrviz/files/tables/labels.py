"""Label values: which spellings are the same, their order, and which of two is green."""

import re
from collections.abc import Sequence

from lrviz.files.tables.cells import PLAIN_NUMBER, folded, is_number, shown, spelt

# Each pair is red/green.
_PAIRS = (
    "0/1 no/yes n/y false/true f/t negative/positive neg/pos -/+ fail/pass failed/passed "
    "failure/success bad/good low/high absent/present rejected/admitted rejected/accepted "
    "benign/malignant red/green 否/是 假/真 红/绿 阴性/阳性 不及格/及格 "
    "control/case controls/cases nein/ja falsch/wahr non/oui faux/vrai нет/да "
    "陰性/陽性 いいえ/はい 아니요/예 아니오/예"
)
_GREEN_FOR = dict(pair.split("/") for pair in _PAIRS.split())
_RED_FOR = dict(pair.split("/")[::-1] for pair in _PAIRS.split())
_NEGATION = re.compile(r"(?:not |non[- ]|no |非|不|未)(.+)", re.IGNORECASE)
CATEGORY_MARK = " (category)"  # ends the heading of a column whose values are codes
_GREEN_MARK = re.compile(r"(.+) \(green=(.+)\)")


def tidy(cell: str) -> str:
    """The value as it is shown: `1.0e+00` is 1, and `yes ` is yes."""
    text = folded(cell).replace(",", ".")
    return spelt(float(text) + 0.0) if PLAIN_NUMBER.fullmatch(text) else shown(cell)


def identity(cell: str) -> str:
    """Equal for all spellings of one value."""
    return folded(tidy(cell))


def natural_order(value: str) -> tuple[bool, float, str]:
    """Numbers by size, then words alphabetically, with `class 2` before `class 10`."""
    text = identity(value)
    if PLAIN_NUMBER.fullmatch(text):
        return False, float(text), ""
    return True, 0, re.sub(r"\d+", lambda digits: digits[0].zfill(20), text)


def green_of(a: str, b: str) -> str:
    """Which of two class names is green unless the user says otherwise."""

    def greenness(value: str, other: str) -> tuple[object, ...]:
        text = identity(value)
        negation = _NEGATION.fullmatch(text)
        denies_other = bool(negation and identity(negation[1]) == identity(other))
        meaning = 0 if text.isdigit() else (text in _RED_FOR) - (text in _GREEN_FOR)
        return not denies_other, meaning, natural_order(value), value

    return a if greenness(a, b) >= greenness(b, a) else b


def opposite(value: str) -> str | None:
    """The other class, where a value implies it."""
    text = identity(value)
    if negation := _NEGATION.fullmatch(value):
        return negation[1]
    return "1" if text == "-1" else _GREEN_FOR.get(text) or _RED_FOR.get(text)


def label_heading(name: str, values: Sequence[str], green: str, *, has_rivals: bool) -> str:
    """The heading under which a label with these values reads back with this one as green.

    Rivals are other columns that could pass for the label.
    """
    if len(values) == 1 and (implied := opposite(values[0])):
        values = [values[0], implied]
    usual = green_of(values[0], values[-1]) if values else green
    is_plain = identity(usual) == identity(green) and not _GREEN_MARK.fullmatch(name)
    if len(values) == 1 and is_number(values[0]):
        is_plain = False  # a column of nothing but 2s would be taken for a feature
    return name if is_plain and not has_rivals else f"{name} (green={green})"


def split_heading(heading: str) -> tuple[str, str | None]:
    """The name in a heading without its mark, and the green value if the mark states one."""
    marked = _GREEN_MARK.fullmatch(heading)
    return (marked[1], marked[2]) if marked else (heading.removesuffix(CATEGORY_MARK), None)
