"""A column's values: which spellings are the same, their order, and which of two is green."""

import re
import unicodedata

from lrviz.files.tables.cells import PLAIN_NUMBER, folded, spelt, unquoted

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
_ENDS_IN_ZERO = re.compile(r"\d+\.\d*[1-9]0+")
_ACCENTS = re.compile("[\u0300-\u036f]")


def tidy(cell: str) -> str:
    """The value's name: `1.0e+00` is 1, and `yes ` is yes. The code `1.10` is not 1.1."""
    text = folded(cell).replace(",", ".")
    if not PLAIN_NUMBER.fullmatch(text):
        return unquoted(cell)
    return text if _ENDS_IN_ZERO.fullmatch(text) else spelt(float(text) + 0.0)


def identity(cell: str) -> str:
    """Equal for all spellings of one value."""
    return folded(tidy(cell))


def natural_order(value: str) -> tuple[float, str]:
    """Numbers by size, then words as in a dictionary, with `class 2` before `class 10`."""
    text = identity(value)
    if PLAIN_NUMBER.fullmatch(text):
        return float(text), text
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    padded = re.sub(r"\d+", lambda digits: digits[0].zfill(20), letters)
    return float("inf"), f"{padded}\0{text}"


def green_of(a: str, b: str) -> str:
    """Which of two class names is green unless the user says otherwise."""
    earlier, later = sorted((a, b), key=natural_order)
    if _denies(later, earlier):
        return earlier
    if _denies(earlier, later):
        return later
    return earlier if _greenness(earlier) > _greenness(later) else later


def _denies(value: str, other: str) -> bool:
    negation = _NEGATION.fullmatch(identity(value))
    return negation is not None and identity(negation[1]) == identity(other)


def _greenness(value: str) -> int:
    """1 for a word like yes, −1 for one like no, and 0 for anything else."""
    text = identity(value)
    if text.isdigit():
        return 0
    if text in _RED_FOR:
        return 1
    return -1 if text in _GREEN_FOR else 0


def opposite(value: str) -> str | None:
    """The other class, where a value implies it."""
    text = identity(value)
    if negation := _NEGATION.fullmatch(value):
        return negation[1]
    return "1" if text == "-1" else _GREEN_FOR.get(text) or _RED_FOR.get(text)
