"""A scene is everything on screen. It is immutable: each change returns a new one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lrviz.core.dataset import Dataset
from lrviz.core.design import problem_of
from lrviz.core.features import Model, term_count
from lrviz.core.framing import Bounds, around, landmarks
from lrviz.core.run import Leg, Run
from lrviz.core.settings import SPECS, THRESHOLD, Settings, Value
from lrviz.core.text import Refusal, tr

MAX_PINS = 4
MOST_CONTROLS = 3  # that fit side by side on a projector

Place = tuple[float, ...]  # one value for each feature


@dataclass(frozen=True)
class Staging:
    """How a scene is shown. None of it touches the maths."""

    bounds: Bounds = (0.0, 10.0, 0.0, 10.0)
    panel: str | None = "side"
    layers: tuple[str, ...] = ("batch", "wrong", "trail", "best")
    controls: tuple[str, ...] = ()  # the settings that stay in sight while presenting
    pace: float | None = None  # steps a second; None is auto and 0 is max
    log_loss: bool = False
    log_steps: bool = False
    axes: tuple[int, int] = (0, 1)  # the landscape's two weights
    sigmoid: bool = True  # the side view can show the step alone
    held_scores: bool = False
    plays: bool = False  # the clicker plays the run before it moves on
    caption: str = ""


@dataclass(frozen=True, eq=False)
class Scene:
    run: Run
    step: int = 0  # the cursor
    threshold: float = 0.5
    probes: tuple[Place, ...] = ()
    pins: tuple[Run, ...] = ()
    staging: Staging = Staging()

    @staticmethod
    def of(dataset: Dataset) -> Scene:
        return Scene(Run.begin(dataset, default_settings(dataset))).fitted()

    @property
    def at_last(self) -> bool:
        return self.step == self.run.last

    @property
    def finished(self) -> bool:
        return self.at_last and self.run.end is not None

    @property
    def is_blank(self) -> bool:
        has_points = self.run.last or len(self.leg.design.points)
        return not (has_points or self.probes or self.pins or self.model.weights.any())

    @property
    def leg(self) -> Leg:
        """What is shown: the cursor's own leg, or at the last step the changes made since."""
        return self.run.legs[-1] if self.at_last else self.run.leg_of(self.step)

    @property
    def dataset(self) -> Dataset:
        return self.leg.dataset

    @property
    def newest_dataset(self) -> Dataset:
        """What every change goes on from, so that one made at an earlier step loses no point."""
        return self.run.legs[-1].dataset

    @property
    def settings(self) -> Settings:
        """What Train would use: changes not yet tried stay in force while the user scrubs."""
        return (self.run.legs[-1] if self.run.has_untried_change else self.leg).settings

    @cached_property
    def model(self) -> Model:
        return self.leg.start if self.leg.after == self.step else self.run.model_at(self.step)

    def has_inputs_of(self, other: Scene) -> bool:
        """Whether the two differ only in the steps taken and in how they are shown."""

        def inputs(scene: Scene) -> tuple[object, ...]:
            settings = scene.run.legs[-1].settings
            return scene.newest_dataset, settings, scene.threshold, scene.probes, scene.pins

        if inputs(self) != inputs(other):
            return False
        start = self.run.legs[0].start
        theirs = other.run.legs[0].start.weights_in(start.basis)
        return np.allclose(start.weights, theirs, rtol=1e-9, atol=1e-12)

    def value(self, name: str) -> Value:
        return self.threshold if name == THRESHOLD else getattr(self.settings, name)

    def staged(self, **changes: object) -> Scene:
        return replace(self, staging=replace(self.staging, **changes))  # type: ignore[arg-type]

    def fitted(self) -> Scene:
        """With the points and the probes in view, or on an empty canvas the boundary."""
        x = self.dataset.points.x if len(self.dataset.points) else landmarks(self.model)
        return self.staged(bounds=around(np.concatenate([x, self.probes]) if self.probes else x))

    def at(self, step: int) -> Scene:
        return replace(self, step=min(max(step, 0), self.run.last))

    def with_run(self, run: Run) -> Scene:
        return replace(self, run=run, step=run.last)

    def with_points(self, dataset: Dataset, *, marked: bool = True) -> Scene:
        """After an edit of the points, go on from the weights on screen."""
        leg = Leg.of(dataset, self.settings, self.model)
        return self.with_run(self.run.branch(self.step, leg, restart_clocks=True, marked=marked))

    def with_dataset(self, dataset: Dataset) -> Scene:
        """Other data altogether: a new run from zero."""
        settings = self.settings
        if settings.scaling != "none":
            settings = replace(settings, scaling=default_settings(dataset).scaling)
        scene = self.with_run(Run.begin(dataset, settings))
        return replace(scene, probes=(), pins=()).staged(axes=(0, 1)).fitted()

    def with_values(self, changes: Mapping[str, Value], *, marked: bool = True) -> Scene:
        training = dict(changes)
        threshold = SPECS[THRESHOLD].check(training.pop(THRESHOLD, self.threshold))
        scene = self if threshold == self.threshold else replace(self, threshold=threshold)
        settings = self.settings.changed(training)
        if settings == self.settings:
            return scene
        if settings.degree != self.settings.degree:
            return scene.with_run(Run.begin(self.newest_dataset, settings)).staged(axes=(0, 1))
        run = self.branched(settings, marked=marked).run
        return scene.with_run(
            replace(run, end=self.run.end) if self.finished and self.step else run
        )

    def is_slow_to_change(self, changes: Mapping[str, Value]) -> bool:
        """Whether these changes need a large design to be made anew."""
        training = {name: value for name, value in changes.items() if name != THRESHOLD}
        settings, (rows, features) = self.settings.changed(training), self.dataset.points.x.shape
        is_large = rows * term_count(features, settings.degree) > 4_000_000
        return is_large and problem_of(settings) != problem_of(self.settings)

    def with_model(self, model: Model, *, playing: bool = False, marked: bool = True) -> Scene:
        """Weights set by hand: a playing run goes on from them, else they are a new step 0."""
        settings = replace(self.settings, degree=model.basis.degree)
        if settings != self.settings:
            return self.with_run(Run.begin(self.newest_dataset, settings, model)).staged(
                axes=(0, 1)
            )
        leg = Leg.of(self.newest_dataset, settings, model)
        step = self.step if playing else 0
        return self.with_run(self.run.branch(step, leg, restart_clocks=True, marked=marked))

    def configured(self, changes: Mapping[str, Value], start: list[float] | None) -> Scene:
        """With the command line's training options. `start` is a line in the data's units."""
        scene = self.with_values(changes)
        if start is None:
            return scene
        needed = len(self.dataset.names.features) + 1
        if len(start) != needed:
            message = tr(
                "--start needs {count} numbers: a weight for each feature, then the bias.",
                count=needed,
            )
            raise Refusal(message)
        return scene.with_run(
            Run.begin(scene.newest_dataset, scene.settings, Model.line(np.array(start)))
        )

    def restarted(self, changes: Mapping[str, Value] | None = None) -> Scene:
        """From step 0's weights again, with the present points and settings."""
        settings = self.settings.changed(changes or {})
        start = self.run.model_at(0) if settings.degree == self.settings.degree else None
        return self.with_run(Run.begin(self.newest_dataset, settings, start))

    def branched(self, settings: Settings, *, marked: bool = True) -> Scene:
        """Go on from the cursor with these settings and the newest points."""
        leg = Leg.of(self.newest_dataset, settings, self.model)
        moved = self.newest_dataset is not self.dataset
        return self.with_run(self.run.branch(self.step, leg, restart_clocks=moved, marked=marked))

    def pinned(self, *runs: Run) -> Scene:
        """The oldest pins make room for new ones."""
        kept = [pin for pin in self.pins if pin not in runs]
        return replace(self, pins=(*kept, *runs)[-MAX_PINS:])


def default_settings(dataset: Dataset) -> Settings:
    return Settings(scaling="shared" if dataset.spatial else "each")
