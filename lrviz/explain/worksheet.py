"""One step written out as on paper. The Step panel shows it, and copies it as text."""

import math
from functools import cached_property
from typing import NamedTuple

from lrviz.base.i18n import tr
from lrviz.base.numbers import fixed, significant, spreadsheet_text
from lrviz.base.typing import Floats, Indices
from lrviz.data.model import Model
from lrviz.data.term_names import term_names
from lrviz.engine.logistic import point_losses, sigmoid
from lrviz.explain.equation import exponential, scalings
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import STANDARD
from lrviz.training.step_detail import StepDetail

DECIMALS = 6  # where there is room
_MOST_COPIED = 10_000  # inputs of the batch


class State(NamedTuple):
    weights: Floats
    loss: float


class Worksheet:
    """Before the first step there is no batch, so it shows how the loss comes about instead."""

    def __init__(self, snapshot: Snapshot, detail: StepDetail | None = None) -> None:
        self.snapshot = snapshot
        self.notation = snapshot.notation
        self.step_detail = detail or snapshot.step_detail
        self.leg = self.step_detail.leg if self.step_detail else snapshot.scene.leg
        rule = self.leg.settings.step_rule if self.step_detail else STANDARD
        self.formulas = rule.formulas
        self.train = self.leg.matrix.train
        self.basis = self.leg.start.basis
        self.term_count = len(self.basis.term_scale)  # without the bias

    def __len__(self) -> int:
        return len(self.step_detail.batch if self.step_detail else self.train)

    @property
    def has_stepped(self) -> bool:
        return self.snapshot.scene.step > 0

    @property
    def notes(self) -> list[str]:
        """What a reader needs to know between the rows and the updates."""
        return []

    @property
    def title(self) -> str:
        counts = {"step": self.snapshot.scene.step, "batch": len(self), "all": len(self.train)}
        if self.step_detail:
            text = tr("Step {step:,}: {batch:,} of {all:,} points", **counts)
        else:
            text = tr("Step 0: {all:,} points", **counts)
        return text if self.basis.is_plain else tr("{title}, scaled", title=text)

    def columns(self, inputs: int) -> list[str]:
        basis = self.basis.display_basis if self.has_many_features else self.basis
        terms = term_names(basis, self.leg.dataset.names)[:inputs]
        return self._ordered(terms, ["y", *self.result_columns])

    @property
    def result_columns(self) -> list[str]:
        if not self.step_detail:
            last = "−log P"
        elif self.formulas.error == STANDARD.formulas.error:
            last = "E"
        else:
            last = self.notation.spell(self.formulas.error)
        return [self.notation.spell("A = x·{w}"), self.formulas.p, last]

    def results(self, places: Indices) -> list[Floats]:
        """A column of numbers for each of `result_columns`."""
        if self.step_detail:
            step = self.step_detail.step
            return [step.A[places], step.p[places], step.E[places]]
        A = self.train.X[places] @ self.snapshot.model.weights
        return [A, sigmoid(A), point_losses(A, self.train.y[places])]

    def terms(self, rows: Indices) -> Floats:
        """Of these training points, each with its constant."""
        return self.train.X[rows]

    @property
    def has_many_features(self) -> bool:
        return self.basis.features > 2

    def _ordered(self, inputs: list[str], results: list[str]) -> list[str]:
        """Many inputs come last, or they would push the results out of sight."""
        return results + inputs if self.has_many_features else inputs + results

    def rows(self, first: int, count: int, inputs: int, decimals: int) -> list[list[str]]:
        """Each with its first `inputs` terms, its class, and what the step works out for it."""
        places = self.snapshot.listed_order[first : first + count]
        rows = self.step_detail.batch[places] if self.step_detail else places
        results = self.results(places)
        terms = self.terms(rows)[:, :-1][:, :inputs].tolist()
        lines = []
        for own_terms, y, *own_results in zip(terms, self.train.y[rows], *results, strict=True):
            input_texts = [_input(term, decimals) for term in own_terms]
            result_texts = [fixed(result, decimals) for result in own_results]
            lines.append(self._ordered(input_texts, [str(int(y)), *result_texts]))
        return lines

    def is_green(self, row: int) -> bool:
        place = self.snapshot.listed_order[row]
        training_row = self.step_detail.batch[place] if self.step_detail else place
        return bool(self.train.y[training_row])

    @property
    def rule(self) -> str:
        penalised = self.leg.settings.l2 > 0
        return self.formulas.update_for(self.notation, len(self), penalised=penalised)

    @property
    def conversion(self) -> list[str]:
        """How the scaled numbers follow from the data's."""
        if self.basis.is_plain or self.basis.degree == 1:
            return self.scalings
        return [*self.scalings, tr("their products are scaled again")]

    @property
    def scalings(self) -> list[str]:
        return [] if self.basis.is_plain else scalings(self.basis, self.leg.dataset.names, 4)

    @property
    def update_columns(self) -> list[str]:
        if not self.converts:
            return [self.rule, ""]
        converted = tr("in data units") if self.basis.degree == 1 else tr("in the equation")
        return [self.rule, tr("scaled"), converted]

    def updates(self, first: int, count: int, decimals: int) -> list[list[str]]:
        """Each weight's sum and result, and where it is scaled, that converted."""
        detail = self.step_detail
        assert detail
        after = Model(self.basis, detail.step.w)
        alpha = significant(detail.alpha, max(decimals, 3))
        # A large alpha magnifies the gradient's rounding, which would spoil the sum.
        slope_decimals = decimals + int(math.log10(max(detail.alpha, 1)))
        lines = []
        names = self.notation.weight_names(self.term_count)
        for j in self.notation.places(len(names))[first : first + count]:
            old = fixed(detail.before[j], decimals)
            slope = fixed(detail.step.gradient[j], slope_decimals)
            cells = [fixed(after.weights[j], decimals)]
            if self.converts:
                cells.append(fixed(after.display_weights[j], decimals))
            lines.append([f"{names[j]} ← {old} − {alpha} × ({slope}) =", *cells])
        return lines

    @property
    def converts(self) -> bool:
        return not self.basis.is_plain

    @property
    def total_columns(self) -> list[str]:
        return ["", tr("before"), tr("after")] if self.has_stepped else ["", tr("at the start")]

    def totals(self, decimals: int) -> list[list[str]]:
        """The likelihood, its log and the loss: before and after the step, or at the start."""
        likelihoods = [tr("likelihood")]
        logs = [tr("its log")]
        losses = [tr("loss")]
        if self.snapshot.is_hurried:
            unknown = ["…"] * (len(self.total_columns) - 1)
            return [likelihoods + unknown, logs + unknown, losses + unknown]
        for state in self.states:
            log = -len(self.train) * self._without_penalty(state)
            likelihoods.append(exponential(log, decimals))
            logs.append(fixed(log, decimals))
            losses.append(fixed(state.loss, decimals))
        return [likelihoods, logs, losses]

    @cached_property
    def states(self) -> list[State]:
        """Between a large table's checkpoints, each loss is a pass over all the points."""
        snapshot = self.snapshot
        if not self.step_detail:
            return [State(snapshot.model.weights, snapshot.loss)]
        scene = snapshot.scene
        is_first_of_leg = self.leg.start_step == scene.step - 1
        before = self.leg.start_loss if is_first_of_leg else scene.run.loss_at(scene.step - 1)
        after = snapshot.loss if scene.is_recorded else scene.run.loss_at(scene.step)
        return [State(self.step_detail.before, before), State(self.step_detail.step.w, after)]

    def _without_penalty(self, state: State) -> float:
        l2 = self.leg.settings.l2
        penalty = l2 / (2 * len(self.train)) * math.hypot(*state.weights[:-1]) ** 2 if l2 else 0
        # Subtracting saves a pass over the points, unless it would cancel the digits away.
        if penalty <= 0.99 * state.loss:
            return state.loss - penalty
        return float(self.train.loss(state.weights))

    def working(self) -> list[list[str]]:
        """As lines of cells: all that leads from the rows to the new weights."""
        return [[], self.update_columns, *self.updates(0, self.term_count + 1, DECIMALS)]

    def as_text(self) -> str:
        most_rows = _MOST_COPIED // self.term_count
        lines = [[self.title]]
        lines += [[formula] for formula in self.conversion]
        lines.append(self.columns(self.term_count))
        lines += self.rows(0, most_rows, self.term_count, DECIMALS)
        if len(self) > most_rows:
            lines.append([tr("and {count:,} more", count=len(self) - most_rows)])
        if self.has_stepped:
            lines += [*self.working(), [], self.total_columns]
        return spreadsheet_text(lines + self.totals(DECIMALS))


def _input(number: float, decimals: int) -> str:
    """A short number, such as 2.5, stands as it does in the table."""
    is_short = number == round(number, decimals - 1) and abs(number) < 1e6
    return significant(number, 12) if is_short else fixed(number, decimals)
