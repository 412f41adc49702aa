import math

import pytest
from pytest import approx

from lrviz.data.generators import GENERATORS, Recipe, generate


@pytest.mark.parametrize("shape", [name for name in GENERATORS if name != "article"])
def test_generators_follow_their_recipe(shape):
    recipe = Recipe(count=101, green_share=0.2, seed=5)
    points = generate(shape, recipe).points
    assert (len(points), points.y.sum()) == (101, 20)
    assert (points.x == generate(shape, recipe).points.x).all()
    assert (points.x != generate(shape, Recipe(count=101, green_share=0.2)).points.x).any()


def test_blobs_have_their_distance_and_spread():
    points = generate("blobs", Recipe(count=20_000, spread=2, distance=7)).points
    red, green = points.x[~points.y], points.x[points.y]
    assert math.dist(red.mean(axis=0), green.mean(axis=0)) == approx(7, abs=0.1)
    assert red.std(axis=0) == approx([2, 2], abs=0.1)
