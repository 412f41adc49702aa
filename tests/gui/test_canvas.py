import math
import os
import subprocess
import sys
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.data.generators import Recipe, generate
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.opening import open_file
from lrviz.gui.drawing.ink import Ink
from lrviz.gui.storage.figures import image_of
from lrviz.gui.storage.gif_export import pixels_of
from lrviz.gui.views.canvas import LAYERS
from lrviz.gui.views.canvas.hits import handle_points
from lrviz.gui.views.canvas.point_image import PointImage
from lrviz.marks.boundary import boundary
from tests.examples import X, Y, displayed, finished, noisy, probability, scene_of, stepped
from tests.gui.driver import MIDDLE, RIGHT

SPATIAL = Dataset.of(X, Y, spatial=True)


def test_clicks_add_points_where_they_land_and_the_view_holds_still(app):
    app.key("Ctrl+N")
    area = app.canvas.area
    app.click((2, 3))
    app.click((7, 8), RIGHT)
    app.key("1")
    app.click((8, 2))
    app.press("Red 0")
    app.drag((4, 4), app.pixel((4, 4)) + QPoint(7, 0))  # a shaky hand
    assert app.points.x == approx(np.array([(2, 3), (7, 8), (8, 2), (4, 4)]), abs=0.02)
    assert app.points.y.tolist() == [False, True, True, False]
    assert app.canvas.area == area and app.canvas.objectName() == "canvas"
    red = app.colour((2, 3))
    green = app.colour((7, 8))
    assert red[0] > 2 * red[1] and green[1] > 2 * green[0]


def test_a_dragged_point_is_one_undo_entry(start):
    app = start(scene_of(SPATIAL))
    app.drag((1, 3), (1.5, 3.5), (2, 4), (2, 4.5))
    assert (len(app.points), app.points.x[2]) == (10, approx([2, 4.5], abs=0.02))
    app.key("Ctrl+Z")
    assert (app.points.x == X).all() and not app.session.undo_stack.canUndo()
    app.key("Ctrl+Shift+Z")
    assert app.points.x[2] == approx([2, 4.5], abs=0.02)


def test_spray_erase_and_clear_are_undone_in_one(start):
    app = start(scene_of(SPATIAL))
    app.press("Spray")
    app.drag((2, 5), (2.1, 5), between=lambda: app.until(lambda: len(app.points) > 15))
    sprayed = len(app.points)
    app.press("Erase")
    app.drag((1, 1), (2, 1))
    assert len(app.points) == sprayed - 2
    app.press("Clear")
    counts = [len(app.points)]
    for _ in range(3):
        app.press("Undo")
        counts.append(len(app.points))
    assert counts == [0, sprayed - 2, sprayed, 10]


def test_the_line_is_dragged_and_turned_with_its_length_kept(start):
    app = start(scene_of(SPATIAL, (3, 4, -21)))
    app.drag((3, 3), (3.2, 3), (3.5, 3.5))
    assert app.weights == approx([3, 4, -24.5], abs=0.1)
    pivot, handle = handle_points(app.canvas)
    app.drag(handle.toPoint(), (2.5, 1.5))
    assert math.hypot(*app.weights[:2]) == approx(5)
    assert app.scene.model.score(np.array([app.canvas.area.value(pivot), (2.5, 1.5)])) == approx(
        0, abs=0.1
    )
    assert len(app.points) == 10


def test_zoom_keeps_the_point_under_the_pointer_and_fit_comes_back(start):
    app = start(scene_of(SPATIAL))
    fitted = app.canvas.area
    at = app.pixel((2, 2))
    app.wheel(at, 3)
    assert (app.pixel((2, 2)) - at).manhattanLength() <= 2
    assert app.canvas.area.bounds[1] < fitted.bounds[1]
    app.drag(at, at + QPoint(50, 20), button=MIDDLE)
    assert (app.pixel((2, 2)) - at - QPoint(50, 20)).manhattanLength() <= 2
    app.key("F")
    assert app.canvas.area.bounds == approx(fitted.bounds) and not app.session.unsaved


def test_everything_cuts_at_the_decision_threshold(start):
    app = start(displayed(scene_of(SPATIAL, (1, 0, -2)), layers=("shading", "wrong")))
    app.type("decision_threshold", "0,8")
    cut = 2 + math.log(4)
    ((top, bottom),) = boundary(app.scene.model, app.scene.threshold, app.canvas.area.bounds)
    assert top[0] == approx(bottom[0]) == approx(cut)
    left = app.colour((cut - 0.3, 3))
    right = app.colour((cut + 0.3, 3))
    assert left[0] > left[1] and right[1] > right[0]
    assert app.transport.accuracy.text() == "70.0% right"

    def is_ringed(at):
        return min(app.colour(app.pixel(at) + QPoint(x, 0)).max() for x in range(9, 16)) < 150

    assert is_ringed((3, 4)) and not is_ringed((3, 2))
    app.press("Probe")
    app.click((3, 1.3))
    assert f"p = {probability(1):.2f}" in " ".join(app.texts(app.canvas))
    mark = app.colour(app.pixel((3, 1.3)) + QPoint(7, 0))
    assert mark[0] > 2 * mark[1] and len(app.points) == 10


def test_zero_weights_give_no_line_and_even_shading(start):
    app = start(scene_of(SPATIAL))
    assert not handle_points(app.canvas)
    assert (app.colour((1, 5)) == app.colour((5, 1))).all()


def test_a_curved_boundary_lies_where_the_score_is_zero(start):
    app = start(finished(scene_of(generate("rings"), degree=2)))
    (path,) = boundary(app.scene.model, 0.5, app.canvas.area.bounds)
    assert abs(app.scene.model.score(path)).max() < 0.2 and len(path) > 50


def test_one_feature_is_clicked_trained_and_probed(start):
    app = start(scene_of(Dataset.of(X[:, :1], Y, Names(("hours",)))))
    app.click((4.5, 0.5), RIGHT)
    app.train()
    assert (app.points.x[-1], app.verdict) == (approx([4.5], abs=0.02), "Converged")
    w, b = app.weights
    on_curve = app.colour((1.5, probability(1.5 * w + b)))
    assert on_curve[2] > 2 * on_curve[0]
    app.drag((-b / w, 0.8), (4, 0.8))
    assert -app.weights[1] / app.weights[0] == approx(4, abs=0.02)


@pytest.mark.parametrize("name", [name for name in LAYERS if name not in ("count", "riddle")])
def test_each_layer_draws_and_is_named(start, name):
    app = start(displayed(stepped(scene_of(noisy(), (1, -1, 0), batch_size=9), 3), layers=()))
    rect = app.canvas.area.rect.toRect()
    before = pixels_of(image_of(app.canvas, 1).copy(rect))
    app.act(f"layer_{name}")
    assert (pixels_of(image_of(app.canvas, 1).copy(rect)) != before).any()
    assert LAYERS[name].name in ["", *app.texts(app.canvas)]


def test_in_a_crowd_neither_class_hides_the_other(start):
    app = start(
        displayed(scene_of(generate("blobs", Recipe(count=200_000, distance=0))), layers=())
    )
    at = app.pixel((0, 0))
    middle = pixels_of(image_of(app.canvas, 1))[
        at.y() - 30 : at.y() + 30, at.x() - 30 : at.x() + 30
    ]
    assert (middle[..., 0] > middle[..., 1]).mean() == approx(0.5, abs=0.08)


def test_held_out_points_are_hollow(start):
    app = start(scene_of(SPATIAL, test_fraction=0.4))
    hollow = [app.colour(tuple(x)).min() > 240 for x in X]
    assert hollow == app.scene.matrix.is_held_out.tolist()


def test_undoing_a_click_leaves_the_view_and_the_panel_alone(start):
    app = start(scene_of(SPATIAL))
    app.click((3, 3))
    app.wheel((2, 2), 3)
    app.show("scores")
    display = app.scene.display
    app.key("Ctrl+Z")
    assert (len(app.points), app.scene.display) == (10, display)
    app.key("Ctrl+N", "Ctrl+Z")
    assert (len(app.points), app.scene.display) == (10, display)


SCALED = """
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication
from lrviz.gui.app import Launch, open_window
from tests.gui.driver import Driver
qt = QApplication([])
app = Driver(open_window(Launch()))
app.key("Ctrl+N")
app.click(QPoint(201, 303))
app.canvas.viewport().grab().save(r"{path}")
app.window.close_now()
"""


@pytest.mark.parametrize("scale", [1.25, 2])
def test_at_any_display_scale_a_point_lands_crisply_under_the_pointer(tmp_path, scale):
    program = SCALED.format(path=tmp_path / "canvas.png")
    environment = os.environ | {"QT_SCALE_FACTOR": str(scale)}
    subprocess.run(
        [sys.executable, "-c", program], env=environment, check=True, capture_output=True
    )
    with Image.open(tmp_path / "canvas.png") as picture:
        pixels = np.array(picture.convert("RGB"))[
            : round(330 * scale), round(150 * scale) : round(250 * scale)
        ]
    dark = np.argwhere(pixels[round(280 * scale) :, :, 1] < 128) + 0.5
    blurred = np.sum(abs(pixels[round(280 * scale) :, :, 1] - 140.0) < 80)
    assert dark.mean(axis=0) / scale + (280, 150) == approx((303, 201), abs=0.8)
    assert blurred < 0.25 * len(dark)


def test_a_drag_that_misses_everything_pans_and_adds_nothing(start):
    app = start(scene_of(SPATIAL))
    start_at = app.pixel((5, 1))
    end_at = app.pixel((3, 3))
    left = app.canvas.area.left
    app.drag(start_at, (4.5, 1.5), end_at)
    slack = 2 + abs(app.canvas.area.left - left)  # the axis's new labels may need more room
    assert (app.points.x == X).all() and (app.pixel((5, 1)) - end_at).manhattanLength() <= slack


def test_a_point_is_flipped_by_a_right_click_or_the_tool(start):
    app = start(scene_of(SPATIAL))
    app.click((1, 3), RIGHT)
    app.key("X")
    app.click((5, 4))
    app.click((3, 3))
    assert np.flatnonzero(app.points.y != Y).tolist() == [2, 8] and len(app.points) == 10


@pytest.mark.parametrize("copies", [1, 10_000])
def test_points_in_one_place_say_how_many_they_are(start, copies):
    x = np.repeat([(0, 0), (0, 0), (0, 0), (1, 1), (1, 1)], copies, 0)
    y = np.repeat([0, 0, 1, 1, 1], copies)
    app = start(scene_of(Dataset.of(x, y)))
    drawn = []
    with patch.object(Ink, "text", lambda ink, rect, text, *_, **__: drawn.append(text)):
        PointImage(app.scene.matrix, (0, 1), app.canvas.area, app.canvas.look, 1)
    assert drawn == [f"{2 * copies:,}", f"{copies:,}", f"×{2 * copies:,}"]


def test_a_probe_shows_its_coordinates_and_takes_typed_ones(start):
    app = start(replace(scene_of(SPATIAL, (1, 0, -2)), probes=((3.0, 3.0),)))
    app.click((3, 3))
    app.type(app.dialog().editors["x₁"], "2")
    assert app.scene.probes == ((2, 3),) and "(2, 3),  p = 0.500" in app.texts(app.canvas)


def test_axes_and_classes_are_renamed_in_every_step(start, tmp_path):
    scene = stepped(stepped(scene_of(SPATIAL), 2).with_points(SPATIAL.add([(3, 3)], True)), 2)
    app = start(scene.pinned(scene.run))
    app.act("rename")
    for field, text in zip(app.dialog().fields, ["hours", "hours", "fail", "pass"], strict=True):
        field.setText(text)
    app.press("Rename", app.dialog())
    assert "differ" in app.dialog().message.text()
    app.dialog().fields[1].setText("sleep")
    app.press("Rename", app.dialog())
    assert {"x₁: hours", "x₂: sleep", "pass"} <= set(app.texts(app.canvas))
    save_document(tmp_path / "a.lrviz", app.session.document)
    back = open_file(tmp_path / "a.lrviz").scene
    assert [(len(s.dataset.points), s.dataset.names.classes) for s in (back.at(0), back)] == [
        (10, ("fail", "pass")),
        (11, ("fail", "pass")),
    ]
