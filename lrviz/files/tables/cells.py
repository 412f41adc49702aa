"""What the text of one cell means."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

PLAIN_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?")

_MISSING = re.compile(r"|na|n/a|n\.a\.|<na>|[+-]?(nan|inf|infinity)|null|\?|\.|#n/a|#[a-z/0]+[!?]")
# A spreadsheet takes a cell that starts like this for a formula, or this reader for a comment.
RISKY = re.compile(r"'*[=+\-@#\t\r]")
_SINGLE_QUOTED = re.compile(r"\s*'([^']*)'\s*")
_DECORATED = re.compile(r"([+-]?)[$€£¥]? ?([+-]?)([\d.,][\d.,' ]*?)(e[+-]?\d+)? ?([%$€£¥]?)(-?)")
_BRACKETED = re.compile(r"^([$€£¥]?) ?\((.*)\)$")  # as accountants write a negative sum
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,' ])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d*))?")
_EITHER_WAY = re.compile(r"\D*[1-9]\d{0,2}([.,])\d{3}[^\d.,]*")
_LAST_MARK = re.compile(r"([.,])\d+(?:[eE][+-]?\d+)?[^\d.,]*$")
_TYPOGRAPHY = str.maketrans("−–’", "--'", "\u200b\u200e\u200f\ufeff")
_OTHER_MARK = {".": ",", ",": "."}


def unquoted(cell: str) -> str:
    """The cell on one line, without quotes, or the apostrophe that guards a risky start."""
    if quoted := _SINGLE_QUOTED.fullmatch(cell):
        cell = quoted[1]
    elif RISKY.match(cell):
        cell = cell.removeprefix("'")
    return " ".join(cell.replace("\ufeff", "").split())


def folded(cell: str) -> str:
    """The cell for comparing: in lower case, with plain characters and single spaces."""
    if cell.isascii() and PLAIN_NUMBER.fullmatch(cell):  # a short cut for most cells
        return cell.lower()
    return unquoted(unicodedata.normalize("NFKC", cell).translate(_TYPOGRAPHY)).casefold()


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(folded(cell)))


def is_number(cell: str) -> bool:
    return math.isfinite(number(cell))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell)


def number(cell: str, decimal: str | None = None) -> float:
    """The number in the cell, or NaN. The decimal mark matters only in cells like 1,250."""
    if decimal != "," and PLAIN_NUMBER.fullmatch(cell):
        return float(cell)
    text = folded(cell).removeprefix("'")
    text = _BRACKETED.sub(r"-\1\2", text)
    if not (parts := _DECORATED.fullmatch(text)):
        return math.nan
    before, after, digits, exponent, unit, trailing = parts.groups("")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and ambiguous_mark(digits) in ("", _OTHER_MARK.get(decimal or "")):
        whole, thousands, fraction = grouped.groups("")
        digits = f"{whole.replace(thousands, '')}.{fraction}"
    power = "e-2" if unit == "%" else ""
    try:
        return float(before + after + trailing + digits.replace(",", ".") + exponent + power)
    except ValueError:
        return math.nan


def ambiguous_mark(cell: str) -> str:
    """The mark in a number like 1,250, which could stand for decimals or thousands; else ""."""
    match = _EITHER_WAY.fullmatch(cell)
    return match[1] if match else ""


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that most of the unmistakable numbers imply, if there are any."""
    votes = Counter[str]()
    for cell in cells:
        last = _LAST_MARK.search(cell[-40:])
        if last and not ambiguous_mark(cell) and is_number(cell):
            mark = last[1]
            votes[mark if cell.count(mark) == 1 else _OTHER_MARK[mark]] += 1
    return None if votes["."] == votes[","] else votes.most_common()[0][0]


def spelt(value: object, decimal: str | None = None) -> str:
    """A workbook's number, date or true/false as text, with no digit lost."""
    if isinstance(value, float):
        text = repr(value).removesuffix(".0")
        return text.replace(".", ",") if decimal == "," else text
    return str(value).upper() if isinstance(value, bool) else str(value)
