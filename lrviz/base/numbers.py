"""Numbers as people type and read them."""

import math
import re
import unicodedata
from collections.abc import Iterable

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ]\d{3})+")


def parse_number(text: str, *, whole: bool = False) -> float | None:
    """Read `0.5`, `0,5` or `1e-5` in any locale; for a count, `2,000` is two thousand."""
    text = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("。", ".")
    if whole and _THOUSANDS.fullmatch(text):
        text = re.sub(r"\D", "", text)
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def exact(number: float) -> str:
    """A setting in the form in which it would be typed."""
    return _tidy(f"{number:.12g}")


def significant(number: float, digits: int = 3) -> str:
    is_written_in_full = 10**digits <= abs(number) < 1e6  # 12345, and not 1.23e4
    # Adding 0.0 turns −0 into 0.
    text = f"{number:.0f}" if is_written_in_full else f"{number + 0.0:.{digits}g}"
    return _tidy(text).replace("-", "−")


def told_apart(a: float, b: float, fewest: int, most: int) -> tuple[str, str]:
    """Both numbers, with as few digits as show that they differ."""
    digits = digits_apart(a, b, fewest, most)
    return significant(a, digits), significant(b, digits)


def digits_apart(a: float, b: float, fewest: int, most: int) -> int:
    """The fewest significant digits at which the two numbers read differently."""
    for digits in range(fewest, most):
        if significant(a, digits) != significant(b, digits):
            return digits
    return most


def scientific(number: float, digits: int) -> str:
    return _tidy(f"{number:.{digits - 1}e}").replace("-", "−")


def fixed(number: float, decimals: int) -> str:
    """So many decimals, unless the number is too large or too small for them to show it."""
    if abs(number) >= 1e5:
        return significant(number, 3)
    would_read_as_zero = 1e-13 < abs(number) < 0.5 * 10**-decimals
    if would_read_as_zero:
        return significant(number, 2)
    return f"{round(number, decimals) + 0.0:.{decimals}f}".replace("-", "−")


def probability(p: float, decimals: int = 2) -> str:
    return f"{p:.{probability_decimals(p, decimals)}f}"


def probability_decimals(p: float, decimals: int = 2) -> int:
    """Two more near 0 and 1, so that a doubt is not rounded away."""
    return decimals if 0.01 <= p <= 0.99 else decimals + 2


def probe_decimals(p: float) -> int:
    """A probe is a worked example, which textbooks give to three decimals."""
    return max(probability_decimals(p), 3)


def probe_probability(p: float) -> str:
    return f"{p:.{probe_decimals(p)}f}"


def p_value(p: float, digits: int) -> str:
    """Never 0, which is only where floating point ends."""
    return significant(p, digits) if p >= 1e-300 else f"<{significant(1e-300)}"


def percent(share: float | None) -> str:
    """100% means all, however few are wrong."""
    if share is None:
        return "–"
    return f"{min(share, 0.999):.1%}" if share < 1 else "100%"


def rounded(number: float, digits: int = 2) -> float:
    return float(f"{number:.{digits}g}")


def _tidy(text: str) -> str:
    """1e+06 becomes 1e6."""
    return re.sub(r"e\+?(-?)0*(?=\d)", r"e\1", text)


def spreadsheet_text(lines: Iterable[Iterable[str]]) -> str:
    """Tab-separated, with minus signs that a spreadsheet reads and no cell that it would run."""

    def cell(text: str) -> str:
        if parse_number(text) is not None:
            return text.replace("−", "-")
        reads_as_a_formula = text.startswith(("=", "+", "-", "@"))
        return f" {text}" if reads_as_a_formula else text.replace("e−", "e-")

    return "\n".join("\t".join(map(cell, line)).rstrip() for line in lines)
