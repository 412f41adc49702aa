import json
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from lrviz.cli import main
from lrviz.data.dataset import Dataset
from lrviz.files.documents import save_document
from lrviz.files.exports import save_trace
from lrviz.state.document import Document
from lrviz.training.rules import RULES
from tests.examples import TABLE_CSV, X, Y, best_of, noisy, plain_loss, scene_of, stepped
from tests.students import WRONG_RULES, Program, Student

START = 0.3, -0.2, 0.15
RIGHT = Student(X, Y, [0.1] * 20).rows("standard", START)
POINTS = noisy(80).points
MANY = Program(POINTS.x, POINTS.y.astype(float))


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    """Gives the status, and the report or the refusal."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(TABLE_CSV)
    np.savetxt("many.csv", np.c_[POINTS.x, POINTS.y], "%s", ",", header="a,b,y", comments="")

    def run(steps, line="t.csv"):
        if isinstance(steps, str):
            (tmp_path / "s.txt").write_text(steps)
        elif steps is not None:
            np.savetxt("s.txt", steps)
        file, *options = line.split()
        status = main(["check", file, "s.txt", "--json", *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else err

    return run


def many(**changes):
    """The steps of a program on many.csv."""
    return replace(MANY, **changes).rows(START)


def verdict(answer):
    status, report = answer
    return status, report["right"], report["step"], report["rule"]


IS_RIGHT = 0, True, None, None
CANNOT_TELL = 2, None, None, None


def test_right_steps_pass_and_their_conventions_are_named(check, capsys):
    status, report = check(RIGHT)
    assert verdict((status, report)) == IS_RIGHT
    assert report["loss"] == approx(plain_loss(RIGHT[-1], X, Y))
    assert report["best_loss"] == approx(best_of(scene_of()).loss)
    assert main(["check", "t.csv", "s.txt"]) == 0
    assert capsys.readouterr().out == (
        "All 20 steps are right. Your conventions: unscaled columns; the bias last; "
        "all the points at each step. On the mean gradient, your learning rate is 0.1.\n"
    )


CONVENTIONS = [
    ({"scaling": "0..1"}, {"scaling": "0..1"}, "scaled to 0…1"),
    ({"scaling": "-1..1"}, {"scaling": "-1..1"}, "scaled to −1…1"),
    ({"scaling": "sample"}, {"scaling": "sample", "units": "scaled"}, "ddof = 1"),
    ({"data_units": True}, {"scaling": "each", "units": "data"}, "in the data's units"),
    ({"bias_first": True}, {"bias": "first"}, "the bias first"),
    ({"swaps_classes": True}, {"positive": "0"}, "“0” as class 1"),
    ({"batch": 33}, {"batch_size": 33, "batch_order": "file"}, "batches of 33 in file order"),
    ({"batch": 33, "sums": True}, {"last_batch": "summed", "alpha": 3.3}, "a sum"),
    ({"batch": 7, "order": "dropped"}, {"last_batch": "dropped"}, "left out"),
    ({"batch": 7, "order": "wrapped"}, {"last_batch": "wrapped"}, "wrap round"),
    ({"batch": 1}, {"batch_size": 1, "batch_order": "file"}, "one row at a time, in file"),
    ({"batch": 1, "order": "shuffled"}, {"batch_order": "any"}, "an order of your own"),
    ({"batch": 1, "order": "shuffled", "penalty": 0.1}, {"l2": 8}, "an order of your own"),
    ({"sums": True, "alpha": 0.001, "penalty": 2}, {"alpha": 0.08, "l2": 2}, "λ = 2"),
    ({"alpha": 0.1 / 3, "penalty": 0.01 / 7}, {"l2": approx(0.8 / 7, rel=1e-3)}, "λ = 0.114"),
    ({"penalty": 0.05, "on_bias": True}, {"l2": 4, "penalised_bias": True}, "bias regularised"),
    ({"momentum": 0.9}, {"momentum": 0.9, "alpha": 0.1}, "momentum 0.9"),
    ({"momentum": 0.999}, {"momentum": 0.999}, "momentum 0.999"),
    ({"fall": "inverse", "fall_by": 0.2}, {"fall_rate": 0.2}, "1/(1 + 0.2·t)"),
    ({"fall": "root", "penalty": 0.1}, {"alpha_falls": "root", "l2": 8}, "1/√(1 + 1·t)"),
    ({"fall": "geometric", "fall_by": 0.95}, {"fall_rate": 0.95}, "0.95^t"),
    ({"fall": "stairs", "fall_by": 0.5, "fall_every": 12}, {"fall_every": 12}, "every 12 steps"),
    ({"newton": True, "alpha": 1, "steps": 5}, {"method": "newton"}, "Newton's method"),
    ({"newton": True, "steps": 5, "penalty": 0.1}, {"method": "newton", "l2": 8}, "λ = 8"),
    ({"scaling": "raw", "alpha": 9, "clips": True}, {"alpha": 9}, "unscaled"),
]


@pytest.mark.parametrize(("program", "conventions", "words"), CONVENTIONS, ids=str)
def test_a_convention_is_named_and_stating_what_was_found_keeps_it_right(
    check, program, conventions, words
):
    status, report = check(many(**program), "many.csv")
    found = report["conventions"]
    assert status == 0 and words in report["explanation"]
    assert {name: found[name] for name in conventions} == conventions

    options = [f"--l2 {found['l2']}", f"--batch-size {found['batch_size']}"]
    options.append("--rule newton" if "newton" in program else f"--alpha {found['alpha']}")
    options.append(f"--positive {found['positive']}")
    if found["batch_order"] == "file":
        options.append("--batch-order file")
    if found["scaling"] in ("none", "each"):
        options.append(f"--scaling {found['scaling']}")
    if found["alpha_falls"] == "geometric":
        options.append(f"--anneal-factor {found['fall_rate']} --anneal-every {found['fall_every']}")
    assert check(None, f"many.csv {' '.join(options)}")[0] == 0


@pytest.mark.parametrize(
    "program",
    [{}, {"batch": 1}, {"batch": 30}, {"momentum": 0.9}, {"fall": "root"}],
    ids=str,
)
def test_a_history_that_lacks_its_start_is_still_right(check, program):
    assert verdict(check(many(**program)[1:], "many.csv --alpha 0.1")) == IS_RIGHT


@pytest.mark.parametrize("velocity", ["gradients", "steps", "average"])
@pytest.mark.parametrize("counts_from", [0, 1])
@pytest.mark.parametrize("every", [1, 9])
def test_stated_constants_are_met_however_momentum_and_a_fall_are_written(
    check, velocity, counts_from, every
):
    fall = {"fall": "stairs", "fall_by": 0.95, "fall_every": every, "counts_from": counts_from}
    rows = many(momentum=0.8, velocity=velocity, **fall)
    options = f"--alpha 0.1 --anneal-factor 0.95 --anneal-every {every}"
    assert verdict(check(rows, f"many.csv {options}")) == IS_RIGHT


def test_each_piece_of_advice_leads_a_right_program_to_right(check):
    rows = many(alpha=0.01)
    for flawed, advice, mended in [
        (rows.round(2), "with more digits", rows.round(8)),
        (many(momentum=0.9)[:3].round(3), "lab", many(momentum=0.9)),
        (np.tile(rows[-1], (41, 1)), "record a copy", rows),
        (np.c_[np.arange(41), rows][::5], "record every step", np.c_[np.arange(41), rows]),
    ]:
        status, report = check(flawed, "many.csv")
        assert status == 2 and advice in report["explanation"]
        assert "--" not in report["explanation"]  # an option could only add a demand
        assert check(mended, "many.csv")[0] == 0


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--degree 3 --l2 2 --test-fraction 0.3 --seed 4",
        "--batch-order file --batch-size 7 --scaling none --alpha 0.05",
        "--batch-size 1 --scaling shared --anneal-factor 0.9 --anneal-every 1",
        "--batch-size 30 --l2 100",
        "--rule sum --alpha 0.01 --l2 3",
        "--rule sum --alpha 0.01 --l2 3 --batch-order file",
        "--rule penalised-bias --l2 3",
        "--rule newton",
        "--rule newton --l2 3 --degree 2",
        "--rule newton --start 3,-3,9",
    ],
)
def test_lrvizs_own_trace_passes_with_its_options_and_is_not_wrong_without(check, capsys, options):
    main(f"fit many.csv --trace s.txt --max-steps 1100 {options}".split())
    capsys.readouterr()
    assert verdict(check(None, f"many.csv {options}")) == IS_RIGHT
    if "--degree" not in options:
        assert check(None, "many.csv")[0] != 1


@pytest.mark.parametrize("order", ["random", "file"])
@pytest.mark.parametrize("rule", WRONG_RULES)
def test_lrvizs_own_trace_of_a_wrong_rule_is_named(check, capsys, rule, order):
    options = f"--l2 2 --alpha 0.3 --batch-order {order} --start 0.1,0.2,-0.3"
    main(f"fit many.csv --trace s.txt --max-steps 60 --rule {rule} {options}".split())
    capsys.readouterr()
    assert verdict(check(None, f"many.csv {options}")) == (1, False, 1, rule)


def test_the_students_know_every_wrong_rule():
    wrong = [rule.name for rule in RULES.values() if rule.kind in ("rival", "mistake")]
    assert sorted(wrong) == sorted(WRONG_RULES)


def test_products_may_be_standardised_by_the_sample_deviation(check):
    u = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    terms = np.c_[u, u[:, 0] ** 2, u[:, 0] * u[:, 1], u[:, 1] ** 2]
    rows = Student(terms, Y, [0.1] * 5, ddof=1).rows("standard", [0.2] * 6)
    assert check(rows, "t.csv --degree 2")[0] == 0


@pytest.mark.parametrize("options", ["", "--alpha 0.1 --l2 1"])
@pytest.mark.parametrize("rule", WRONG_RULES)
def test_each_mistake_is_named(check, rule, options):
    rows = Student(X, Y, [0.1] * 20, l2=1).rows(rule, START)
    assert verdict(check(rows, f"t.csv {options}")) == (1, False, 1, rule)


def test_a_variant_is_wrong_only_where_the_standard_rule_is_asked_for(check):
    summed = many(sums=True, alpha=0.001)
    for options in ("--alpha 0.001", "--alpha 0.08", "--alpha 0.001 --rule sum", "--rule standard"):
        assert check(summed, f"many.csv {options}")[0] == 0
    assert check(summed, "many.csv --alpha 0.001 --rule standard")[1]["explanation"] == (
        "Step 1 is the first wrong one. Each step is 80 times too long: "
        "you sum over the points where you should take their mean."
    )
    on_bias = many(penalty=0.05, on_bias=True)
    for options in ("--l2 0.05", "--l2 4", "--l2 4 --rule penalised-bias"):
        assert check(on_bias, f"many.csv {options}")[0] == 0
    assert check(on_bias, "many.csv --rule standard")[1]["rule"] == "penalised-bias"


@pytest.mark.parametrize(
    ("program", "options", "asked"),
    [
        ({}, "--alpha 0.2", "Alpha"),
        ({}, "--scaling none", "Scaling: none"),
        ({}, "--batch-size 10", "Batch size 10"),
        ({}, "--l2 3", "λ 3"),
        ({}, "--rule newton", "Rule: Newton's method"),
        ({}, "--anneal-factor 0.5 --anneal-every 9", "Anneal every 9"),
        ({"batch": 10}, "--batch-order random", "Batch order: random"),
        ({"batch": 1, "order": "shuffled"}, "--batch-order file", "Batch order: file order"),
        ({"penalty": 0.05}, "--l2 0.05 --rule standard", "λ 0.05"),
        ({"momentum": 0.9}, "--rule standard", "Rule: standard"),
        ({"newton": True, "steps": 5}, "--rule standard", "Rule: standard"),
    ],
)
def test_steps_that_miss_an_option_are_called_right_in_themselves(check, program, options, asked):
    status, report = check(many(**program), f"many.csv {options}")
    opening = report["explanation"].split("Your conventions")[0]
    assert (status, report["right"], report["rule"]) == (1, False, None)
    assert "right in themselves" in opening and asked in opening and ";" not in opening


def test_a_mistake_that_hides_at_zero_shows_at_step_2(check):
    report = check(Student(X, Y, [0.1] * 9).rows("flipped-sigmoid", [0, 0, 0]))[1]
    assert (report["step"], report["rule"]) == (2, "flipped-sigmoid")


def test_a_mistake_that_the_steps_do_not_exclude_is_named_beside_right(check):
    status, report = check(Student(X, Y, [0.1]).rows("standard", [0, 0, 0]), "t.csv --alpha 0.1")
    assert status == 0 and "too few to exclude" in report["explanation"]
    assert "flipped sigmoid" in report["explanation"]


@pytest.mark.parametrize(
    ("bug", "step", "words"),
    [
        ("overwritten", 1, "“w =- …”"),
        ("never-zeroed", 2, "back to zero"),
        ("one-jolt", 21, "All the other steps are right"),
    ],
)
def test_a_bug_that_is_no_rule_is_named_for_what_it_is(check, bug, step, words):
    status, report = check(many(bug=bug), "many.csv")
    assert verdict((status, report)) == (1, False, step, None) and words in report["explanation"]


def test_five_right_steps_on_each_side_prove_an_odd_one(check):
    assert verdict(check(many(bug="one-jolt", steps=11), "many.csv")) == (1, False, 6, None)


def test_newtons_steps_after_an_overshoot_are_not_passed_in_silence(check):
    rows = replace(MANY, newton=True, steps=6).rows([6, -6, 3])
    status, report = check(rows, "many.csv")
    assert status == 0 and "Hessian has all but vanished" in report["explanation"]


def test_sentences_follow_the_notation(check):
    report = check(many(bug="squared-error"), "many.csv --notation theta")[1]
    assert "should be h − y" in report["explanation"]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (many(bug="one-jolt", steps=10), "right up to step 5"),
        (many(bug="double-sigmoid"), "no known mistake"),
        (many(habit="own-batches"), "its own batches"),
        (many(penalty=7), "no known mistake"),  # each step takes 0.7 of the weights away
        (many(bug="never-zeroed", fall="geometric", fall_by=0.9), "never set back to zero"),
        (np.r_[many(steps=4), [[np.nan] * 3] * 2], "right up to step 4. The weights overflow"),
        (np.array([START, [np.inf] * 3]), "stop being numbers"),
        (many(penalty=10), "or regularisation"),  # it takes the whole of each weight but the bias
        (np.array([START] * 5), "record a copy"),
    ],
)
def test_without_proof_nobody_is_blamed(check, rows, words):
    status, report = check(rows, "many.csv")
    assert verdict((status, report)) == CANNOT_TELL and words in report["explanation"]


@pytest.mark.parametrize("scaling", ["raw", "standard", "0..1"])
@pytest.mark.parametrize("habit", ["adam", "own-batches", "every-fifth-step"])
def test_cannot_tell_still_says_where_the_run_ends(check, habit, scaling):
    program = replace(MANY, habit=habit, scaling=scaling, bias_first=True, steps=300)
    rows = program.rows(START)
    status, report = check(rows, "many.csv --batch-size 26")
    loss = plain_loss(np.roll(program.scale @ rows[-1], -1), POINTS.x, POINTS.y)
    assert status == 2 and report["loss"] == approx(loss, rel=0.01)
    assert report["conventions"]["bias"] == "first"
    for words in ("the bias first", f"{report['loss']:.4g}", f"{report['best_loss']:.4g}", "%"):
        assert words in report["explanation"]


def test_a_document_fixes_the_settings_but_never_asks_for_a_wrong_rule(check, tmp_path):
    for settings, status in [
        ({}, 0),
        ({"alpha": 1}, 1),
        ({"scaling": "each"}, 1),
        ({"l2": 1}, 1),
        ({"rule": "newton"}, 1),
        ({"rule": "sum", "alpha": 0.01}, 0),
    ]:
        scene = scene_of(**{"alpha": 0.1, "scaling": "none", "rule": "ascent"} | settings)
        save_document(tmp_path / "d.lrviz", Document(scene))
        found, report = check(RIGHT, "d.lrviz")
        assert found == status and ("in themselves" in report["explanation"]) == bool(status)


def test_a_document_that_is_no_lab_blames_nobody_without_proof(check, tmp_path):
    save_document(tmp_path / "d.lrviz", Document(scene_of(noisy(80))))
    assert verdict(check(many(habit="adam"), "d.lrviz")) == CANNOT_TELL


def test_newtons_method_passes_beside_a_constant_column(check, tmp_path):
    scene = stepped(scene_of(Dataset.of(np.c_[X[:, 0], np.ones(10)], Y), rule="newton"), 4)
    save_document(tmp_path / "d.lrviz", Document(scene))
    save_trace(tmp_path / "s.txt", scene.run)
    assert verdict(check(None, "d.lrviz")) == IS_RIGHT


def test_one_green_point_is_enough(check, tmp_path):
    scene = scene_of(Dataset.of([(3, 2)], [1]), alpha=0.1, scaling="none")
    save_document(tmp_path / "d.lrviz", Document(scene))
    assert check("0 0 0\n0.15 0.1 0.05", "d.lrviz")[0] == 0
    assert check("0 0 0\n-0.15 -0.1 -0.05", "d.lrviz")[1]["rule"] == "ascent"


def test_bad_input_gets_a_message_and_no_report(check):
    assert "no such file" in check(None)[1]
    status, message = check(RIGHT[:, :2])
    assert status == 2 and "a row of 3 weights for each step" in message
    assert "standard, newton, sum, penalised-bias" in check(RIGHT, "t.csv --rule ascent")[1]
