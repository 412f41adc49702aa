"""The symbols of the model. They are spelt here and nowhere else."""

from dataclasses import dataclass

from lrviz.data.term_names import indexed


@dataclass(frozen=True)
class Notation:
    weight: str
    bias: str
    probability: str

    @property
    def symbols(self) -> dict[str, str]:
        """For the fields {w}, {b} and {p} of a formula or a sentence."""
        return {"w": self.weight, "b": self.bias, "p": self.probability}

    def spell(self, formula: str, **values: object) -> str:
        return formula.format(**self.symbols, **values)

    def weight_names(self, terms: int) -> list[str]:
        """In the order of a model's weights, which has the bias last."""
        return [indexed(self.weight, place) for place in range(terms)] + [self.bias]

    def weight_of(self, column: str) -> str:
        """For example w[age]."""
        return f"{self.weight}[{column}]"


USUAL = Notation(weight="w", bias="b", probability="p")
