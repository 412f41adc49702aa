"""The CSV files that lrviz writes: points, the trace and predictions."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import numpy as np
from numpy.typing import NDArray

from lrviz.base.typing import Flags, Floats, Indices, Progress, unwatched
from lrviz.data.dataset import Dataset
from lrviz.data.names import Category
from lrviz.engine.logistic import sigmoid
from lrviz.engine.metrics import called_green
from lrviz.files.atomic import saving
from lrviz.files.tables import source_columns
from lrviz.files.tables.cells import PLAIN_NUMBER, RISKY, is_missing, is_number
from lrviz.files.tables.choosing.roles import DATE
from lrviz.files.tables.labels import green_of, identity, natural_order, opposite
from lrviz.files.tables.lines import INDEX_NAME
from lrviz.files.tables.table import HELD_OUT, Heading
from lrviz.state.saved_model import SavedModel
from lrviz.training.run import Leg, Run

_CHUNK = 2_000  # rows at a time, so that other threads get their turn

Rows = Iterable[Iterable[object]]


class _Column(NamedTuple):
    heading: str
    cells: NDArray[Any]


def save_points(
    path: Path, dataset: Dataset, held_out: Flags | None = None, progress: Progress = unwatched
) -> None:
    """If any points are `held_out`, a last column marks them."""
    columns = list(_feature_columns(dataset))
    columns.append(_label_column(dataset, columns))
    if held_out is not None and held_out.any():
        columns.append(_Column(HELD_OUT, held_out.astype(np.int8)))
    count = len(dataset.points)
    with saving(path) as file:
        file.write(codecs.BOM_UTF8)  # without it Excel takes the names for a local code page
        file.write(_csv([[protect(column.heading) for column in columns]]))
        for start in range(0, count, _CHUNK):
            progress(start / count)
            chunk = [column.cells[start : start + _CHUNK].tolist() for column in columns]
            file.write(_csv(zip(*chunk, strict=True)))


def _label_column(dataset: Dataset, features: list[_Column]) -> _Column:
    """Its heading names the green class, unless reading would find that anyway."""
    is_green = dataset.points.y
    red, green = _readable(dataset.names.classes)
    present = [name for name, rows in ((red, ~is_green), (green, is_green)) if rows.any()]
    name = dataset.names.label
    has_rivals = any(_could_pass_for_label(column.cells, name) for column in features)
    is_plain = _reads_as_green(green, present) and not has_rivals and Heading.of(name).name == name
    heading = name if is_plain else f"{name} (green={green})"
    cells = np.array([protect(red), protect(green)], object)
    return _Column(heading, cells[is_green.astype(np.intp)])


def _readable(classes: tuple[str, str]) -> tuple[str, str]:
    """Names that would be read as missing, like NA, or as one, like 1 and 1.0, get their colour."""
    red, green = classes
    if is_missing(red) or is_missing(green) or identity(red) == identity(green):
        return f"{red} (red)", f"{green} (green)"
    return classes


def _reads_as_green(green: str, present: list[str]) -> bool:
    if not present:
        return True
    first = present[0]
    if len(present) == 1 and (implied := opposite(first)):
        return identity(green_of(first, implied)) == identity(green)
    if len(present) == 1 and is_number(first):
        return False  # a column of nothing but 2s would be taken for a feature
    return identity(green_of(first, present[-1])) == identity(green)


def _could_pass_for_label(cells: NDArray[Any], label: str) -> bool:
    """Text could, and so could two numbers, unless the label's name settles it."""
    is_text = cells.dtype == object
    return is_text or (label != "y" and len(np.unique(cells[:1000])) <= 2)


def _feature_columns(dataset: Dataset) -> Iterator[_Column]:
    """A text column is written as text again, where its points allow that."""
    names = dataset.names
    x = dataset.points.x
    for source in source_columns(names):
        category = source.category
        places = category.places if category else range(source.first, source.first + 1)
        codes = _codes(x[:, places.start : places.stop]) if category else None
        if category and codes is not None:
            values = np.array([protect(value) for value in category.values], object)
            yield _Column(_category_heading(category, len(x)), values[codes])
        else:
            yield from (_Column(names.features[j], x[:, j]) for j in places)


def _category_heading(category: Category, rows: int) -> str:
    """The heading under which a column of so many rows reads back as this category."""
    name = category.column
    baseline = category.values[0]
    if baseline != min(category.values, key=natural_order):
        return f"{name} (category={baseline})"
    are_words = all(value[0].isalpha() and not DATE.match(value) for value in category.values)
    values_recur = 2 * len(category.values) <= rows
    is_plain = are_words and values_recur and not INDEX_NAME.fullmatch(name)
    return name if is_plain else f"{name} (category)"


def _codes(indicators: Floats) -> Indices | None:
    """Each point's place among the values. None if edits left one between them, or one unused."""
    is_set = indicators == 1
    is_between_values = (indicators != is_set).any() or (is_set.sum(axis=1) > 1).any()
    if is_between_values:
        return None
    codes = np.where(is_set.any(axis=1), is_set.argmax(axis=1) + 1, 0)
    return codes if len(np.unique(codes)) > indicators.shape[1] else None


def save_trace(path: Path, run: Run, progress: Progress = unwatched) -> None:
    basis = run.model_at(run.last).basis.display_basis
    weights = [f"w{j + 1}" for j in range(len(basis.term_scale))]
    with saving(path) as file:
        file.write(_csv([["step", "alpha", "loss", *weights, "bias", "batch"]]))
        for leg, steps in run.spans():
            batches = repeat("") if run.is_imported else _batches(leg, steps)
            for step, batch in zip(steps, batches, strict=False):
                progress(step / (run.last + 1))
                alpha = _cell(run.alphas[step])
                loss = _cell(run.loss_at(step))
                row = run.model_at(step).weights_in(basis).tolist()
                file.write(_csv([[step, alpha, loss, *row, batch]]))


def write_predictions(out: TextIO, saved_model: SavedModel, x: Floats) -> None:
    """A row with a missing feature stays in its place, with empty cells."""
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["probability", "class"])
    classes = np.array([*map(protect, saved_model.names.classes), ""], object)
    no_class = len(classes) - 1
    for start in range(0, len(x), _CHUNK):
        chunk = x[start : start + _CHUNK]
        z = saved_model.model.score(chunk)
        missing = np.isnan(chunk).any(axis=1)
        called = np.where(missing, no_class, called_green(z, saved_model.threshold))
        probability = sigmoid(z).astype(object)
        probability[missing] = ""
        writer.writerows(zip(probability, classes[called], strict=True))


def _batches(leg: Leg, steps: range) -> Iterator[str]:
    """For each step from the first of these on, the rows of its batch, numbered from 1."""
    matrix = leg.matrix
    batches = leg.batches
    step = steps.start
    if step == 0:
        yield ""
        step = 1
    while batches.are_whole:
        yield "all"
    while batches.in_file_order:
        yield " ".join(map(str, matrix.train_rows[batches.of(step)] + 1))
        step += 1
    while True:
        first, block = batches.block(step)
        for rows in (matrix.train_rows[block[step - first :]] + 1).tolist():
            yield " ".join(map(str, rows))
        step = first + len(block)


def protect(text: str) -> str:
    """The text as a CSV cell that no spreadsheet runs as a formula. Reading undoes it."""
    return "'" + text if RISKY.match(text) and not PLAIN_NUMBER.fullmatch(text) else text


def _cell(number: float) -> float | str:
    return "" if np.isnan(number) else float(number)


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()
