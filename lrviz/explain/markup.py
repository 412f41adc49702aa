r"""What is markup in a user's text.

In a caption only `$…$` is, and `\$` is a dollar sign. A text on the board also has `**bold**` and
lists. Whatever else is typed stays as it is.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MOST_FORMULAS = 40  # in one paragraph; any more stay as they were typed
MOST_LEVELS = 3  # of lists inside lists
BULLET = "•"
OBJECT = "\ufffc"  # Unicode's stand-in for a thing among letters, such as a formula

_LONGEST_FORMULA = 500  # characters
_DOLLARS = re.compile(rf"(\$\$?)((?:\\[^$]|[^$\\]){{1,{_LONGEST_FORMULA}}})\1")
_DOLLAR_OR_ESCAPED = re.compile(r"\\?\$")
_SIGN_OF_MATHS = re.compile(r"\\[A-Za-z]|[\^_=]")
_AMOUNT_AND_WORDS = re.compile(r"[\d.,]+[kKmM]?[,;]?\s+[^\W\d_]{2,}\b[^\\^_]*")
_LATIN = re.compile(r"[A-Za-z0-9]")
# As in Markdown, but never inside a word, so that `x**2 + y**2` stays a sum of powers.
_BOLD = re.compile(r"(?<![A-Za-z0-9)\]*])\*\*(?=[^\s*])(.{1,1000}?)(?<=[^\s*])\*\*(?![A-Za-z0-9*])")

# Word and PowerPoint paste their bullets as characters of Unicode's private area, or as an o.
_BULLET = re.compile(r"(?:[-*–·]\s|o\t|[•◦▪▫‣●○■□➢►\uf000-\uf0ff])\s*")
_NUMBER = r"(?:\d{1,2}|[A-Ha-h]|[ivx]{2,4}|[ivx])"
_LABEL = re.compile(
    rf"(\({_NUMBER}\)|{_NUMBER}[.)])(?:\s+|(?=[一-鿿]))"
    rf"|(（{_NUMBER}）|{_NUMBER}[、）]|{_NUMBER}．(?!\d)|[一二三四五六七八九十]、|[①-⑳])\s*"
)
_INITIAL = re.compile(r"[A-Za-z]\.")
_FIRST_TWO_LABELS = ({"A.", "B."}, {"a.", "b."}, {"i.", "ii."})


class Span(NamedTuple):
    """A stretch of words, or one formula."""

    text: str  # of a formula: as it was typed, with its dollars
    latex: str = ""  # only a formula has it
    is_bold: bool = False


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    label: str = ""  # of an item in a list: `BULLET`, or its number or letter as it was typed
    level: int = 0  # how many lists it is inside, besides its own


Paragraphs = tuple[Paragraph, ...]


def read_caption(text: str) -> Paragraphs:
    return tuple(Paragraph(_spans(line)) for line in text.splitlines())


def has_formula(caption: str) -> bool:
    return any(next(_formulas(line), None) for line in caption.splitlines())


def with_dollars(words: str) -> str:
    return words.replace(r"\$", "$")


def escaped(caption: str) -> str:
    """A text that was written without markup, made to read the same unless it plainly has maths."""

    def escape_line(line: str) -> str:
        is_doubtful = any(not _is_plainly_maths(formula[2]) for formula in _formulas(line))
        if is_doubtful or r"\$" in line:
            return line.replace("$", r"\$")
        return line

    return "".join(map(escape_line, caption.splitlines(keepends=True)))


def read_board_texts(texts: Sequence[str]) -> list[Paragraphs]:
    """The texts of one board. They are read together, as a list may go on in the next."""
    lines = [line for text in texts for line in text.splitlines()]
    first_words = {line.lstrip()[:3].rstrip() for line in lines}
    first_words |= {word[:2] for word in first_words}
    # Without a B. after it, the A. of "A. Turing" is an initial.
    has_lettered_list = any(pair <= first_words for pair in _FIRST_TWO_LABELS)
    indents: list[int] = []  # of the lists that are open

    def read_line(line: str) -> Paragraph:
        words = line.strip()
        label, words = _split_label(words, has_lettered_list)
        if not label:
            return Paragraph(_with_bold(_spans(words)))
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        while indents and indents[-1] >= indent:
            indents.pop()
        level = min(len(indents), MOST_LEVELS - 1)
        indents.append(indent)
        return Paragraph(_with_bold(_spans(words)), label, level)

    return [tuple(map(read_line, text.splitlines())) for text in texts]


def _split_label(line: str, has_lettered_list: bool) -> tuple[str, str]:
    if bullet := _BULLET.match(line):
        return BULLET, line[bullet.end() :]
    if match := _LABEL.match(line):
        label = match[1] or match[2]
        if has_lettered_list or not _INITIAL.fullmatch(label):
            return label, line[match.end() :]
    return "", line


def _spans(line: str) -> tuple[Span, ...]:
    line = line.replace(OBJECT, "")
    spans = []
    end = 0
    for formula in _formulas(line):
        spans.append(Span(with_dollars(line[end : formula.start()])))
        spans.append(Span(formula[0], formula[2].strip()))
        end = formula.end()
    spans.append(Span(with_dollars(line[end:])))
    return tuple(span for span in spans if span.text)


def _formulas(line: str) -> Iterator[re.Match[str]]:
    start = 0
    count = 0
    while count < MOST_FORMULAS and (dollar := _DOLLAR_OR_ESCAPED.search(line, start)):
        start = dollar.end()
        pair = _DOLLARS.match(line, dollar.start())
        if pair and _is_formula(pair):
            yield pair
            start = pair.end()
            count += 1


def _is_formula(pair: re.Match[str]) -> bool:
    """Whether two dollar signs are round a formula, and not part of prices or of code."""
    inside = pair[2]
    before = pair.string[: pair.start()]
    after = pair.string[pair.end() : pair.end() + 1]
    if after.isdigit() or _AMOUNT_AND_WORDS.fullmatch(inside):  # $5-$10, or $5 to 10$
        return False
    if _LATIN.match(before[-1:]) and not inside.startswith(("\\", "^", "_")):  # US$5, or df$age
        return False
    if _LATIN.match(after) and inside[-1] in "/:,;(":  # $HOME/$USER
        return False
    if inside[0] in ")]/,;":  # income ($) and debt ($), or $/kg and $/l
        return False
    if inside == inside.strip():
        return True
    follows_an_amount = before.rstrip()[-1:].isdigit()
    is_padded_evenly = inside[0].isspace() and inside[-1].isspace()
    return is_padded_evenly and not follows_an_amount and _is_plainly_maths(inside)


def _is_plainly_maths(latex: str) -> bool:
    is_one_letter = len(latex.strip()) == 1 and latex.strip().isalpha()
    return is_one_letter or bool(_SIGN_OF_MATHS.search(latex))


def _with_bold(spans: tuple[Span, ...]) -> tuple[Span, ...]:
    """Bold words may have a formula among them, but stars in a formula are maths."""
    formulas = iter([span for span in spans if span.latex])
    masked = "".join(OBJECT if span.latex else span.text for span in spans)
    marked = []
    for place, stretch in enumerate(_BOLD.split(masked)):
        is_bold = place % 2 == 1
        for piece in re.split(f"({OBJECT})", stretch):
            span = next(formulas) if piece == OBJECT else Span(piece)
            marked.append(span._replace(is_bold=is_bold))
    return tuple(span for span in marked if span.text)
