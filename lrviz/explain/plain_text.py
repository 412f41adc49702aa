"""Texts with formulas in plain characters, for lists and screen readers."""

import re
from collections.abc import Mapping
from functools import lru_cache
from xml.etree.ElementTree import Element

from lrviz.base.declined import Declined
from lrviz.data.notation import Notation
from lrviz.explain.latex import LIVE, mathml_of
from lrviz.explain.markup import Paragraph, Span, read_caption

_LOWERED = dict(zip("0123456789+−=()aeijkmnt", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₜ", strict=True))
_RAISED = dict(zip("0123456789+−=()ijkmntT⊤′*∗", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱʲᵏᵐⁿᵗᵀᵀ′**", strict=True))
_ACCENTS = {"^": "\u0302", "~": "\u0303", "¯": "\u0304", "―": "\u0304", "→": "\u20d7"}
_SPACED = set("=≈≠<>≤≥∼∝∈←→⇒⇔≔+−±·⋅×∣")
_FUNCTION = re.compile(r"(?:log|ln|exp|max|min|arg|sin|cos|tanh?)\b")
_NEEDS_SPACE_AFTER = re.compile(rf"{_FUNCTION.pattern}$|[\^_]\w+$")
_ONE_TERM = re.compile(r"[\w.∂\u0300-\u036f]+|\([^()]*\)")


@lru_cache(maxsize=512)
def plain_text(caption: str, notation: Notation) -> str:
    r"""For example, `Is $\bias^2$ small?` gives "Is θ₀² small?"."""
    return "\n".join(plain_paragraph(each, notation, {}) for each in read_caption(caption))


def plain_paragraph(paragraph: Paragraph, notation: Notation, numbers: Mapping[str, str]) -> str:
    words = "".join(_plain_span(span, notation, numbers) for span in paragraph.spans)
    return f"{paragraph.label} {words}" if paragraph.label else words


def _plain_span(span: Span, notation: Notation, numbers: Mapping[str, str]) -> str:
    if not span.latex:
        return span.text
    try:
        written = _written(mathml_of(span.latex, notation), numbers)
    except (Declined, KeyError, ValueError):  # no such number, or a command without its argument
        return span.text
    return re.sub(" +", " ", written).strip()


def _written(element: Element, numbers: Mapping[str, str]) -> str:
    if LIVE in element.attrib:
        return numbers[element.attrib[LIVE]]
    parts = [_written(child, numbers) for child in element]
    match element.tag:
        case "mspace":
            return " "
        case "mfrac" if element.get("linethickness") == "0":  # a binomial coefficient
            return "; ".join(parts)
        case "mfrac":
            numerator, denominator = parts
            return f"{_bracketed(numerator)}/{_bracketed(denominator)}"
        case "msqrt":
            return f"√{_bracketed(_joined(parts))}"
        case "mroot":
            radicand, degree = parts
            return f"{_script(degree, '^', _RAISED)}√{_bracketed(radicand)}"
        case "msub" | "munder":
            base, lower = parts
            return base + _script(lower, "_", _LOWERED)
        case "msup" | "mover":
            base, upper = parts
            return base + (_ACCENTS.get(upper) or _script(upper, "^", _RAISED))
        case "msubsup" | "munderover":
            base, lower, upper = parts
            return base + _script(lower, "_", _LOWERED) + _script(upper, "^", _RAISED)
        case "mtr":
            return " ".join(parts)
        case "mtable":
            return "; ".join(parts)
    return (element.text or "") + _joined(parts)


def _joined(parts: list[str]) -> str:
    """With spaces round signs that stand between two things, and round a function's name."""
    text = ""
    for part in parts:
        follows_a_term = bool(text) and text[-1] not in " ([{"
        would_run_on = bool(_NEEDS_SPACE_AFTER.search(text) or _FUNCTION.match(part))
        if part in _SPACED and follows_a_term:
            text += f" {part} "
        elif part == ",":
            text += ", "
        elif would_run_on and follows_a_term and part[:1].isalnum():
            text += f" {part}"
        else:
            text += part
    return text


def _bracketed(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _script(text: str, sign: str, small: Mapping[str, str]) -> str:
    """In Unicode's small characters, where it has them all."""
    compact = text.replace(" ", "")
    if all(character in small for character in compact):
        return "".join(small[character] for character in compact)
    return sign + _bracketed(text)
