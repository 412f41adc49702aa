import runpy

import numpy as np
import pytest
from pytest import approx

from lrviz.analysis.check.telling_start import is_labs_start
from lrviz.base.errors import Refusal
from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.exports import save_trace
from lrviz.files.lab import check_steps, save_lab
from lrviz.files.opening import open_file
from lrviz.state.document import Document
from tests.examples import X, Y, noisy, plain_loss, scene_of, stepped
from tests.students import MISTAKES, Program, Student

ODD_NAMES = Names(('"""\nraise SystemError', "年龄 $alpha"), ("no", "yes\r1 2"))
SCENES = {
    "scaled": lambda: stepped(scene_of(noisy(), rule="ascent", anneal_every=7), 5),
    "raw": lambda: scene_of(scaling="none", alpha=0.1),
    "curve": lambda: scene_of(noisy(), degree=3, l2=2, test_fraction=0.3, seed=5),
    "wide": lambda: scene_of(noisy(features=9), batch_size=1),
    "file order": lambda: scene_of(noisy(), batch_size=60, batch_order="file"),
    "newton": lambda: stepped(scene_of(noisy(), rule="newton"), 2),
    "narrow": lambda: scene_of(noisy(features=1)),
    "one point": lambda: scene_of(Dataset.of([(3, 2)], [1]), scaling="none", alpha=0.1),
    "odd names": lambda: scene_of(Dataset.of(X, Y, ODD_NAMES)),
}


def hand_in(folder, rule="standard"):
    """Fill the starter in, and run it."""
    starter = folder / "filled.py"
    bodies = iter(
        [
            "    return 1 / (1 + np.exp(-z))",
            f"    return update({rule!r}, w, X, y, alpha, decay, len(w) - 1)",
        ]
    )
    lines = (folder / "starter.py").read_text().splitlines()
    filled = [next(bodies) if "Fill in" in line and "raise" in line else line for line in lines]
    starter.write_text("\n".join(["from tests.students import update", *filled]))
    with np.errstate(all="ignore"):
        runpy.run_path(str(starter), run_name="__main__")
    return folder / "steps.txt"


@pytest.mark.parametrize("name", SCENES)
def test_the_filled_in_starter_takes_the_documents_own_steps(tmp_path, name):
    save_lab(tmp_path, SCENES[name]())
    steps = hand_in(tmp_path)
    assert main(["check", str(tmp_path / "lab.lrviz"), str(steps)]) == 0
    lab = open_file(tmp_path / "lab.lrviz").scene
    assert (lab.step, lab.settings.rule) == (0, "standard")
    assert stepped(lab, 10).model.weights == approx(np.loadtxt(steps)[10])


@pytest.mark.parametrize("rule", MISTAKES)
def test_the_start_tells_each_mistake_at_step_1_and_its_run_can_be_pinned(tmp_path, rule):
    scene = SCENES["curve"]()
    save_lab(tmp_path, scene)
    scene = open_file(tmp_path / "lab.lrviz").scene
    report, run = check_steps(scene, hand_in(tmp_path, rule), is_lab=True)
    assert (report.step, report.rule) == (1, rule) and "also" not in report.explanation
    save_document(tmp_path / "pinned.lrviz", Document(scene.pinned(run)))
    assert open_file(tmp_path / "pinned.lrviz").scene.pins[0].last == run.last


def test_the_students_run_has_their_weights_and_true_losses(tmp_path):
    student = Student(X, Y, [2] * 30, ddof=0, bias_first=True, data_units=True)
    rows = student.rows("no-bias", [0.3, -0.2, 0.1])
    np.savetxt(tmp_path / "s.txt", np.r_[rows, [[np.inf] * 3]])
    report, run = check_steps(scene_of(), tmp_path / "s.txt", is_lab=True)
    weights = np.roll(rows, -1, axis=1)
    assert (report.rule, run.last, run.end, run.title) == ("no-bias", 30, "overflow", "s.txt")
    assert run.model_at(30).display_weights == approx(weights[30])
    assert run.losses == approx([plain_loss(w, X, Y) for w in weights])


@pytest.mark.parametrize(
    "changes",
    [
        {"scaling": "0..1", "swaps_classes": True, "bias_first": True},
        {"scaling": "raw", "batch": 7, "momentum": 0.5, "alpha": 0.01},
        {"scaling": "-1..1", "newton": True, "steps": 5},
        {"bug": "ascent", "alpha": 50},
        {"habit": "adam", "bias_first": True, "steps": 200},
    ],
    ids=str,
)
def test_the_window_gives_the_commands_answer_and_the_students_own_run(tmp_path, capsys, changes):
    dataset = noisy(60)
    x = dataset.points.x
    y = dataset.points.y
    program = Program(x, y.astype(float), **changes)
    rows = program.rows([0.3, -0.2, 0.1])
    np.savetxt(tmp_path / "s.txt", rows)
    np.savetxt(tmp_path / "t.csv", np.c_[x, y], "%s", ",", header="a,b,y", comments="")
    main(["check", str(tmp_path / "t.csv"), str(tmp_path / "s.txt")])

    scene = scene_of(dataset, alpha=7, scaling="shared", test_fraction=0.4, l2=3, degree=2)
    report, run = check_steps(scene, tmp_path / "s.txt", is_lab=False)
    assert report.explanation + "\n" == capsys.readouterr().out
    weights = np.roll(rows @ program.scale.T, -1 if program.bias_first else 0, axis=1)
    weights *= -1 if program.swaps_classes else 1
    drawn = np.array([run.model_at(step).display_weights for step in range(run.last + 1)])
    assert drawn == approx(weights, rel=0.02 if program.habit else 1e-9)
    assert run.losses[0] == approx(plain_loss(drawn[0], x, y))
    assert run.losses[-1] == approx(report.loss)
    save_document(tmp_path / "d.lrviz", Document(scene.with_imported_run(run)))
    assert open_file(tmp_path / "d.lrviz").scene.run.last == run.last


def test_in_the_window_the_curve_on_screen_stands_for_the_degree(tmp_path):
    scene = stepped(scene_of(noisy(), degree=3), 30)
    save_trace(tmp_path / "s.csv", scene.run)
    report, run = check_steps(scene, tmp_path / "s.csv", is_lab=False)
    assert report.right and run.losses == approx(scene.run.losses)


@pytest.mark.parametrize("size", [1e3, 1e200])
def test_weights_that_mean_nothing_give_no_run(tmp_path, size):
    np.savetxt(tmp_path / "s.txt", size * np.random.default_rng(0).normal(size=(30, 3)))
    report, run = check_steps(scene_of(noisy()), tmp_path / "s.txt", is_lab=False)
    assert report.right is None and run is None


@pytest.fixture
def lab(tmp_path):
    save_lab(tmp_path, SCENES["scaled"]())
    return open_file(tmp_path / "lab.lrviz").scene


def test_in_a_lab_any_other_step_is_wrong(tmp_path, lab):
    right = np.loadtxt(hand_in(tmp_path))
    for rows, step, words in [
        (np.loadtxt(hand_in(tmp_path, "double-sigmoid")), 1, "° off"),
        (right + np.outer(np.arange(101) == 2, [0, 0.01, 0]), 2, "weight 2 of the row"),
        (np.r_[right[:4], [[np.nan] * 3]], 4, "not all numbers"),
        (np.r_[right[:4], [[1e200] * 3]], 4, "No known mistake"),
        (np.tile(right[-1], (9, 1)), 1, "record a copy"),
        (-right, 1, "the green class as 1"),
    ]:
        np.savetxt(tmp_path / "s.txt", rows)
        report = check_steps(stepped(lab, 3), tmp_path / "s.txt", is_lab=True).report
        assert (report.right, report.step, report.rule) == (False, step, None)
        assert words in report.explanation


def test_a_missing_start_is_not_taken_for_a_mistake(tmp_path, lab):
    np.savetxt(tmp_path / "s.txt", np.loadtxt(hand_in(tmp_path))[1:])
    report = check_steps(lab, tmp_path / "s.txt", is_lab=True).report
    assert report.right is None and "first row must be the start" in report.explanation


def test_a_lab_of_release_2_is_known_by_its_start():
    assert is_labs_start(scene_of(line=[-0.19, -0.12, -0.25], scaling="none", alpha=0.1).leg)
    assert not is_labs_start(scene_of(line=[0.2, 0.1, -0.4], scaling="none", alpha=0.1).leg)


def test_the_unfilled_starter_says_what_to_do(tmp_path):
    save_lab(tmp_path / "new", SCENES["odd names"]())
    with pytest.raises(SystemExit, match=r"Fill in step\(\)"):
        runpy.run_path(str(tmp_path / "new/starter.py"), run_name="__main__")
    assert "SystemError" not in (tmp_path / "new/starter.py").read_text()


def test_a_students_work_is_never_overwritten(tmp_path):
    (tmp_path / "starter.py").write_text("mine")
    with pytest.raises(Refusal, match="not an empty folder"):
        save_lab(tmp_path, scene_of())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_cancelled_lab_leaves_no_file(tmp_path):
    def cancel(share):
        if share > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        save_lab(tmp_path, scene_of(), cancel)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("dataset", "words"),
    [
        (Dataset.empty(), "no points"),
        (noisy(100_001), "at most 100,000 points"),
        (Dataset.of([(1, 1), (1, 1)], [0, 1]), "same step as right code"),
    ],
)
def test_a_scene_that_makes_no_lab_is_declined(tmp_path, dataset, words):
    with pytest.raises(Refusal, match=words):
        save_lab(tmp_path / "new", scene_of(dataset))
    assert not any(tmp_path.iterdir())
