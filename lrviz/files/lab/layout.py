"""Finding the weights in a grid of numbers, beside any step numbers and losses."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lrviz.analysis.check.steps import Steps
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Floats
from lrviz.base.wording import paragraph
from lrviz.files.lab.digits import Writing, noise_of, rounding_of
from lrviz.training.settings import MAX_STEPS

MAX_NUMBERS = 100_000_000


class WrongWidth(Refusal):
    """The steps hold another number of weights than the points need."""


class _Layout(NamedTuple):
    weights: Floats
    has_loss: bool
    skips_steps: bool


def steps_from_array(history: ArrayLike, count: int) -> Steps:
    """From a row or a column of `count` weights for each step. The array is not changed."""
    try:
        array = np.asarray(history)
    except ValueError:
        raise Refusal(tr("Its rows differ in length.")) from None
    if array.dtype.kind not in "fiu":
        raise Refusal(tr("It holds other things than real numbers."))
    check_size(array.size)
    # Weights that are kept as a column have the shape (steps, weights, 1).
    grid = np.atleast_2d(array.squeeze()) if array.ndim != 2 else array
    if grid.ndim != 2:
        raise Refusal(tr("It has the shape {shape}.", shape=array.shape))
    return steps_from_grid(grid.astype(np.float64), count, Writing(), has_counter=False)


def steps_from_grid(grid: Floats, count: int, written: Writing, *, has_counter: bool) -> Steps:
    """`has_counter` says that a heading calls the first column the step's number."""
    if len(grid) < 2:
        raise Refusal(tr("It has fewer than two rows of numbers."))
    by_rows = _layout(grid, count, has_counter)
    by_columns = None if has_counter else _layout(grid.T, count, has_counter=False)
    needs_less = by_rows and by_columns and by_rows.has_loss and not by_columns.has_loss
    is_transposed = not by_rows or bool(needs_less and not _ends_in_losses(grid))
    layout = by_columns if is_transposed else by_rows
    if not layout:
        found = grid.shape[1] - 1 if _stride(grid[:, 0], has_counter) else grid.shape[1]
        sentences = [tr("It has {rows:,} rows of {found:,}.", rows=len(grid), found=found)]
        if found == count - 1:
            sentences.append(tr("If your model has no bias, give its points a column of 1s."))
        raise WrongWidth(paragraph(sentences))
    weights = np.ascontiguousarray(layout.weights)
    check_size(weights.size, len(weights) - 1)
    if not np.isfinite(weights[0]).all():
        raise Refusal(tr("Its first row lacks a number."))
    rounding = rounding_of(weights, written)
    noise = noise_of(weights)
    return Steps(weights, rounding, noise, layout.has_loss, is_transposed, layout.skips_steps)


def check_size(numbers: int, steps: int = 0) -> None:
    if numbers > MAX_NUMBERS or steps > MAX_STEPS:
        message = tr(
            "It is over the limit of {steps:,} steps or {numbers:,} numbers.",
            steps=MAX_STEPS,
            numbers=MAX_NUMBERS,
        )
        raise Refusal(message)


def _layout(grid: Floats, count: int, has_counter: bool) -> _Layout | None:
    """With a row for each step, if that leaves `count` weights."""
    if len(grid) < 2:
        return None
    stride = _stride(grid[:, 0], has_counter)
    has_spare_column = grid.shape[1] > count
    counts_by_one = stride == 1 and (has_counter or len(grid) > 2)
    if counts_by_one or (stride and has_spare_column):
        grid = grid[:, 1:]
    else:
        stride = 0
    if grid.shape[1] not in (count, count + 1):
        return None
    return _Layout(grid[:, :count], has_loss=grid.shape[1] > count, skips_steps=stride > 1)


def _stride(column: Floats, has_counter: bool) -> float:
    """The largest rise in a column of rising whole numbers, and 0 for any other column."""
    with np.errstate(invalid="ignore"):
        rises = np.diff(column)
    is_whole = (column == np.round(column)).all() and np.abs(column).max() < 1e9
    if not is_whole or rises.min() <= 0:
        return 0
    could_be_a_weight = len(column) == 2 and rises[0] > 1 and not has_counter
    return 0 if could_be_a_weight else float(rises.max())


def _ends_in_losses(grid: Floats) -> bool:
    """Whether the last column falls and stays above 0, as losses do."""
    last = grid[:, -1]
    return bool(last[0] > last[-1] > 0)
