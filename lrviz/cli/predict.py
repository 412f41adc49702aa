"""`lrviz predict`: use saved weights on a table."""

import sys
from argparse import Namespace

import numpy as np

from lrviz.files.exports import write_predictions
from lrviz.files.opening import open_tables
from lrviz.files.tables import features_of
from lrviz.files.weights import load_weights


def run(arguments: Namespace) -> int:
    saved_model = load_weights(arguments.weights)
    x = features_of(open_tables(arguments.file), saved_model.names.features, tuple(arguments.x))
    write_predictions(sys.stdout, saved_model, x)
    unusable = np.flatnonzero(np.isnan(x).any(axis=1)) + 1
    if len(unusable):
        rows = ", ".join(map(str, unusable[:10])) + (", …" if len(unusable) > 10 else "")
        print(f"Left empty for a missing value: {len(unusable):,} (rows {rows}).", file=sys.stderr)
    return 0
