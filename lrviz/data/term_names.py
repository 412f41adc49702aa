"""The names of columns and terms."""

from lrviz.data.basis import Basis
from lrviz.data.names import Names

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def indexed(letter: str, place: int) -> str:
    """For example x₁, for place 0."""
    return letter + str(place + 1).translate(_SUBSCRIPTS)


def column_names(names: Names) -> list[str]:
    """The features' names, with x1 written as x₁."""
    return [
        indexed("x", j) if name == f"x{j + 1}" else name for j, name in enumerate(names.features)
    ]


def term_names(basis: Basis, names: Names) -> list[str]:
    """What the weights of `basis` multiply, without the constant. u is a scaled column."""
    if basis.is_plain and basis.degree == 1:
        return column_names(names)
    letter = "x" if basis.is_plain else "u"
    return [_product(letter, powers) for powers in basis.powers[:-1].tolist()]


def _product(letter: str, powers: list[int]) -> str:
    """For example u₁²u₂, for powers of 2 and 1."""
    text = ""
    for j, power in enumerate(powers):
        if power:
            text += indexed(letter, j)
        if power > 1:
            text += str(power).translate(_SUPERSCRIPTS)
    return text
