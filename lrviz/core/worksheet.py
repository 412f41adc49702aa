"""One step written out as on paper. The Step panel shows it, and copies it as text."""

import math

import numpy as np

from lrviz.core.features import Model
from lrviz.core.kinds import Floats
from lrviz.core.logistic import point_losses, sigmoid
from lrviz.core.notation import exponential, scalings, term_names, weight_names
from lrviz.core.numbers import fixed, significant
from lrviz.core.scene import Place
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr

_MOST_IN_ORDER = 30  # rows
_MOST_COPIED = 10_000


class Worksheet:
    """Before the first step there is no batch, so it shows how the loss comes about instead."""

    def __init__(self, shown: Snapshot) -> None:
        self.shown, self.taken = shown, shown.taken
        self.leg = self.taken.leg if self.taken else shown.scene.leg
        self.train, self.basis = self.leg.design.train, self.leg.start.basis
        self._order = np.arange(len(self))
        if _MOST_IN_ORDER < len(self) <= _MOST_COPIED:
            # Tables are often sorted by class, and the few rows in sight should show both.
            priority = self.train.points.priority
            self._order = np.argsort(priority[self.taken.batch] if self.taken else priority)

    def __len__(self) -> int:
        return len(self.taken.batch if self.taken else self.train)

    @property
    def title(self) -> str:
        counts = {"step": self.shown.scene.step, "batch": len(self), "all": len(self.train)}
        if self.taken:
            text = tr("Step {step:,}: {batch:,} of {all:,} points", **counts)
        else:
            text = tr("Step 0: {all:,} points", **counts)
        return text if self.basis.is_plain else tr("{title}, scaled", title=text)

    def columns(self, inputs: int) -> list[str]:
        terms = term_names(self.basis, self.leg.dataset.names)[:inputs]
        return [*terms, "y", "A = x·w", "σ(A)", "E" if self.taken else "−log P"]

    def rows(self, first: int, count: int, inputs: int, decimals: int) -> list[list[str]]:
        part = self._order[first : first + count]
        if self.taken:
            rows = self.taken.batch[part]
            results = [column[part] for column in self.taken.step[:3]]
        else:
            rows = part
            A = self.train.X[rows] @ self.shown.model.weights
            results = [A, sigmoid(A), point_losses(A, self.train.y[rows])]
        terms = self.train.X[rows][:, :-1][:, :inputs].tolist()
        return [
            [*(_input(x, decimals) for x in xs), str(int(y)), *(fixed(r, decimals) for r in rest)]
            for xs, y, *rest in zip(terms, self.train.y[rows], *results, strict=True)
        ]

    def point(self, row: int) -> Place:
        """A row's point in the data's units, followed by its label."""
        place = self.taken.batch[self._order[row]] if self.taken else self._order[row]
        return (*self.train.points.x[place].tolist(), float(self.train.y[place]))

    @property
    def rule(self) -> str:
        penalty = " + λ/m·w" if self.leg.settings.l2 else ""
        return f"w ← w − α·g,  g = XᵀE / {len(self)}{penalty}"

    @property
    def conversion(self) -> list[str]:
        """How the scaled numbers follow from the data's."""
        if self.basis.is_plain:
            return []
        again = [tr("their products are scaled again")] * (self.basis.degree > 1)
        return scalings(self.basis, self.leg.dataset.names, 4) + again

    def updates(self, first: int, count: int, decimals: int) -> list[list[str]]:
        """Each weight's name, sum and result, and where it is scaled, that converted."""
        if not self.taken:
            return []
        step, after = self.taken.step, Model(self.basis, self.taken.step.w)
        alpha, lines = significant(self.taken.alpha, max(decimals, 3)), []
        for j, name in list(enumerate(weight_names(after)))[first : first + count]:
            old, slope = fixed(self.taken.before[j], decimals), fixed(step.gradient[j], decimals)
            line = [f"{name} ←", old, f"− {alpha} ×", f"({slope})", "=", fixed(step.w[j], decimals)]
            lines.append([*line, fixed(after.public[j], decimals)] if self.converts else line)
        return lines

    @property
    def converts(self) -> bool:
        return not self.basis.is_plain

    @property
    def converted(self) -> str:
        """The heading of the weights as they are shown everywhere else."""
        return tr("in data units") if self.basis.degree == 1 else tr("in the equation")

    def totals(self, decimals: int) -> list[list[str]]:
        """The likelihood, its log and the loss: before and after the step, or at the start."""
        scene = self.shown.scene
        states = [(self.shown.model.weights, self.shown.loss)]
        if self.taken:
            run, first = scene.run, self.leg.after == scene.step - 1
            before = self.leg.start_loss if first else run.loss_at(scene.step - 1)
            after = self.shown.loss if self.shown.is_recorded else run.loss_at(scene.step)
            states = [(self.taken.before, before), (self.taken.step.w, after)]
        logs = [-len(self.train) * self._without_penalty(w, loss) for w, loss in states]
        return [
            [tr("likelihood"), *(exponential(log, decimals) for log in logs)],
            [tr("its log"), *(fixed(log, decimals) for log in logs)],
            [tr("loss"), *(fixed(loss, decimals) for _, loss in states)],
        ]

    def _without_penalty(self, w: Floats, loss: float) -> float:
        l2 = self.leg.settings.l2
        penalty = l2 / (2 * len(self.train)) * math.hypot(*w[:-1]) ** 2 if l2 else 0
        # Subtracting saves a pass over the points, unless it would cancel the digits away.
        return loss - penalty if penalty <= 0.99 * loss else float(self.train.loss(w))

    def as_text(self) -> str:
        """Tab-separated, so that it also pastes into a spreadsheet."""
        terms = len(self.basis.term_scale)
        header = [f" {name}" if name[:1] in "=+-@" else name for name in self.columns(terms)]
        lines = [[self.title], *([line] for line in self.conversion), header]
        lines += self.rows(0, _MOST_COPIED // terms, terms, 6)
        if (left_out := len(self) - _MOST_COPIED // terms) > 0:
            lines.append([tr("and {count:,} more", count=left_out)])
        if self.taken:
            lines += [[], [self.rule, "", self.converted if self.converts else ""]]
            lines += [[" ".join(line[:5]), *line[5:]] for line in self.updates(0, terms + 1, 6)]
            lines += [[], ["", tr("before"), tr("after")]]
        lines += self.totals(6)
        return (
            "\n".join("\t".join(line).rstrip() for line in lines)
            .replace("\t−", "\t-")
            .replace("\n−", "\n-")
            .replace("e−", "e-")
        )


def _input(number: float, decimals: int) -> str:
    """A short number, such as 2.5, stands as it does in the table."""
    short = number == round(number, decimals - 1) and abs(number) < 1e6
    return significant(number, 12) if short else fixed(number, decimals)
