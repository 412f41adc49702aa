"""`lrviz predict`: use saved weights on a table."""

import sys
from argparse import Namespace

import numpy as np

from lrviz.base.typing import Flags, Indices, unwatched
from lrviz.cli.arguments import reading_in
from lrviz.files.exports import write_predictions
from lrviz.files.opening import open_tables
from lrviz.files.tables.choosing.account import reading_note
from lrviz.files.tables.choosing.matching import features_of
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.table import Table
from lrviz.files.weights import load_weights

_ROWS_NAMED = 10


def run(arguments: Namespace) -> int:
    saved_model = load_weights(arguments.weights)
    tables = open_tables(arguments.file, unwatched, reading_in(arguments))
    cases = features_of(tables, saved_model.names, tuple(arguments.x))
    lines = _lines_answered(cases.table)
    places = np.searchsorted(lines, cases.table.lines)  # of the table's rows in the output
    x = cases.x
    if len(lines) > len(places):
        x = np.full((len(lines), cases.x.shape[1]), np.nan)
        x[places] = cases.x
    write_predictions(sys.stdout, saved_model, x)

    if note := reading_note(cases.table):
        print(note, file=sys.stderr)
    is_missing: Flags = np.asarray(np.isnan(cases.x).any(axis=1))
    for unseen in cases.unseen:
        cause = f"a value of “{unseen.category.column}” that the weights have not seen"
        _tell(f"{cause} ({listed(unseen.values, _ROWS_NAMED)})", places[unseen.rows])
        is_missing &= ~unseen.rows
    _tell("a missing value", places[is_missing])
    _tell("a line without data", np.delete(np.arange(len(lines)), places))
    return 0


def _lines_answered(table: Table) -> Indices:
    """Every line from the first row to the last, so that the answers can be pasted beside them."""
    last = max(int(table.lines[-1]), table.tally.last_commented)
    between = np.array([line for line in table.tally.among_rows if line <= last], np.intp)
    return np.sort(np.concatenate([table.lines, between]), kind="stable")


def _tell(cause: str, places: Indices) -> None:
    if len(places):
        rows = listed(places[: _ROWS_NAMED + 1] + 1, _ROWS_NAMED)
        print(f"Left empty for {cause}: {len(places):,} (rows {rows}).", file=sys.stderr)
