"""A scene is everything on screen. It is immutable: each change returns a new one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lrviz.base.i18n import tr_later
from lrviz.base.spec import Spec, Value
from lrviz.data.bounds import around, boundary_corners
from lrviz.data.dataset import Dataset
from lrviz.data.design_matrix import DesignMatrix, MatrixCache
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.state.display import Display
from lrviz.state.slide import Slide
from lrviz.training.run import Leg, Run
from lrviz.training.settings import SPECS, Settings

MAX_PINS = 4
# Not one of the `Settings`, which all belong to a run's steps.
THRESHOLD = Spec(
    tr_later("Decision threshold"),
    tr_later("A point is called green where its probability is at least this."),
    0.5,
    (0.0001, 0.9999),
    slider=(0.01, 0.99),
)
CONTROLS = SPECS | {"decision_threshold": THRESHOLD}  # all that has a control and a flag

Plane = tuple[int, ...]  # the places of one or two features
Position = tuple[float, ...]  # one value for each feature


@dataclass(frozen=True, eq=False)
class Scene:
    run: Run
    step: int = 0  # the cursor
    threshold: float = 0.5
    probes: tuple[Position, ...] = ()
    pins: tuple[Run, ...] = ()
    display: Display = field(default_factory=Display)
    slide: Slide = field(default_factory=Slide)

    @staticmethod
    def of(dataset: Dataset) -> Scene:
        run = Run.begin(Leg.of(dataset, default_settings(dataset), None, MatrixCache()))
        return Scene(run, display=_display_for(dataset.names, Display())).fitted()

    @property
    def at_last(self) -> bool:
        return self.step == self.run.last

    @property
    def finished(self) -> bool:
        return self.at_last and self.run.end is not None

    @property
    def is_blank(self) -> bool:
        has_points = self.run.last or len(self.matrix.points)
        return not (has_points or self.probes or self.pins or self.model.weights.any())

    @property
    def untried(self) -> Leg | None:
        """A change that was made after the last step. Nothing outside this class asks for it.

        It is shown at the last step, and its settings stay in force while the user scrubs.
        """
        newest = self.run.legs[-1]
        return newest if 0 < newest.start_step == self.run.last else None

    @property
    def is_recorded(self) -> bool:
        """What is shown is the step under the cursor, as it was taken."""
        return not (self.at_last and self.untried)

    @property
    def leg(self) -> Leg:
        """The points and settings that the views show."""
        return self.run.legs[-1] if self.at_last else self.run.leg_of(self.step)

    @property
    def settings(self) -> Settings:
        """The settings that the controls show, and that Train would use."""
        return (self.untried or self.leg).settings

    @property
    def dataset(self) -> Dataset:
        return self.leg.dataset

    @property
    def newest_dataset(self) -> Dataset:
        """What every change goes on from, so that one made at an earlier step loses no point."""
        return self.run.legs[-1].dataset

    @property
    def matrix(self) -> DesignMatrix:
        return self.leg.matrix

    @property
    def plane(self) -> Plane:
        """The features that the canvas shows."""
        count, axes = len(self.dataset.names.features), self.display.canvas_axes
        return axes if count > 2 and max(axes) < count else (0, 1)[:count]

    @property
    def is_revealed(self) -> bool:
        """The clicker has nothing left to do in this scene."""
        has_lines = "board" in self.slide.views and self.display.lines_shown < len(self.slide.board)
        return not has_lines and (self.finished or not self.slide.plays)

    @property
    def is_answered(self) -> bool:
        """It had something for the clicker to reveal, and that is now on screen."""
        return self.is_revealed and bool(self.slide.plays or self.slide.board)

    @cached_property
    def model(self) -> Model:
        return self.leg.start if self.leg.start_step == self.step else self.run.model_at(self.step)

    def has_inputs_of(self, other: Scene) -> bool:
        """Whether the two differ only in the steps taken and in how they are shown."""

        def inputs(scene: Scene) -> tuple[object, ...]:
            settings = scene.run.legs[-1].settings
            return scene.newest_dataset, settings, scene.threshold, scene.probes, scene.pins

        if inputs(self) != inputs(other):
            return False
        ours, theirs = self.run.legs[0].start, other.run.legs[0].start
        return ours is theirs or np.allclose(
            ours.weights, theirs.weights_in(ours.basis), 1e-9, 1e-12
        )

    def fitted(self) -> Scene:
        """With the points and the probes in view, or on an empty canvas the boundary."""
        x = self.matrix.points.x if len(self.matrix.points) else boundary_corners(self.model)
        probes = np.reshape(self.probes, (-1, x.shape[1]))[:, list(self.plane)]
        x = x[:, list(self.plane)]
        bounds = around(np.concatenate([x, probes]) if self.probes else x)
        return replace(self, display=replace(self.display, bounds=bounds))

    def at(self, step: int) -> Scene:
        return replace(self, step=min(max(step, 0), self.run.last))

    def with_run(self, run: Run) -> Scene:
        return replace(self, run=run, step=run.last)

    def with_points(self, dataset: Dataset, *, marked: bool = True) -> Scene:
        """After an edit of the points, go on from the weights on screen."""
        return self._branched(dataset, self.settings, marked)

    def with_dataset(self, dataset: Dataset) -> Scene:
        """Other data altogether: a new run from zero, by the standard rule."""
        settings = replace(self.settings, rule="standard")
        if len(dataset.names.features) > 2:  # a degree that suits a plane would make too many terms
            settings = replace(settings, degree=1)
        if settings.scaling != "none":
            settings = replace(settings, scaling=default_settings(dataset).scaling)
        run = Run.begin(Leg.of(dataset, settings, None, self.leg.matrices))
        display, slide = _display_for(dataset.names, self.display), self.slide
        if (len(dataset.names.features) > 2) != (len(self.dataset.names.features) > 2):
            slide = replace(slide, views=())  # they were chosen for the other kind of data
        return replace(
            self.with_run(run), probes=(), pins=(), display=display, slide=slide
        ).fitted()

    def with_slide(self, slide: Slide) -> Scene:
        """A board that has just been written becomes the panel."""
        is_written = slide.board and slide.board != self.slide.board
        display = replace(self.display, panel="board") if is_written else self.display
        return replace(self, slide=slide, display=display)

    def with_threshold(self, threshold: float) -> Scene:
        checked = THRESHOLD.check(threshold)
        return self if checked == self.threshold else replace(self, threshold=checked)

    def with_settings(self, changes: Mapping[str, Value], *, marked: bool = True) -> Scene:
        settings = self.settings.changed(changes)
        if settings == self.settings:
            return self
        if settings.degree != self.settings.degree:
            return self.restarted(changes)
        run = self._branched(self.newest_dataset, settings, marked).run
        return self.with_run(replace(run, end=self.run.end) if self.finished and self.step else run)

    def with_model(self, model: Model, *, playing: bool = False, marked: bool = True) -> Scene:
        """Weights set by hand: a playing run goes on from them, else they are a new step 0."""
        settings = replace(self.settings, degree=model.basis.degree)
        leg = Leg.of(self.newest_dataset, settings, model, self.leg.matrices)
        step = self.step if playing and settings == self.settings else 0
        return self.with_run(self.run.branch(step, leg, restart_schedule=True, marked=marked))

    def restarted(self, changes: Mapping[str, Value] | None = None) -> Scene:
        return self.with_run(self.run.restarted(self.settings.changed(changes or {})))

    def ready_to_play(self) -> Scene:
        """A finished run starts again, and an untried change is carried back to the cursor."""
        if self.finished:
            return self.restarted()
        if self.untried and not self.at_last:
            return self._branched(self.newest_dataset, self.settings, marked=True)
        return self

    def pinned(self, *runs: Run) -> Scene:
        """The oldest pins make room for new ones."""
        kept = [pin for pin in self.pins if pin not in runs]
        return replace(self, pins=(*kept, *runs)[-MAX_PINS:])

    def _branched(self, dataset: Dataset, settings: Settings, marked: bool) -> Scene:
        leg = Leg.of(dataset, settings, self.model, self.leg.matrices)
        is_edit = dataset is not self.dataset
        return self.with_run(
            self.run.branch(self.step, leg, restart_schedule=is_edit, marked=marked)
        )


def _display_for(names: Names, old: Display) -> Display:
    """Many features are led by the side view, which is exact in any number of dimensions."""
    display = replace(old, ringed=None, chosen_term=None)
    if len(names.features) > 2:
        across, up, *_ = sorted(
            range(len(names.features)), key=lambda j: bool(names.category_of(j))
        )
        dividers = (0.42, 0.5, 0.36)
        return replace(
            display, lead="side", panel="weights", dividers=dividers, canvas_axes=(across, up)
        )
    if old.lead == "canvas":
        return display
    return replace(display, lead="canvas", panel=Display.panel, dividers=Display.dividers)


def default_settings(dataset: Dataset) -> Settings:
    return Settings(scaling="shared" if dataset.spatial else "each")
