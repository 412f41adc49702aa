import runpy

import numpy as np
import pytest
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.documents import save_document
from lrviz.files.lab import check_steps, save_lab
from lrviz.files.opening import open_file
from lrviz.state.document import Document
from tests.examples import X, Y, noisy, plain_loss, scene_of, stepped
from tests.students import MISTAKES, Student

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
    report, run = check_steps(scene, hand_in(tmp_path, rule))
    assert (report.step, report.rule) == (1, rule) and "also" not in report.explanation
    save_document(tmp_path / "pinned.lrviz", Document(scene.pinned(run)))
    assert open_file(tmp_path / "pinned.lrviz").scene.pins[0].last == run.last


def test_the_students_run_has_their_weights_and_true_losses(tmp_path):
    student = Student(X, Y, [2] * 30, ddof=0, bias_first=True, data_units=True)
    rows = student.rows("no-bias", [0.3, -0.2, 0.1])
    np.savetxt(tmp_path / "s.txt", np.r_[rows, [[np.inf] * 3]])
    scene = scene_of()
    report, run = check_steps(scene, tmp_path / "s.txt")
    weights = np.roll(rows, -1, axis=1)
    assert (report.rule, run.last, run.end) == ("no-bias", 30, "overflow")
    assert run.model_at(30).display_weights == approx(weights[30])
    assert run.losses == approx([plain_loss(w, X, Y) for w in weights])


def test_a_missing_start_is_not_taken_for_a_mistake(tmp_path):
    scene = SCENES["scaled"]()
    save_lab(tmp_path, scene)
    np.savetxt(tmp_path / "s.txt", np.loadtxt(hand_in(tmp_path))[1:])
    with pytest.raises(Refusal, match="first row must be the start"):
        check_steps(scene, tmp_path / "s.txt")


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
