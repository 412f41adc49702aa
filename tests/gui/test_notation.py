"""A notation changes the symbols and their order everywhere, and nothing else."""

import json
import re
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel

from lrviz.base.errors import Refusal
from lrviz.data.notation import NOTATIONS, USUAL
from lrviz.explain.live_numbers import FIELD
from lrviz.explain.plain_text import plain_text
from lrviz.files.documents import load_document, save_document
from lrviz.files.lesson import open_lesson
from lrviz.gui.views.catalogue import VIEWS
from lrviz.state.board import BoardLine
from lrviz.state.document import Document
from lrviz.state.slide import Slide
from lrviz.training.rules import RULES
from tests.examples import RELEASED, TABLE_CSV, displayed, noisy, scene_of, stepped
from tests.gui.killing import kill

THETA = NOTATIONS["theta"]
BETA = NOTATIONS["beta"]
USUAL_SYMBOL = re.compile(r"(?<![A-Za-z@])[wbp](?![A-Za-z-])")  # but not the p of "p-value"
BOARD = (BoardLine(r"\prob = \sigma(\plusbias{\weight_1 x_1}{\bias})"),)


def strays(texts):
    return [text for text in texts if USUAL_SYMBOL.search(text)]


def busy_scene(features=2, **settings):
    """In mid-run, with a probe, a ringed point and a board, so that each view has all to show."""
    scene = stepped(scene_of(noisy(40, features), **settings), 2)
    scene = replace(scene, probes=((2.0,) * features,), slide=Slide(board=BOARD))
    return displayed(scene, ringed=3)


def show(app, name):
    is_panel = name not in ("loss", app.scene.display.lead)
    return app.show(name) if is_panel else app.view(name)


def all_texts(app, view):
    choosers = view.findChildren(QComboBox)
    choices = [chooser.itemText(j) for chooser in choosers for j in range(chooser.count())]
    return [*app.texts(view), *choices, view.summary()]


def labels_of(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def painted_during(act):
    texts = []
    draw_text = QPainter.drawText

    def draw(painter, *arguments):
        texts.append(arguments[-1])
        draw_text(painter, *arguments)

    with patch.object(QPainter, "drawText", draw):
        act()
    return texts


@pytest.mark.parametrize(
    ("features", "settings"), [(1, {}), (2, {}), (2, {"degree": 2, "l2": 1.0}), (4, {})]
)
def test_no_view_in_theta_has_a_stray_symbol(start, features, settings):
    app = start(busy_scene(features, **settings))
    spelt_in_w = {name for name in VIEWS if strays(all_texts(app, show(app, name)))}
    assert {"step", "side", "landscape", "neuron", "board"} <= spelt_in_w

    app.act("notation_theta")
    for name in VIEWS:
        app.settle(run=False)
        view = show(app, name)
        texts = all_texts(app, view)
        in_its_figure = painted_during(partial(app.act, f"copy_{name}"))
        assert in_its_figure or name == "board"
        texts += in_its_figure
        if name == "weights":
            texts = [text for text in texts if text != "p"]  # the p-value's heading
        assert strays(texts) == [], name
    assert strays(labels_of(app.window)) == []


@pytest.mark.parametrize("rule", RULES)
def test_no_rules_step_has_a_stray_symbol(start, rule):
    app = start(busy_scene(rule=rule, l2=1.0))
    app.act("notation_theta")
    texts = app.texts(app.show("step"))
    app.press("Copy")
    copied = QGuiApplication.clipboard().text()
    assert strays([*texts, copied]) == []
    assert re.findall(r"^(θ.) ← [-−\d]", copied, re.MULTILINE) == ["θ₀", "θ₁", "θ₂"]


def test_the_dialogs_follow(start):
    app = start(scene_of(line=(1, 2, -3)))
    app.act("notation_theta")
    app.key("F1")
    guide = " ".join(labels_of(app.dialog()))
    assert "θ = [θ₀, θ₁ … θₙ],   x = [1, x₁ … xₙ]" in guide and strays([guide]) == []
    app.dialog().reject()
    app.act("type_probe")
    assert app.dialog().answer.text().startswith("h = ")


def test_the_bias_comes_first_and_keeps_its_number(start):
    app = start(scene_of(line=(1, 2, -3)))
    assert "x₁ + 2x₂ − 3 = 0" in app.texts(app.canvas)
    rows_in_w = app.cells(app.show("weights").table)[1:]
    app.act("notation_beta")
    app.settle()
    assert app.cells(app.panel.table)[1:] == [rows_in_w[2], rows_in_w[0], rows_in_w[1]]
    assert "−3 + x₁ + 2x₂ = 0" in app.texts(app.canvas)
    assert app.show("neuron").summary() == "constant × −3, x₁ × 1, x₂ × 2"
    wires = [text for text in app.texts(app.panel) if text.startswith("× ")]
    assert wires == ["× −3", "× 1", "× 2"]
    chooser = app.show("landscape").findChildren(QComboBox)[0]
    assert [chooser.itemText(j) for j in range(3)] == ["→ β₀", "→ β₁", "→ β₂"]
    app.pick(chooser, "→ β₀")
    assert app.scene.display.landscape_axes == (2, 1)


@pytest.mark.parametrize(
    ("features", "line", "fields"),
    [
        (2, (1, 2, -3), [("β₀", "−3"), ("β₁", "1"), ("β₂", "2")]),
        (1, (1, -3), [("β₀", "−3"), ("β₁", "1")]),
    ],
)
def test_the_sidebars_first_field_is_the_bias(start, features, line, fields):
    app = start(scene_of(noisy(features=features), line))
    app.act("notation_beta")
    control = app.window.workspace.sidebar.controls.widgets["weights"]
    visible = [field for field in control.fields if field.isVisible()]
    assert [(field.accessibleName(), field.text()) for field in visible] == fields
    app.type(visible[0], "5")
    assert app.weights == pytest.approx([*line[:-1], 5])


def test_a_click_on_the_first_row_reads_the_bias_in_any_notation(start):
    app = start(scene_of())
    app.act("notation_theta")
    view = app.show("weights")
    first_row = view.table.visualRect(view.table.model().index(0, 0)).center()
    QTest.mouseClick(view.table.viewport(), Qt.MouseButton.LeftButton, pos=first_row)
    app.settle()
    assert view.summary().startswith("Where x₁ = 0")
    app.act("notation_w")
    app.settle()
    assert view.summary().startswith("Where x₁ = 0") and view.table.currentIndex().row() == 2


def test_the_gif_follows(start, tmp_path):
    app = start(busy_scene())
    app.act("notation_theta")
    app.act("export_gif")
    texts = painted_during(lambda: app.choose_file(tmp_path / "run.gif"))
    assert any("h = " in text for text in texts) and strays(texts) == []


def test_the_lessons_pdf_follows(start, tmp_path):
    scene = replace(busy_scene(), slide=Slide(title="One", views=("canvas", "side")))
    save_document(tmp_path / "a.lrviz", Document(scene, (scene,), notation=THETA))
    app = start(file=tmp_path / "a.lrviz")
    app.act("export_lesson")
    texts = painted_during(lambda: app.choose_file(tmp_path / "a.pdf"))
    assert any("‖θ‖" in text for text in texts) and strays(texts) == []


@pytest.mark.parametrize("notation", NOTATIONS.values(), ids=NOTATIONS)
def test_no_scene_of_the_lesson_mixes_notations(notation):
    foreign = "".join(set("wbpθβh") - set("".join(notation.symbols.values())))
    is_foreign = re.compile(rf"(?<![A-Za-z])[{foreign}](?![A-Za-z])").search
    for scene in open_lesson().scenes:
        for slide in (scene.slide, scene.slide.in_chinese):
            texts = [slide.title, slide.notes, *(line.remark for line in slide.board)]
            formulas = [f"${line.text}$" for line in slide.board if line.kind == "formula"]
            for text in (slide.caption, slide.closing_caption, *formulas):
                texts.append(plain_text(FIELD.sub("1", text), notation))
            assert [text for text in texts if is_foreign(text) or "\\" in text] == []


def test_the_lessons_score_begins_with_the_bias(start):
    app = start(notation=THETA)
    app.press("Lesson")
    app.settle()
    app.key("PgDown", "PgDown")
    app.settle()
    board = show(app, "board").summary()
    assert re.search(r"z = +θ₀ \+ θ_1 x_1.*= +−0.50 \+ 1.00", board), board


def test_a_check_and_an_exported_lab_follow(start, tmp_path):
    wrong = stepped(scene_of(rule="squared-error", scaling="none", alpha=0.1), 5).run
    np.savetxt(tmp_path / "steps.txt", [wrong.model_at(step).weights for step in range(6)])
    app = start(scene_of())
    app.act("notation_theta")
    app.act("export_lab")
    app.choose_file(tmp_path / "lab")
    assert load_document(tmp_path / "lab" / "lab.lrviz").notation == THETA
    app.act("check_my_steps")
    app.choose_file(tmp_path / "steps.txt")
    assert "should be h − y" in app.answer()


def test_the_choice_is_saved_and_undone_and_changes_no_number(start, tmp_path):
    path = tmp_path / "mine.lrviz"
    save_document(path, Document(stepped(scene_of(), 3)))
    in_w = json.loads(path.read_bytes())
    app = start(file=path)
    app.act("notation_theta")
    assert app.window.menus.actions["notation_theta"].isChecked()
    assert "•" in app.window.windowTitle()
    app.key("Ctrl+Z")
    assert app.window.menus.actions["notation_w"].isChecked() and not app.session.unsaved
    app.key("Ctrl+Shift+Z", "Ctrl+S")
    app.settle()
    assert json.loads(path.read_bytes()) == in_w | {"notation": "theta"}
    assert start(file=path).session.document.notation == THETA


def test_a_run_plays_on_through_the_choice(app):
    app.key("Space")
    app.act("notation_theta")
    assert app.session.playing


def test_the_choice_comes_back_after_a_kill(start, tmp_path):
    save_document(tmp_path / "mine.lrviz", Document(scene_of()))
    app = start(file=tmp_path / "mine.lrviz")
    app.act("notation_theta")
    app.until(lambda: app.window.recovery.is_up_to_date)
    app.act("notation_beta")
    kill(app)
    assert start().session.document.notation == BETA


def test_the_choice_outlasts_the_points(app, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    app.act("notation_theta")
    app.key("Ctrl+N")
    assert (len(app.points), app.session.document.notation) == (0, THETA)
    app.open(tmp_path / "t.csv")
    assert (len(app.points), app.session.document.notation) == (10, THETA)


def test_the_lesson_opens_in_the_chosen_notation_without_a_question(app):
    app.act("notation_theta")
    app.press("Lesson")
    app.settle()
    document = app.session.document
    assert document.scenes and document.notation == THETA and not app.session.unsaved


def test_a_document_has_its_own_notation_unless_the_flag_gives_one(start, tmp_path):
    path = tmp_path / "mine.lrviz"
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    save_document(path, Document(scene_of(), notation=BETA))
    app = start(notation=THETA)
    assert app.session.document.notation == THETA
    app.open(path)
    assert app.session.document.notation == BETA
    assert start(file=path, notation=USUAL).session.document.notation == USUAL
    assert start(file=tmp_path / "t.csv", notation=THETA).session.document.notation == THETA


def test_an_older_document_is_in_w_and_an_unknown_notation_is_declined(tmp_path):
    assert load_document(RELEASED / "document-2.lrviz").notation == USUAL
    path = tmp_path / "mine.lrviz"
    save_document(path, Document(scene_of(), notation=replace(USUAL, name="omega")))
    with pytest.raises(Refusal, match="notation"):
        load_document(path)
