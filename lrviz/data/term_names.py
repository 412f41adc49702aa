"""The names of columns, terms and weights."""

from lrviz.data.basis import Basis
from lrviz.data.model import Model
from lrviz.data.names import Names

_LOW = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_HIGH = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def indexed(letter: str, place: int) -> str:
    return letter + str(place + 1).translate(_LOW)


def column_names(names: Names) -> list[str]:
    return [indexed("x", j) if n == f"x{j + 1}" else n for j, n in enumerate(names.features)]


def weight_names(model: Model) -> list[str]:
    return [*(indexed("w", j) for j in range(len(model.weights) - 1)), "b"]


def term_names(basis: Basis, names: Names) -> list[str]:
    """What the weights of `basis` multiply, without the constant. u is a scaled column."""
    if basis.is_plain and basis.degree == 1:
        return column_names(names)
    letter = "x" if basis.is_plain else "u"
    return [
        "".join(
            indexed(letter, j) + (str(power).translate(_HIGH) if power > 1 else "")
            for j, power in enumerate(row)
            if power
        )
        for row in basis.powers[:-1].tolist()
    ]
