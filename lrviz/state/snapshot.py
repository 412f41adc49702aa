"""What the views draw: a scene at its cursor, with each derived number computed once."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cached_property

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict.judge import Verdict
from lrviz.base.i18n import tr
from lrviz.base.numbers import percent
from lrviz.base.typing import Floats, Indices
from lrviz.data.dataset import Points
from lrviz.data.design_matrix import DesignMatrix, Split
from lrviz.data.model import Model
from lrviz.engine import sgd
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import Confusion
from lrviz.state.scene import Scene
from lrviz.training.checkpoints import LARGE
from lrviz.training.history import HELD_OUT_LOSS, LOSS
from lrviz.training.rules import STANDARD
from lrviz.training.run import Leg, Run
from lrviz.training.settings import SPECS


@dataclass(frozen=True)
class StepDetail:
    """The step that led to the cursor, worked again by the engine."""

    leg: Leg
    batch: Indices  # rows of the leg's training points
    before: Floats
    alpha: float
    step: sgd.Step


@dataclass(frozen=True, eq=False)
class Snapshot:
    scene: Scene
    playing: bool = False
    best: BestFit | None = None  # None until it has been computed
    verdict: Verdict | None = None
    pointed_row: int | None = None  # in `listed_order`, under the pointer
    best_losses: tuple[tuple[int, int, float], ...] = ()
    _counts: dict[bool, Confusion] = field(default_factory=dict, init=False)

    def looks_like(self, other: Snapshot) -> bool:
        return all(getattr(self, f.name) == getattr(other, f.name) for f in fields(self) if f.init)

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
        scene, run = self.scene, self.scene.run
        if self.is_hurried:
            recent = run.history.last_measured(HELD_OUT_LOSS if held_out else LOSS, -1, scene.step)
            if recent is not None:
                return recent
        if not scene.is_recorded:
            return scene.leg.start_held_out_loss if held_out else scene.leg.start_loss
        return run.loss_at(scene.step, held_out=held_out)

    @cached_property
    def accuracy_text(self) -> str:
        """Of the training points."""
        if (accuracy := self.counts().accuracy) is None:
            return ""
        share = f"≈{accuracy:.0%}" if self.is_hurried else percent(accuracy)
        return tr("{share} right", share=share)

    @property
    def alpha(self) -> float:
        """Of the step under the cursor, or at step 0 of the first."""
        scene = self.scene
        return float(scene.run.alphas[scene.step]) if scene.step else scene.leg.settings.alpha

    @property
    def epoch(self) -> float:
        return float(self.scene.run.epochs_at(np.array([self.scene.step], float))[0])

    def split(self, held_out: bool) -> Split:
        """While hurried, a sample that is enough for a share to the nearest percent."""
        split = self.matrix.held_out if held_out else self.matrix.train
        return split.sample(LARGE) if self.is_hurried else split

    def counts(self, held_out: bool = False) -> Confusion:
        if held_out not in self._counts:
            split = self.split(held_out)
            z = split.scores(self.model.weights)
            self._counts[held_out] = Confusion.of(z, split.y, self.scene.threshold)
        return self._counts[held_out]

    @cached_property
    def probed(self) -> tuple[Floats, Floats, Floats]:
        """The probes' places, scores and probabilities."""
        x = np.reshape(self.scene.probes, (-1, self.model.basis.features))
        z = self.model.score(x)
        return x, z, sigmoid(z)

    @cached_property
    def ringed(self) -> Points | None:
        point = self.scene.display.ringed
        return None if point is None else self.matrix.points.with_id(point)

    @cached_property
    def batch(self) -> Indices | None:
        """The training rows that the step under the cursor drew."""
        step = self.scene.step
        if not step:
            return None
        return self.scene.run.leg_of(step).batches.of(step)

    @cached_property
    def listed_order(self) -> Indices:
        """The order in which the step's rows, or at step 0 all training rows, are listed."""
        points, batch = self.scene.run.leg_of(self.scene.step).matrix.train.points, self.batch
        count = len(points if batch is None else batch)
        if not 30 < count <= 10_000:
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
        run, at = self.scene.run, self.scene.step
        leg, before, alpha = run.leg_of(at), run.weights_before(at), float(run.alphas[at])
        train = leg.matrix.train
        rows = slice(None) if leg.batches.are_whole else self.batch
        decay = leg.settings.l2 / len(train)
        with np.errstate(all="ignore"):
            rule = leg.settings.step_rule.step
            step = rule(before, train.X[rows], train.y[rows].astype(float), alpha, decay)
        return StepDetail(leg, self.batch, before, alpha, step)

    def step_of(self, pin: Run) -> int:
        """A pinned run keeps pace with the cursor, and shows its own end once this run is over."""
        scene = self.scene
        if scene.display.epochs:
            return min(pin.step_at_epoch(self.epoch), pin.last)
        return pin.last if scene.finished else min(scene.step, pin.last)

    @cached_property
    def run_labels(self) -> list[str]:
        """For this run and then each pinned one: just the settings in which they differ."""
        scene = self.scene
        own = scene.run.leg_of(scene.step)  # not a change that has yet to be tried
        legs = [own, *(pin.leg_of(pin.last) for pin in scene.pins)]
        differing = {name for leg in legs for name in leg.settings.differences(own.settings)}
        differing |= {"rule"} if own.settings.step_rule is not STANDARD else set()
        # The chart shows how long each run is, so that is named only where nothing else differs.
        names = [name for name in SPECS if name in (differing - {"max_steps"} or differing)]
        labels = [leg.settings.describe(names) for leg in legs]
        for place, leg in enumerate(legs[1:], 1):
            if leg.dataset is not own.dataset:
                labels[place] = ", ".join(filter(None, [labels[place], tr("other points")]))
        twins = [label for label in labels[1:] if labels[1:].count(label) > 1]
        return [
            labels[0],
            *(
                pin.title
                or (label or tr("same settings")) + (f" ({number})" if label in twins else "")
                for number, (pin, label) in enumerate(zip(scene.pins, labels[1:], strict=True), 1)
            ),
        ]
