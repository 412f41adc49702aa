"""The `.lrviz` document: JSON, with arrays in base64 so that a million points save at once.

Datasets and runs are listed once and referred to by their place, as scenes share them.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from lrviz.core.dataset import MAX_ROWS, MAX_VALUE, Dataset, Names, Points
from lrviz.core.document import Document
from lrviz.core.features import Basis, Model, term_count
from lrviz.core.history import CALM, WEIGHTS, History
from lrviz.core.kinds import Floats
from lrviz.core.run import MAX_WEIGHT, End, Leg, Run
from lrviz.core.scene import MAX_PINS, Place, Scene, Staging
from lrviz.core.settings import MAX_STEPS, SPECS, THRESHOLD, Settings
from lrviz.core.text import Refusal, tr
from lrviz.files import envelope
from lrviz.files.atomic import saving
from lrviz.files.envelope import require

Item = TypeVar("Item")


class _Dataset(msgspec.Struct):
    names: Names
    spatial: bool
    x: bytes  # float64, column after column
    y: bytes  # a byte each
    # An edit of an earlier dataset: x and y then hold only the points with these ids.
    parent: int | None
    ids: bytes  # int64; empty for 0, 1, 2, …
    erased: bytes
    next_id: int


class _Leg(msgspec.Struct):
    dataset: int
    settings: Settings
    centre: list[float]
    scale: list[float]
    term_centre: list[float]
    term_scale: list[float]
    weights: list[float]
    after: int
    clock: int
    marked: bool


class _Run(msgspec.Struct):
    legs: list[_Leg]
    steps: bytes  # float64: the history, row after row
    end: End | None


class _Scene(msgspec.Struct):
    run: int
    step: int
    decision_threshold: float
    probes: tuple[Place, ...]
    pins: list[int]
    staging: Staging


class _File(msgspec.Struct):
    format: str
    version: int
    scenes: list[_Scene]
    current: int | None  # null where the one scene is the work itself, and no stored scene
    draft: _Scene | None  # the current scene as it was left, if it was played with
    runs: list[_Run]
    datasets: list[_Dataset]


def save_document(path: Path, document: Document) -> None:
    writer = _Writer()
    stored = document.scenes
    content = _File(
        envelope.DOCUMENT,
        envelope.VERSIONS[envelope.DOCUMENT],
        [writer.scene(scene) for scene in stored or [document.scene]],
        document.index if stored else None,
        writer.scene(document.scene) if document.has_draft else None,
        list(writer.runs.values()),
        list(writer.datasets.values()),
    )
    data = msgspec.json.encode(content)
    if len(data) > envelope.MAX_BYTES:
        raise Refusal(tr("{name} would be larger than the limit of 1 GB.", name=path.name))
    with saving(path) as file:
        file.write(data)


def decode_document(data: bytes) -> Document:
    file = msgspec.json.decode(data, type=_File)
    datasets: list[Dataset] = []
    for saved in file.datasets:
        datasets.append(_dataset(saved, datasets))
    runs = [_run(saved, datasets) for saved in file.runs]
    scenes = [_scene(saved, runs) for saved in file.scenes]
    shown = _pick(scenes, file.current or 0, "scenes")
    if file.current is None:
        require(len(scenes) == 1, "current")
        return Document(shown)
    return Document(_scene(file.draft, runs) if file.draft else shown, tuple(scenes), file.current)


class _Writer:
    def __init__(self) -> None:
        self.datasets: dict[Dataset, _Dataset] = {}
        self.runs: dict[Run, _Run] = {}
        self.places: dict[Dataset | Run, int] = {}

    def scene(self, scene: Scene) -> _Scene:
        run, *pins = map(self.run, [scene.run, *scene.pins])
        return _Scene(run, scene.step, scene.threshold, scene.probes, pins, scene.staging)

    def run(self, run: Run) -> int:
        if run not in self.runs:
            self.places[run] = len(self.runs)
            legs = [self.leg(leg) for leg in run.legs]
            self.runs[run] = _Run(legs, _bytes(run.history.rows, "<f8"), run.end)
        return self.places[run]

    def leg(self, leg: Leg) -> _Leg:
        basis = leg.start.basis
        return _Leg(
            self.dataset(leg.dataset),
            leg.settings,
            basis.centre.tolist(),
            basis.scale.tolist(),
            basis.term_centre.tolist(),
            basis.term_scale.tolist(),
            leg.start.weights.tolist(),
            leg.after,
            leg.clock,
            leg.marked,
        )

    def dataset(self, dataset: Dataset) -> int:
        if dataset not in self.datasets:
            # Only datasets that a step or a scene uses are written, not the edits between.
            known = dataset.parent
            while known and known not in self.datasets:
                known = known.parent
            saved = dataset.since(known)
            self.places[dataset] = len(self.datasets)
            self.datasets[dataset] = _Dataset(
                dataset.names,
                dataset.spatial,
                _bytes(saved.placed.x.T, "<f8"),
                _bytes(saved.placed.y, "u1"),
                self.places[known] if known else None,
                _bytes(saved.placed.ids, "<i8") if len(saved.placed) != saved.next_id else b"",
                _bytes(saved.erased, "<i8"),
                saved.next_id,
            )
        return self.places[dataset]


def _bytes(array: NDArray[Any], dtype: str) -> bytes:
    return array.astype(dtype, copy=False).tobytes()


def _pick(items: list[Item], place: int, field: str) -> Item:
    require(0 <= place < len(items), field)
    return items[place]


def _within(numbers: Any, limit: float) -> bool:
    return bool((np.abs(numbers) <= limit).all())


def _dataset(saved: _Dataset, earlier: list[Dataset]) -> Dataset:
    features = len(saved.names.features)
    require(features in (1, 2), "features")
    require(0 <= saved.next_id <= 10 * MAX_ROWS, "next_id")
    x = np.frombuffer(saved.x, "<f8").reshape(features, -1).T
    y = np.frombuffer(saved.y, "u1")
    ids = np.frombuffer(saved.ids, "<i8") if saved.ids else np.arange(len(y))
    erased = np.frombuffer(saved.erased, "<i8")
    require(len(x) == len(y) == len(ids) and _within(x, MAX_VALUE), "x")
    require((np.diff(ids, prepend=-1, append=saved.next_id) > 0).all(), "ids")
    require(((erased >= 0) & (erased < saved.next_id)).all(), "erased")
    parent = None if saved.parent is None else _pick(earlier, saved.parent, "parent")
    if parent:
        require(parent.names == saved.names and parent.next_id <= saved.next_id, "parent")
    placed = Points.of(x, y, ids)
    return Dataset(saved.names, saved.spatial, placed, saved.next_id, erased, parent)


def _leg(saved: _Leg, datasets: list[Dataset]) -> Leg:
    dataset = _pick(datasets, saved.dataset, "dataset")
    settings = Settings().changed(asdict(saved.settings))
    features = len(dataset.names.features)
    terms = term_count(features, settings.degree)

    def vector(name: str, length: int, lowest: float = -1e3 * MAX_WEIGHT) -> Floats:
        numbers = np.array(getattr(saved, name))
        require(len(numbers) == length, name)
        require(_within(numbers, 1e3 * MAX_WEIGHT) and (numbers > lowest).all(), name)
        return numbers

    basis = Basis(
        settings.degree,
        vector("centre", features),
        vector("scale", features, 0),
        vector("term_centre", terms),
        vector("term_scale", terms, 0),
    )
    require(0 <= saved.clock <= saved.after, "clock")
    start = Model(basis, vector("weights", terms + 1))
    return Leg(dataset, settings, start, saved.after, saved.clock, saved.marked)


def _run(saved: _Run, datasets: list[Dataset]) -> Run:
    legs = tuple(_leg(leg, datasets) for leg in saved.legs)
    require(len({(leg.dataset.names, leg.settings.degree) for leg in legs}) == 1, "legs")
    rows = np.frombuffer(saved.steps, "<f8").reshape(-1, WEIGHTS + len(legs[0].start.weights))
    starts = [leg.after for leg in legs]
    require(starts[0] == 0 and (np.diff([*starts, len(rows)]) > 0).all(), "after")
    require(len(rows) <= MAX_STEPS + 1 and _within(rows[:, CALM:], 1e3 * MAX_WEIGHT), "steps")
    run = Run(legs, History.of(rows), saved.end)
    recorded = np.concatenate([run.losses[1:], run.alphas[1:]])
    require(
        (recorded >= 0).all() and not np.isinf(rows).any() and _within(recorded, 1e300), "steps"
    )
    return run


def _scene(saved: _Scene, runs: list[Run]) -> Scene:
    run, *pins = (_pick(runs, place, "run") for place in [saved.run, *saved.pins])
    staging, names = saved.staging, run.legs[0].dataset.names
    features = len(names.features)
    require(0 <= saved.step <= run.last, "step")
    require(len(pins) <= MAX_PINS and all(p.legs[0].dataset.names == names for p in pins), "pins")
    require(all(len(p) == features and _within(p, MAX_VALUE) for p in saved.probes), "probes")
    left, right, bottom, top = staging.bounds
    require(left < right and bottom < top and _within(staging.bounds, 1e3 * MAX_VALUE), "bounds")
    require(0 <= (staging.pace or 0) <= 1e9, "pace")
    require(set(staging.controls) <= {*SPECS, "weights"}, "controls")
    require(min(staging.axes) >= 0 and len(set(staging.axes)) == 2, "axes")
    threshold = SPECS[THRESHOLD].check(saved.decision_threshold)
    scene = Scene(run, saved.step, threshold, saved.probes, tuple(pins), staging)
    if run.end:
        run.leg_of(run.last).design.check_trainable()
    return scene
