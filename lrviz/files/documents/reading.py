"""From a file to a document. Whatever does not fit together is declined."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.dataset import MAX_ROWS, MAX_VALUE, Dataset, Points
from lrviz.data.design_matrix import MAX_TERMS, MatrixCache
from lrviz.data.model import Model
from lrviz.data.names import Category, Names
from lrviz.engine.features import term_count
from lrviz.files import envelope
from lrviz.files.documents import schema, version_1
from lrviz.files.envelope import require
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import CONTROLS, MAX_PINS, THRESHOLD, Scene
from lrviz.state.slide import Slide
from lrviz.training.history import CALM, WEIGHTS, History
from lrviz.training.run import MAX_WEIGHT, Leg, Run
from lrviz.training.settings import MAX_STEPS, Settings

Item = TypeVar("Item")


class _OriginOnly(msgspec.Struct):
    origin: schema.Origin | None = None


def origin_of(path: Path) -> schema.Origin | None:
    _, data = envelope.read(path)
    with envelope.checking(path):
        return msgspec.json.decode(data, type=_OriginOnly).origin


def decode_document(data: bytes, version: int) -> Document:
    if version == 1:
        file = schema.migrated(msgspec.json.decode(data, type=version_1.File))
    else:
        file = msgspec.json.decode(data, type=schema.File)
    datasets: list[Dataset] = []
    for saved in file.datasets:
        datasets.append(_dataset(saved, datasets))
    matrices, bases = MatrixCache(), dict[bytes, Basis]()
    runs = [
        _run(saved, [_leg(leg, datasets, matrices, bases) for leg in saved.legs])
        for saved in file.runs
    ]
    scenes = [_scene(saved, runs) for saved in file.scenes]
    shown = _pick(scenes, file.current or 0, "scenes")
    if file.current is None:
        require(len(scenes) == 1, "current")
        return Document(shown)
    return Document(_scene(file.draft, runs) if file.draft else shown, tuple(scenes), file.current)


def _pick(items: list[Item], place: int, field: str) -> Item:
    require(0 <= place < len(items), field)
    return items[place]


def _within(numbers: Any, limit: float) -> bool:
    return bool((np.abs(numbers) <= limit).all())


def _dataset(saved: schema.Dataset, earlier: list[Dataset]) -> Dataset:
    categories = tuple(Category(c.column, c.values, c.first) for c in saved.names.categories)
    names = Names(saved.names.features, saved.names.classes, saved.names.label, categories)
    features = len(names.features)
    require(0 < features <= MAX_TERMS, "features")
    edges = [0, *(edge for group in names.groups for edge in (group.start, group.stop)), features]
    require(edges == sorted(edges) and all(names.groups), "categories")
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
        require(parent.names == names and parent.next_id <= saved.next_id, "parent")
    placed = Points.of(x, y, ids)
    return Dataset(names, saved.spatial, placed, saved.next_id, erased, parent)


def _leg(
    saved: schema.Leg, datasets: list[Dataset], matrices: MatrixCache, bases: dict[bytes, Basis]
) -> Leg:
    dataset = _pick(datasets, saved.dataset, "dataset")
    settings = Settings().changed(msgspec.structs.asdict(saved.settings))
    features = len(dataset.names.features)
    terms = term_count(features, settings.degree, dataset.names.groups)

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
        dataset.names.groups,
    )
    # Legs that share a basis share their design matrix too.
    numbers = saved.centre, saved.scale, saved.term_centre, saved.term_scale, repr(basis.groups)
    basis = bases.setdefault(msgspec.json.encode(numbers), basis)
    require(0 <= saved.clock <= saved.after, "clock")
    start = Model(basis, vector("weights", terms + 1))
    return Leg(
        dataset,
        settings,
        start,
        matrices,
        _training_rows(dataset, settings),
        saved.after,
        saved.clock,
        saved.marked,
    )


def _training_rows(dataset: Dataset, settings: Settings) -> int:
    points = dataset.points
    return len(points) - int(points.held_out(settings.test_fraction, settings.seed).sum())


def _run(saved: schema.Run, legs: list[Leg]) -> Run:
    require(len({(leg.dataset.names, leg.settings.degree) for leg in legs}) == 1, "legs")
    rows = np.frombuffer(saved.steps, "<f8").reshape(-1, WEIGHTS + len(legs[0].start.weights))
    starts = [leg.start_step for leg in legs]
    require(starts[0] == 0 and (np.diff([*starts, len(rows)]) > 0).all(), "after")
    require(len(rows) <= MAX_STEPS + 1 and _within(rows[:, CALM:], 1e3 * MAX_WEIGHT), "steps")
    run = Run(tuple(legs), History.of(rows), saved.end, saved.title)
    losses = run.losses[~np.isnan(run.losses)]  # a large table has them at checkpoints only
    recorded = np.concatenate([losses[1:], run.alphas[1:]])
    require(
        (recorded >= 0).all() and not np.isinf(rows).any() and _within(recorded, 1e300), "steps"
    )
    return run


def _scene(saved: schema.Scene, runs: list[Run]) -> Scene:
    run, *pins = (_pick(runs, place, "run") for place in [saved.run, *saved.pins])
    names = run.legs[0].dataset.names
    display = msgspec.convert(saved.display, Display, from_attributes=True)
    slide = msgspec.convert(saved.slide, Slide, from_attributes=True)
    features = len(names.features)
    require(0 <= saved.step <= run.last, "step")
    require(len(pins) <= MAX_PINS and all(p.legs[0].dataset.names == names for p in pins), "pins")
    require(all(len(p) == features and _within(p, MAX_VALUE) for p in saved.probes), "probes")
    left, right, bottom, top = display.bounds
    require(left < right and bottom < top and _within(display.bounds, 1e3 * MAX_VALUE), "bounds")
    require(isinstance(display.pace, str) or 0 < display.pace <= 1e9, "pace")
    require(set(slide.controls) <= {*CONTROLS, "weights"}, "controls")
    for first, second in (display.landscape_axes, display.canvas_axes):
        require(first != second and min(first, second) >= 0, "axes")
    threshold = THRESHOLD.check(saved.decision_threshold)
    scene = Scene(run, saved.step, threshold, saved.probes, tuple(pins), display, slide)
    if run.end:  # one class is enough, as single steps can be taken on it
        require(len(run.leg_of(run.last).matrix.train), "end")
    return scene
