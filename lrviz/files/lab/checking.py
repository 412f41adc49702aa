"""Checking a file of steps against a scene."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lrviz.analysis.check.report import Report, check
from lrviz.analysis.check.student_run import student_run
from lrviz.base.typing import Progress, unwatched
from lrviz.files.lab.reading import read_steps
from lrviz.state.scene import Scene
from lrviz.training.run import Leg, Run
from lrviz.training.settings import Settings


class Checked(NamedTuple):
    report: Report
    run: Run  # the student's


def check_steps(
    scene: Scene, path: Path, progress: Progress = unwatched, *, is_lab: bool = True
) -> Checked:
    """As `lrviz check` on the scene's document, or else on a table of its points."""
    leg = standard_leg(scene)
    if not is_lab:
        leg = Leg.of(leg.dataset, Settings(), None, leg.matrices)
    steps = read_steps(path, len(leg.start.weights), lambda share: progress(share / 3))
    report = check(leg, steps, None if is_lab else (), lambda share: progress((1 + share) / 3))
    run = student_run(leg, steps, report, lambda share: progress((2 + share) / 3))
    return Checked(report, replace(run, title=path.name))


def standard_leg(scene: Scene) -> Leg:
    """The scene's run from its start again, by the standard rule. One class is enough."""
    leg = scene.run.restarted(replace(scene.settings, rule="standard")).legs[0]
    if not len(leg.matrix.train):
        leg.matrix.check_trainable()
    return leg
