"""A column's values: which spellings are the same, their order, and which of two is green."""

import re
import unicodedata

from lrviz.files.tables.cells import PLAIN_NUMBER, folded, spelt, unquoted

# Each pair is red/green.
_PAIRS = (
    "no/yes n/y false/true f/t negative/positive neg/pos -/+ fail/pass failed/passed "
    "failure/success bad/good low/high absent/present rejected/admitted rejected/accepted "
    "benign/malignant red/green 否/是 假/真 红/绿 阴性/阳性 不及格/及格 "
    "control/case controls/cases nein/ja falsch/wahr non/oui faux/vrai нет/да "
    "ложь/истина 陰性/陽性 いいえ/はい 아니요/예 아니오/예"
)
_GREEN_FOR = dict(pair.split("/") for pair in _PAIRS.split())
_RED_FOR = dict(pair.split("/")[::-1] for pair in _PAIRS.split())
_GREENNESS = dict.fromkeys(_GREEN_FOR, -1) | dict.fromkeys(_RED_FOR, 1)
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
    if _denies(later, earlier) or _denies(earlier, later):
        return earlier if _denies(later, earlier) else later
    is_greener = _GREENNESS.get(identity(earlier), 0) > _GREENNESS.get(identity(later), 0)
    return earlier if is_greener else later


def _denies(value: str, other: str) -> bool:
    negation = _NEGATION.fullmatch(identity(value))
    return negation is not None and identity(negation[1]) == identity(other)


def opposite(value: str) -> str | None:
    """The other class, where a value implies it."""
    if negation := _NEGATION.fullmatch(value):
        return negation[1]
    return ({"-1": "1", "0": "1", "1": "0"} | _GREEN_FOR | _RED_FOR).get(identity(value))
