"""A seeded random walk of real actions. LRVIZ_WALK sets its length, and LRVIZ_SEED its seed."""

import math
import os
import random
from collections import deque

import numpy as np
import pytest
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
from lrviz.gui.dialogs.scene_editor import SceneEditor
from lrviz.gui.dialogs.scene_list import SceneList
from lrviz.gui.layout.transport import Timeline
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import CONTROLS
from lrviz.training.settings import SPECS
from tests.examples import TABLE_CSV, X, Y, finished, scene_of
from tests.gui.driver import LEFT, MIDDLE, RIGHT
from tests.gui.killing import kill
from tests.gui.ledger import Ledger, slide_things, words_of
from tests.gui.listing import Listing

KEYS = "Space Space Space Right Right Left Home End 0 1 P P R S E Q F "
KEYS += "Ctrl+Z Ctrl+Z Ctrl+Shift+Z PgDown PgDown PgUp X O D W L B Shift+Right Down"
TYPED = "", "3", "-1e9", "0.5", "<b>{x}", r"\frac{@w1}{@p} = @g2", r"\frac{", "a, b"

UNDOING = "Ctrl+Z", "Ctrl+Shift+Z", "undo", "redo"
# What a lecturer does in one go: moves of the walk, and names of commands.
HABITS = [
    "click go_to",
    "click go_to",
    "zoom_in go_to",
    "click update_scene",
    "click update_scene",
    "click drop_change",
    "bring_back update_scene",
    "bring_back update_scene",
    "bring_back",
    "add_scene",
    "edit_scene",
    "edit_scene",
    "delete_scene",
    "list_scenes",
    *["click list_scenes"] * 4,
    "add_board_scene",
    "click add_board_scene",
    "copy_scene go_to click paste_scenes",
    "copy_scene save close_lesson click paste_scenes",
    "copy_scene save new_lesson paste_scenes",
    "earlier",
    "later",
    "save",
    "clear",
    "language_en",
    "language_zh_CN",
]
# In the list of scenes: clicks, keys, and drags over or under a row.
LISTING = ["tick"] * 6 + ["chapter", "go_to", "over", "under", "close"]
LISTING += ["Del", "Ctrl+X", "Ctrl+V"] * 2 + ["Ctrl+C", "Ctrl+Shift+H", "Ctrl+Z", "Ctrl+Shift+Z"]
# How often each move is made.
CLASS = {
    "click": 5,
    "drag": 3,
    "wheel": 1,
    "key": 8,
    "menu": 3,
    "setting": 3,
    "scrub": 1,
    "arrange": 0.4,
    "open": 0.3,
    "crash": 0.1,
}
LECTURER = {"habit": 15, "key": 0.5, "open": 0.1, "crash": 0.5}


class Walk:
    def __init__(self, start, folder, seed, moves):
        self.start, self.folder, self.moves = start, folder, moves
        self.app, self.rng = start(), random.Random(seed)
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
        self.ledger = Ledger()
        self.ledger.watch(self.app.session)
        self.plan = []  # the rest of a habit
        self.choices = []  # of the present action
        self.selected = []  # the scenes in the list, before the present action

    def pick(self, options):
        choice = self.rng.choice(list(options))
        self.choices.append(choice)
        self.log.append(choice)
        return choice

    def spot(self, view):
        return QPoint(self.rng.randrange(1, view.width()), self.rng.randrange(1, view.height()))

    def view(self):
        shown = self.app.window.workspace.grid.visible_views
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

    def habit(self):
        self.plan = self.rng.choice(HABITS).split()

    def follow_plan(self):
        name = self.plan.pop(0)
        actions = self.app.window.menus.actions
        if name in actions and not actions[name].isEnabled():
            return
        self.pick([name])
        if name == "click":
            view = self.app.view(self.app.window.workspace.grid.visible_views[0])
            self.app.click(self.spot(view), view=view)
        elif name == "go_to":
            self.go_to()
        else:
            self.app.act(name)
            self.app.settle(run=False)

    def go_to(self):
        self.app.session.go_to(self.pick(range(len(self.app.session.document.scenes) + 1)))

    def crash(self):
        for editor in self.app.dialogs(SceneEditor):
            self.ledger.give_up(words_of(self.app.scene.slide))
            if editor.notes.toPlainText().startswith("note"):
                self.ledger.made({("words", editor.notes.toPlainText())})
        state = self.app.session.state
        paths = {work.file.path for work in (state.work, *state.set_aside)}
        kill(self.app)
        self.app = self.start(file=self.pick([None, *paths] if len(paths) == 1 else [None]))
        self.ledger.watch(self.app.session)
        if self.app.dialogs():
            self.app.answer(tr("Recover them"))

    def answer(self, dialog):
        if isinstance(dialog, SceneEditor) and self.rng.random() < self.moves["crash"]:
            dialog.notes.setPlainText(f"note {self.rng.random()}")
            if self.rng.random() < 0.1:
                self.crash()
            else:
                dialog.accept()
        elif isinstance(dialog, SceneList):
            self.use_list(Listing(self.app))
        elif isinstance(dialog, QMessageBox):
            buttons = {button.text(): button for button in dialog.buttons()}
            buttons[self.pick(buttons)].click()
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

    def use_list(self, listing):
        rows = listing.rows
        self.selected = [rows.document.scenes[index] for index in rows.selected]
        move = self.pick(LISTING)
        row = self.rng.choice([*rows.scene_rows, *rows.headings, None])
        if rows.scene_rows and self.rng.random() < 0.4:
            row = rows.scene_rows[rows.document.index]
        if move == "close":
            listing.dialog.reject()
        elif move == "Del" or move.startswith("Ctrl"):
            listing.key(move)
        elif row is None:
            return
        elif move == "go_to":
            listing.click(row)
        elif move in ("over", "under"):
            if rows.selected:
                listing.drop(row, over=move == "over")
        else:
            listing.tick(self.rng.choice(rows.headings or [row]) if move == "chapter" else row)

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
            grid.cards[self.pick(grid.visible_views)].fill.click()
        else:
            grid.moveSplitter(self.rng.randrange(grid.width()), 1)

    def step(self):
        app, before, self.choices = self.app, self.app.session.document, []
        if dialogs := app.dialogs():
            self.choices.append(type(dialogs[0]))
            self.answer(dialogs[-1])
        elif self.plan:
            self.follow_plan()
        else:
            (move,) = self.rng.choices(list(self.moves), list(self.moves.values()))
            getattr(self, self.pick([move]))()
        self.app.until(lambda: True)
        if self.app is app:
            self.note_what_was_meant(before)
        self.ledger.check(self.app.session)

    def note_what_was_meant(self, before):
        """What the action made, and what the user meant to be rid of by it."""
        ledger, session, choices = self.ledger, self.app.session, set(self.choices)
        old_points, new_points = ledger.points_of(before.scene), ledger.points_of(session.scene)
        if choices & {*UNDOING, tr("Discard")}:
            self.app.settle(run=False)
            ledger.give_up_all_but_what_is_open(session)
        elif choices & {"click", "drag"}:
            ledger.give_up(old_points - new_points)
            if session.scene.newest_dataset.parent:
                ledger.made(new_points - old_points)
        elif SceneEditor in choices and session.document.scenes not in (before.scenes, ()):
            ledger.give_up(words_of(before.scene.slide) - words_of(session.scene.slide))
            ledger.made(slide_things(session.document.stored))
        elif "drop_change" in choices:
            ledger.give_up(old_points - new_points)
        elif "delete_scene" in choices:
            ledger.give_up(old_points | ledger.things_of(before.stored))
        elif choices & {"earlier", "later"}:
            ledger.give_up({("words", before.scene.slide.chapter)})
        elif choices & {"over", "under"}:
            ledger.give_up({("words", scene.slide.chapter) for scene in self.selected})
        elif choices & {"Del", "Ctrl+X"}:
            for scene in self.selected:
                ledger.give_up(ledger.things_of(scene))
            if "Del" in choices and before.scenes and before.stored in self.selected:
                ledger.give_up(old_points)
        elif choices & {"Ctrl+V", "paste_scenes", "paste"}:
            for scene in set(session.document.scenes) - set(before.scenes):
                ledger.made(slide_things(scene))
        is_same_scene = before.scenes and session.scene.identity == before.scene.identity
        has_other_data = is_same_scene and not old_points & new_points
        if has_other_data and not choices & {"bring_back", "go_to", tr("Bring it back")}:
            ledger.give_up(ledger.points_of(before.stored))  # to be replaced by Keep

    def check(self):
        """What is shown agrees with a fresh calculation from the scene."""
        app, shown, layout = self.app, self.app.window.snapshot, self.app.window.workspace
        scene, settings = shown.scene, shown.scene.leg.settings
        is_resting = not app.session.playing  # else some views and numbers skip frames
        assert not is_resting or all(
            app.view(name).snapshot is shown for name in layout.grid.visible_views
        )
        # While a run plays, the newest steps wait for the next frame.
        assert scene is app.scene or (app.session.playing and scene.run.legs is app.scene.run.legs)
        assert not is_resting or layout.findChild(Timeline).value() == scene.step <= scene.run.last
        assert np.isfinite(scene.model.display_weights).all()
        for name, spec in CONTROLS.items():
            if is_resting and not spec.choices:
                text = app.window.workspace.sidebar.controls.widgets[name].editor.text()
                if scene.settings.uses(name):
                    value = getattr(scene.settings, name, scene.threshold)
                    assert parse_number(text) == approx(value)
                else:
                    assert text == tr("unused")
        train = app.points.where(~app.points.held_out(settings.test_fraction, settings.seed))
        if len(train):
            z, w = scene.model.score(train.x), scene.model.weights[:-1]
            penalty = settings.l2 / 2 * math.hypot(*w) * math.hypot(*w)
            # Huge weights that nearly cancel leave this much rounding in the scores.
            noise = 1e-14 * (abs(scene.model.basis.terms(train.x)) @ abs(scene.model.weights))
            total = np.logaddexp(0, np.where(train.y, -z, z)).sum() + penalty
            assert shown.loss == approx(total / len(train), rel=1e-6, abs=noise.mean() + 1e-12)
            beyond = z - math.log(scene.threshold / (1 - scene.threshold))
            if settings.rule == "no-sigmoid":  # it predicts z itself
                beyond = z - scene.threshold
            if (abs(beyond) >= noise).all() and is_resting and hasattr(layout, "transport"):
                assert percent(np.mean((beyond >= 0) == train.y)) in app.transport.accuracy.text()
        for dialog in app.dialogs(SceneList):
            assert dialog.list.document.scenes == app.session.document.scenes
            assert len(dialog.list.scene_rows) == len(app.session.document.scenes)
        if shown.verdict:
            assert scene.finished and not app.session.playing


@pytest.mark.parametrize("moves", [CLASS, LECTURER], ids=["class", "lecturer"])
def test_restless_people_break_nothing_and_lose_nothing(start, tmp_path, monkeypatch, moves):
    monkeypatch.setattr("lrviz.gui.storage.recovery._SOONEST_MS", 50)
    walk = Walk(start, tmp_path, int(os.environ.get("LRVIZ_SEED", 0)), moves)
    for number in range(int(os.environ.get("LRVIZ_WALK", 600))):
        try:
            walk.step()
            walk.check()
        except AssertionError as error:
            error.add_note(f"action {number}, after {list(walk.log)}")
            raise
        if number % 250 == 249:
            save_document(tmp_path / "now.lrviz", walk.app.session.document)
            scene = open_file(tmp_path / "now.lrviz").scene
            assert scene.model.display_weights.tolist() == walk.app.weights
