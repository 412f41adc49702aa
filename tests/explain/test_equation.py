import pytest

from lrviz.base.numbers import parse_number
from lrviz.data.notation import NOTATIONS
from lrviz.explain.equation import equation, exponential
from tests.examples import scene_of


def test_numbers_as_people_write_them():
    assert (parse_number("2,000", whole=True), parse_number("2,000")) == (2000, 2)
    assert exponential(-1000, 6) == "5.08e−435"


@pytest.mark.parametrize(
    ("line", "threshold", "bias_last", "bias_first"),
    [
        ((1, 2, 0), 0.5, "x₁ + 2x₂ = 0", "x₁ + 2x₂ = 0"),
        ((-0.3, 1.5, 0), 0.8, "−0.3x₁ + 1.5x₂ = 1.39", "−0.3x₁ + 1.5x₂ = 1.39"),
        ((-1, -1, 1), 0.5, "−x₁ − x₂ + 1 = 0", "1 − x₁ − x₂ = 0"),
        ((0, 10, -1), 0.5, "10x₂ − 1 = 0", "−1 + 10x₂ = 0"),
        ((2e-5, 0, -3), 0.5, "2e−5·x₁ − 3 = 0", "−3 + 2e−5·x₁ = 0"),
        ((0, 0, 3), 0.5, "0x₁ + 0x₂ + 3 = 0", "3 + 0x₁ + 0x₂ = 0"),
    ],
)
def test_an_equation_reads_as_on_a_blackboard(line, threshold, bias_last, bias_first):
    model = scene_of(line=line).model
    assert equation(model, threshold) == bias_last
    assert equation(model, threshold, notation=NOTATIONS["theta"]) == bias_first


def test_terms_that_are_left_out_are_marked_unless_their_weight_is_zero():
    beta = NOTATIONS["beta"]
    assert equation(scene_of(line=(0.1, 9, 2)).model, 0.5, 1, notation=beta) == "2 + 9x₂ + … = 0"
    assert equation(scene_of(line=(0, 9, 2)).model, 0.5, 1) == "9x₂ + 2 = 0"
