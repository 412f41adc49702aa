"""A seeded random walk of real actions. LRVIZ_WALK sets its length, and LRVIZ_SEED its seed."""

import math
import os
import random
from collections import deque

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QTabWidget,
    QToolButton,
)
from pytest import approx

from lrviz.base.i18n import tr
from lrviz.base.numbers import parse_number, percent
from lrviz.data.dataset import Dataset
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.files.weights import save_weights
from lrviz.gui.dialogs.rename import RenameDialog
from lrviz.gui.layout.transport import Timeline
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import CONTROLS
from lrviz.training.settings import SPECS
from tests.examples import TABLE_CSV, X, Y, finished, scene_of
from tests.gui.driver import LEFT, MIDDLE, RIGHT

KEYS = "Space Space Space Right Right Left Home End 0 1 P P R S E Q F "
KEYS += "Ctrl+Z Ctrl+Z Ctrl+Shift+Z PgDown PgDown PgUp X O D W L B Shift+Right Down"
TYPED = "", "3", "-1e9", "0.5", "<b>{x}", r"\frac{@w1}{@p} = @g2", r"\frac{", "a, b"

# What the user does in order to be rid of something.
LETTING_GO = "Ctrl+Z", "Ctrl+Shift+Z", "undo", "redo", "delete_scene", "update_scene", "drop_change"


def ancestors(dataset):
    while dataset:
        yield dataset
        dataset = dataset.parent


class Walk:
    def __init__(self, app, folder, seed):
        self.app, self.folder, self.rng = app, folder, random.Random(seed)
        (folder / "plain.csv").write_text(TABLE_CSV)
        (folder / "one.csv").write_text("t,y\n1e9,no\n1e9,yes\n3e9,yes\nNA,no\n")
        (folder / "wide.csv").write_text("a;b;c;k\n1;2;3;x\n2;1e-9;1;y\n3;5;2;z\n1e90;0;0;x\n")
        (folder / "text.csv").write_text(
            "age,sex,town,ill\n"
            + "".join(f"{i * 7 % 23},{'mf'[i % 2]},{'abc'[i % 3]},{i % 5 % 2}\n" for i in range(30))
        )
        np.savetxt(folder / "steps.txt", np.linspace(0, 1, 12).reshape(4, 3))
        (folder / "bad.json").write_text("{")
        save_weights(folder / "curve.json", SavedModel.of(finished(scene_of(degree=3))))
        save_weights(
            folder / "one.json", SavedModel.of(finished(scene_of(Dataset.of(X[:, :1], Y))))
        )
        save_document(folder / "wild.lrviz", Document(finished(scene_of(alpha=100, l2=100))))
        self.files = sorted(folder.iterdir())
        self.log = deque(maxlen=25)
        self.placed = []  # the datasets that hold points placed by hand, and not let go of
        app.session.changed.connect(self.note_placed_points)
        self.seen, self.files_seen, self.saved = set(), set(), set()
        self.is_letting_go = False

    def note_placed_points(self):
        dataset = self.app.scene.newest_dataset
        is_new = dataset not in self.seen
        self.seen.add(dataset)
        if (
            is_new
            and dataset.parent
            and len(dataset.points)
            and self.app.session.undo_stack.count()
        ):
            self.placed.append(dataset)

    def check_nothing_is_dropped(self):
        """Placed points are in a file, or in work that closing the window asks about."""
        session = self.app.session
        works = [session.state.work, *session.state.set_aside]
        self.files_seen |= {work.file for work in works}
        self.saved |= {file.saved for file in self.files_seen if file.saved and file.path}
        asked = [session.state.work] * session.unsaved + [*session.state.set_aside]
        now = self.app.scene.newest_dataset
        kept = set() if len(now.points) else set(ancestors(now))  # all rubbed out, on purpose
        for document in [*self.saved, *(work.document for work in asked)]:
            for scene in (document.scene, *document.scenes):
                kept |= set(ancestors(scene.newest_dataset))
        assert all(dataset in kept for dataset in self.placed)

    def pick(self, options):
        choice = self.rng.choice(list(options))
        self.is_letting_go |= choice in LETTING_GO
        self.log.append(choice)
        return choice

    def spot(self, view):
        return QPoint(self.rng.randrange(1, view.width()), self.rng.randrange(1, view.height()))

    def view(self):
        shown = self.app.window.workspace.grid.shown
        return self.app.view(self.pick([shown[0], shown[0], *shown]))

    def click(self):
        view = self.view()
        self.app.click(self.spot(view), self.pick([LEFT, RIGHT]), view)

    def drag(self):
        view = self.view()
        path = [self.spot(view) for _ in range(3)]
        keys = ["Ctrl+Z", "Ctrl+N", "Left", "Space"]
        self.app.drag(
            *path,
            button=self.pick([LEFT, LEFT, LEFT, MIDDLE]),
            view=view,
            between=lambda: self.rng.random() < 0.05 and self.app.key(self.pick(keys)),
        )

    def wheel(self):
        view = self.view()
        self.app.wheel(self.spot(view), self.pick([-200, -3, 1, 3, 90]), view)

    def key(self):
        self.app.key(self.pick(KEYS.split()))

    def menu(self):
        actions = self.app.window.menus.actions
        self.app.act(
            self.pick(
                n
                for n, a in actions.items()
                if a.isEnabled() and n not in ("close_window", "export_gif", "export_lesson")
            )
        )

    def setting(self):
        widgets = self.app.window.workspace.sidebar.controls.widgets
        name = self.pick(widgets)
        if name == "weights" and not widgets[name].fields:
            return
        if name == "weights":
            self.app.type(
                self.rng.choice(widgets[name].fields),
                self.pick(["0", "-3", "1e140", "1e-300", "x"]),
            )
        elif CONTROLS[name].choices:
            self.app.session.set_settings({name: self.pick(SPECS[name].choices)})
        elif widgets[name].slider and self.rng.random() < 0.4:
            QTest.mouseClick(widgets[name].slider, LEFT, pos=self.spot(widgets[name].slider))
        else:
            values = [*CONTROLS[name].limits, *[CONTROLS[name].default] * 2, 2, -1, ""]
            self.app.type(widgets[name].editor, str(self.pick(values)))

    def scrub(self):
        timeline = self.app.window.findChild(Timeline)
        QTest.mouseClick(timeline, LEFT, pos=self.spot(timeline))

    def open(self):
        self.app.window.opening.open(self.pick(self.files))

    def answer(self, dialog):
        self.is_letting_go |= isinstance(dialog, RenameDialog)  # it copies every dataset
        if isinstance(dialog, QMessageBox):
            buttons = {button.text(): button for button in dialog.buttons()}
            text = self.pick(buttons)
            self.is_letting_go |= text == tr("Discard")
            buttons[text].click()
        elif isinstance(dialog, QFileDialog) and dialog.defaultSuffix() == "lrviz":
            self.app.choose_file(self.folder / f"{self.rng.random()}.lrviz", wait=False)
        elif isinstance(dialog, QFileDialog) and self.rng.random() < 0.7:
            is_saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            new = self.folder / f"{self.rng.getrandbits(60)}"
            self.app.choose_file(
                new if is_saving else self.pick([*self.files, self.folder / "steps.txt"]),
                wait=False,
            )
        elif not isinstance(dialog, QFileDialog) and self.rng.random() < 0.85:
            self.fill_in(dialog)
        elif isinstance(dialog, QFileDialog) or self.rng.random() < 0.2:
            dialog.reject()
        elif not hasattr(dialog, "ok") or dialog.ok.isEnabled():
            dialog.accept()

    def fill_in(self, dialog):
        """Use any one of its controls."""
        kinds = QLineEdit, QPlainTextEdit, QAbstractButton, QAbstractItemView, QComboBox, QTabWidget
        usable = [
            w
            for kind in kinds
            for w in dialog.findChildren(kind)
            if w.isVisible() and w.isEnabled()
        ]
        widget = self.rng.choice(
            [w for w in usable if not (isinstance(w, QToolButton) and w.menu())]
        )
        self.log.append(type(widget).__name__)
        if isinstance(widget, QLineEdit | QPlainTextEdit):
            self.app.type(widget, self.pick(TYPED), then=None)
        elif isinstance(widget, QComboBox):
            QTest.keyClick(widget, self.rng.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        elif isinstance(widget, QTabWidget):
            widget.setCurrentIndex(self.rng.randrange(widget.count()))
        elif isinstance(widget, QAbstractItemView):
            QTest.mouseClick(widget.viewport(), LEFT, pos=self.spot(widget))
        else:
            widget.click()

    def arrange(self):
        grid = self.app.window.workspace.grid
        if self.rng.random() < 0.5:
            grid.cards[self.pick(grid.shown)].fill.click()
        else:
            grid.moveSplitter(self.rng.randrange(grid.width()), 1)

    def step(self):
        self.is_letting_go = False
        if dialogs := self.app.dialogs():
            self.answer(dialogs[-1])
        else:
            moves = {
                "click": 5,
                "drag": 3,
                "wheel": 1,
                "key": 8,
                "menu": 3,
                "setting": 3,
                "scrub": 1,
                "arrange": 0.4,
                "open": 0.3,
            }
            (move,) = self.rng.choices(list(moves), list(moves.values()))
            self.log.append(move)
            getattr(self, move)()
        self.app.until(lambda: True)
        if self.is_letting_go:
            self.app.settle(run=False)
            self.placed.clear()

    def check(self):
        """What is shown agrees with a fresh calculation from the scene."""
        app, shown, layout = self.app, self.app.window.snapshot, self.app.window.workspace
        scene, settings = shown.scene, shown.scene.leg.settings
        is_resting = not app.session.playing  # else some views and numbers skip frames
        assert not is_resting or all(app.view(name).snapshot is shown for name in layout.grid.shown)
        # While a run plays, the newest steps wait for the next frame.
        assert scene is app.scene or (app.session.playing and scene.run.legs is app.scene.run.legs)
        assert not is_resting or layout.findChild(Timeline).value() == scene.step <= scene.run.last
        assert np.isfinite(scene.model.display_weights).all()
        for name, spec in CONTROLS.items():
            if is_resting and not spec.choices:
                text = app.window.workspace.sidebar.controls.widgets[name].editor.text()
                assert parse_number(text) == approx(getattr(scene.settings, name, scene.threshold))
        train = app.points.where(~app.points.held_out(settings.test_fraction, settings.seed))
        if len(train):
            z, w = scene.model.score(train.x), scene.model.weights[:-1]
            penalty = settings.l2 / 2 * math.hypot(*w) * math.hypot(*w)
            # Huge weights that nearly cancel leave this much rounding in the scores.
            noise = 1e-14 * (abs(scene.model.basis.terms(train.x)) @ abs(scene.model.weights))
            total = np.logaddexp(0, np.where(train.y, -z, z)).sum() + penalty
            assert shown.loss == approx(total / len(train), rel=1e-6, abs=noise.mean() + 1e-12)
            beyond = z - math.log(scene.threshold / (1 - scene.threshold))
            if (abs(beyond) >= noise).all() and is_resting and hasattr(layout, "transport"):
                assert percent(np.mean((beyond >= 0) == train.y)) in app.transport.accuracy.text()
        if shown.verdict:
            assert scene.finished and not app.session.playing


def test_a_restless_class_breaks_nothing(app, tmp_path):
    walk = Walk(app, tmp_path, int(os.environ.get("LRVIZ_SEED", 0)))
    for number in range(int(os.environ.get("LRVIZ_WALK", 500))):
        try:
            walk.step()
            walk.check()
            walk.check_nothing_is_dropped()
        except AssertionError as error:
            error.add_note(f"action {number}, after {list(walk.log)}")
            raise
        if number % 250 == 249:
            save_document(tmp_path / "now.lrviz", app.session.document)
            assert (
                open_file(tmp_path / "now.lrviz").scene.model.display_weights.tolist()
                == app.weights
            )
