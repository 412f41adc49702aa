import pytest

from tests.examples import scene_of


@pytest.mark.parametrize("change", [{"alpha": 0.1}, {"seed": 5}, {"rule": "ascent"}])
def test_how_a_leg_descends_is_no_part_of_its_problem(change):
    scene = scene_of()
    assert len({scene.leg.problem, scene.with_settings(change).leg.problem}) == 1


@pytest.mark.parametrize(
    "change", [{"l2": 1}, {"degree": 2}, {"scaling": "none"}, {"test_fraction": 0.2}]
)
def test_what_a_leg_minimises_is_its_problem(change):
    scene = scene_of()
    assert scene.with_settings(change).leg.problem != scene.leg.problem


def test_other_points_are_another_problem():
    scene = scene_of()
    edited = scene.with_dataset(scene.dataset.add([(1, 1)], True))
    assert edited.leg.problem != scene.leg.problem
