"""What the views draw: a scene at its cursor, with each derived number computed once."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lrviz.core import sgd
from lrviz.core.batches import batch_of
from lrviz.core.best_fit import BestFit
from lrviz.core.design import Design, Part
from lrviz.core.features import Model
from lrviz.core.kinds import Floats, Indices
from lrviz.core.logistic import sigmoid
from lrviz.core.run import Leg, Run
from lrviz.core.scene import Place, Scene
from lrviz.core.scores import Confusion
from lrviz.core.settings import TRAINING
from lrviz.core.text import tr
from lrviz.core.verdict import Verdict


@dataclass(frozen=True)
class Taken:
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
    pointed: Place | None = None  # the point whose row the user is pointing at
    _counts: dict[bool, Confusion] = field(default_factory=dict, init=False)

    def looks_like(self, other: Snapshot) -> bool:
        names = "scene", "playing", "best", "verdict", "pointed"
        return all(getattr(self, name) is getattr(other, name) for name in names)

    @cached_property
    def design(self) -> Design:
        return self.scene.leg.design

    @property
    def model(self) -> Model:
        return self.scene.model

    @property
    def is_recorded(self) -> bool:
        """Nothing has been changed since the step under the cursor was taken."""
        return not (self.scene.at_last and self.scene.run.has_untried_change)

    @cached_property
    def loss(self) -> float:
        """NaN without points."""
        scene = self.scene
        return scene.run.loss_at(scene.step) if self.is_recorded else scene.leg.start_loss

    @cached_property
    def held_loss(self) -> float:
        scene = self.scene
        if self.is_recorded:
            return scene.run.loss_at(scene.step, held=True)
        return scene.leg.start_held_loss

    @property
    def alpha(self) -> float:
        """Of the step under the cursor, or at step 0 of the first."""
        scene = self.scene
        return float(scene.run.alphas[scene.step]) if scene.step else scene.leg.settings.alpha

    def part(self, held: bool) -> Part:
        return self.design.held if held else self.design.train

    def counts(self, held: bool = False) -> Confusion:
        if held not in self._counts:
            part = self.part(held)
            z = part.scores(self.model.weights)
            self._counts[held] = Confusion.of(z, part.y, self.scene.threshold)
        return self._counts[held]

    @cached_property
    def probed(self) -> tuple[Floats, Floats, Floats]:
        """The probes' places, scores and probabilities."""
        x = np.reshape(self.scene.probes, (-1, self.model.basis.features))
        z = self.model.score(x)
        return x, z, sigmoid(z)

    @cached_property
    def batch(self) -> Indices | None:
        """The training rows that the step under the cursor drew."""
        step = self.scene.step
        if not step:
            return None
        leg = self.scene.run.leg_of(step)
        return batch_of(step, len(leg.design.train), leg.settings.batch_size, leg.settings.seed)

    @cached_property
    def taken(self) -> Taken | None:
        if self.batch is None:
            return None
        run, at = self.scene.run, self.scene.step
        leg, before, alpha = run.leg_of(at), run.weights_before(at), float(run.alphas[at])
        train = leg.design.train
        rows = slice(None) if len(self.batch) == len(train) else self.batch
        decay = leg.settings.l2 / len(train)
        step = sgd.step(before, train.X[rows], train.y[rows].astype(float), alpha, decay)
        return Taken(leg, self.batch, before, alpha, step)

    def step_of(self, pin: Run) -> int:
        """A pinned run keeps pace with the cursor, and shows its own end once this run is over."""
        return pin.last if self.scene.finished else min(self.scene.step, pin.last)

    @cached_property
    def run_labels(self) -> list[str]:
        """For this run and then each pinned one: just the settings in which they differ."""
        scene = self.scene
        own = scene.run.leg_of(scene.step)  # not a change that has yet to be tried
        legs = [own, *(pin.leg_of(pin.last) for pin in scene.pins)]
        differing = {name for leg in legs for name in leg.settings.differences(own.settings)}
        names = [name for name in TRAINING if name in differing]
        labels = [leg.settings.describe(names) for leg in legs]
        for place, leg in enumerate(legs[1:], 1):
            if leg.dataset is not own.dataset:
                labels[place] = ", ".join(filter(None, [labels[place], tr("other points")]))
        return [labels[0], *(label or tr("same settings") for label in labels[1:])]
