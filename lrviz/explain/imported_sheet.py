"""A step that was taken elsewhere, such as a student's. Only its weights are known."""

from functools import cached_property

from lrviz.base.i18n import tr
from lrviz.base.numbers import fixed
from lrviz.base.typing import Floats, Indices
from lrviz.explain.worksheet import State, Worksheet
from lrviz.state.snapshot import Snapshot


class ImportedSheet(Worksheet):
    """It shows how the weights changed and the loss that they give, but no batch or gradient."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self.basis = self.basis.display_basis  # lrviz's scaling may not be the program's
        self._run = snapshot.scene.run
        self._step = snapshot.scene.step

    @property
    def title(self) -> str:
        return tr("Step {step:,} of {file}", step=self._step, file=self._run.title)

    @property
    def conversion(self) -> list[str]:
        return self.scalings

    def terms(self, rows: Indices) -> Floats:
        return self.basis.terms(self.train.points.x[rows])

    @property
    def notes(self) -> list[str]:
        return [tr("Only the weights are known. The rows show each point's loss at them.")]

    @property
    def update_columns(self) -> list[str]:
        return self.total_columns

    def updates(self, first: int, count: int, decimals: int) -> list[list[str]]:
        before = self._run.model_at(self._step - 1).display_weights
        after = self._run.model_at(self._step).display_weights
        names = self.notation.weight_names(self.term_count)
        return [
            [names[j], fixed(before[j], decimals), fixed(after[j], decimals)]
            for j in self.notation.places(len(names))[first : first + count]
        ]

    @cached_property
    def states(self) -> list[State]:
        steps = [self._step - 1, self._step] if self._step else [0]
        return [State(self._run.model_at(step).weights, self._run.loss_at(step)) for step in steps]
