"""Tables with more than two features, and text columns."""

import math

import numpy as np
import pytest
import statsmodels.api as sm
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from pytest import approx

from lrviz.base.numbers import parse_number
from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe
from lrviz.data.names import Category, Names
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.gui.actions.data import make_points
from lrviz.gui.controls.buttons import Chooser
from lrviz.state.document import Document
from tests.examples import finished, noisy, probability, scene_of, score, stepped
from tests.gui.driver import LEFT

NAMES = Names(
    ("age", "sex=male", "fare", "port=Q", "port=S"),
    ("died", "lived"),
    "fate",
    (Category("sex", ("female", "male"), 1), Category("port", ("C", "Q", "S"), 3)),
)


def passengers():
    rng = np.random.default_rng(0)
    port = rng.integers(3, size=400)
    x = np.c_[
        rng.normal(30, 10, 400), rng.random(400) < 0.6, rng.gamma(2, 15, 400), port == 1, port == 2
    ]
    return Dataset.of(x, rng.logistic(size=400) < x @ (-0.03, -2.5, 0.01, 0.2, 0) + 2, NAMES)


def test_the_side_view_leads_and_weights_reads_out_the_surest_term(start):
    app = start(scene_of(passengers()))
    assert app.window.workspace.grid.visible_views == ("side", "loss", "weights")
    view = app.view("weights")
    before = view.bars[1].copy()
    app.train()
    oracle = sm.Logit(app.points.y, np.c_[app.points.x, np.ones(400)]).fit(disp=False)
    assert "male" in view.words.text() and f"{math.exp(oracle.params[1]):.2g}" in view.words.text()
    assert before[1] == 0 and view.bars[1, 1] == approx(view.bars[1, 2], abs=0.03)
    app.window.workspace.grid.cards["weights"].fill.click()  # with room, it gives all the digits
    app.settle()
    _, _, _, best, ratio, _, error, _ = app.cells(view.table)[2]
    wanted = oracle.params[1], math.exp(oracle.params[1]), oracle.bse[1]
    assert [*map(parse_number, (best, ratio, error))] == approx(wanted, rel=1e-4)
    QTest.mouseClick(view.table.viewport(), LEFT, pos=QPoint(9, 5))
    assert "age" in view.words.text()
    app.press("Jump to the best fit", view)
    assert app.weights == approx(oracle.params)


@pytest.mark.parametrize("degree", [1, 3])
def test_a_slice_scores_as_the_whole_model_does(degree):
    model = stepped(scene_of(passengers(), degree=degree, alpha=0.1), 9).model
    means = passengers().points.means
    x = np.tile(means, (3, 1))
    x[:, [2, 0]] = [(1, 2), (50, 9), (7, 60)]
    assert model.sliced((2, 0), means).score(x[:, [2, 0]]) == approx(model.score(x))


def test_the_canvas_shows_two_chosen_features_and_edits_no_points(start):
    app = start(finished(scene_of(passengers())))
    canvas = app.show("canvas")
    assert {"x₁: age", "x₃: fare", "boundary: the other features at their means"} <= set(
        app.texts(canvas)
    )
    app.click((30, 40))
    assert len(app.points) == 400 and "cannot be edited" in app.message
    app.pick(canvas.findChildren(Chooser)[0], "sex=male")
    assert "x₂: sex=male" in app.texts(canvas) and canvas.area.bounds[1] < 2


def test_a_probe_is_a_case_typed_into_a_form(start):
    app = start(finished(scene_of(passengers())))
    app.act("type_probe")
    form = app.dialog()
    app.pick(form.editors["sex"], "female")
    app.pick(form.editors["port"], "Q")
    app.type(form.editors["age"], "22", then=Qt.Key.Key_Tab)
    app.type(form.editors["fare"], "7,5", then=Qt.Key.Key_Tab)
    assert f"{probability(score(app.weights, (22, 0, 7.5, 1, 0))):.4f}" in form.answer.text()
    app.press("OK", form)
    assert app.scene.probes == ((22, 0, 7.5, 1, 0),)


def test_a_document_keeps_its_text_columns(tmp_path):
    scene = stepped(scene_of(passengers(), degree=2), 3)
    save_document(tmp_path / "a.lrviz", Document(scene))
    back = open_file(tmp_path / "a.lrviz").scene
    assert back.dataset.names == NAMES
    assert (stepped(back, 2).model.weights == stepped(scene, 2).model.weights).all()


def test_a_typed_probe_is_answered_at_every_key_and_comes_into_view(start):
    app = start(scene_of(noisy(), (0.1, 0, 0)))
    app.act("type_probe")
    form = app.dialog()
    app.type(next(iter(form.editors.values())), "31", then=None)
    assert f"p = {1 / (1 + math.exp(-3.1)):.4f}" in form.answer.text()
    app.press("OK", form)
    assert app.scene.probes[0][0] == 31 < app.canvas.area.bounds[1]


def test_a_narrow_weights_view_shows_whole_columns_only(start):
    app = start(scene_of(passengers()))
    app.train()
    table = app.view("weights").table
    for left in (300, 500, 620):
        app.window.workspace.grid.moveSplitter(left, 1)
        app.settle()
        assert table.horizontalHeader().length() <= table.viewport().width()
    assert table.model().columnCount() < 8


@pytest.mark.parametrize("name", ["canvas", "landscape", "side"])
@pytest.mark.parametrize("distance", [0, 40])
def test_other_data_in_the_middle_of_a_press_ends_it(start, name, distance):
    app = start(stepped(scene_of(passengers()), 3))
    wide = app.scene
    app.session.edit(lambda _: scene_of(noisy(), (1, 1, 0)))
    view = app.canvas if name == "canvas" else app.show(name)
    at = view._handle().toPoint() if name == "side" else view.area.rect.center().toPoint()
    at += QPoint(150, 0) if name == "canvas" else QPoint()
    QTest.mousePress(view.viewport(), LEFT, pos=at)
    while app.scene.run is not wide.run:
        app.session.undo()
    QTest.mouseMove(view.viewport(), at + QPoint(distance, distance))
    QTest.mouseRelease(view.viewport(), LEFT, pos=at + QPoint(distance, distance))
    assert app.scene.run is wide.run


def test_new_data_waits_for_an_open_dialog(start):
    app = start(scene_of(noisy(features=4)))
    make_points(app.window, "blobs", Recipe(count=20))
    app.window.menus.actions["type_probe"].trigger()
    app.settle()
    assert app.points.x.shape[1] == 4
    app.press("OK", app.dialog())
    app.settle()
    assert (app.points.x.shape, app.scene.probes) == ((20, 2), ())
