"""A dataset made ready for training: split, scaled and expanded into terms."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lrviz.core import logistic
from lrviz.core.dataset import Dataset, Points
from lrviz.core.features import Basis, term_count
from lrviz.core.kinds import Flags, Floats, Indices, read_only
from lrviz.core.settings import Settings
from lrviz.core.text import Refusal, tr

MAX_TERMS = 2_000
MAX_CELLS = 250_000_000  # points × terms: 2 GB


@dataclass(frozen=True, eq=False)
class Part:
    """The training points or the held-out ones."""

    points: Points
    X: Floats  # (m, terms + 1)

    def __len__(self) -> int:
        return len(self.points)

    @property
    def y(self) -> Flags:
        return self.points.y

    @cached_property
    def greens(self) -> int:
        return int(np.count_nonzero(self.y))

    def sample(self, size: int) -> Part:
        if len(self) <= size:
            return self
        rows, points = self.points.sample(size)
        return Part(points, self.X.T.take(rows, axis=1).T)

    def scores(self, weights: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.X @ weights

    def loss(self, weights: Floats, l2: float = 0.0) -> Floats:
        """NaN where there are no points."""
        if not len(self):
            return np.full(weights.shape[:-1], np.nan)
        with np.errstate(over="ignore", invalid="ignore"):
            return logistic.loss(weights, self.X, self.y, l2)


@dataclass(frozen=True, eq=False)
class Design:
    points: Points
    is_held: Flags
    basis: Basis
    train: Part
    held: Part

    @cached_property
    def train_rows(self) -> Indices:
        """The training points' places among all points."""
        return np.flatnonzero(~self.is_held)

    @property
    def baseline(self) -> float:
        """J0: the loss of ignoring the features and guessing the class shares."""
        share = self.train.greens / len(self.train)
        return -sum(p * math.log(p) for p in (share, 1 - share) if p)

    @property
    def trainable(self) -> bool:
        return 0 < self.train.greens < len(self.train)

    def check_trainable(self) -> None:
        if self.trainable:
            return
        if not len(self.points):
            raise Refusal(tr("There are no points to train on. Add red and green ones first."))
        if self.points.y.all():
            raise Refusal(tr("All the points are green. Add some red ones to train."))
        if not self.points.y.any():
            raise Refusal(tr("All the points are red. Add some green ones to train."))
        raise Refusal(tr("A whole class is held out. Hold out less, or add points, to train."))


def design_of(dataset: Dataset, settings: Settings) -> Design:
    return _design(dataset, *problem_of(settings))


def problem_of(settings: Settings) -> tuple[str, int, float, int]:
    """The settings that a design depends on."""
    seed = settings.seed if settings.test_fraction else 0
    return settings.scaling, settings.degree, settings.test_fraction, seed


@lru_cache(maxsize=2)
def _design(dataset: Dataset, scaling: str, degree: int, fraction: float, seed: int) -> Design:
    points = dataset.points
    check_size(len(points), points.x.shape[1], degree)
    is_held = points.held_out(fraction, seed)
    train = points.where(~is_held) if fraction else points
    held = points.where(is_held)
    basis, X = Basis.fit(train.x, scaling, degree)
    held_X = basis.terms(held.x)
    if degree > 1 and not all(_modest(terms) for terms in (X, held_X)):
        raise Refusal(
            tr("These numbers' powers are too large. Turn scaling on or lower the degree.")
        )
    return Design(points, is_held, basis, Part(train, read_only(X)), Part(held, read_only(held_X)))


def check_size(rows: int, features: int, degree: int) -> None:
    terms = term_count(features, degree)
    if terms > MAX_TERMS or rows * terms > MAX_CELLS:
        raise Refusal(
            tr(
                "{terms:,} terms for {rows:,} points is past the limit of {most:,} terms and "
                "{cells:,} numbers. Lower the degree or use fewer columns.",
                terms=terms,
                rows=rows,
                most=MAX_TERMS,
                cells=MAX_CELLS,
            )
        )


def _modest(terms: Floats) -> bool:
    flat = terms.ravel(order="K")
    with np.errstate(over="ignore", invalid="ignore"):
        return bool(flat @ flat < 1e250)
