"""Every rule, declared once. Its control, its formulas, its verdict and its check follow."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from lrviz.base.i18n import tr_later
from lrviz.base.typing import Floats
from lrviz.data.notation import Notation
from lrviz.engine import newton, rules, sgd
from lrviz.engine.logistic import logit, sigmoid

StepFunction = Callable[[Floats, Floats, Floats, float, float], sgd.Step]  # as `sgd.step`

RuleKind = Literal[
    "method",  # a right way to train, which is judged like any run
    "variant",  # right in many courses, though not lrviz's own
    "rival",  # another model or loss, to compare with
    "mistake",  # a bug that students write
]

KIND_HEADINGS: dict[RuleKind, str] = {
    "method": tr_later("Methods"),
    "rival": tr_later("Rivals"),
    "variant": tr_later("Other: variants"),
    "mistake": tr_later("Other: mistakes"),
}


class Formulas(NamedTuple):
    """A rule in symbols, for the Step view. A `Notation` spells {w}, {b} and {p}."""

    p: str = "σ(A)"  # the heading of the column of predictions
    error: str = "E = {p} − y"
    update: str = "{w} ← {w} − α·g,  g = XᵀE / {batch}{penalty}"
    penalty: str = " + λ/m·{w}"

    def update_for(self, notation: Notation, batch: int, *, penalised: bool) -> str:
        penalty = notation.spell(self.penalty, batch=batch) if penalised else ""
        return notation.spell(self.update, batch=batch, penalty=penalty)


@dataclass(frozen=True, eq=False, kw_only=True)
class Rule:
    """One way to take a step, with all that the rest of lrviz needs to know of it."""

    name: str  # in files and on the command line, so it never changes
    kind: RuleKind
    title: str
    step: StepFunction
    formulas: Formulas = field(default_factory=Formulas)
    # Settings that do not apply. Without "batch_size" a step takes all the points, and without
    # "patience" the run stops after its first calm step.
    ignores: tuple[str, ...] = ()
    uses_the_hessian: bool = False  # so its steps are few, and each costs more than the loss does

    # A method needs neither of these sentences.
    difference: str = ""  # for the verdict, where it follows "The rule “title” …"
    correction: str = ""  # for a student whose steps follow this rule; it may use {batch} and {p}

    # For the views.
    predicts_the_score: bool = False  # and not a probability
    descends_squared_error: bool = False  # of the probability

    # For `check`.
    rounds_the_prediction: bool = False
    sums_over_the_batch: bool = False
    sums_over_the_weights: bool = False
    goes_uphill: bool = False
    fixes_the_bias: bool = False
    changes_weights_in_turn: bool = False
    shrinks_the_bias: bool = False
    reverses_the_penalty: bool = False
    differs_only_in_the_penalty: bool = False
    differs_only_for_red_points: bool = False

    @property
    def is_method(self) -> bool:
        return self.kind == "method"

    def on_the_sigmoid(self, prediction: float) -> float:
        """σ(z), at the score z for which this rule predicts so much."""
        return float(sigmoid(np.array(prediction))) if self.predicts_the_score else prediction

    def prediction_at(self, on_the_sigmoid: float) -> float:
        return logit(on_the_sigmoid) if self.predicts_the_score else on_the_sigmoid


STANDARD = Rule(name="standard", kind="method", title=tr_later("standard"), step=sgd.step)
NEWTON = Rule(
    name="newton",
    kind="method",
    title=tr_later("Newton's method"),
    step=newton.step,
    formulas=Formulas(update="{w} ← {w} − d,  d = H⁻¹g"),
    ignores=("alpha", "batch_size", "batch_order", "anneal_factor", "anneal_every", "patience"),
    uses_the_hessian=True,
)

_OTHERS = (
    Rule(
        name="squared-error",
        kind="rival",
        title=tr_later("squared error"),
        step=rules.squared_error,
        formulas=Formulas(error="E = ({p} − y)·{p}·(1 − {p})"),
        difference=tr_later(
            "descends the squared error, which is nearly flat where a point is confidently wrong"
        ),
        correction=tr_later(
            "You descend the squared error: your error is ({p} − y)·{p}·(1 − {p}), "
            "where it should be {p} − y."
        ),
        descends_squared_error=True,
    ),
    Rule(
        name="no-sigmoid",
        kind="rival",
        title=tr_later("no sigmoid"),
        step=rules.no_sigmoid,
        formulas=Formulas(p="A", error="E = A − y"),
        difference=tr_later("fits the score itself to 0 and 1, as a least-squares line does"),
        correction=tr_later(
            "You leave the sigmoid out: your error is z − y, where it should be σ(z) − y."
        ),
        predicts_the_score=True,
    ),
    Rule(
        name="perceptron",
        kind="rival",
        title=tr_later("perceptron"),
        step=rules.perceptron,
        formulas=Formulas(p="[A ≥ 0]", error="E = [A ≥ 0] − y"),
        difference=tr_later("learns only from points on the wrong side, however near the rest are"),
        correction=tr_later(
            "You round the probability to 0 or 1, as a perceptron does: "
            "the error should be σ(z) − y."
        ),
        rounds_the_prediction=True,
    ),
    Rule(
        name="no-bias",
        kind="rival",
        title=tr_later("no bias"),
        step=rules.no_bias,
        formulas=Formulas(update="{w} ← {w} − α·g,  g = XᵀE / {batch}{penalty},  {b} ← {b}"),
        difference=tr_later("never moves the bias"),
        correction=tr_later("Your bias never moves: it should step against the mean of {p} − y."),
        fixes_the_bias=True,
    ),
    Rule(
        name="sum",
        kind="variant",
        title=tr_later("sum, not mean"),
        step=rules.summed,
        formulas=Formulas(
            update="{w} ← {w} − α·g,  g = XᵀE{penalty}", penalty=" + {batch}·λ/m·{w}"
        ),
        difference=tr_later(
            "sums over the batch without dividing by its size, which lengthens each step"
        ),
        correction=tr_later(
            "Each step is {batch:,} times too long: "
            "you sum over the points where you should take their mean."
        ),
        sums_over_the_batch=True,
    ),
    Rule(
        name="penalised-bias",
        kind="variant",
        title=tr_later("regularised bias"),
        step=rules.penalised_bias,
        formulas=Formulas(penalty=" + λ/m·({w_and_b})"),
        difference=tr_later("lets regularisation shrink the bias too"),
        correction=tr_later(
            "Your regularisation shrinks the bias too: λ should leave the bias alone."
        ),
        differs_only_in_the_penalty=True,
        shrinks_the_bias=True,
    ),
    Rule(
        name="ascent",
        kind="mistake",
        title=tr_later("uphill"),
        step=rules.ascent,
        formulas=Formulas(update="{w} ← {w} − α·g,  g = −(XᵀE / {batch}{penalty})"),
        difference=tr_later("adds the gradient instead of subtracting it, which leads uphill"),
        correction=tr_later(
            "Each step goes uphill: you add α times the gradient where you should subtract it."
        ),
        goes_uphill=True,
    ),
    Rule(
        name="flipped-sigmoid",
        kind="mistake",
        title=tr_later("flipped sigmoid"),
        step=rules.flipped_sigmoid,
        formulas=Formulas(p="σ(−A)"),
        difference=tr_later("takes the probability of red for that of green"),
        correction=tr_later(
            "Your sigmoid lacks its minus sign: it is 1/(1 + e^z), where it should be 1/(1 + e^−z)."
        ),
    ),
    Rule(
        name="no-exp",
        kind="mistake",
        title=tr_later("no exp"),
        step=rules.no_exp,
        formulas=Formulas(p="1/(1 + A)"),
        difference=tr_later("uses 1/(1 + z) for the sigmoid, which is no probability"),
        correction=tr_later(
            "Your sigmoid lacks its exponential: it is 1/(1 + z), where it should be 1/(1 + e^−z)."
        ),
    ),
    Rule(
        name="one-by-one",
        kind="mistake",
        title=tr_later("one by one"),
        step=rules.one_by_one,
        formulas=Formulas(update="{w}ⱼ ← {w}ⱼ − α·gⱼ,  g = XᵀE / {batch}{penalty},  j = 1, 2, …"),
        difference=tr_later("works out each weight's step from the weights already changed"),
        correction=tr_later(
            "You change the weights one by one, so each sees those already changed: "
            "work out the whole gradient first."
        ),
        changes_weights_in_turn=True,
    ),
    Rule(
        name="collapsed",
        kind="mistake",
        title=tr_later("collapsed"),
        step=rules.collapsed,
        formulas=Formulas(update="{w} ← {w} − α·g,  g = Σ(XᵀE / {batch}{penalty})"),
        difference=tr_later("sums the gradient to one number, which moves all the weights alike"),
        correction=tr_later(
            "All your weights move by the same amount: "
            "you sum the gradient to one number, where each weight should get its own entry."
        ),
        sums_over_the_weights=True,
    ),
    Rule(
        name="penalty-sign",
        kind="mistake",
        title=tr_later("regulariser's sign"),
        step=rules.penalty_sign,
        formulas=Formulas(penalty=" − λ/m·{w}"),
        difference=tr_later("lets regularisation push the weights outwards instead of inwards"),
        correction=tr_later(
            "Your regularisation has the wrong sign: it pushes the weights outwards, where it "
            "should shrink them."
        ),
        differs_only_in_the_penalty=True,
        reverses_the_penalty=True,
    ),
    Rule(
        name="signed-labels",
        kind="mistake",
        title=tr_later("labels ±1"),
        step=rules.signed_labels,
        formulas=Formulas(error="E = {p} − (2y − 1)"),
        difference=tr_later("takes the labels as −1 and 1, and no probability can reach −1"),
        correction=tr_later("Your labels are −1 and 1, where the error {p} − y needs 0 and 1."),
        differs_only_for_red_points=True,
    ),
)

RULES = {rule.name: rule for rule in (STANDARD, NEWTON, *_OTHERS)}  # as they are listed, by kind


def rules_of_kind(kind: RuleKind) -> list[Rule]:
    return [rule for rule in RULES.values() if rule.kind == kind]


def other_rules(batch_size: int, l2: float, *, has_red: bool = True) -> list[Rule]:
    """The rules, methods apart, that step unlike the standard one on such a batch, with this λ."""

    def steps_alike(rule: Rule) -> bool:
        if rule.sums_over_the_batch:
            return batch_size == 1
        if rule.differs_only_for_red_points:
            return not has_red
        return rule.differs_only_in_the_penalty and not l2

    return [rule for rule in RULES.values() if not rule.is_method and not steps_alike(rule)]
