import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lrviz.core import handling
from lrviz.core.classifier import Classifier
from lrviz.core.comparison import compared, suggested_values
from lrviz.core.dataset import Dataset
from lrviz.core.features import Basis, Model
from lrviz.core.notation import equation, exponential
from lrviz.core.numbers import parse_number
from lrviz.core.settings import TRAINING
from lrviz.core.snapshot import Snapshot
from tests.examples import (
    TABLE,
    X,
    Y,
    finished,
    noisy,
    plain_gradient,
    plain_loss,
    scene_of,
    stepped,
)


@given(st.lists(st.tuples(st.sampled_from("ame"), st.integers(0, 99), st.booleans()), max_size=25))
def test_edits_match_a_plain_list_and_spoil_no_earlier_dataset(edits):
    dataset, plain = TABLE, [(tuple(x), bool(y)) for x, y in zip(X, Y, strict=True)]
    versions = []
    for kind, number, green in edits:
        row = number % max(len(plain), 1)
        if kind == "a" or not plain:
            dataset, plain = dataset.add([(number, 1)], green), [*plain, ((number, 1), green)]
        elif kind == "m":
            dataset = dataset.move(dataset.points.ids[row], (2, number))
            plain = [*plain[:row], ((2, number), plain[row][1]), *plain[row + 1 :]]
        else:
            dataset, plain = (
                dataset.erase(dataset.points.ids[[row]]),
                plain[:row] + plain[row + 1 :],
            )
        versions.append((dataset, plain))
    for dataset, plain in reversed(versions):
        assert list(zip(map(tuple, dataset.points.x), dataset.points.y, strict=True)) == plain


def test_an_edit_holds_only_its_own_points():
    edited = noisy(5000).add([(0, 0)], True).erase(np.array([3]))
    assert len(edited.points) == 5000
    assert (len(edited.placed), len(edited.parent.placed)) == (0, 1)


def test_edits_do_not_reshuffle_the_held_out_points():
    data = noisy(160)
    held = data.points.held_out(0.4, 3)
    assert held.sum() == 64
    assert (data.add(np.zeros((900, 2)), True).points.held_out(0.4, 3)[:160] == held).all()
    assert (data.erase(np.array([0])).points.held_out(0.4, 3) == held[1:]).all()
    assert (data.points.held_out(0.4, 4) != held).any()


def test_an_edit_goes_on_from_the_line_on_screen_with_fresh_clocks():
    scene = stepped(scene_of(anneal_every=2, max_steps=8, loss_threshold=0), 6)
    edited = scene.with_points(TABLE.add([(9, 9)], False))
    assert edited.model.public == approx(scene.model.public)
    assert Snapshot(edited).loss == approx(plain_loss(scene.model.public, [*X, (9, 9)], [*Y, 0]))
    end = finished(edited)
    assert (end.step, end.run.alphas[6], end.run.alphas[7]) == (14, approx(0.5), 2)
    assert (end.at(6).dataset, len(end.at(7).dataset.points)) == (TABLE, 11)


def test_a_setting_applies_from_the_next_step_and_keeps_the_clocks():
    scene = stepped(scene_of(scaling="none", alpha=0.1, anneal_every=2), 3)
    after = stepped(scene.with_values({"alpha": 0.2}), 1)
    w = scene.model.public
    assert after.model.public == approx(w - 0.2 * 0.5 * np.array(plain_gradient(w, X, Y)))
    assert (after.at(3).settings.alpha, after.settings.alpha) == (0.1, 0.2)


def test_a_change_at_an_earlier_step_branches_and_leaves_the_old_run_whole():
    scene = stepped(scene_of(noisy()), 30)
    losses = scene.run.losses.copy()
    branch = stepped(scene.at(10).with_values({"alpha": 0.1}), 5)
    assert branch.run.last == 15
    assert (branch.run.losses[:11] == losses[:11]).all() and branch.run.losses[11] != losses[11]
    assert (scene.run.losses == losses).all()


def test_the_decision_threshold_never_touches_the_run():
    scene = stepped(scene_of(), 9).at(4)
    changed = scene.with_values({"decision_threshold": 0.8})
    assert (changed.run, changed.step, changed.threshold) == (scene.run, 4, 0.8)


def test_training_again_starts_from_step_zero_with_the_present_settings():
    again = finished(scene_of(line=(1, -1, 0))).with_values({"alpha": 0.5}).restarted()
    assert (again.step, again.settings.alpha, list(again.model.public)) == (
        0,
        0.5,
        approx([1, -1, 0]),
    )


def test_weights_by_hand_begin_a_run_unless_one_is_playing():
    scene, line = stepped(scene_of(), 5), Model.line(np.array([1.0, 2, 3]))
    assert scene.with_model(line).run.last == 0
    playing = scene.with_model(line, playing=True)
    assert (playing.step, playing.leg.clock, list(playing.model.public)) == (
        5,
        5,
        approx([1, 2, 3]),
    )


def test_a_new_degree_or_new_data_begin_from_zero():
    scene = stepped(scene_of(line=(1, 1, 1)), 5)
    for new in (scene.with_values({"degree": 2}), scene.with_dataset(Dataset.empty())):
        assert new.run.last == 0 and not new.model.weights.any()
    assert scene.with_dataset(Dataset.empty()).settings.scaling == "shared"


def test_a_path_crosses_legs_in_one_basis():
    scene = stepped(stepped(scene_of(), 3).with_points(TABLE.add([(20, 9)], True)), 3)
    basis = scene.model.basis.public
    expected = [scene.run.model_at(t).public for t in range(7)]
    assert scene.run.path(np.arange(7), basis) == approx(np.array(expected))


@pytest.mark.parametrize("name", TRAINING)
def test_a_comparison_differs_in_just_that_setting(name):
    scene = scene_of(noisy(), (1, -1, 0), max_steps=20)
    values = suggested_values(scene, name)
    result = compared(scene, name, values)
    runs = [result.pins[0], result.run, result.pins[1]]
    assert [getattr(run.legs[0].settings, name) for run in runs] == values
    assert all(set(run.legs[0].settings.differences(scene.settings)) <= {name} for run in runs)
    assert len(set(Snapshot(result).run_labels)) == 3


def test_a_turned_line_keeps_its_length_and_passes_through_both_ends():
    model, ends = Model.line(np.array([3.0, 4, 1])), np.array([[0.0, 1], [2, 5]])
    turned = handling.turned(model, *ends, 0.8)
    assert np.hypot(*turned.public[:2]) == approx(5)
    assert turned.score(ends) == approx(np.log(4))
    assert turned.score(np.array([[-1.0, 3]])) > np.log(4)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0,5", 0.5),
        (" 0.5", 0.5),
        ("1e-5", 1e-5),
        ("−2", -2),
        ("０。５", 0.5),
        ("nan", None),
        ("1e999", None),
        ("x", None),
    ],
)
def test_numbers_as_people_type_them(text, number):
    assert parse_number(text) == number


def test_notation():
    assert (parse_number("2,000", whole=True), parse_number("2,000")) == (2000, 2)
    assert equation(scene_of(line=(-0.3, 1.5, 0)).model, 0.8) == "−0.3 x₁ + 1.5 x₂ + 0 = 1.39"
    assert exponential(-1000, 6) == "5.08e−435"


def test_an_edit_starts_the_stop_rule_afresh_from_the_new_loss():
    calm = stepped(scene_of(alpha=1e-9), 7)
    assert finished(calm).step == 10
    assert finished(calm.with_points(TABLE.add([(9, 9)], False))).step == 17
    far = stepped(scene_of(line=(1, 1, -6), alpha=1e-9), 7)
    assert finished(far.with_points(TABLE.add([(9, 9)], False))).step == 17


def test_points_added_at_the_end_survive_a_change_at_an_earlier_step():
    scene = stepped(scene_of(), 5).with_points(TABLE.add([(9, 9)], False)).at(3)
    changed = scene.with_values({"alpha": 0.3})
    assert (changed.run.last, len(changed.dataset.points), changed.settings.alpha) == (3, 11, 0.3)


@pytest.mark.parametrize("steps_since", [0, 4])
@pytest.mark.parametrize(
    "change",
    [
        lambda scene: scene.with_model(Model.line(np.ones(3))),
        lambda scene: scene.with_model(Model(Basis.plain(2, 2), np.ones(6))),
        lambda scene: scene.with_values({"alpha": 0.3}),
        lambda scene: scene.with_values({"degree": 2}),
        lambda scene: scene.restarted(),
        lambda scene: compared(scene, "max_steps", [1, 2, 3]),
    ],
)
def test_no_change_at_an_earlier_step_loses_the_newest_points(change, steps_since):
    scene = stepped(scene_of(), 5).with_points(TABLE.add([(9, 9), (8, 8)], False))
    assert len(change(stepped(scene, steps_since).at(0)).dataset.points) == 12


def test_lowering_max_steps_below_the_present_step_still_ends_in_a_verdict():
    scene = finished(stepped(scene_of(noisy()), 20).with_values({"max_steps": 5}))
    assert (scene.step, scene.run.end, Snapshot(scene).is_recorded) == (21, "limit", True)


def test_only_trained_weights_come_with_their_training():
    scene = stepped(scene_of(decision_threshold=0.8), 5)
    right = np.mean((scene.model.score(X) >= np.log(4)) == Y)
    assert Classifier.of(scene.with_values({"alpha": 1})).training.accuracy == right != 0.8
    by_hand = scene.with_model(Model.line(np.ones(3)), playing=True)
    assert Classifier.of(by_hand).training is None


def test_earlier_states_of_a_run_share_its_one_array_of_steps():
    early = stepped(scene_of(loss_threshold=0), 3)
    late = stepped(stepped(early, 50), 500)
    assert np.shares_memory(early.run.history.rows, late.run.history.rows)
    assert early.model.weights.base is None
    assert (early.run.last, late.run.last) == (3, 553)
