"""A scene is everything on screen. It is immutable: each change returns a new one."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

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
from lrviz.training.rules import STANDARD
from lrviz.training.run import Leg, Run
from lrviz.training.settings import SPECS, Settings

MAX_PINS = 4
# Not one of the `Settings`, which all belong to a run's steps.
THRESHOLD = Spec(
    tr_later("Decision threshold"),
    tr_later("The model predicts green where its probability of green is at least this."),
    0.5,
    (0.0001, 0.9999),
    slider=(0.01, 0.99),
)
CONTROLS = SPECS | {"decision_threshold": THRESHOLD}  # all that has a control and a flag

Plane = tuple[int, ...]  # the places of one or two features
Position = tuple[float, ...]  # one value for each feature


def new_identity() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, eq=False)
class Scene:
    """Its fields are saved as they are. A file that lacks one gets the default."""

    run: Run
    step: int = 0  # the cursor
    threshold: float = field(default=0.5, metadata={"key": "decision_threshold"})
    probes: tuple[Position, ...] = ()
    pins: tuple[Run, ...] = ()
    display: Display = field(default_factory=Display)
    slide: Slide = field(default_factory=Slide)
    identity: str = field(default_factory=new_identity)  # it stays through every edit and move
    revision: str = ""  # new each time that the scene is updated in its lesson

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
        if self.run.last or self.probes or self.pins:
            return False
        return not len(self.matrix.points) and not self.model.weights.any()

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
        if self.run.is_imported:
            return self.run.own.legs[-1].settings
        return (self.untried or self.leg).settings

    @property
    def counts_epochs(self) -> bool:
        """Whether runs are set side by side by epochs, which an imported run does not have."""
        has_imported_run = any(run.is_imported for run in (self.run, *self.pins))
        return self.display.epochs and not has_imported_run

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
    def sigmoid_threshold(self) -> float:
        """σ(z) on the boundary. It differs from the threshold if the rule predicts z itself."""
        return self.leg.settings.step_rule.on_the_sigmoid(self.threshold)

    def threshold_for(self, sigmoid_threshold: float) -> float:
        """The allowed threshold that is nearest to having this σ(z) on the boundary."""
        prediction = self.leg.settings.step_rule.prediction_at(sigmoid_threshold)
        return float(THRESHOLD.nearest(prediction))

    @property
    def plane(self) -> Plane:
        """The features that the canvas shows."""
        features = len(self.dataset.names.features)
        if features == 1:
            return (0,)
        chosen = self.display.canvas_axes
        return chosen if features > 2 and max(chosen) < features else (0, 1)

    @property
    def is_revealed(self) -> bool:
        """The clicker has nothing left to do in this scene."""
        has_more_stages = self.display.lines_shown < self.slide.stages
        return not has_more_stages and (self.finished or not self.slide.plays)

    @property
    def is_answered(self) -> bool:
        """It had something for the clicker to reveal, and that is now on screen."""
        return self.is_revealed and (
            self.slide.plays or self.slide.stages > 1 or bool(self.slide.board)
        )

    @cached_property
    def model(self) -> Model:
        return self.leg.start if self.leg.start_step == self.step else self.run.model_at(self.step)

    def has_run_of(self, other: Scene) -> bool:
        """Whether playing the two to their ends gives the same result."""
        if self.run.is_imported or other.run.is_imported:
            return self.run is other.run
        first, *edits = self.run.legs
        other_first, *other_edits = other.run.legs
        newest = self.run.legs[-1]
        other_newest = other.run.legs[-1]
        if newest.dataset is not other_newest.dataset or newest.settings != other_newest.settings:
            return False
        # A run that was started again has fewer edits, as it begins with the newest points.
        if len(edits) > len(other_edits):
            return False
        return all(map(_start_alike, [first, *edits], [other_first, *other_edits]))

    def has_inputs_of(self, other: Scene) -> bool:
        """Whether the two differ only in the steps taken and in how they are shown."""
        return (
            self.threshold == other.threshold
            and self.probes == other.probes
            and self.pins == other.pins
            and self.has_run_of(other)
        )

    def is_set_up_like(self, other: Scene) -> bool:
        """Whether the two differ only in how far they have been played and revealed."""
        display = replace(self.display, lines_shown=other.display.lines_shown)
        return display == other.display and self.slide == other.slide and self.has_inputs_of(other)

    def displaying(self, **changes: Any) -> Scene:
        return replace(self, display=replace(self.display, **changes))

    def fitted(self) -> Scene:
        """With the points and the probes in view, or on an empty canvas the boundary."""
        x = self.matrix.points.x if len(self.matrix.points) else boundary_corners(self.model)
        probes = np.reshape(self.probes, (-1, x.shape[1]))
        plane = list(self.plane)
        to_show = x[:, plane]
        if self.probes:
            to_show = np.concatenate([to_show, probes[:, plane]])
        return self.displaying(bounds=around(to_show))

    def at(self, step: int) -> Scene:
        return replace(self, step=min(max(step, 0), self.run.last))

    def with_run(self, run: Run) -> Scene:
        return replace(self, run=run, step=run.last)

    def with_imported_run(self, run: Run) -> Scene:
        """It takes the screen, and this scene's own run waits behind it."""
        is_another_try = run.title == self.run.title
        scene = self if is_another_try else self.with_own_run()
        return scene.with_run(replace(run, end=run.end or "limit", displaced=self.run.own))

    def with_own_run(self) -> Scene:
        """An imported run gives way, as it does to every change. It is pinned if there is room."""
        if not self.run.is_imported:
            return self
        scene = self.with_run(self.run.own)
        if self.run in self.pins or len(self.pins) == MAX_PINS:
            return scene
        return scene.pinned(replace(self.run, displaced=None))

    def with_points(self, dataset: Dataset, *, marked: bool = True) -> Scene:
        """After an edit of the points, go on from the weights on screen."""
        return self.with_own_run()._branched(dataset, self.settings, marked)

    def with_dataset(self, dataset: Dataset) -> Scene:
        """Other data altogether: a new run from zero. Only a rule that is a method is kept."""
        settings = self.settings
        if not settings.step_rule.is_method:
            settings = replace(settings, rule=STANDARD.name)
        if len(dataset.names.features) > 2:  # a degree that suits a plane would make too many terms
            settings = replace(settings, degree=1)
        if settings.scaling != "none":
            settings = replace(settings, scaling=default_settings(dataset).scaling)
        run = Run.begin(Leg.of(dataset, settings, None, self.leg.matrices))
        slide = self.slide
        has_many_features = len(dataset.names.features) > 2
        had_many_features = len(self.dataset.names.features) > 2
        if has_many_features != had_many_features or slide.is_only_board:
            slide = replace(
                slide, views=()
            )  # they were chosen for another kind of data, or for none
        display = _display_for(dataset.names, self.display)
        scene = replace(self.with_run(run), probes=(), pins=(), display=display, slide=slide)
        return scene.fitted()

    def with_slide(self, slide: Slide) -> Scene:
        """A board that has just been written becomes the panel. One alone fills the window."""
        scene = replace(self, slide=slide)
        if slide.is_only_board and not self.slide.is_only_board:
            scene = scene.displaying(panel="board", filling="board")
        elif self.slide.is_only_board and not slide.is_only_board:
            scene = replace(scene, display=_showing_points(scene.display))
        if slide.board and slide.board != self.slide.board:
            return scene.displaying(panel="board")
        return scene

    def with_threshold(self, threshold: float) -> Scene:
        checked = THRESHOLD.check(threshold)
        return self if checked == self.threshold else replace(self, threshold=checked)

    def with_settings(self, changes: Mapping[str, Value], *, marked: bool = True) -> Scene:
        settings = self.settings.changed(changes)
        if settings == self.settings:
            return self
        if self.run.is_imported:
            return self.with_own_run().with_settings(changes, marked=marked)
        if settings.degree != self.settings.degree:
            return self.restarted(changes)
        run = self._branched(self.newest_dataset, settings, marked).run
        if self.finished and self.step:  # the change waits for the next run
            run = replace(run, end=self.run.end)
        return self.with_run(run)

    def with_model(self, model: Model, *, playing: bool = False, marked: bool = True) -> Scene:
        """Weights set by hand: a playing run goes on from them, else they are a new step 0."""
        if self.run.is_imported:
            return self.with_own_run().with_model(model, marked=marked)
        settings = replace(self.settings, degree=model.basis.degree)
        leg = Leg.of(self.newest_dataset, settings, model, self.leg.matrices)
        step = self.step if playing and settings == self.settings else 0
        return self.with_run(self.run.branch(step, leg, restart_schedule=True, marked=marked))

    def restarted(self, changes: Mapping[str, Value] | None = None) -> Scene:
        run = self.run.restarted(self.settings.changed(changes or {}))
        return self.with_own_run().with_run(run)

    def ready_to_play(self) -> Scene:
        """A finished run starts again, and an untried change is carried back to the cursor."""
        if self.finished:
            return self.at(0) if self.run.is_imported else self.restarted()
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


def _start_alike(leg: Leg, other: Leg) -> bool:
    """From the same step and weights."""
    if leg.start_step != other.start_step:
        return False
    if leg.start is other.start:
        return True
    other_weights = other.start.weights_in(leg.start.basis)
    return np.allclose(leg.start.weights, other_weights, rtol=1e-9, atol=1e-12)


def _showing_points(display: Display) -> Display:
    """A board that fills the window gives way."""
    if display.filling != "board":
        return display
    return replace(display, filling=None, panel=Display.panel)


def _display_for(names: Names, old: Display) -> Display:
    """Many features are led by the side view, which is exact in any number of dimensions."""
    display = replace(_showing_points(old), ringed=None, chosen_term=None)
    if len(names.features) > 2:
        places = range(len(names.features))
        numbers_first = sorted(places, key=lambda place: names.category_of(place) is not None)
        return replace(
            display,
            lead="side",
            panel="weights",
            dividers=(0.42, 0.5, 0.36),
            canvas_axes=(numbers_first[0], numbers_first[1]),
        )
    if old.lead == "canvas":
        return display
    return replace(display, lead="canvas", panel=Display.panel, dividers=Display.dividers)


def default_settings(dataset: Dataset) -> Settings:
    return Settings(scaling="shared" if dataset.spatial else "each")
