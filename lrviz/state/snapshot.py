"""What the views draw: a scene at its cursor, with each derived number computed once."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.best_losses import BestLoss
from lrviz.analysis.verdict.judge import Verdict
from lrviz.base.i18n import tr
from lrviz.base.numbers import percent
from lrviz.base.typing import Floats, Indices
from lrviz.base.wording import paragraph
from lrviz.data.dataset import Points
from lrviz.data.design_matrix import DesignMatrix, Split
from lrviz.data.model import Model
from lrviz.data.notation import USUAL, Notation
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import Confusion
from lrviz.state.comparison import run_labels
from lrviz.state.scene import Scene
from lrviz.training.checkpoints import LARGE
from lrviz.training.history import HELD_OUT_LOSS, LOSS
from lrviz.training.run import Run
from lrviz.training.step_detail import StepDetail, step_detail


class Probed(NamedTuple):
    x: Floats  # (probes, features)
    z: Floats  # their scores
    p: Floats  # their probabilities of green


@dataclass(frozen=True, eq=False)
class Snapshot:
    scene: Scene
    playing: bool = False
    notation: Notation = USUAL
    best: BestFit | None = None  # None until it has been computed
    verdict: Verdict | None = None
    pointed_row: int | None = None  # in `listed_order`, under the pointer
    best_losses: tuple[BestLoss, ...] = ()
    # Of each pinned run, once this run has its own. None for one that was pinned before its end.
    pin_verdicts: tuple[Verdict | None, ...] = ()
    _counts: dict[bool, Confusion] = field(default_factory=dict, init=False)

    def looks_like(self, other: Snapshot) -> bool:
        given = [each.name for each in fields(self) if each.init]
        return all(getattr(self, name) == getattr(other, name) for name in given)

    @cached_property
    def matrix(self) -> DesignMatrix:
        return self.scene.matrix

    @property
    def model(self) -> Model:
        return self.scene.model

    @property
    def jump(self) -> Model | None:
        """Separable points have no best fit, so only a run that failed to part them gets a jump."""
        if self.best and self.best.kind == "separable":
            return self.verdict.jump if self.verdict else None
        return self.best.nearest if self.best else None

    @property
    def is_hurried(self) -> bool:
        """A large table's run is playing, which leaves no time for passes over all its points."""
        return self.playing and len(self.matrix.train) > LARGE

    @cached_property
    def loss(self) -> float:
        """NaN without points."""
        return self._loss(held_out=False)

    @cached_property
    def held_out_loss(self) -> float:
        return self._loss(held_out=True)

    def _loss(self, *, held_out: bool) -> float:
        scene = self.scene
        run = scene.run
        if self.is_hurried:
            column = HELD_OUT_LOSS if held_out else LOSS
            recent = run.history.last_measured(column, -1, scene.step)
            if recent is not None:
                return recent
        if not scene.is_recorded:
            return scene.leg.start_held_out_loss if held_out else scene.leg.start_loss
        return run.loss_at(scene.step, held_out=held_out)

    @cached_property
    def accuracy_text(self) -> str:
        """Of the training points."""
        accuracy = self.counts().accuracy
        if accuracy is None:
            return ""
        share = f"≈{accuracy:.0%}" if self.is_hurried else percent(accuracy)
        return tr("{share} right", share=share)

    @property
    def alpha(self) -> float | None:
        """Of the step under the cursor, or at step 0 of the first. None if it has none."""
        scene = self.scene
        settings = scene.run.leg_of(scene.step).settings
        if scene.run.is_imported or not settings.uses("alpha"):
            return None
        return float(scene.run.alphas[scene.step]) if scene.step else settings.alpha

    @property
    def has_batches(self) -> bool:
        """Whether the run's steps take batches, and these are known."""
        scene = self.scene
        return not scene.run.is_imported and scene.leg.settings.uses("batch_size")

    @property
    def epoch(self) -> float | None:
        if self.scene.run.is_imported:
            return None
        return float(self.scene.run.epochs_at(np.array([self.scene.step], float))[0])

    def split(self, held_out: bool) -> Split:
        """While hurried, a sample that is enough for a share to the nearest percent."""
        split = self.matrix.held_out if held_out else self.matrix.train
        return split.sample(LARGE) if self.is_hurried else split

    def counts(self, held_out: bool = False) -> Confusion:
        if held_out not in self._counts:
            split = self.split(held_out)
            z = split.scores(self.model.weights)
            self._counts[held_out] = Confusion.of(z, split.y, self.scene.sigmoid_threshold)
        return self._counts[held_out]

    @cached_property
    def probed(self) -> Probed:
        x = np.reshape(self.scene.probes, (-1, self.model.basis.features))
        z = self.model.score(x)
        return Probed(x, z, sigmoid(z))

    @cached_property
    def ringed(self) -> Points | None:
        point = self.scene.display.ringed
        return None if point is None else self.matrix.points.with_id(point)

    @cached_property
    def batch(self) -> Indices | None:
        """The training rows that the step under the cursor drew."""
        step = self.scene.step
        if not step or self.scene.run.is_imported:
            return None
        return self.scene.run.leg_of(step).batches.of(step)

    @cached_property
    def listed_order(self) -> Indices:
        """The order in which the step's rows, or at step 0 all training rows, are listed."""
        leg = self.scene.run.leg_of(self.scene.step)
        points = leg.matrix.train.points
        batch = self.batch
        count = len(points if batch is None else batch)
        if leg.batches.in_file_order or not 30 < count <= 10_000:
            return np.arange(count)
        # Tables are often sorted by class, and the few rows in sight should show both.
        return np.argsort(points.priority if batch is None else points.priority[batch])

    @property
    def pointed(self) -> Points | None:
        if self.pointed_row is None or self.pointed_row >= len(self.listed_order):
            return None
        rows = self.listed_order[[self.pointed_row]]
        points = self.scene.run.leg_of(self.scene.step).matrix.train.points
        return points.take(rows if self.batch is None else self.batch[rows])

    @cached_property
    def step_detail(self) -> StepDetail | None:
        if self.batch is None:
            return None
        return step_detail(self.scene.run, self.scene.step)

    def step_of(self, pin: Run) -> int:
        """A pinned run keeps pace with the cursor, and shows its own end once this run is over."""
        scene = self.scene
        if scene.counts_epochs and self.epoch is not None:
            return min(pin.step_at_epoch(self.epoch), pin.last)
        return pin.last if scene.finished else min(scene.step, pin.last)

    @cached_property
    def run_labels(self) -> list[str]:
        return run_labels(self.scene)

    @property
    def verdicts(self) -> list[Verdict]:
        """Of this run and the pinned ones, as far as they have any."""
        return [verdict for verdict in (self.verdict, *self.pin_verdicts) if verdict]

    @property
    def verdict_text(self) -> str:
        """How each compared run ended, and then why this one did."""
        if not self.verdict:
            return ""
        own_label, *pin_labels = self.run_labels
        sentences = [
            tr("{run}: {verdict}.", run=label, verdict=verdict.title)
            for label, verdict in zip(pin_labels, self.pin_verdicts, strict=False)
            if verdict
        ]
        if sentences:
            own_label = own_label or tr("This run")
            sentences.append(tr("{run}: {verdict}.", run=own_label, verdict=self.verdict.title))
        return paragraph([*sentences, self.verdict.advice])
