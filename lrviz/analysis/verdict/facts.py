"""The numbers and names that fill in a verdict's sentences."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict import advice
from lrviz.analysis.verdict.causes import Cause
from lrviz.analysis.verdict.flaws import copied_columns, extreme_value
from lrviz.base.numbers import exact, fixed, significant, told_apart
from lrviz.base.wording import first_few
from lrviz.data.basis import Basis
from lrviz.data.model import Model
from lrviz.data.term_names import column_names, term_names
from lrviz.training.run import Leg, Run

Facts = dict[str, str]  # by the field's name in a sentence


class Finding(NamedTuple):
    """A cause, with the facts that only its own sentence needs."""

    cause: Cause
    facts: Facts


def facts_of(run: Run, best: BestFit) -> Facts:
    """Those that any sentence may use."""
    loss = run.loss_at(run.last)
    return {
        "step": f"{run.last:,}",
        "loss": fixed(loss, 4),
        "best": fixed(best.loss, 4),
        "gap": significant(loss - best.loss, 2),
        "alpha": significant(advice.final_alpha(run), 2),
        "strain": significant(advice.strain(run.leg_of(run.last))),
    }


def flaw_of(leg: Leg) -> Finding | None:
    """An extreme value, or else columns that are copies."""
    names = column_names(leg.dataset.names)
    if extreme := extreme_value(leg.matrix):
        facts = {
            "column": quoted([names[extreme.column]]),
            "value": exact(extreme.value),
            "row": f"{extreme.row:,}",
        }
        return Finding(Cause.EXTREME, facts)
    if copies := copied_columns(leg.matrix.train.points):
        cause = Cause.COPIES if copies.are_exact else Cause.NEAR_COPIES
        return Finding(cause, {"copies": quoted(names[j] for j in copies.columns)})
    return None


def unbounded_columns(leg: Leg, best: BestFit) -> Finding:
    """The columns in the terms whose weights have no finite best."""
    names = column_names(leg.dataset.names)
    unbounded_terms = leg.matrix.basis.powers[list(best.unbounded)]
    columns = np.flatnonzero(unbounded_terms.any(axis=0))
    return Finding(Cause.PARTLY_SEPARABLE, {"unbounded": quoted(names[j] for j in columns)})


def furthest_weight(leg: Leg, model: Model, best: Model) -> Finding:
    """The weight that is furthest from its best, in scaled units so that weights compare."""
    scaled = model.basis
    if leg.settings.scaling == "none":
        _, sample = leg.matrix.train.points.sample(10_000)
        scaled, _ = Basis.fit(sample.x, "each", scaled.degree, scaled.groups)
    distances = np.abs(model.weights_in(scaled) - best.weights_in(scaled))
    j = int(np.argmax(distances))

    display_basis = model.basis.display_basis
    best_weights = best.weights_in(display_basis)
    weight, best_weight = told_apart(model.display_weights[j], best_weights[j], fewest=3, most=9)
    facts = {"weight": weight, "best_weight": best_weight}
    is_bias = j == len(model.weights) - 1
    if is_bias:
        return Finding(Cause.CLOSE_BUT_BIAS, facts)
    term = term_names(display_basis, leg.dataset.names)[j]
    return Finding(Cause.CLOSE, facts | {"term": quoted([term])})


def quoted(names: Iterable[str]) -> str:
    return first_few([f"“{name}”" for name in names], 6)
