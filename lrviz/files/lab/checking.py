"""Checking a file of steps against a scene. The window and `lrviz check` both come through here."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lrviz.analysis.check.demands import Demands, wanted_rule
from lrviz.analysis.check.report import Report, check
from lrviz.analysis.check.student_run import student_run, students_settings
from lrviz.analysis.check.telling_start import is_labs_start
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.data.notation import USUAL, Notation
from lrviz.files.lab.layout import WrongWidth
from lrviz.files.lab.reading import read_steps
from lrviz.state.options import Options
from lrviz.state.scene import Scene
from lrviz.training.rules import RULES, STANDARD
from lrviz.training.run import Leg, Run
from lrviz.training.settings import Settings


class Checked(NamedTuple):
    report: Report
    run: Run | None  # the student's, unless no reading of their weights makes sense


class Assignment(NamedTuple):
    """The points that the steps were taken on, and what is asked of the steps."""

    leg: Leg
    demands: Demands

    @staticmethod
    def of(scene: Scene, options: Options, *, is_document: bool) -> "Assignment":
        """A document's settings hold, and for a table's points only those of `options`."""
        _check_rule(options)
        if not is_document:
            leg = Leg.of(scene.newest_dataset, Settings(), None, scene.leg.matrices)
            scene = scene.with_run(Run.begin(leg))
        is_lab = is_document and is_labs_start(standard_leg(scene))
        scene = options.applied_to(scene)
        leg = _restarted(scene, wanted_rule(scene.settings).name)
        if is_document:
            return Assignment(leg, Demands.of_document(leg, is_lab=is_lab))
        return Assignment(leg, Demands.of_options(leg, options.settings))

    @property
    def weight_count(self) -> int:
        return len(self.leg.start.weights)


def check_steps(
    scene: Scene,
    path: Path,
    *,
    is_lab: bool,
    progress: Progress = unwatched,
    notation: Notation = USUAL,
) -> Checked:
    """As `lrviz check` on the scene's document if `is_lab`, and else on a table of its points."""
    assignment = Assignment.of(scene, Options(), is_document=is_lab)
    try:
        steps = read_steps(path, assignment.weight_count, _third(progress, 0))
    except WrongWidth:
        degree = scene.settings.degree
        if is_lab or degree == 1:
            raise
        # The window has no options, so the curve on screen stands for --degree.
        assignment = Assignment.of(scene, Options({"degree": degree}), is_document=False)
        steps = read_steps(path, assignment.weight_count, _third(progress, 0))
    leg, demands = assignment
    report = check(leg, steps, demands, _third(progress, 1), notation)
    # A document keeps its settings, so that the next check asks for the same steps.
    settings = leg.settings if is_lab else students_settings(report, steps, leg.settings)
    run = student_run(leg, settings, steps, report, _third(progress, 2))
    return Checked(report, replace(run, title=path.name) if run else None)


def standard_leg(scene: Scene) -> Leg:
    """The scene's run from its start again, by the standard rule."""
    return _restarted(scene, STANDARD.name)


def _restarted(scene: Scene, rule: str) -> Leg:
    """One class is enough."""
    leg = scene.run.restarted(replace(scene.settings, rule=rule)).legs[0]
    if not len(leg.matrix.train):
        leg.matrix.check_trainable()
    return leg


def _check_rule(options: Options) -> None:
    right_rules = [rule.name for rule in RULES.values() if rule.kind in ("method", "variant")]
    if options.settings.get("rule", STANDARD.name) not in right_rules:
        message = tr(
            "--rule states which right rule is wanted, so it must be one of: {rules}. "
            "Rivals and mistakes are recognised without it.",
            rules=", ".join(right_rules),
        )
        raise Refusal(message)


def _third(progress: Progress, place: int) -> Progress:
    return lambda share: progress((place + share) / 3)
