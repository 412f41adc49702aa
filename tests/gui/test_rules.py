"""Other rules in the window."""

import threading

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox
from pytest import approx

from lrviz.data.dataset import Dataset
from lrviz.engine import newton as newton_engine
from lrviz.files.opening import open_file
from lrviz.training.rules import RULES
from tests.examples import best_of, displayed, finished, noisy, scene_of, stepped


def test_another_rule_is_plain_on_screen_until_new_data_comes(start):
    app = start(scene_of(noisy()))
    assert not app.transport.rule.isVisible()
    app.type("l2", "0")  # which opens More
    chooser = app.window.findChild(QComboBox, "rule")
    app.pick(chooser, "uphill")
    assert app.scene.settings.rule == "ascent" and app.transport.rule.isVisible()
    app.train()
    assert app.window.snapshot.verdict.rule == "ascent"
    app.key("F5")
    app.settle()
    assert app.window.workspace.bar.rule.isVisible()
    app.key("Esc", "Esc", "Ctrl+G")  # the first closes the verdict
    app.press("Generate", app.dialog())
    app.settle()
    assert app.scene.settings.rule == "standard" and not app.transport.rule.isVisible()


def test_step_shows_the_arithmetic_of_the_rule(start):
    app = start(stepped(scene_of(noisy(), (1, -1, 0.5), rule="squared-error"), 1))
    headings, first, *_ = app.cells(app.show("step").rows)
    y, _, p, error = (float(cell.replace("−", "-")) for cell in first[-4:])
    assert headings[-1] == "E = (p − y)·p·(1 − p)"
    assert error == approx((p - y) * p * (1 - p), abs=1e-3)


def test_one_point_can_be_stepped_on_by_hand(start):
    app = start(scene_of(Dataset.of([[1.0, 2.0]], [1]), alpha=1, scaling="none"))
    app.key("Right")
    app.settle()
    assert app.weights == approx([0.5, 1, 0.5])


def choose(app, setting, text):
    app.type("l2", "0")  # which opens More
    app.pick(app.window.findChild(QComboBox, setting), text)


def test_rules_are_listed_by_kind_under_headings_that_cannot_be_chosen(start):
    app = start(scene_of(noisy()))
    app.type("l2", "0")
    chooser = app.window.findChild(QComboBox, "rule")
    kinds = {}
    for place in range(chooser.count()):
        if chooser.itemData(place) is None:
            assert not chooser.model().item(place).isEnabled()
            under_heading = kinds.setdefault(chooser.itemText(place), set())
        else:
            under_heading.add(RULES[chooser.itemData(place)].kind)
    assert [*kinds.items()] == [
        ("Methods", {"method"}),
        ("Rivals", {"rival"}),
        ("Other: variants", {"variant"}),
        ("Other: mistakes", {"mistake"}),
    ]
    QTest.keyClick(chooser, Qt.Key.Key_Down)
    QTest.keyClick(chooser, Qt.Key.Key_Down)  # over a heading
    assert app.scene.settings.rule == "squared-error"


def test_under_newton_the_controls_that_do_not_apply_say_so(start):
    app = start(scene_of(noisy(), alpha=0.3))
    choose(app, "rule", "Newton's method")
    controls = app.window.workspace.sidebar.controls.widgets
    unused = {name for name, control in controls.items() if not control.isEnabled()}
    assert unused == {
        *("alpha", "batch_size", "batch_order", "anneal_factor", "anneal_every", "patience")
    }
    assert controls["alpha"].editor.text() == "unused"
    assert controls["batch_order"].editor.currentText() == "unused"
    assert controls["alpha"].editor.toolTip() == "Newton's method has no use for this."

    badge = app.transport.rule
    assert (badge.text(), badge.property("tone")) == ("Newton's method", "neutral")
    app.press("Newton's method", app.transport)
    assert all(control.isEnabled() for control in controls.values())
    assert controls["alpha"].editor.text() == "0.3"
    assert controls["batch_order"].editor.currentText() == "random"


def test_newton_trains_in_the_window_and_outlasts_new_data(start):
    app = start(scene_of(noisy(), rule="newton"))
    app.train()
    assert app.verdict == "Converged" and app.scene.step < 10
    assert app.weights == approx(best_of(app.scene).model.display_weights)
    app.key("Ctrl+G")
    app.press("Generate", app.dialog())
    app.settle()
    assert app.scene.settings.rule == "newton"


def test_no_view_speaks_of_alpha_or_a_batch_under_newton(start):
    def words(rule):
        app = start(stepped(scene_of(noisy(), rule=rule), 2))
        views = [app.canvas, app.view("loss")]
        texts = [text for view in views for text in app.texts(view)]
        texts += app.texts(app.show("step")) + app.texts(app.show("landscape"))
        return " ".join(texts)

    assert "α" in words("standard") and "batch" in words("standard")
    under_newton = words("newton")
    assert "α" not in under_newton and "batch" not in under_newton
    assert "H·d = g" in under_newton and "steepest way down" in under_newton


def test_an_overshoot_is_explained_and_try_it_starts_from_zero(start):
    app = start(scene_of(noisy(), (-3, -3, 0), rule="newton"))
    app.train()
    assert app.verdict == "Diverged" and "overshot" in app.message
    app.press("Try it")
    app.settle()
    assert app.verdict == "Converged" and app.scene.settings.rule == "newton"


def test_compare_races_newton_against_the_standard_rule(start):
    app = start(displayed(scene_of(noisy()), log_steps=False, pace="max"))
    app.act("compare")
    dialog = app.dialog()
    app.pick(dialog.setting, "Rule")
    app.press("Run", dialog)
    app.settle()
    (descent,) = app.scene.pins
    newton = app.scene.run
    assert newton.last < 10 and descent.last > 1000
    chart = app.view("loss")
    assert f"Rule: standard (to step {descent.last:,})" in app.texts(chart)
    assert f"Rule: Newton's method (to step {newton.last})" in app.texts(chart)
    (end,) = chart.area.across(chart.axis.positions(newton, [newton.last]))
    assert end - chart.area.left > chart.area.width / 6


def test_a_slow_newton_step_is_worked_out_off_the_gui_thread(start, monkeypatch):
    scene = stepped(scene_of(noisy(400, features=200), rule="newton", l2=1), 1)
    threads = set()
    solve = newton_engine.solve

    def watched_solve(H, g):
        threads.add(threading.current_thread())
        return solve(H, g)

    monkeypatch.setattr(newton_engine, "solve", watched_solve)
    app = start(scene)
    app.show("landscape")
    step = app.show("step")
    assert app.cells(step.system)[0] == ["", "d", "g"]
    assert step.rows.model().columnCount() == 5 + 100 and "Copy has all" in " ".join(
        app.texts(step)
    )
    assert threads and threading.main_thread() not in threads


def test_steps_figure_and_copy_hold_newtons_arithmetic(start):
    app = start(stepped(scene_of(noisy(20), rule="newton"), 1))
    step = app.show("step")
    tables = [part for part in step.report().parts if not isinstance(part, str)]
    assert [table.headings[0] for table in tables[1:3]] == ["H", "w ← w − d,  d = H⁻¹g"]
    app.press("Copy", step)
    assert "H·d = g\nH\tw₁\tw₂\tb\td\tg" in QApplication.clipboard().text()


def test_batches_in_file_order_are_listed_in_that_order(start):
    app = start(scene_of(noisy(100), batch_size=40, scaling="none"))
    choose(app, "batch_order", "file order")
    for _ in range(3):
        app.key("Right")
        app.settle()
    step = app.show("step")
    assert step.summary() == "Step 3: 20 of 100 points"
    assert app.transport.epoch.text() == "epoch 1"
    app.key("Left")
    app.settle()
    first_inputs = [float(row[0].replace("−", "-")) for row in app.cells(step.rows)[1:4]]
    assert first_inputs == approx(app.points.x[40:43, 0], abs=1e-3)


def test_a_lab_says_that_it_is_not_for_newtons_method(start, tmp_path):
    app = start(scene_of(noisy(), rule="newton"))
    app.act("export_lab")
    assert "not use Newton's method" in app.answer("Export a lab")
    app.choose_file(tmp_path / "lab")
    assert open_file(tmp_path / "lab" / "lab.lrviz").scene.settings.rule == "standard"


def test_newtons_solve_fits_a_narrow_panel_to_its_last_step(start):
    app = start(finished(scene_of(noisy(), rule="newton")))
    step = app.show("step")
    for number in range(1, app.scene.step + 1):
        app.session.seek(number)
        app.settle()
        assert not step.system.horizontalScrollBar().maximum()
