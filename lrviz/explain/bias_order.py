r"""`\plusbias{terms}{bias}` in a formula: a sum with its bias where the notation has it."""

import re

from lrviz.data.notation import Notation

PLUS_BIAS = r"\plusbias"
_START = re.compile(r"\\plusbias(?![A-Za-z])")
_BRACE_OR_ESCAPE = re.compile(r"\\.|[{}]", re.DOTALL)


def with_bias_in_place(latex: str, notation: Notation) -> str:
    r"""For example, `\plusbias{2x}{1}` gives "2x + 1" or "1 + 2x".

    A command that lacks an argument stays as it is.
    """
    # From the last to the first, so that the places of those still to come do not move.
    for command in reversed(list(_START.finditer(latex))):
        try:
            terms, rest = _first_argument(latex[command.end() :])
            bias, rest = _first_argument(rest)
        except ValueError:
            continue
        first, second = notation.in_order([terms, bias])
        has_own_sign = second.startswith(("+", "-", "−"))
        joint = " " if has_own_sign else " + "
        latex = f"{latex[: command.start()]} {first}{joint}{second} {rest}"
    return latex


def _first_argument(latex: str) -> tuple[str, str]:
    """What stands in the braces that open the text, and what follows them."""
    latex = latex.lstrip()
    if not latex.startswith("{"):
        raise ValueError("no argument")
    depth = 0
    for token in _BRACE_OR_ESCAPE.finditer(latex):
        if token[0] == "{":
            depth += 1
        elif token[0] == "}":
            depth -= 1
        if depth == 0:
            return latex[1 : token.start()].strip(), latex[token.end() :]
    raise ValueError("no closing brace")
