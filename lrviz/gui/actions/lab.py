"""The File menu's entries for students who write their own gradient descent."""

from pathlib import Path

from lrviz.base.i18n import tr
from lrviz.base.typing import Progress
from lrviz.files.lab import check_steps, save_lab
from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command
from lrviz.gui.controls.prompts import tell
from lrviz.state.comparison import beside_the_standard_run
from lrviz.state.scene import Scene


def _has_points(app: AppWindow) -> bool:
    return len(app.scene.matrix.train) > 0


@Command(
    "Export a lab…",
    "Make a folder with these points, their batches and a program to fill in.",
    enabled=_has_points,
)
def export_lab(app: AppWindow) -> None:
    app.session.pause()
    scene = app.scene
    app.file_chooser.to_make_folder(
        tr("Export a lab"),
        "lab",
        lambda folder: app.saving.write(
            folder, lambda path, progress: save_lab(path, scene, progress)
        ),
    )


@Command(
    "Check my steps…",
    "Judge a table of your own weights, a row for each step, and draw your run.",
    enabled=_has_points,
)
def check_my_steps(app: AppWindow) -> None:
    def check(path: Path) -> None:
        app.session.pause()
        scene = app.scene
        version = app.session.version

        def work(progress: Progress) -> tuple[str, Scene]:
            report, run = check_steps(scene, path, lambda share: progress(0.8 * share))
            both = beside_the_standard_run(
                scene, run, path.name, lambda share: progress(0.8 + share / 5)
            )
            return report.explanation, both

        def show(found: tuple[str, Scene]) -> None:
            explanation, compared = found
            app.session.show_comparison(version, compared)
            tell(app, explanation)

        app.fetcher.fetch(tr("Checking…"), work, show)

    app.file_chooser.to_open(tr("Check my steps"), tr("Steps") + " (*.txt *.csv *.tsv)", check)


ENTRIES = export_lab, check_my_steps
