"""Labelled points, and edits to them that cost only what they change."""

from __future__ import annotations

import weakref
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lrviz.base.typing import Flags, Floats, Indices, read_only
from lrviz.data.names import Names

MAX_ROWS = 5_000_000
MAX_VALUE = 1e100  # so that variances stay finite


@dataclass(frozen=True, eq=False)
class Points:
    x: Floats  # (n, features), stored column by column
    y: Flags  # (n,), True for green
    ids: Indices  # (n,), ascending; a point keeps its id through every edit
    _samples: dict[int, tuple[Indices, Points]] = field(
        default_factory=dict, init=False, repr=False
    )

    @staticmethod
    def of(x: ArrayLike, y: ArrayLike, ids: ArrayLike) -> Points:
        return Points(
            read_only(np.asarray(x, np.float64, order="F")),
            read_only(np.asarray(y, np.bool_)),
            read_only(np.asarray(ids, np.intp)),
        )

    def __len__(self) -> int:
        return len(self.y)

    def where(self, chosen: Flags) -> Points:
        return self.take(np.flatnonzero(chosen))

    def take(self, rows: Indices) -> Points:
        return Points.of(self.x.T.take(rows, axis=1).T, self.y[rows], self.ids[rows])

    def with_id(self, point: int) -> Points | None:
        row = np.searchsorted(self.ids, [point])
        return self.take(row) if row[0] < len(self) and self.ids[row[0]] == point else None

    @cached_property
    def means(self) -> Floats:
        return read_only(np.asarray(self.x.sum(axis=0) / max(len(self), 1)))

    @cached_property
    def priority(self) -> NDArray[np.uint32]:
        """A fixed, random-looking number for each point, to sample by and to draw in order of."""
        mixed = self.ids.astype(np.uint32) * np.uint32(0x9E3779B1)
        mixed ^= mixed >> 15
        mixed *= np.uint32(0x85EBCA6B)
        return mixed

    def sample(self, size: int) -> tuple[Indices, Points]:
        """About `size` rows and their points, nearly the same ones before and after an edit."""
        if len(self) <= size:
            return np.arange(len(self)), self
        if size not in self._samples:
            rows = np.flatnonzero(self.priority < np.uint32(2**32 * size // len(self)))
            self._samples[size] = rows, self.take(rows)
        return self._samples[size]

    def held_out(self, fraction: float, seed: int) -> Flags:
        """Which points are held out. It depends on ids alone, so edits reshuffle nothing."""
        if not fraction or not len(self):
            return np.zeros(len(self), np.bool_)
        # Rounded up to a power of two, so that adding a point seldom misses the cache.
        tens = 1 << int(self.ids[-1] // 10).bit_length()
        return _held_out_ids(fraction, seed, tens)[self.ids]


@lru_cache(maxsize=2)
def _held_out_ids(fraction: float, seed: int, tens: int) -> Flags:
    """Every ten ids get one number from each tenth of 0 to 1, so small tables get their share."""
    rng = np.random.default_rng([seed, 0])
    golden_ratio = 0.6180339887498949  # its multiples spread most evenly
    within_tenth = (rng.random() + np.arange(tens) * golden_ratio) % 1
    tenths = rng.permuted(np.tile(np.arange(10, dtype=np.int8), (tens, 1)), axis=1)
    return np.ravel(tenths + within_tenth[:, None] < 10 * fraction)


_NO_IDS: Indices = read_only(np.empty(0, np.intp))


@dataclass(frozen=True, eq=False)
class Dataset:
    """A table of points, or an earlier dataset with one edit.

    Undo and the run's history keep every dataset, so an edit holds only its own points.
    """

    names: Names
    spatial: bool  # both axes have one unit, as for clicked and generated points
    placed: Points  # added, or moved or flipped if the parent has the id
    next_id: int
    erased: Indices = field(default_factory=lambda: _NO_IDS)
    parent: Dataset | None = field(default=None, repr=False)

    @staticmethod
    def of(
        x: ArrayLike, y: ArrayLike, names: Names | None = None, *, spatial: bool = False
    ) -> Dataset:
        """Points `x` (n, features) with labels `y` (n,)."""
        rows, features = np.shape(x)
        names = names or Names(tuple(f"x{j + 1}" for j in range(features)))
        points = Points.of(np.array(x, np.float64, order="F"), np.array(y), np.arange(rows))
        return Dataset(names, spatial, points, rows)

    @staticmethod
    def empty(names: Names | None = None) -> Dataset:
        names = names or Names()
        plain = names.features == Names().features
        return Dataset.of(np.empty((0, len(names.features))), [], names, spatial=plain)

    def add(self, x: ArrayLike, green: bool) -> Dataset:
        count = len(np.asarray(x))
        ids = np.arange(count) + self.next_id
        return self._edit(Points.of(x, np.full(count, green), ids), _NO_IDS, count)

    def move(self, point: int, x: ArrayLike) -> Dataset:
        """Move the point with this id, if it is still there."""
        found = self.points.with_id(point)
        if not found:
            return self
        return self._edit(Points.of([np.asarray(x)], found.y, found.ids), _NO_IDS)

    def flip(self, point: int) -> Dataset:
        """Give the point with this id the other class."""
        found = self.points.with_id(point)
        return self._edit(Points.of(found.x, ~found.y, found.ids), _NO_IDS) if found else self

    def erase(self, ids: Indices) -> Dataset:
        nothing = Points.of(np.empty((0, len(self.names.features))), [], [])
        return self._edit(nothing, ids)

    def _edit(self, placed: Points, erased: Indices, added: int = 0) -> Dataset:
        return Dataset(self.names, self.spatial, placed, self.next_id + added, erased, self)

    @property
    def origin(self) -> Dataset:
        """The dataset before any edit."""
        origin = self
        while origin.parent:
            origin = origin.parent
        return origin

    def nearest_ancestor(self, among: Collection[Dataset]) -> Dataset | None:
        ancestor = self.parent
        while ancestor and ancestor not in among:
            ancestor = ancestor.parent
        return ancestor

    def since(self, ancestor: Dataset | None) -> Dataset:
        """The same points as one edit of `ancestor`, or with none as a table of their own."""
        if ancestor is None:
            return Dataset(self.names, self.spatial, self.points, self.next_id)
        edits: list[Dataset] = [self]
        while (parent := edits[-1].parent) and parent is not ancestor:
            edits.append(parent)
        # np.unique keeps the first of equal ids, which is each point's newest place.
        ids, newest = np.unique(np.concatenate([e.placed.ids for e in edits]), return_index=True)
        x = np.concatenate([edit.placed.x for edit in edits])[newest]
        y = np.concatenate([edit.placed.y for edit in edits])[newest]
        erased = np.concatenate([edit.erased for edit in edits])
        placed = Points.of(x, y, ids).where(~np.isin(ids, erased))
        return Dataset(self.names, self.spatial, placed, self.next_id, erased, ancestor)

    @property
    def points(self) -> Points:
        """The points after all edits, rebuilt from the nearest ancestor that still has its own."""
        ancestor = self
        while (points := ancestor._points_at_hand()) is None:
            assert ancestor.parent is not None
            ancestor = ancestor.parent
        if ancestor is not self:
            points = self.since(ancestor)._applied_to(points)
            self.__dict__["_built"] = weakref.ref(points)
        return points

    def _points_at_hand(self) -> Points | None:
        if self.parent is None:
            return self.placed
        built: weakref.ref[Points] | None = self.__dict__.get("_built")
        return built() if built else None

    def _applied_to(self, base: Points) -> Points:
        if len(self.erased):
            base = base.where(~np.isin(base.ids, self.erased, kind="table"))
        if not len(self.placed):
            return base
        added = self.placed.where(self.placed.ids > (base.ids[-1] if len(base) else -1))
        x = np.empty((len(base) + len(added), base.x.shape[1]), order="F")
        x[: len(base)] = base.x
        ids = np.concatenate([base.ids, added.ids]) if len(added) else base.ids
        y = np.concatenate([base.y, added.y])
        rows = np.searchsorted(ids, self.placed.ids)
        x[rows], y[rows] = self.placed.x, self.placed.y
        return Points.of(x, y, ids)
