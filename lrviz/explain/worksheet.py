"""One step written out as on paper. The Step panel shows it, and copies it as text."""

import math
from functools import cached_property

from lrviz.base.i18n import tr
from lrviz.base.numbers import fixed, significant, spreadsheet_text
from lrviz.base.typing import Floats
from lrviz.data.model import Model
from lrviz.data.term_names import term_names, weight_names
from lrviz.engine.logistic import point_losses, sigmoid
from lrviz.explain.notation import exponential, scalings
from lrviz.state.snapshot import Snapshot
from lrviz.training.rules import STANDARD

_MOST_COPIED = 10_000


class Worksheet:
    """Before the first step there is no batch, so it shows how the loss comes about instead."""

    def __init__(self, shown: Snapshot) -> None:
        self.shown, self.step_detail = shown, shown.step_detail
        self.leg = self.step_detail.leg if self.step_detail else shown.scene.leg
        rule = self.leg.settings.step_rule if self.step_detail else STANDARD
        self.formulas = rule.formulas
        self.train, self.basis = self.leg.matrix.train, self.leg.start.basis

    def __len__(self) -> int:
        return len(self.step_detail.batch if self.step_detail else self.train)

    @property
    def title(self) -> str:
        counts = {"step": self.shown.scene.step, "batch": len(self), "all": len(self.train)}
        if self.step_detail:
            text = tr("Step {step:,}: {batch:,} of {all:,} points", **counts)
        else:
            text = tr("Step 0: {all:,} points", **counts)
        return text if self.basis.is_plain else tr("{title}, scaled", title=text)

    def columns(self, inputs: int) -> list[str]:
        basis = self.basis.display_basis if self._is_wide else self.basis
        terms = term_names(basis, self.leg.dataset.names)[:inputs]
        is_usual = self.formulas.error == STANDARD.formulas.error
        last = ("E" if is_usual else self.formulas.error) if self.step_detail else "−log P"
        return self._ordered(terms, ["y", "A = x·w", self.formulas.p, last])

    @property
    def _is_wide(self) -> bool:
        return self.basis.features > 2

    def _ordered(self, inputs: list[str], results: list[str]) -> list[str]:
        """Many inputs come last, or they would push the results out of sight."""
        return results + inputs if self._is_wide else inputs + results

    def rows(self, first: int, count: int, inputs: int, decimals: int) -> list[list[str]]:
        part = self.shown.listed_order[first : first + count]
        if self.step_detail:
            rows = self.step_detail.batch[part]
            results = [column[part] for column in self.step_detail.step[:3]]
        else:
            rows = part
            A = self.train.X[rows] @ self.shown.model.weights
            results = [A, sigmoid(A), point_losses(A, self.train.y[rows])]
        terms = self.train.X[rows][:, :-1][:, :inputs].tolist()
        return [
            self._ordered(
                [_input(x, decimals) for x in xs],
                [str(int(y)), *(fixed(r, decimals) for r in rest)],
            )
            for xs, y, *rest in zip(terms, self.train.y[rows], *results, strict=True)
        ]

    def is_green(self, row: int) -> bool:
        place = self.shown.listed_order[row]
        return bool(self.train.y[self.step_detail.batch[place] if self.step_detail else place])

    @property
    def rule(self) -> str:
        return self.formulas.update_for(len(self), penalised=bool(self.leg.settings.l2))

    @property
    def conversion(self) -> list[str]:
        """How the scaled numbers follow from the data's."""
        if self.basis.is_plain:
            return []
        again = [tr("their products are scaled again")] if self.basis.degree > 1 else []
        return scalings(self.basis, self.leg.dataset.names, 4) + again

    @property
    def update_columns(self) -> list[str]:
        if not self.converts:
            return [self.rule, ""]
        shown_as = tr("in data units") if self.basis.degree == 1 else tr("in the equation")
        return [self.rule, tr("scaled"), shown_as]

    def updates(self, first: int, count: int, decimals: int) -> list[list[str]]:
        """Each weight's sum and result, and where it is scaled, that converted."""
        detail = self.step_detail
        assert detail
        after, lines = Model(self.basis, detail.step.w), []
        alpha = significant(detail.alpha, max(decimals, 3))
        for j, name in list(enumerate(weight_names(after)))[first : first + count]:
            old, slope = (fixed(n[j], decimals) for n in (detail.before, detail.step.gradient))
            cells = [fixed(after.weights[j], decimals)]
            if self.converts:
                cells.append(fixed(after.display_weights[j], decimals))
            lines.append([f"{name} ← {old} − {alpha} × ({slope}) =", *cells])
        return lines

    @property
    def converts(self) -> bool:
        return not self.basis.is_plain

    def totals(self, decimals: int) -> list[list[str]]:
        """The likelihood, its log and the loss: before and after the step, or at the start."""
        names = [tr("likelihood"), tr("its log"), tr("loss")]
        if self.shown.is_hurried:
            return [[name, *["…"] * (2 if self.step_detail else 1)] for name in names]
        states = self._weights_and_losses
        logs = [-len(self.train) * self._without_penalty(w, loss) for w, loss in states]
        return [
            [names[0], *(exponential(log, decimals) for log in logs)],
            [names[1], *(fixed(log, decimals) for log in logs)],
            [names[2], *(fixed(loss, decimals) for _, loss in states)],
        ]

    @cached_property
    def _weights_and_losses(self) -> list[tuple[Floats, float]]:
        """Between a large table's checkpoints, each loss is a pass over all the points."""
        scene, run = self.shown.scene, self.shown.scene.run
        if not self.step_detail:
            return [(self.shown.model.weights, self.shown.loss)]
        is_first_of_leg = self.leg.start_step == scene.step - 1
        before = self.leg.start_loss if is_first_of_leg else run.loss_at(scene.step - 1)
        after = self.shown.loss if scene.is_recorded else run.loss_at(scene.step)
        return [(self.step_detail.before, before), (self.step_detail.step.w, after)]

    def _without_penalty(self, w: Floats, loss: float) -> float:
        l2 = self.leg.settings.l2
        penalty = l2 / (2 * len(self.train)) * math.hypot(*w[:-1]) ** 2 if l2 else 0
        # Subtracting saves a pass over the points, unless it would cancel the digits away.
        return loss - penalty if penalty <= 0.99 * loss else float(self.train.loss(w))

    def as_text(self) -> str:
        terms = len(self.basis.term_scale)
        lines = [[self.title], *([line] for line in self.conversion), self.columns(terms)]
        lines += self.rows(0, _MOST_COPIED // terms, terms, 6)
        if (left_out := len(self) - _MOST_COPIED // terms) > 0:
            lines.append([tr("and {count:,} more", count=left_out)])
        if self.step_detail:
            lines += [[], self.update_columns, *self.updates(0, terms + 1, 6)]
            lines += [[], ["", tr("before"), tr("after")]]
        return spreadsheet_text(lines + self.totals(6))


def _input(number: float, decimals: int) -> str:
    """A short number, such as 2.5, stands as it does in the table."""
    short = number == round(number, decimals - 1) and abs(number) < 1e6
    return significant(number, 12) if short else fixed(number, decimals)
