"""Check my steps: the command line's answer, and the student's run on screen."""

import csv
import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.files.documents import save_document
from lrviz.files.exports import save_trace
from lrviz.files.lab import save_lab
from lrviz.files.opening import open_file
from lrviz.state.renaming import renamed
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import MAX_PINS, Scene
from tests.examples import displayed, noisy, plain_loss, scene_of, stepped
from tests.students import Student

POINTS = noisy(60).points
STEPS = 30


def history(rule="standard"):
    return Student(POINTS.x, POINTS.y, [0.1] * STEPS).rows(rule, [0.3, -0.2, 0.1])


def wandering():
    """Steps that no rule explains."""
    return history() + np.random.default_rng(0).normal(0, 0.01, (STEPS + 1, 3))


def check(app, path):
    app.act("check_my_steps")
    app.choose_file(path)
    answer = app.answer()
    app.settle()
    return answer


def command_lines_report(capsys, *paths):
    main(["check", *map(str, paths), "--json"])
    return json.loads(capsys.readouterr().out)


@pytest.fixture
def steps(tmp_path):
    np.savetxt(tmp_path / "steps.txt", history())
    return tmp_path / "steps.txt"


def with_earlier_work(pins=1):
    scene = scene_of(Dataset.of(POINTS.x, POINTS.y), alpha=0.7, batch_size=5)
    pinned = tuple(stepped(scene, 3 + number).run for number in range(pins))
    return displayed(replace(stepped(scene, 12), pins=pinned), pace="max")


@pytest.mark.parametrize(
    ("rows", "right"), [(history(), True), (history("ascent"), False), (wandering(), None)]
)
def test_on_a_table_the_answer_is_the_command_lines(start, tmp_path, capsys, rows, right):
    table = tmp_path / "table.csv"
    np.savetxt(table, np.c_[POINTS.x, POINTS.y], "%.17g", ",", header="a,b,y", comments="")
    np.savetxt(tmp_path / "steps.txt", rows)
    report = command_lines_report(capsys, table, tmp_path / "steps.txt")
    assert report["right"] is right
    app = start(scene_of(noisy(), alpha=7, batch_size=3, l2=5, rule="newton"))
    app.open(table)
    for _ in range(2):
        assert check(app, tmp_path / "steps.txt") == report["explanation"]
    assert app.weights == approx(rows[-1])
    assert app.window.snapshot.loss == approx(report["loss"])


@pytest.mark.parametrize(
    ("step", "right"),
    [
        ("w - alpha * (sigmoid(X @ w) - y) @ X / len(y)", True),
        ("w - alpha * (sigmoid(X @ w) - y) @ X", False),
        ("w - alpha * np.sin(w)", False),
    ],
)
def test_a_lab_is_exported_filled_in_and_checked(start, tmp_path, capsys, step, right):
    app = start(scene_of(noisy()))
    app.act("export_lab")
    app.choose_file(folder := tmp_path / "lab 1")
    program = (folder / "starter.py").read_text("utf-8")
    answers = "sigmoid = lambda z: 1 / (1 + np.exp(-z))\n"
    answers += f"step = lambda w, X, y, alpha, *_: {step}\n"
    program = program.replace("def main():", f"{answers}def main():")
    (folder / "mine.py").write_text(program, "utf-8")
    subprocess.run([sys.executable, "mine.py"], cwd=folder, check=True, capture_output=True)
    report = command_lines_report(capsys, folder / "lab.lrviz", folder / "steps.txt")
    assert report["right"] is right

    student = start(Scene.of(noisy()))
    student.open(folder / "lab.lrviz")
    for _ in range(2):  # a second try takes the place of the first
        assert check(student, folder / "steps.txt") == report["explanation"]
    assert student.scene.model.weights == approx(np.loadtxt(folder / "steps.txt")[-1])
    assert not student.scene.pins

    student.key("Ctrl+S")  # and the lab is still the lab
    student.settle()
    assert open_file(folder / "lab.lrviz").scene.run.is_imported
    assert command_lines_report(capsys, folder / "lab.lrviz", folder / "steps.txt") == report


def test_in_a_lab_too_few_digits_get_the_command_lines_cannot_tell(start, tmp_path, capsys):
    scene = scene_of(noisy(), alpha=0.01)
    save_lab(tmp_path / "lab", scene)
    lab = tmp_path / "lab" / "lab.lrviz"
    run = stepped(open_file(lab).scene, 5).run
    np.savetxt(tmp_path / "steps.txt", [run.model_at(t).weights for t in range(6)], "%.1f")
    report = command_lines_report(capsys, lab, tmp_path / "steps.txt")
    assert report["right"] is None
    app = start(Scene.of(noisy()))
    app.open(lab)
    assert check(app, tmp_path / "steps.txt") == report["explanation"]


def test_the_students_run_plays_and_scrubs_with_its_own_numbers(start, tmp_path):
    rows = history()
    np.save(tmp_path / "steps.npy", rows)
    app = start(with_earlier_work())
    check(app, tmp_path / "steps.npy")
    run = app.scene.run
    app.key("Home", "Right", "Right")
    app.settle()
    assert app.weights == approx(rows[2])
    assert app.window.snapshot.loss == approx(plain_loss(rows[2], POINTS.x, POINTS.y))
    accuracy = np.mean((POINTS.x @ rows[2, :2] + rows[2, 2] >= 0) == POINTS.y)
    assert app.transport.accuracy.text() == f"{accuracy:.1%} right"
    for key in ("Space", "Space", "Right"):  # to the end, again from the start, and no further
        app.key(key)
        app.settle()
        assert app.scene.run is run and app.scene.step == STEPS


def test_nothing_on_screen_claims_what_the_student_did_not_do(start, steps, tmp_path):
    app = start(displayed(with_earlier_work(pins=0), epochs=True))
    check(app, steps)
    verdict = app.window.snapshot.verdict
    assert verdict.kind == "unfinished" and "Try" not in app.message
    assert not verdict.has_remedy and "Space plays your steps" in app.message
    app.key("Left")
    app.settle()
    texts = app.texts(app.canvas) + app.texts(app.view("loss"))
    assert texts.count("steps.txt") == 2
    texts += app.texts(app.show("landscape")) + app.texts(app.show("step"))
    for claim in ("α", "Alpha", "batch", "epoch", "downhill", "Rule", "←"):
        assert claim not in " ".join(texts)
    _, *weights = app.cells(app.panel.updates)
    written = [[float(cell.replace("−", "-")) for cell in row[1:]] for row in weights]
    assert np.transpose(written) == approx(history()[-3:-1], abs=1e-6)
    assert not app.transport.epoch.isVisible() and app.window.workspace.sidebar.note.isVisible()

    save_trace(tmp_path / "trace.csv", app.scene.run)
    trace = list(csv.DictReader((tmp_path / "trace.csv").read_text().splitlines()))
    assert {row["alpha"] + row["batch"] for row in trace} == {""}
    assert [float(row["w1"]) for row in trace] == approx(history()[:, 0])
    saved = SavedModel.of(app.scene)
    assert saved.model.display_weights == approx(history()[-2])
    assert (saved.training.steps, saved.training.loss) == (29, approx(app.window.snapshot.loss))


@pytest.mark.parametrize("pins", [0, MAX_PINS])
def test_a_check_is_undoable_and_loses_no_run_even_through_saving(start, steps, tmp_path, pins):
    before = with_earlier_work(pins)
    app = start(before)
    check(app, steps)
    assert app.scene.pins == before.pins and app.scene.settings == before.settings
    save_document(tmp_path / "work.lrviz", app.session.document)
    app.key("Ctrl+Z")
    assert app.scene.run is before.run and app.scene.pins == before.pins

    app = start(open_file(tmp_path / "work.lrviz").scene)
    assert app.weights == approx(history()[-1]) and app.window.snapshot.alpha is None
    app.press(app.transport.rule.text(), app.transport)
    np.testing.assert_array_equal(app.scene.run.history.rows, before.run.history.rows)
    titles = [pin.title for pin in app.scene.pins]
    assert titles == ([""] * MAX_PINS if pins else ["steps.txt"])


@pytest.mark.parametrize("change", ["setting", "point", "weights", "degree"])
def test_a_change_goes_back_to_lrvizs_run_and_pins_the_students(start, steps, change):
    before = with_earlier_work()
    app = start(before)
    check(app, steps)
    match change:
        case "setting":
            app.type("alpha", "0.2")
        case "point":
            app.click((app.scene.display.bounds[0], POINTS.x[:, 1].max()))
        case "weights":
            app.act("zero_weights")
        case "degree":
            app.type("degree", "2")
    app.settle()
    scene = app.scene
    assert not scene.run.is_imported and not app.session.playing
    assert scene.run.last == (12 if change in ("setting", "point") else 0)
    assert scene.settings.batch_size == 5
    assert [pin.title for pin in scene.pins] == ["", "steps.txt"]
    assert scene.pins[1].model_at(STEPS).display_weights == approx(history()[-1])


def test_the_waiting_run_is_renamed_too():
    scene = with_earlier_work()
    scene = scene.with_imported_run(replace(scene.pins[0], title="steps.txt"))
    names = replace(scene.dataset.names, features=("hours", "sleep"))
    assert renamed(scene, names).with_own_run().dataset.names == names


def test_the_answer_is_in_the_documents_notation(start, tmp_path):
    np.savetxt(tmp_path / "steps.txt", history("squared-error"))
    app = start(with_earlier_work())
    app.act("notation_theta")
    assert "h − y" in check(app, tmp_path / "steps.txt")


def test_a_file_that_cannot_be_read_leaves_the_scene_as_it_was(start, tmp_path):
    np.savetxt(tmp_path / "steps.txt", np.ones((9, 9)))
    before = with_earlier_work()
    app = start(before)
    assert "steps.txt" in check(app, tmp_path / "steps.txt")
    assert app.scene.run is before.run and not app.session.undo_stack.count()
