"""A formula's LaTeX, read into MathML, or declined with the reason.

latex2mathml reads the maths. It passes over much that it does not know, and takes the words of
`\\text` for raw characters. So words and live numbers are first taken out, each leaving one
stand-in character, and whatever it would lose is declined.
"""

import html
import re
from typing import NoReturn
from xml.etree.ElementTree import Element

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr_later
from lrviz.data.notation import USUAL, Notation
from lrviz.explain.bias_order import PLUS_BIAS, with_bias_in_place
from lrviz.explain.live_numbers import FIELD, is_known

MOST_CHARACTERS = 2_000
MOST_LEVELS = 10  # of braces, \left and environments inside each other
LIVE = "data-live"  # the attribute of a live number's element, which holds its name
_INDEXED = "data-indexed"  # the attribute of a symbol that has an index of its own, such as θ₀

MALFORMED = tr_later("a command lacks its argument, or a symbol is out of place")
NO_SUCH_SIGN = tr_later("the formula's font has no {sign}")
TOO_LONG = tr_later("it has more than {most:,} characters")
_UNKNOWN = tr_later("{command} is not a known command")
_UNSUPPORTED = tr_later("{command} is not supported")

_WIDEST_SPACE = 200  # in any unit
_FIRST_STAND_IN = 0xF0000  # a private plane of Unicode
_TOKEN = re.compile(
    rf"{FIELD.pattern}|\\(?:begin|end)\s*\{{[^{{}}]*\}}|\\(?:operatorname|tag|hspace)\*"
    r"|\\not\s*=|\\[A-Za-z]+|\\\\\*?(?:\[\s*-?[\d.]+\s*[a-z]{2}\s*\])?|\\.|\|\||.",
    re.DOTALL,
)
_WRAPPERS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        r"\$\$((?:\\.|[^$\\])*)\$\$",
        r"\$((?:\\.|[^$\\])*)\$",
        r"\\\[((?:\\[^]]|[^\\])*)\\\]",
        r"\\\(((?:\\[^)]|[^\\])*)\\\)",
    )
]

# The commands whose argument is words, with the style of each.
_TEXT_STYLES = {
    r"\text": "",
    r"\textrm": "",
    r"\textnormal": "",
    r"\textup": "",
    r"\textmd": "",
    r"\mbox": "",
    r"\hbox": "",
    r"\textbf": "bold",
    r"\textit": "italic",
    r"\emph": "italic",
    r"\textsf": "sans-serif",
    r"\texttt": "monospace",
}
_IN_WORDS = {rf"\{sign}": sign for sign in "%$&#_{} "} | {
    "~": " ",
    r"\,": " ",
    r"\;": " ",
    r"\quad": "    ",
    r"\dots": "…",
    r"\ldots": "…",
    "'": "’",
}
# Other spellings of what latex2mathml knows.
_SYNONYMS = {
    "||": r"\|",
    r"\hspace*": r"\hspace",
    r"\mathds": r"\mathbb",
    r"\mathbbm": r"\mathbb",
    r"\mathnormal": r"\mathit",
    r"\coloneqq": "≔",
    r"\sim": "∼",
    r"\not=": "≠",
    r"\nonumber": "",
    r"\notag": "",
}
# Each environment, and the one that it is read as. An empty name is a plain group.
_ENVIRONMENTS = (
    {name: name for name in ("matrix", "smallmatrix", "array", "cases")}
    | {f"{fence}matrix": f"{fence}matrix" for fence in "pbBvV"}
    | dict.fromkeys(("align", "aligned", "split", "eqnarray"), "align*")
    | dict.fromkeys(("gather", "gathered", "multline"), "matrix")
    | dict.fromkeys(("equation", "displaymath"), "")
    | {"dcases": "cases"}
)
# These would be drawn wrongly or not at all. Definitions could also grow without limit.
_DECLINED = {
    rf"\{name}"
    for names in (
        "def newcommand renewcommand newenvironment",
        "hline hdashline rule colorbox fcolorbox fbox",
        "href class style unicode verb",
        "clap llap rlap mathclap mathllap",
        "raise lower moveleft moveright above abovewithdelims genfrac skew",
    )
    for name in names.split()
}


def unwrapped(latex: str) -> str:
    """Without the `$…$`, `$$…$$`, `\\[…\\]` or `\\(…\\)` that a document puts round a formula."""
    latex = latex.strip()
    if len(latex) <= MOST_CHARACTERS:
        for wrapper in _WRAPPERS:
            if match := wrapper.fullmatch(latex):
                return match[1].strip()
    return latex


def spelt(latex: str, notation: Notation) -> str:
    r"""With the notation's symbols for `\weight`, `\bias` and `\prob`, to be read as text."""
    symbols = notation.symbols
    by_command = {r"\weight": symbols["w"], r"\bias": symbols["b"], r"\prob": symbols["p"]}
    latex = with_bias_in_place(latex, notation)
    return _TOKEN.sub(lambda token: by_command.get(token[0], token[0]), latex)


def mathml_of(latex: str, notation: Notation = USUAL, *, is_inline: bool = False) -> Element:
    """Each `@name` becomes an empty `mn` element with the attribute `LIVE`."""
    from latex2mathml.converter import convert_to_element  # not needed for the first frame

    if len(latex) > MOST_CHARACTERS:
        raise Declined(TOO_LONG, most=MOST_CHARACTERS)
    if max(latex, default=" ") >= chr(_FIRST_STAND_IN):
        raise Declined(NO_SUCH_SIGN, sign=max(latex))
    latex = with_bias_in_place(unwrapped(latex), notation)
    tokens = [match[0] for match in _TOKEN.finditer(latex)]
    _check_nesting(tokens)
    if PLUS_BIAS in tokens:
        raise Declined(MALFORMED)
    reader = _Reader(notation)
    maths = reader.maths(tokens)
    display = "inline" if is_inline else "block"
    try:
        root = convert_to_element(maths if maths.strip() else "{}", display=display)
    except Exception as error:  # it raises anything, and seldom with words
        raise Declined(MALFORMED) from error
    root.attrib.pop("xmlns")
    reader.put_back(root)
    _merge_indices(root)
    return root


def _merge_indices(element: Element) -> None:
    """θ₀ takes scripts and accents as a letter does: a power over its 0, a hat on its θ."""
    for child in element:
        _merge_indices(child)
    if element.tag not in ("msub", "msup", "msubsup", "mover") or not len(element):
        return
    base, *scripts = element
    while base.tag == "mrow" and len(base) == 1 and not base.attrib:
        base = base[0]
    if _INDEXED not in base.attrib or not scripts:
        return
    letter, index = base
    if element.tag == "mover":
        accented = group("mover", letter, *scripts)
        accented.attrib.update(element.attrib)
        element.attrib = {_INDEXED: ""}
        element.tag = "msub"
        element[:] = [accented, index]
    elif element.tag == "msup":
        element.tag = "msubsup"
        element[:] = [letter, index, *scripts]
    else:
        both_indices = group("mrow", index, leaf("mo", ","), scripts[0])
        element[:] = [letter, both_indices, *scripts[1:]]


def leaf(tag: str, text: str) -> Element:
    element = Element(tag)
    element.text = text
    return element


def group(tag: str, *children: Element) -> Element:
    element = Element(tag)
    element.extend(children)
    return element


def _check_nesting(tokens: list[str]) -> None:
    if tokens.count("{") != tokens.count("}"):
        raise Declined(tr_later("its braces do not pair up"))
    if tokens.count(r"\left") != tokens.count(r"\right"):
        raise Declined(tr_later("each \\left needs its \\right"))
    level = 0
    for token in tokens:
        if token in ("{", r"\left") or token.startswith(r"\begin"):
            level += 1
        elif token in ("}", r"\right") or token.startswith(r"\end"):
            level -= 1
        if level < 0:
            raise Declined(tr_later("its braces do not pair up"))
        if level > MOST_LEVELS:
            raise Declined(tr_later("it is nested more than {most} levels deep"), most=MOST_LEVELS)


class _Reader:
    """Rewrites LaTeX for latex2mathml, and keeps the elements that it takes out."""

    def __init__(self, notation: Notation) -> None:
        self._symbols = notation.latex
        self._taken_out: dict[str, Element] = {}

    def maths(self, tokens: list[str]) -> str:
        """Uses the tokens up."""
        written = []
        while tokens:
            token = tokens.pop(0)
            if token in _TEXT_STYLES:
                written.append(self._words(_argument(tokens), _TEXT_STYLES[token]))
            elif token in (r"\operatorname", r"\operatorname*"):
                written.append(self._operator(_argument(tokens), has_limits=token.endswith("*")))
            elif token in (r"\tag", r"\tag*"):
                label = _argument(tokens)
                bracketed = label if token.endswith("*") else ["(", *label, ")"]
                written.append(rf"\qquad {self._words(bracketed, '')}")
            elif token == r"\label":  # LaTeX shows nothing for it either
                _argument(tokens)
            elif token in (r"\color", r"\textcolor"):
                written.append(f"{token}{{{_colour(tokens)}}}")
            elif token in self._symbols:
                written.append(self._symbol(self._symbols[token]))
            elif FIELD.fullmatch(token):
                written.append(self._live_number(token))
            else:
                written.append(_rewritten(token))
        return "".join(written)

    def _words(self, tokens: list[str], style: str) -> str:
        written = []
        letters: list[str] = []

        def end_the_run() -> None:
            if letters:
                written.append(self._take_out("mtext", "".join(letters), mathvariant=style))
                letters.clear()

        while tokens:
            token = tokens.pop(0)
            if token in _TEXT_STYLES:
                end_the_run()
                both_styles = f"{style} {_TEXT_STYLES[token]}".strip()
                written.append(self._words(_argument(tokens), both_styles))
            elif token in ("$", r"\("):
                end_the_run()
                closer = "$" if token == "$" else r"\)"
                written.append(f"{{{self.maths(_up_to(closer, tokens))}}}")
            elif FIELD.fullmatch(token):
                end_the_run()
                written.append(self._live_number(token))
            elif token.startswith("\\") and token not in _IN_WORDS:
                raise Declined(
                    tr_later("among words, put {command} between $ and $"), command=token
                )
            elif token not in ("{", "}"):
                letters.append(_IN_WORDS.get(token, token))
        end_the_run()
        return f"{{{''.join(written)}}}"

    def _operator(self, tokens: list[str], *, has_limits: bool) -> str:
        name = "".join(_IN_WORDS.get(token, token) for token in tokens if token != " ")
        if re.search(r"[\\{}^@]", name):
            return rf"\mathrm{{{self.maths(tokens)}}}"
        return self._take_out("mo", name, movablelimits=str(has_limits).lower())

    def _symbol(self, latex: str) -> str:
        letter, _, index = latex.partition("_")
        if index:
            return self._take_out("mi", letter, **{_INDEXED: index})
        return self._take_out("mi", letter)

    def _live_number(self, field: str) -> str:
        name = field.removeprefix("@")
        if not is_known(name):
            raise Declined(tr_later("{name} is not one of the scene's numbers"), name=field)
        return self._take_out("mn", "", **{LIVE: name})

    def _take_out(self, tag: str, text: str, **attributes: str) -> str:
        stand_in = chr(_FIRST_STAND_IN + len(self._taken_out))
        element = Element(tag, attributes)
        element.text = text
        self._taken_out[stand_in] = element
        return stand_in

    def put_back(self, root: Element) -> None:
        """Also turns latex2mathml's character codes into characters, and finds what it left."""
        from latex2mathml.symbols_parser import convert_symbol

        for element in list(root.iter()):
            text = html.unescape(element.text or "")
            if text in self._taken_out:
                original = self._taken_out.pop(text)
                element.tag = original.tag
                element.text = original.text
                element.attrib.update(original.attrib)
                if _INDEXED in element.attrib:
                    _attach_index(element)
                continue
            if len(text) > 1 and text.startswith("\\"):  # as after \big, or else unknown
                code = convert_symbol(text)
                if code is None:
                    raise Declined(_UNKNOWN, command=text)
                text = chr(int(code, 16))
            elif element.text == "&":
                raise Declined(tr_later("& belongs in an environment such as aligned or cases"))
            if text == "⧸":  # the stroke would stand beside the sign, and not through it
                _decline_command(r"\not")
            if "columnlines" in element.attrib:
                _decline_command("|")
            _check_width(element.get("width", ""))
            element.text = text
        if self._taken_out:  # it stood where a length or a bracket belongs
            raise Declined(MALFORMED)


def _attach_index(symbol: Element) -> None:
    letter = leaf("mi", symbol.text or "")
    index = leaf("mn", symbol.attrib.pop(_INDEXED))
    letter.attrib.update(symbol.attrib)  # such as a bold font
    symbol.clear()
    symbol.tag = "msub"
    symbol.set(_INDEXED, "")
    symbol.extend([letter, index])


def _rewritten(token: str) -> str:
    """One token of maths, as latex2mathml is to read it."""
    from latex2mathml.commands import CONVERSION_MAP, LOCAL_FONTS, MATHCHOICE, MATHSTRUT

    compact = token.replace(" ", "")
    if compact in _SYNONYMS:
        return f" {_SYNONYMS[compact]} "
    if token == "%":
        raise Declined(tr_later("% starts a comment in LaTeX, so write \\% for a percent sign"))
    if token in ("$", r"\[", r"\]", r"\(", r"\)"):
        raise Declined(
            tr_later("{sign} may only stand round the whole formula; put words in \\text"),
            sign=token,
        )
    if token == "\\":
        raise Declined(MALFORMED)
    if token in _DECLINED:
        _decline_command(token)
    if token.startswith("\\\\"):  # with any extra space that it asks for
        return r"\\ "
    if match := re.fullmatch(r"\\(begin|end)\s*\{(.*)\}", token, re.DOTALL):
        name = _ENVIRONMENTS.get(match[2].removesuffix("*"))
        if name is None:
            _decline_command(token)
        if not name:
            return "{" if match[1] == "begin" else "}"
        return rf"\{match[1]}{{{name}}}"
    # latex2mathml takes every command that starts so for a font, and ignores those it lacks.
    is_font = token.startswith(r"\math") and token not in (MATHCHOICE, MATHSTRUT)
    if is_font and token not in LOCAL_FONTS and token not in CONVERSION_MAP:
        raise Declined(_UNKNOWN, command=token)
    # The space keeps it from looking `\mathrm{d}` up as one symbol, which loses the font.
    return f"{token} " if is_font else token


def _check_width(width: str) -> None:
    """A brace is built piece by piece, so one over a vast space would take minutes."""
    number = re.search(r"\d+", width)
    if number and int(number[0]) > _WIDEST_SPACE:
        raise Declined(tr_later("a space of {width} is too wide"), width=width)


def _decline_command(command: str) -> NoReturn:
    raise Declined(_UNSUPPORTED, command=command)


def _argument(tokens: list[str]) -> list[str]:
    """Takes the next token, or the next group without its braces."""
    while tokens and tokens[0].isspace():
        tokens.pop(0)
    if not tokens or tokens[0] == "}":
        raise Declined(MALFORMED)
    first = tokens.pop(0)
    return _up_to("}", tokens) if first == "{" else [first]


def _up_to(closer: str, tokens: list[str]) -> list[str]:
    """Takes the tokens before the closer, and the closer, passing over any in inner braces."""
    taken: list[str] = []
    level = 0
    while tokens:
        token = tokens.pop(0)
        if token == closer and level == 0:
            return taken
        if token == "{":
            level += 1
        elif token == "}":
            level -= 1
        taken.append(token)
    raise Declined(tr_later("{sign} is missing"), sign=closer)


def _colour(tokens: list[str]) -> str:
    colour = "".join(_argument(tokens)).strip()
    if colour == "[":
        _decline_command(r"\color[…]")
    return colour
