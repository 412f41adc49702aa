"""Labelled points, and edits to them that cost only what they change."""

from __future__ import annotations

import weakref
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Flags, Floats, Indices, read_only
from lrviz.data.checks import checked_features, checked_ids, checked_labels
from lrviz.data.names import Names

MAX_ROWS = 5_000_000
MAX_VALUE = 1e100  # so that variances stay finite


@dataclass(frozen=True, eq=False)
class Points:
    """Labelled points in read-only arrays. `of` is the checked way to make them."""

    x: Floats  # (n, features), stored column by column
    y: Flags  # (n,), True for green
    ids: Indices  # (n,), ascending; a point keeps its id through every edit
    _samples: dict[int, tuple[Indices, Points]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __post_init__(self) -> None:
        for array in (self.x, self.y, self.ids):
            read_only(array)

    @staticmethod
    def of(x: ArrayLike, y: ArrayLike, ids: ArrayLike) -> Points:
        """Refuses wrong shapes, labels other than 0 and 1, NaN, and values past `MAX_VALUE`.

        Arrays of the right type are taken over without a copy.
        """
        features = np.asfortranarray(checked_features(x, MAX_VALUE))
        count = len(features)
        return Points(features, checked_labels(y, count), checked_ids(ids, count))

    def __len__(self) -> int:
        return len(self.y)

    def where(self, chosen: Flags) -> Points:
        return self.take(np.flatnonzero(chosen))

    def take(self, rows: Indices) -> Points:
        x = self.x.T.take(rows, axis=1).T  # which keeps it column by column
        return Points(x, self.y[rows], self.ids[rows])

    def with_id(self, point: int) -> Points | None:
        """That one point, if it is here."""
        row = int(np.searchsorted(self.ids, point))
        is_here = row < len(self) and self.ids[row] == point
        return self.take(np.array([row])) if is_here else None

    @cached_property
    def means(self) -> Floats:
        return read_only(np.asarray(self.x.sum(axis=0) / max(len(self), 1)))

    @cached_property
    def priority(self) -> NDArray[np.uint32]:
        """A fixed, random-looking number for each point, to sample by and to draw in order of."""
        mixed = self.ids.astype(np.uint32) * np.uint32(0x9E3779B1)  # a hash of each id
        mixed ^= mixed >> 15
        mixed *= np.uint32(0x85EBCA6B)
        return mixed

    def sample(self, size: int) -> tuple[Indices, Points]:
        """About `size` rows and their points, nearly the same ones before and after an edit."""
        if len(self) <= size:
            return np.arange(len(self)), self
        if size not in self._samples:
            cutoff = np.uint32(2**32 * size // len(self))
            rows = np.flatnonzero(self.priority < cutoff)
            self._samples[size] = rows, self.take(rows)
        return self._samples[size]

    def held_out(self, fraction: float, seed: int) -> Flags:
        """Which points are held out. It depends on ids alone, so edits reshuffle nothing."""
        if not fraction or not len(self):
            return np.zeros(len(self), np.bool_)
        # Ids are dealt with in tens. A power of two of those means that adding a point seldom
        # misses the cache.
        tens = 2 ** int(self.ids[-1] // 10).bit_length()
        return _held_out_ids(fraction, seed, tens)[self.ids]


@lru_cache(maxsize=2)
def _held_out_ids(fraction: float, seed: int, tens: int) -> Flags:
    """Whether each of the first 10 × `tens` ids is held out.

    Each id gets a number from 0 to 1, and is held out if that is below `fraction`. Every ten ids
    get one number from each tenth of that range, so that small tables get their share too.
    """
    rng = np.random.default_rng([seed, 0])
    golden_ratio = 0.6180339887498949  # its multiples spread most evenly
    within_tenth = (rng.random() + np.arange(tens) * golden_ratio) % 1
    in_order = np.tile(np.arange(10, dtype=np.int8), (tens, 1))
    tenths = rng.permuted(in_order, axis=1)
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

    def __post_init__(self) -> None:
        count = self.placed.x.shape[1]
        named = len(self.names.features)
        if count != named:
            message = tr(
                "The points have {count:,} features, but {named:,} are named.",
                count=count,
                named=named,
            )
            raise Refusal(message)

    @staticmethod
    def of(
        x: ArrayLike, y: ArrayLike, names: Names | None = None, *, spatial: bool = False
    ) -> Dataset:
        """A copy of points `x` (n, features) with labels `y` (n,), checked as by `Points.of`."""
        features = checked_features(x, MAX_VALUE)
        rows, columns = features.shape
        if rows > MAX_ROWS:
            raise Refusal(
                tr("{count:,} points is over the limit of {limit:,}.", count=rows, limit=MAX_ROWS)
            )
        labels = checked_labels(y, rows)
        points = Points(np.array(features, order="F"), labels.copy(), np.arange(rows))
        names = names or Names(tuple(f"x{j + 1}" for j in range(columns)))
        return Dataset(names, spatial, points, rows)

    @staticmethod
    def empty(names: Names | None = None) -> Dataset:
        names = names or Names()
        is_the_plane = names.features == Names().features
        return Dataset.of(np.empty((0, len(names.features))), [], names, spatial=is_the_plane)

    def add(self, x: ArrayLike, green: bool) -> Dataset:
        """Add points `x` (n, features), all of one class."""
        features = checked_features(x, MAX_VALUE)
        count = len(features)
        ids = np.arange(count) + self.next_id
        return self._edit(Points.of(features, np.full(count, green), ids), _NO_IDS, count)

    def move(self, point: int, x: ArrayLike) -> Dataset:
        """Move the point with this id, if it is still there."""
        found = self.points.with_id(point)
        if not found:
            return self
        return self._edit(Points.of([np.asarray(x)], found.y, found.ids), _NO_IDS)

    def flip(self, point: int) -> Dataset:
        """Give the point with this id the other class."""
        found = self.points.with_id(point)
        if not found:
            return self
        return self._edit(Points(found.x, ~found.y, found.ids), _NO_IDS)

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
        edits: list[Dataset] = [self]  # the newest first
        parent = self.parent
        while parent and parent is not ancestor:
            edits.append(parent)
            parent = parent.parent
        x = np.concatenate([edit.placed.x for edit in edits])
        y = np.concatenate([edit.placed.y for edit in edits])
        ids = np.concatenate([edit.placed.ids for edit in edits])
        erased = np.concatenate([edit.erased for edit in edits])
        # np.unique gives the first of equal ids, which is each point's newest place.
        _, newest = np.unique(ids, return_index=True)
        kept = newest[~np.isin(ids[newest], erased)]
        placed = Points(x, y, ids).take(kept)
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
            # Weakly, or undo would keep a whole table for every edit.
            self.__dict__["_built"] = weakref.ref(points)
        return points

    def _points_at_hand(self) -> Points | None:
        if self.parent is None:
            return self.placed
        built: weakref.ref[Points] | None = self.__dict__.get("_built")
        return built() if built else None

    def _applied_to(self, base: Points) -> Points:
        """The parent's points `base`, with this edit made."""
        if len(self.erased):
            base = base.where(~np.isin(base.ids, self.erased, kind="table"))
        if not len(self.placed):
            return base
        last_id = base.ids[-1] if len(base) else -1
        added = self.placed.where(self.placed.ids > last_id)
        x = np.empty((len(base) + len(added), base.x.shape[1]), order="F")
        x[: len(base)] = base.x
        ids = np.concatenate([base.ids, added.ids]) if len(added) else base.ids
        y = np.concatenate([base.y, added.y])
        rows = np.searchsorted(ids, self.placed.ids)
        x[rows] = self.placed.x
        y[rows] = self.placed.y
        return Points(x, y, ids)
