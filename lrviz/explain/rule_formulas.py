"""Each of `engine.rules` in symbols, for the Step view."""

from typing import NamedTuple


class Formulas(NamedTuple):
    p: str = "σ(A)"  # the heading of the column of predictions
    error: str = "E = p − y"
    update: str = "w ← w − α·g,  g = XᵀE / {batch}{penalty}"
    penalty: str = " + λ/m·w"

    def update_for(self, batch: int, *, penalised: bool) -> str:
        penalty = self.penalty.format(batch=batch) if penalised else ""
        return self.update.format(batch=batch, penalty=penalty)


FORMULAS = {
    "standard": Formulas(),
    "squared-error": Formulas(error="E = (p − y)·p·(1 − p)"),
    "no-sigmoid": Formulas("A", "E = A − y"),
    "perceptron": Formulas("[A ≥ 0]", "E = [A ≥ 0] − y"),
    "no-bias": Formulas(update="w ← w − α·g,  g = XᵀE / {batch}{penalty},  b ← b"),
    "sum": Formulas(update="w ← w − α·g,  g = XᵀE{penalty}", penalty=" + {batch}·λ/m·w"),
    "ascent": Formulas(update="w ← w − α·g,  g = −(XᵀE / {batch}{penalty})"),
    "flipped-sigmoid": Formulas("σ(−A)"),
    "no-exp": Formulas("1/(1 + A)"),
    "one-by-one": Formulas(update="wⱼ ← wⱼ − α·gⱼ,  g = XᵀE / {batch}{penalty},  j = 1, 2, …"),
    "collapsed": Formulas(update="w ← w − α·g,  g = Σ(XᵀE / {batch}{penalty})"),
    "penalised-bias": Formulas(penalty=" + λ/m·(w, b)"),
}
