"""A formula's MathML made ready for ziamath, with room for its live numbers."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr_later
from lrviz.data.notation import USUAL, Notation
from lrviz.explain.latex import LIVE, group, leaf, mathml_of
from lrviz.explain.live_numbers import MISSING

MARK = "mathcolor"  # the one attribute that ziamath carries from an element to its glyph
LIVE_SIGN = "live"  # marks all of a live number but its digits
_MOST_WORK = 12_000  # about a second

_ROWS = ("math", "mrow", "mtd", "msqrt", "mpadded", "mphantom", "menclose")
_SCRIPTS = ("msub", "msup", "msubsup")
_LIMITS = {"msub": "munder", "msup": "mover", "msubsup": "munderover"}
_THIN = "0.167em"
_EM = 0.75  # LaTeX's, in ziamath's
_WIDE = "0.21em"  # the space round a relation
_LONG_ARROWS = set("⟵⟶⟹⟺")
_LETTERS = {"∂": "𝜕", "∇": "∇", "ϵ": "𝜖", "ϕ": "𝜙"}  # and not operators, or upright
_OPENING = set("([{⟨⌊⌈")
_RELATIONS = set("=≈≃≅≡≠<>≤≥≪≫∼∝∈←→⇐⇒⇔↦≔") | _LONG_ARROWS
# After these a minus is a sign and not a subtraction, so a negative number needs no brackets.
_LEADING = _OPENING | _RELATIONS | set(",;:")
_BINARY = set("+−±∓·⋅×÷/∗")
# ziamath stretches only these forms of the accents.
_WIDE_ACCENTS = {"^": "\u0302", "~": "\u0303"}
_FIXED_SIZE = set("↑↓⟨⟩⌊⌋⌈⌉∣|‖/")  # without \left or \big, as in LaTeX
_FONTS = {"sans-serif": "sans", "monospace": "mono", "double-struck": "double"}


class Digit(NamedTuple):
    """A place for one digit of a live number."""

    name: str
    place: int  # among the characters of the number's text


class Prepared(NamedTuple):
    root: Element
    digits: dict[str, Digit]  # by the mark of the 0 that stands in for each


def prepared(
    latex: str, shapes: Mapping[str, str], notation: Notation = USUAL, *, is_inline: bool = False
) -> Prepared:
    """`shapes` has each live number's text, in which only the count of digits matters.

    A formula among words is inline: as in LaTeX, its fractions are small and its limits beside it.
    """
    root = mathml_of(latex, notation, is_inline=is_inline)
    _simplify(root)
    digits = _write_live_numbers(root, shapes)
    for element in list(root.iter()):
        _mend(element)
        if element.tag in _SCRIPTS and _takes_limits(element[0]) and not is_inline:
            element.tag = _LIMITS[element.tag]
    for row in [element for element in root.iter() if element.tag in _ROWS]:
        _space_out(row)
    if _work(root) > _MOST_WORK:
        raise Declined(tr_later("it is too long for how deeply it is nested, so split it up"))
    return Prepared(root, digits)


def _work(element: Element) -> int:
    """How many elements ziamath lays out. It does each row twice, once just to measure it."""
    inner = sum(map(_work, element))
    is_wrapper = element.tag in ("msqrt", "menclose") and len(element) == 1
    is_row = element.tag in _ROWS and not is_wrapper
    return 1 + (2 * inner if is_row else inner)


def _simplify(element: Element) -> None:
    """Leaves only groups that ziamath can draw, and no more of them than matter."""
    for child in element:
        _simplify(child)
    if element.tag in ("mo", "mi") and len(element):
        _make_one_symbol(element)
    if element.tag == "mstyle":
        element.tag = "mrow"
    for place, child in reversed(list(enumerate(element))):
        if "linebreak" in child.attrib and element.tag in _ROWS:  # so that no line is empty
            element[place : place + 1] = [Element("mspace"), child, Element("mspace")]

    is_blank = not len(element) and not element.text and LIVE not in element.attrib
    if is_blank and element.tag in ("mrow", "mi", "mo", "mtext"):
        element.tag = "mspace"  # ziamath gives any other empty element a huge size
    elif is_blank and element.tag in _ROWS:
        element.append(Element("mspace"))
    elif element.tag == "mrow" and len(element) == 1:
        child = element[0]
        # Braces round an operator take its spacing away, but a colour or a size does not.
        if child.tag != "mo" or element.attrib or len(child.text or "") > 1:
            element.tag = child.tag
            element.text = child.text
            element.attrib.update(child.attrib)
            element[:] = list(child)


def _make_one_symbol(element: Element) -> None:
    r"""`\mathop` and its like put a group into a symbol, where ziamath would not look for it."""
    parts = list(element.iter())
    text = "".join(" " if part.tag == "mspace" else part.text or "" for part in parts).strip()
    is_flat = all(part.tag in ("mrow", "mi", "mo", "mtext", "mspace") for part in parts)
    is_name_or_sign = re.fullmatch(r"[A-Za-z ]{2,}|[^\w\s]", text)
    if is_flat and is_name_or_sign:
        element.text = text
        element[:] = []
    else:
        element.tag = "mrow"


def _mend(element: Element) -> None:
    """Respells one element, so that ziamath draws it as LaTeX would."""
    if element.tag in ("mi", "mo"):
        _mend_symbol(element)
    if "mathvariant" in element.attrib:
        _mend_font(element)
    for size in ("minsize", "maxsize", "mathsize"):
        if size in element.attrib:
            element.set(size, f"{_EM * float(element.attrib[size].removesuffix('em'))}em")
    if element.tag == "mover":
        _mend_accent(element)
    if element.tag == "mtable":
        _space_table(element)
    if element.tag == "mtext" and (element.text or "")[:1].isspace():
        _split_off_leading_space(element)


def _mend_symbol(symbol: Element) -> None:
    text = symbol.text or ""
    if re.fullmatch(r"\.\d*", text):
        symbol.tag = "mn"
    elif text in _LETTERS:
        symbol.tag = "mtext"
        symbol.text = _LETTERS[text]
    elif text in _LEADING or text in _BINARY or re.fullmatch(r"[A-Za-z]{2,}", text):
        symbol.tag = "mo"
    if text in _LONG_ARROWS:
        symbol.attrib.update(lspace=_WIDE, rspace=_WIDE)
    is_sized = "fence" in symbol.attrib or "minsize" in symbol.attrib
    if text in _FIXED_SIZE and not is_sized:
        symbol.set("stretchy", "false")


def _mend_font(element: Element) -> None:
    variant = element.attrib["mathvariant"]
    for name, short_name in _FONTS.items():
        variant = variant.replace(name, short_name)
    element.set("mathvariant", variant.replace("-", " "))
    if element.tag == "mi" and "italic" not in variant:
        element.tag = "mtext"  # or a letter would lean all the same


def _mend_accent(element: Element) -> None:
    accent = element[-1]
    is_plain_hat = accent.text == "^" and element.get("accent") == "true"
    if is_plain_hat:
        accent.text = "ˆ"
    elif accent.text in _WIDE_ACCENTS and accent.get("stretchy") != "false":
        accent.text = _WIDE_ACCENTS[accent.text]


def _takes_limits(element: Element) -> bool:
    if element.get("movablelimits") == "true":
        return True
    return element.tag == "mo" and element.text in ("lim", "max", "min", "sup", "inf", "∑", "∏")


def _space_table(table: Element) -> None:
    is_aligned_equations = table.get("displaystyle") == "true"
    table.set("columnspacing", "0em 0.6em" if is_aligned_equations else "0.6em")
    table.set("rowspacing", "0.3em")


def _split_off_leading_space(words: Element) -> None:
    """ziamath gives a space's colour to the glyph before it, which would wipe out a mark."""
    text = words.text or ""
    rest = text.lstrip()
    parts = [Element("mspace", width=f"{0.19 * (len(text) - len(rest))}em")]
    if rest:
        parts.append(leaf("mtext", rest))
        parts[-1].attrib.update(words.attrib)
    words.clear()
    words.tag = "mrow"
    words.extend(parts)


def _space_out(row: Element) -> None:
    """A minus that is a sign stands close, and a function's name stands clear of letters."""
    children = list(row)
    for before, element in pairwise(children):
        follows_an_operator = before.tag == "mo" and before.text in _LEADING | _BINARY
        if follows_an_operator and element.text in ("−", "+", "±"):
            element.set("form", "prefix")
        if before.text == ":" and element.text == "=":
            before.set("rspace", "0")
            element.set("lspace", "0")

    spaced = children[:1]
    for before, element in pairwise(children):
        is_argument = _is_function(before) and not _is_operator(element)
        is_factor = _is_function(element) and before.text not in _LEADING
        if is_argument or is_factor:
            spaced.append(Element("mspace", width="0.125em"))
        elif _is_labelled_relation(before) or _is_labelled_relation(element):
            spaced.append(Element("mspace", width=_WIDE))
        spaced.append(element)
    row[:] = spaced
    for element in children:
        if _is_function(element):
            _base(element).attrib.update(lspace="0", rspace="0")


def _base(element: Element) -> Element:
    """What the scripts are attached to, if it has any."""
    has_scripts = element.tag in _SCRIPTS or element.tag in _LIMITS.values()
    return element[0] if has_scripts and len(element) else element


def _is_function(element: Element) -> bool:
    base = _base(element)
    return base.tag == "mo" and bool(re.match("[A-Za-z]", base.text or ""))


def _is_labelled_relation(element: Element) -> bool:
    r"""Such as `\overset{!}{=}`."""
    return element.tag in _LIMITS.values() and "".join(element[0].itertext()) in _RELATIONS


def _is_operator(element: Element) -> bool:
    return element.tag == "mo" and not _is_function(element)


def _write_live_numbers(root: Element, shapes: Mapping[str, str]) -> dict[str, Digit]:
    """Each digit becomes a 0 with a mark of its own, by which it is found in the picture."""
    digits: dict[str, Digit] = {}
    hidden = {part for phantom in root.iter("mphantom") for part in phantom.iter()}
    for line in _lines(root):
        for place, element in enumerate(line):
            if LIVE not in element.attrib:
                continue
            name = element.attrib[LIVE]
            shape = shapes.get(name, MISSING)
            characters = [leaf("mn", character) for character in shape]
            for index, character in enumerate(characters):
                if shape[index].isdigit() and element not in hidden:
                    mark = f"digit-{len(digits)}"
                    digits[mark] = Digit(name, index)
                    character.set(MARK, mark)
            before = line[place - 1] if place > 0 else None
            after = line[place + 1] if place + 1 < len(line) else None
            element.tag = "mrow"
            element.attrib.pop("mathvariant", None)  # the digits are drawn in one style only
            element.extend(_live_number(characters, before, after))
    return digits


def _live_number(
    characters: list[Element], before: Element | None, after: Element | None
) -> list[Element]:
    """With what it needs to be read rightly between its neighbours."""
    shape = "".join(character.text or "" for character in characters)
    parts = characters
    if "e" in shape:
        exponent = group("mrow", *characters[shape.index("e") + 1 :])
        power = group("msup", leaf("mn", "10"), exponent)
        parts = [*characters[: shape.index("e")], leaf("mo", "×"), power]
    if _needs_brackets(shape, before, after):
        parts = [leaf("mn", "("), *parts, leaf("mn", ")")]
    for part in parts:
        part.attrib.setdefault(MARK, LIVE_SIGN)
    # Side by side, two numbers would read as one.
    if before is not None and _ends_in_number(before):
        parts = [_times(), *parts]
    if after is not None and _starts_with_number(after):
        parts = [*parts, _times()]
    return parts


def _ends_in_number(element: Element) -> bool:
    return LIVE in element.attrib or (element.text or "")[-1:].isdigit()


def _starts_with_number(element: Element) -> bool:
    return element.tag == "mfrac" or bool(re.match(r"\.?\d", element.text or ""))


def _lines(root: Element) -> list[list[Element]]:
    """Each stretch that is read along one baseline, without its groups and narrow spaces.

    An element with scripts follows its base, and its scripts are stretches of their own.
    """
    lines: list[list[Element]] = []

    def read(element: Element, line: list[Element]) -> None:
        apart = list(element)
        if element.tag in ("math", "mrow", "mtd", "mpadded"):
            for child in element:
                read(child, line)
            return
        if element.tag in _SCRIPTS and apart:
            read(apart.pop(0), line)
        if not _is_narrow_space(element):
            line.append(element)
        if element.tag in _ROWS:
            apart = [group("mrow", *apart)]
        for child in apart:
            lines.append([])
            read(child, lines[-1])

    lines.append([])
    read(root, lines[0])
    return lines


def _is_narrow_space(element: Element) -> bool:
    narrow = (None, _THIN, "thinmathspace", "negativethinmathspace")
    is_plain_space = element.tag == "mspace" and "linebreak" not in element.attrib
    return is_plain_space and element.get("width") in narrow


def _needs_brackets(shape: str, before: Element | None, after: Element | None) -> bool:
    is_negative = shape.startswith("−")
    is_product = "e" in shape  # such as 2 × 10⁶
    is_raised = after is not None and after.tag in ("msup", "msubsup")
    if is_raised:
        return is_negative or is_product
    if before is None:
        return False
    if before.text in ("/", "÷"):
        return is_negative or is_product
    return is_negative and not _starts_afresh(before)


def _starts_afresh(before: Element) -> bool:
    """Whether what follows this element cannot be read as subtracted from something."""
    if before.tag == "mspace":
        return before.get("width") in ("1em", "2em") or "linebreak" in before.attrib
    if before.tag == "mtext":
        return bool((before.text or "").strip())
    return before.text in _LEADING


def _times() -> Element:
    dot = leaf("mo", "·")
    dot.set("form", "infix")
    return dot
