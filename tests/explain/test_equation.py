from lrviz.base.numbers import parse_number
from lrviz.explain.equation import equation, exponential
from tests.examples import (
    scene_of,
)


def test_notation():
    assert (parse_number("2,000", whole=True), parse_number("2,000")) == (2000, 2)
    assert equation(scene_of(line=(-0.3, 1.5, 0)).model, 0.8) == "−0.3 x₁ + 1.5 x₂ + 0 = 1.39"
    assert exponential(-1000, 6) == "5.08e−435"
