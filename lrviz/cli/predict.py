"""`lrviz predict`: use saved weights on a table."""

import sys
from argparse import Namespace

import numpy as np

from lrviz.base.typing import Flags
from lrviz.files.exports import write_predictions
from lrviz.files.opening import open_tables
from lrviz.files.tables import features_of, listed
from lrviz.files.weights import load_weights


def run(arguments: Namespace) -> int:
    saved_model = load_weights(arguments.weights)
    x, unseen = features_of(open_tables(arguments.file), saved_model.names, tuple(arguments.x))
    write_predictions(sys.stdout, saved_model, x)
    missing = np.asarray(np.isnan(x).any(axis=1))
    for category, values, rows in unseen:
        cause = f"a value of “{category.column}” that the weights have not seen"
        _tell(f"{cause} ({listed(values, 10)})", rows)
        missing &= ~rows
    _tell("a missing value", missing)
    return 0


def _tell(cause: str, rows: Flags) -> None:
    if len(numbers := np.flatnonzero(rows) + 1):
        where = listed(numbers[:11], 10)
        print(f"Left empty for {cause}: {len(numbers):,} (rows {where}).", file=sys.stderr)
