"""A dataset made ready for training: split, scaled and expanded into terms."""

from __future__ import annotations

import math
from collections import deque
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats, Indices, read_only
from lrviz.data.basis import Basis
from lrviz.data.dataset import Dataset, Points
from lrviz.engine.features import term_count
from lrviz.fast.losses import losses

MAX_TERMS = 2_000
MAX_CELLS = 250_000_000  # points × terms: 2 GB


class Preparation(NamedTuple):
    """The settings that a design matrix depends on."""

    scaling: str
    degree: int
    test_fraction: float
    seed: int


@dataclass(frozen=True, eq=False)
class Split:
    """The training points or the held-out ones."""

    points: Points
    X: Floats  # (m, terms + 1)
    _samples: dict[int, Split] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.points)

    @property
    def y(self) -> Flags:
        return self.points.y

    @cached_property
    def greens(self) -> int:
        return int(np.count_nonzero(self.y))

    @property
    def has_both_classes(self) -> bool:
        return 0 < self.greens < len(self)

    def sample(self, size: int) -> Split:
        """About `size` of these points, or all if there are no more."""
        if len(self) <= size:
            return self
        if size not in self._samples:
            rows, points = self.points.sample(size)
            self._samples[size] = Split(points, self.X.T.take(rows, axis=1).T)
        return self._samples[size]

    def scores(self, weights: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.X @ weights

    def loss(self, weights: Floats, l2: float = 0.0) -> Floats:
        """NaN where there are no points."""
        if not len(self):
            return np.full(weights.shape[:-1], np.nan)
        with np.errstate(over="ignore", invalid="ignore"):
            return losses(weights, self.X, self.y, l2)


@dataclass(frozen=True, eq=False)
class DesignMatrix:
    """A dataset's points as terms, parted into those to train on and those to test on."""

    points: Points
    is_held_out: Flags
    basis: Basis
    train: Split
    held_out: Split
    _samples: dict[int, Split] = field(default_factory=dict, init=False, repr=False)

    @staticmethod
    def of(dataset: Dataset, preparation: Preparation, basis: Basis | None) -> DesignMatrix:
        """Without a basis, one is fitted to the training points."""
        points = dataset.points
        groups = dataset.names.groups
        degree = preparation.degree
        check_size(len(points), term_count(points.x.shape[1], degree, groups))

        is_held_out = points.held_out(preparation.test_fraction, preparation.seed)
        training_points = points.where(~is_held_out) if preparation.test_fraction else points
        held_out_points = points.where(is_held_out)
        if basis:
            X = basis.terms(training_points.x)
        else:
            basis, X = Basis.fit(training_points.x, preparation.scaling, degree, groups)
        train = Split(training_points, read_only(X))
        held_out = Split(held_out_points, read_only(basis.terms(held_out_points.x)))

        if degree > 1 and not (_can_be_squared(train.X) and _can_be_squared(held_out.X)):
            raise Refusal(
                tr("These numbers' powers are too large. Turn scaling on or lower the degree.")
            )
        return DesignMatrix(points, is_held_out, basis, train, held_out)

    def sample(self, size: int) -> Split:
        """About `size` of all the points, the held-out ones included."""
        if size not in self._samples:
            _, points = self.points.sample(size)
            self._samples[size] = Split(points, self.basis.terms(points.x))
        return self._samples[size]

    @cached_property
    def train_rows(self) -> Indices:
        """The training points' places among all points."""
        return np.flatnonzero(~self.is_held_out)

    @property
    def baseline(self) -> float:
        """J0: the loss of ignoring the features and guessing the class shares."""
        share = self.train.greens / len(self.train)
        return -sum(p * math.log(p) for p in (share, 1 - share) if p)

    @property
    def trainable(self) -> bool:
        return self.train.has_both_classes

    def check_trainable(self) -> None:
        if self.trainable:
            return
        if not len(self.points):
            raise Refusal(tr("There are no points to train on. Add red and green ones first."))
        if self.points.y.all():
            raise Refusal(tr("All the points are green. Add some red ones to train."))
        if not self.points.y.any():
            raise Refusal(tr("All the points are red. Add some green ones to train."))
        raise Refusal(
            tr(
                "A whole class is among the test points. "
                "Lower the test fraction, or add points, to train."
            )
        )


class _Key(NamedTuple):
    dataset: Dataset
    preparation: Preparation
    basis: Basis | None  # None for the one that is fitted to the training points


class MatrixCache:
    """Owns a document's design matrices, which are too large for every undo state to keep.

    It keeps the last two, and finds any other that is still in use, such as the one on screen.
    """

    def __init__(self) -> None:
        self._in_use = WeakValueDictionary[_Key, DesignMatrix]()
        self._last = deque[DesignMatrix](maxlen=2)
        self._building = Lock()  # one at a time, so that two threads never build the same one

    def has(self, dataset: Dataset, preparation: Preparation, basis: Basis) -> bool:
        return _Key(dataset, preparation, basis) in self._in_use

    def share(self, old: Dataset, new: Dataset) -> None:
        """The new dataset has the same points, under other names."""
        with self._building:
            for key, matrix in list(self._in_use.items()):
                if key.dataset is old:
                    self._in_use[key._replace(dataset=new)] = matrix

    def get(self, dataset: Dataset, preparation: Preparation, basis: Basis | None) -> DesignMatrix:
        key = _Key(dataset, preparation, basis)
        matrix = self._in_use.get(key) or self._built(key)
        if matrix not in tuple(self._last):  # a copy, as another thread may change the deque
            self._last.append(matrix)
        return matrix

    def _built(self, key: _Key) -> DesignMatrix:
        with self._building:
            matrix = self._in_use.get(key)  # another thread may just have built it
            if not matrix:
                matrix = DesignMatrix.of(key.dataset, key.preparation, key.basis)
            self._in_use[key] = matrix
            self._in_use[key._replace(basis=matrix.basis)] = matrix
            if len(matrix.train):  # its basis was once fitted to them, so need not be again
                self._in_use.setdefault(key._replace(basis=None), matrix)
        return matrix


def check_size(rows: int, terms: int) -> None:
    if terms > MAX_TERMS or rows * terms > MAX_CELLS:
        message = tr(
            "{terms:,} terms for {rows:,} points is past the limit of {most:,} terms and "
            "{cells:,} numbers. Lower the degree or use fewer columns.",
            terms=terms,
            rows=rows,
            most=MAX_TERMS,
            cells=MAX_CELLS,
        )
        raise Refusal(message)


def _can_be_squared(terms: Floats) -> bool:
    flat = terms.ravel(order="K")
    with np.errstate(over="ignore", invalid="ignore"):
        return bool(flat @ flat < 1e250)
