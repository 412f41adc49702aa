"""The CSV files that lrviz writes: points, the trace and predictions."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from lrviz.base.typing import Flags, Floats, Indices, Progress, unwatched
from lrviz.data.dataset import Dataset
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.files.atomic import saving
from lrviz.files.tables import HELD_OUT, category_heading, label_heading, protect, source_columns
from lrviz.state.saved_model import SavedModel
from lrviz.training.run import Leg, Run

_CHUNK = 2_000  # rows at a time, so that other threads get their turn

Rows = Iterable[Iterable[object]]


def save_points(
    path: Path, dataset: Dataset, held_out: Flags | None = None, progress: Progress = unwatched
) -> None:
    """If any points are `held_out`, a last column marks them."""
    names, points = dataset.names, dataset.points
    present = [name for green, name in enumerate(names.classes) if (points.y == green).any()]
    features = list(_feature_columns(dataset))
    has_rivals = any(_could_pass_for_label(cells, names.label) for _, cells in features)
    label = label_heading(names.label, present, names.classes[1], has_rivals=has_rivals)
    header = [*(heading for heading, _ in features), label]
    marks = []
    if held_out is not None and held_out.any():
        header.append(HELD_OUT)
        marks.append(held_out.astype(np.int8))
    classes = np.array([protect(name) for name in names.classes], object)
    with saving(path) as file:
        file.write(codecs.BOM_UTF8)  # without it Excel takes the names for a local code page
        file.write(_csv([map(protect, header)]))
        for i in range(0, len(points), _CHUNK):
            progress(i / len(points))
            rows = slice(i, i + _CHUNK)
            columns = [cells[rows].tolist() for _, cells in features]
            columns.append(classes[points.y[rows].astype(int)])
            columns += [mark[rows].tolist() for mark in marks]
            file.write(_csv(zip(*columns, strict=True)))


def _could_pass_for_label(cells: NDArray[Any], label: str) -> bool:
    """Text could, and so could two numbers, unless the label's name settles it."""
    return cells.dtype == object or (label != "y" and len(np.unique(cells[:1000])) <= 2)


def _feature_columns(dataset: Dataset) -> Iterator[tuple[str, NDArray[Any]]]:
    """Each heading with its cells. A text column is written as text again."""
    names, x = dataset.names, dataset.points.x
    for _, first, category in source_columns(names):
        places = category.places if category else [first]
        if category and (codes := _codes(x[:, first : category.places.stop])) is not None:
            values = np.array([protect(value) for value in category.values], object)
            yield category_heading(category, len(x)), values[codes]
        else:
            yield from ((names.features[j], x[:, j]) for j in places)


def _codes(indicators: Floats) -> Indices | None:
    """Each point's place among the values. None if edits left one between them, or one unused."""
    is_set = indicators == 1
    if (indicators != is_set).any() or (is_set.sum(axis=1) > 1).any():
        return None
    codes = np.where(is_set.any(axis=1), is_set.argmax(axis=1) + 1, 0)
    return codes if len(np.unique(codes)) > indicators.shape[1] else None


def save_trace(path: Path, run: Run, progress: Progress = unwatched) -> None:
    basis = run.model_at(run.last).basis.display_basis
    weights = [f"w{j + 1}" for j in range(len(basis.term_scale))]
    with saving(path) as file:
        file.write(_csv([["step", "alpha", "loss", *weights, "bias", "batch"]]))
        for leg, steps in run.spans():
            for step, batch in zip(steps, _batches(leg, steps), strict=False):
                progress(step / (run.last + 1))
                alpha, loss = _cell(run.alphas[step]), _cell(run.loss_at(step))
                row = run.model_at(step).weights_in(basis).tolist()
                file.write(_csv([[step, alpha, loss, *row, batch]]))


def write_predictions(out: TextIO, saved_model: SavedModel, x: Floats) -> None:
    """A row with a missing feature stays in its place, with empty cells."""
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["probability", "class"])
    classes = np.array([*map(protect, saved_model.names.classes), ""], object)
    for i in range(0, len(x), _CHUNK):
        z = saved_model.model.score(x[i : i + _CHUNK])
        missing = np.isnan(x[i : i + _CHUNK]).any(axis=1)
        called = np.where(missing, 2, called_green(z, saved_model.threshold))
        probability = sigmoid(z).astype(object)
        probability[missing] = ""
        writer.writerows(zip(probability, classes[called], strict=True))


def _batches(leg: Leg, steps: range) -> Iterator[str]:
    matrix, batches, step = leg.matrix, leg.batches, steps.start
    if step == 0:
        yield ""
        step = 1
    while batches.are_whole:
        yield "all"
    while True:
        first, block = batches.block(step)
        for rows in (matrix.train_rows[block[step - first :]] + 1).tolist():
            yield " ".join(map(str, rows))
        step = first + len(block)


def _cell(number: float) -> float | str:
    return "" if np.isnan(number) else float(number)


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()
