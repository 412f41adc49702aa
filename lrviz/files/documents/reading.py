"""From a file to a document. Whatever does not fit together is declined."""

import zlib
from dataclasses import asdict, replace
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from lrviz.base.typing import Floats
from lrviz.data.basis import Basis
from lrviz.data.dataset import MAX_ROWS, MAX_VALUE, Dataset, Points
from lrviz.data.design_matrix import MAX_TERMS, MatrixCache
from lrviz.data.model import Model
from lrviz.data.names import Names
from lrviz.data.notation import NOTATIONS
from lrviz.engine.features import term_count
from lrviz.files import envelope
from lrviz.files.documents import schema
from lrviz.files.documents.migration import migrated
from lrviz.files.envelope import require
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import CONTROLS, MAX_PINS, THRESHOLD, Scene
from lrviz.state.slide import POINT_TOOLS
from lrviz.training.history import CALM, WEIGHTS, History
from lrviz.training.run import MAX_WEIGHT, Leg, Run
from lrviz.training.settings import MAX_STEPS, Settings

Item = TypeVar("Item")

_LARGEST_WEIGHT = 1e3 * MAX_WEIGHT


class _OriginOnly(msgspec.Struct):
    origin: schema.Origin | None = None


def origin_of(path: Path) -> schema.Origin:
    _, data = envelope.read(path)
    with envelope.checking(path):
        return msgspec.json.decode(data, type=_OriginOnly).origin or schema.Origin()


def load_document(path: Path) -> Document:
    header, data = envelope.read(path)
    with envelope.checking(path):
        return decode_document(data, header.version)


def decode_document(data: bytes, version: int) -> Document:
    file = msgspec.json.decode(data, type=schema.File)
    require(file.notation in NOTATIONS, "notation")
    notation = NOTATIONS[file.notation]
    runs = _runs(file)
    is_lesson = file.current is not None

    def read_scene(saved: schema.Json) -> Scene:
        scene = _scene(migrated(saved, version, is_in_lesson=is_lesson), runs)
        if version < 3:  # the threshold was then on σ(z), whatever the rule predicted
            scene = scene.with_threshold(scene.threshold_for(scene.threshold))
        return scene

    scenes = [read_scene(saved) for saved in file.scenes]
    if file.current is None:
        require(len(scenes) == 1, "current")
        return Document(scenes[0], notation=notation)
    if len({scene.identity for scene in scenes} - {""}) < len(scenes):
        scenes = _with_identities(scenes, data)
    on_screen = _pick(scenes, file.current, "scenes")
    if file.draft is not None:
        on_screen = replace(read_scene(file.draft), identity=on_screen.identity)
    return Document(on_screen, tuple(scenes), file.current, notation)


def _with_identities(scenes: list[Scene], data: bytes) -> list[Scene]:
    """The same each time that the file is read, so that a recovered change finds its scene."""
    checksum = zlib.crc32(data)
    return [replace(scene, identity=f"{checksum:x}-{place}") for place, scene in enumerate(scenes)]


def _pick(items: list[Item], place: object, field: str) -> Item:
    require(isinstance(place, int) and 0 <= place < len(items), field)
    assert isinstance(place, int)
    return items[place]


def _within(numbers: ArrayLike, limit: float) -> bool:
    return bool((np.abs(numbers) <= limit).all())


def _runs(file: schema.File) -> list[Run]:
    datasets: list[Dataset] = []
    for saved in file.datasets:
        datasets.append(_dataset(saved, datasets))
    matrices = MatrixCache()
    bases: dict[bytes, Basis] = {}
    runs: list[Run] = []
    for run in file.runs:
        legs = [_leg(leg, datasets, matrices, bases) for leg in run.legs]
        runs.append(_run(run, legs, runs))
    return runs


def _names(saved: schema.Json) -> Names:
    names = schema.converted(saved, Names)
    require(0 < len(names.features) <= MAX_TERMS, "features")
    free_from = 0
    for group in names.groups:
        require(free_from <= group.start < group.stop <= len(names.features), "categories")
        free_from = group.stop
    return names


def _dataset(saved: schema.Dataset, earlier: list[Dataset]) -> Dataset:
    names = _names(saved.names)
    require(0 <= saved.next_id <= 10 * MAX_ROWS, "next_id")
    x = np.frombuffer(saved.x, "<f8").reshape(len(names.features), -1).T
    y = np.frombuffer(saved.y, "u1")
    ids = np.frombuffer(saved.ids, "<i8") if saved.ids else np.arange(len(y))
    erased = np.frombuffer(saved.erased, "<i8")
    require(len(x) == len(y) == len(ids) and _within(x, MAX_VALUE), "x")
    require((np.diff(ids, prepend=-1, append=saved.next_id) > 0).all(), "ids")
    require(((erased >= 0) & (erased < saved.next_id)).all(), "erased")
    parent = None
    if saved.parent is not None:
        parent = _pick(earlier, saved.parent, "parent")
        require(parent.names == names and parent.next_id <= saved.next_id, "parent")
    placed = Points.of(x, y, ids)
    return Dataset(names, saved.spatial, placed, saved.next_id, erased, parent)


def _leg(
    saved: schema.Leg, datasets: list[Dataset], matrices: MatrixCache, bases: dict[bytes, Basis]
) -> Leg:
    dataset = _pick(datasets, saved.dataset, "dataset")
    # Changing every setting to the saved value checks its limits.
    settings = Settings().changed(asdict(schema.converted(saved.settings, Settings)))
    groups = dataset.names.groups
    features = len(dataset.names.features)
    terms = term_count(features, settings.degree, groups)

    def vector(name: str, length: int, *, is_positive: bool = False) -> Floats:
        numbers = np.array(getattr(saved, name))
        require(len(numbers) == length and _within(numbers, _LARGEST_WEIGHT), name)
        require(not is_positive or (numbers > 0).all(), name)
        return numbers

    basis = Basis(
        settings.degree,
        vector("centre", features),
        vector("scale", features, is_positive=True),
        vector("term_centre", terms),
        vector("term_scale", terms, is_positive=True),
        groups,
    )
    # Legs that share a basis share their design matrix too.
    numbers = [saved.centre, saved.scale, saved.term_centre, saved.term_scale, repr(groups)]
    basis = bases.setdefault(msgspec.json.encode(numbers), basis)
    require(0 <= saved.clock <= saved.after, "clock")
    return Leg(
        dataset,
        settings,
        Model(basis, vector("weights", terms + 1)),
        matrices,
        _training_rows(dataset, settings),
        start_step=saved.after,
        schedule_start=saved.clock,
        marked=saved.marked,
    )


def _training_rows(dataset: Dataset, settings: Settings) -> int:
    points = dataset.points
    return len(points) - int(points.held_out(settings.test_fraction, settings.seed).sum())


def _run(saved: schema.Run, legs: list[Leg], earlier: list[Run]) -> Run:
    require(len({(leg.dataset.names, leg.settings.degree) for leg in legs}) == 1, "legs")
    rows = np.frombuffer(saved.steps, "<f8").reshape(-1, WEIGHTS + len(legs[0].start.weights))
    starts = [leg.start_step for leg in legs]
    require(starts[0] == 0 and (np.diff([*starts, len(rows)]) > 0).all(), "after")
    require(len(rows) <= MAX_STEPS + 1 and not np.isinf(rows).any(), "steps")
    require(_within(rows[:, CALM:], _LARGEST_WEIGHT), "steps")
    displaced = None
    if saved.displaced is not None:
        displaced = _pick(earlier, saved.displaced, "displaced")
        has_same_names = displaced.legs[0].dataset.names == legs[0].dataset.names
        require(saved.title and not displaced.is_imported and has_same_names, "displaced")
    run = Run(tuple(legs), History.of(rows), saved.end, saved.title, displaced)
    losses = run.losses[~np.isnan(run.losses)]  # a large table has them at checkpoints only
    alphas = run.alphas[~np.isnan(run.alphas)]  # Newton's steps have none
    recorded = np.concatenate([losses[1:], alphas])
    require((recorded >= 0).all() and _within(recorded, 1e300), "steps")
    return run


def _scene(saved: schema.Json, runs: list[Run]) -> Scene:
    run = _pick(runs, saved.get("run"), "run")
    pinned_places = schema.converted(saved.get("pins", []), list[int])
    pins = tuple(_pick(runs, place, "pins") for place in pinned_places)
    plain_fields = {"identity": ""} | schema.scene_fields(saved)
    scene = Scene(run, pins=pins, **plain_fields)  # type: ignore[arg-type]
    names = run.legs[0].dataset.names
    require(0 <= scene.step <= run.last, "step")
    require(len(pins) <= MAX_PINS, "pins")
    require(all(pin.legs[0].dataset.names == names for pin in pins), "pins")
    for probe in scene.probes:
        require(len(probe) == len(names.features) and _within(probe, MAX_VALUE), "probes")
    require(set(scene.slide.controls) <= {*CONTROLS, "weights", POINT_TOOLS}, "controls")
    THRESHOLD.check(scene.threshold)
    _check_display(scene.display)
    if run.end:  # one class is enough, as single steps can be taken on it
        require(run.leg_of(run.last).matrix.train.points, "end")
    return scene


def _check_display(display: Display) -> None:
    left, right, bottom, top = display.bounds
    require(left < right and bottom < top and _within(display.bounds, 1e3 * MAX_VALUE), "bounds")
    require(isinstance(display.pace, str) or 0 < display.pace <= 1e9, "pace")
    for first, second in (display.landscape_axes, display.canvas_axes):
        require(first != second, "axes")
