import numpy as np
import pytest
from pytest import approx

from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.state import manual_weights
from lrviz.state.comparison import compared, suggested_values
from lrviz.state.saved_model import SavedModel
from lrviz.state.snapshot import Snapshot
from lrviz.training.settings import SPECS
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


def test_an_edit_goes_on_from_the_line_on_screen_with_fresh_clocks():
    scene = stepped(scene_of(anneal_every=2, max_steps=8, loss_threshold=0), 6)
    edited = scene.with_points(TABLE.add([(9, 9)], False))
    assert edited.model.display_weights == approx(scene.model.display_weights)
    assert Snapshot(edited).loss == approx(
        plain_loss(scene.model.display_weights, [*X, (9, 9)], [*Y, 0])
    )
    end = finished(edited)
    assert (end.step, end.run.alphas[6], end.run.alphas[7]) == (14, approx(0.5), 2)
    assert (end.at(6).dataset, len(end.at(7).dataset.points)) == (TABLE, 11)


def test_a_setting_applies_from_the_next_step_and_keeps_the_clocks():
    scene = stepped(scene_of(scaling="none", alpha=0.1, anneal_every=2), 3)
    after = stepped(scene.with_settings({"alpha": 0.2}), 1)
    w = scene.model.display_weights
    assert after.model.display_weights == approx(w - 0.2 * 0.5 * np.array(plain_gradient(w, X, Y)))
    assert (after.at(3).settings.alpha, after.settings.alpha) == (0.1, 0.2)


def test_a_change_at_an_earlier_step_branches_and_leaves_the_old_run_whole():
    scene = stepped(scene_of(noisy()), 30)
    losses = scene.run.losses.copy()
    branch = stepped(scene.at(10).with_settings({"alpha": 0.1}), 5)
    assert branch.run.last == 15
    assert (branch.run.losses[:11] == losses[:11]).all() and branch.run.losses[11] != losses[11]
    assert (scene.run.losses == losses).all()


def test_the_decision_threshold_never_touches_the_run():
    scene = stepped(scene_of(), 9).at(4)
    changed = scene.with_threshold(0.8)
    assert (changed.run, changed.step, changed.threshold) == (scene.run, 4, 0.8)


def test_training_again_starts_from_step_zero_with_the_present_settings():
    again = finished(scene_of(line=(1, -1, 0))).with_settings({"alpha": 0.5}).restarted()
    assert (again.step, again.settings.alpha, list(again.model.display_weights)) == (
        0,
        0.5,
        approx([1, -1, 0]),
    )


def test_weights_by_hand_begin_a_run_unless_one_is_playing():
    scene, line = stepped(scene_of(), 5), Model.line(np.array([1.0, 2, 3]))
    assert scene.with_model(line).run.last == 0
    playing = scene.with_model(line, playing=True)
    assert (playing.step, playing.leg.schedule_start, list(playing.model.display_weights)) == (
        5,
        5,
        approx([1, 2, 3]),
    )


def test_a_new_degree_or_new_data_begin_from_zero():
    scene = stepped(scene_of(line=(1, 1, 1)), 5)
    for new in (scene.with_settings({"degree": 2}), scene.with_dataset(Dataset.empty())):
        assert new.run.last == 0 and not new.model.weights.any()
    assert scene.with_dataset(Dataset.empty()).settings.scaling == "shared"


def test_a_path_crosses_legs_in_one_basis():
    scene = stepped(stepped(scene_of(), 3).with_points(TABLE.add([(20, 9)], True)), 3)
    basis = scene.model.basis.display_basis
    expected = [scene.run.model_at(t).display_weights for t in range(7)]
    assert scene.run.path(np.arange(7), basis) == approx(np.array(expected))


@pytest.mark.parametrize("name", SPECS)
def test_a_comparison_differs_in_just_that_setting(name):
    scene = scene_of(noisy(), (1, -1, 0), max_steps=20)
    values = suggested_values(scene, name)
    result = compared(scene, name, values)
    runs = [result.pins[0], result.run, *result.pins[1:]]
    assert [getattr(run.legs[0].settings, name) for run in runs] == values
    assert all(set(run.legs[0].settings.differences(scene.settings)) <= {name} for run in runs)
    assert len(set(Snapshot(result).run_labels)) == len(values)


def test_a_turned_line_keeps_its_length_and_passes_through_both_ends():
    model, ends = Model.line(np.array([3.0, 4, 1])), np.array([[0.0, 1], [2, 5]])
    turned = manual_weights.turned(model, *ends, 0.8)
    assert np.hypot(*turned.display_weights[:2]) == approx(5)
    assert turned.score(ends) == approx(np.log(4))
    assert turned.score(np.array([[-1.0, 3]])) > np.log(4)


def test_an_edit_starts_the_stop_rule_afresh_from_the_new_loss():
    calm = stepped(scene_of(alpha=1e-9), 7)
    assert finished(calm).step == 10
    assert finished(calm.with_points(TABLE.add([(9, 9)], False))).step == 17
    far = stepped(scene_of(line=(1, 1, -6), alpha=1e-9), 7)
    assert finished(far.with_points(TABLE.add([(9, 9)], False))).step == 17


def test_points_added_at_the_end_survive_a_change_at_an_earlier_step():
    scene = stepped(scene_of(), 5).with_points(TABLE.add([(9, 9)], False)).at(3)
    changed = scene.with_settings({"alpha": 0.3})
    assert (changed.run.last, len(changed.dataset.points), changed.settings.alpha) == (3, 11, 0.3)


@pytest.mark.parametrize("steps_since", [0, 4])
@pytest.mark.parametrize(
    "change",
    [
        lambda scene: scene.with_model(Model.line(np.ones(3))),
        lambda scene: scene.with_model(Model(Basis.plain(2, 2), np.ones(6))),
        lambda scene: scene.with_settings({"alpha": 0.3}),
        lambda scene: scene.with_settings({"degree": 2}),
        lambda scene: scene.restarted(),
        lambda scene: compared(scene, "max_steps", [1, 2, 3]),
    ],
)
def test_no_change_at_an_earlier_step_loses_the_newest_points(change, steps_since):
    scene = stepped(scene_of(), 5).with_points(TABLE.add([(9, 9), (8, 8)], False))
    assert len(change(stepped(scene, steps_since).at(0)).dataset.points) == 12


def test_lowering_max_steps_below_the_present_step_still_ends_in_a_verdict():
    scene = finished(stepped(scene_of(noisy()), 20).with_settings({"max_steps": 5}))
    assert (scene.step, scene.run.end, scene.is_recorded) == (21, "limit", True)


def test_only_trained_weights_come_with_their_training():
    scene = stepped(scene_of(decision_threshold=0.8), 5)
    right = np.mean((scene.model.score(X) >= np.log(4)) == Y)
    assert SavedModel.of(scene.with_settings({"alpha": 1})).training.accuracy == right != 0.8
    by_hand = scene.with_model(Model.line(np.ones(3)), playing=True)
    assert SavedModel.of(by_hand).training is None


def test_earlier_states_of_a_run_share_its_one_array_of_steps():
    early = stepped(scene_of(loss_threshold=0), 3)
    late = stepped(stepped(early, 50), 500)
    assert np.shares_memory(early.run.history.rows, late.run.history.rows)
    assert early.model.weights.base is None
    assert (early.run.last, late.run.last) == (3, 553)
