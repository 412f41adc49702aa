"""Made-up points and real sample tables, from scikit-learn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lrviz.base import scikit
from lrviz.base.i18n import tr_later
from lrviz.base.spec import declare
from lrviz.base.typing import Flags, Floats
from lrviz.data.dataset import MAX_ROWS, Dataset


@dataclass(frozen=True)
class Recipe:
    """The options for making up points."""

    count: int = declare(
        "Points", "How many points to make.", 200, (4, MAX_ROWS), slider=(10, 1_000_000), log=True
    )
    spread: float = declare(
        "Spread", "How far the points scatter.", 1.0, (0, 1000), slider=(0.1, 5)
    )
    distance: float = declare(
        "Distance",
        "The distance between the centres of the two blobs.",
        3.0,
        (0, 1000),
        slider=(0, 10),
    )
    green_share: float = declare(
        "Green share",
        "The share of the points that are green.",
        0.5,
        (0.001, 0.999),
        slider=(0.01, 0.99),
    )
    centre: float = declare(
        "Centre", "Moves all the points by this much along both axes.", 0.0, (-1e9, 1e9)
    )
    seed: int = declare("Seed", "The same seed makes the same points.", 0, (0, 2**32 - 1))

    @property
    def sizes(self) -> tuple[int, int]:
        """How many reds and greens. Each class has at least one point."""
        greens = round(self.count * self.green_share)
        greens = min(max(greens, 1), self.count - 1)
        return self.count - greens, greens


@dataclass(frozen=True)
class Generator:
    """A shape of made-up points, with the fields of a `Recipe` that it uses."""

    title: str
    make: Callable[[Recipe], tuple[Floats, Flags]]
    options: tuple[str, ...] = ("count", "spread", "green_share", "centre", "seed")


def _clusters(sizes: Any, centres: Any, spread: float, seed: int) -> tuple[Floats, Flags]:
    """Clusters that are red and green by turns."""
    x, cluster = scikit.load().datasets.make_blobs(
        sizes, centers=centres, cluster_std=spread, shuffle=False, random_state=seed
    )
    return x, cluster % 2 == 1


def _blobs(recipe: Recipe) -> tuple[Floats, Flags]:
    offset = recipe.distance / 8**0.5  # along each axis, as the centres lie on a diagonal
    centres = [(-offset, -offset), (offset, offset)]
    return _clusters(recipe.sizes, centres, recipe.spread, recipe.seed)


def _article(_: Recipe) -> tuple[Floats, Flags]:
    return _clusters(2000, [(-10, -10), (10, 10)], spread=5, seed=100)


def _xor(recipe: Recipe) -> tuple[Floats, Flags]:
    red, green = recipe.sizes
    sizes = [red // 2, green // 2, red - red // 2, green - green // 2]
    corners = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    return _clusters(sizes, corners, 0.3 * recipe.spread, recipe.seed)


def _moons(recipe: Recipe) -> tuple[Floats, Flags]:
    x, y = scikit.load().datasets.make_moons(
        recipe.sizes, noise=0.2 * recipe.spread, random_state=recipe.seed
    )
    return x, y == 1


def _rings(recipe: Recipe) -> tuple[Floats, Flags]:
    x, y = scikit.load().datasets.make_circles(
        recipe.sizes, noise=0.1 * recipe.spread, factor=0.3, random_state=recipe.seed
    )
    return x, y == 1


GENERATORS = {
    "blobs": Generator(
        tr_later("Blobs"), _blobs, ("count", "spread", "distance", "green_share", "centre", "seed")
    ),
    "article": Generator(tr_later("The article's blobs"), _article, ("centre",)),
    "moons": Generator(tr_later("Moons"), _moons),
    "rings": Generator(tr_later("Rings"), _rings),
    "xor": Generator(tr_later("XOR"), _xor),
}

SAMPLES = {
    "iris": tr_later("Iris flowers"),
    "breast_cancer": tr_later("Breast cancer"),
    "wine": tr_later("Wine"),
}


def generate(shape: str, recipe: Recipe | None = None) -> Dataset:
    recipe = recipe or Recipe()
    x, y = GENERATORS[shape].make(recipe)
    return Dataset.of(x + recipe.centre, y, spatial=True)


def sample_columns(name: str) -> dict[str, Any]:
    """One of scikit-learn's bundled tables, column by column."""
    table = getattr(scikit.load().datasets, f"load_{name}")()
    headings = [str(heading) for heading in table.feature_names]
    columns = dict(zip(headings, table.data.T, strict=True))
    columns["class"] = np.asarray(table.target_names)[table.target]
    return columns
