"""The symbols of the model. They are spelt here and nowhere else.

A new notation is one more entry in `NOTATIONS`. Its menu entry and its flag follow from that.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from lrviz.data.term_names import indexed

Item = TypeVar("Item")


@dataclass(frozen=True)
class Notation:
    name: str  # in documents and on the command line, so it never changes
    weight: str
    bias: str
    probability: str
    bias_is_first: bool = False  # where it is shown; a model's weights always have it last

    @property
    def title(self) -> str:
        """For example "w₁, w₂, b;  p"."""
        return f"{', '.join(self.in_order(self.weight_names(2)))};  {self.probability}"

    @property
    def symbols(self) -> dict[str, str]:
        """For the fields {w}, {b} and {p} of a formula or a sentence."""
        return {"w": self.weight, "b": self.bias, "p": self.probability}

    @property
    def latex(self) -> dict[str, str]:
        """By the command that stands for each in LaTeX. Greek letters are read as they are."""
        bias = self.bias.replace("₀", "_0")
        return {r"\weight": self.weight, r"\bias": bias, r"\prob": self.probability}

    def spell(self, formula: str, **values: object) -> str:
        """It also takes the field {w_and_b}: those two, in their order."""
        w_and_b = ", ".join(self.in_order([self.weight, self.bias]))
        return formula.format(**self.symbols, w_and_b=w_and_b, **values)

    def weight_names(self, terms: int) -> list[str]:
        """In the order of a model's weights, which has the bias last."""
        return [indexed(self.weight, place) for place in range(terms)] + [self.bias]

    def weight_of(self, column: str) -> str:
        """For example w[age]."""
        return f"{self.weight}[{column}]"

    def in_order(self, items: Sequence[Item]) -> list[Item]:
        """Items that have the bias's last, in the order in which they are shown."""
        *of_terms, of_bias = items
        return [of_bias, *of_terms] if self.bias_is_first else [*of_terms, of_bias]

    def places(self, weight_count: int) -> list[int]:
        """The place among a model's weights of each that is shown, from first to last."""
        return self.in_order(range(weight_count))


USUAL = Notation("w", weight="w", bias="b", probability="p")
NOTATIONS = {
    notation.name: notation
    for notation in (
        USUAL,
        Notation("theta", weight="θ", bias="θ₀", probability="h", bias_is_first=True),
        Notation("beta", weight="β", bias="β₀", probability="p", bias_is_first=True),
    )
}
