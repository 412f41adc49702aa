"""The File menu's entries for students who write their own gradient descent."""

from functools import partial
from pathlib import Path

from lrviz.analysis.check.report import Report
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.files.lab import check_steps, save_lab
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command
from lrviz.gui.controls.prompts import ask, tell
from lrviz.training.run import Run


def _has_points(app: AppWindow) -> bool:
    return len(app.scene.matrix.train) > 0


@Command(
    "Export a lab…",
    "Make a folder with these points, their batches and a program to fill in.",
    enabled=_has_points,
)
def export_lab(app: AppWindow) -> None:
    app.session.pause()
    if app.scene.settings.step_rule.uses_the_hessian:
        question = tr("A lab teaches gradient descent, so it will not use Newton's method.")
        ask(app, question, {tr("Export a lab"): partial(_export, app)})
    else:
        _export(app)


def _export(app: AppWindow) -> None:
    scene = app.scene
    notation = app.session.document.notation
    app.file_chooser.to_make_folder(
        tr("Export a lab"),
        "lab",
        lambda folder: app.saving.write(
            folder, lambda path, progress: save_lab(path, scene, progress, notation)
        ),
    )


@Command(
    "Check my steps…",
    "Judge a table of your own weights, a row for each step, and put your run on screen.",
    enabled=_has_points,
)
def check_my_steps(app: AppWindow) -> None:
    kinds = tr("Steps") + " (*.txt *.csv *.tsv *.npy)"
    app.file_chooser.to_open(tr("Check my steps"), kinds, partial(_check, app))


def _check(app: AppWindow, path: Path) -> None:
    session = app.session
    session.pause()
    scene = app.scene.with_own_run()  # an earlier try has no bearing on this one
    version = session.version
    notation = session.document.notation
    is_lab = session.path is not None  # only a document has a file of its own

    def work(progress: Progress) -> tuple[Report, Run | None]:
        return check_steps(scene, path, is_lab=is_lab, progress=progress, notation=notation)

    def show(checked: tuple[Report, Run | None]) -> None:
        report, run = checked
        if version != session.version:
            session.notify(tr("The scene changed meanwhile. Check your steps again."))
            return
        if run:
            session.edit(lambda now: now.with_imported_run(run), play=False)
        tell(app, report.explanation)

    app.fetcher.fetch(tr("Checking…"), work, show)


ENTRIES = export_lab, check_my_steps
