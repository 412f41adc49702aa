"""The ROC curve as it is drawn: recall against the false alarm rate."""

from typing import NamedTuple

import numpy as np

from lrviz.analysis.roc import roc
from lrviz.base.typing import Flags, Floats
from lrviz.engine.metrics import Confusion

_STRETCHES = 75  # of the curve, for each unit of its way across or up


class RocCurve(NamedTuple):
    path: Floats
    area: float


def roc_curve(z: Floats, green: Flags) -> RocCurve:
    """Only the corners that lie a visible way apart. Needs both classes."""
    whole = roc(np.nan_to_num(z).clip(-1e300, 1e300), green)
    corners = np.column_stack([whole.false_alarm_rate, whole.recall])
    stretches = (corners.sum(axis=1) * _STRETCHES).round()
    _, firsts = np.unique(stretches, return_index=True)
    lasts = np.append(firsts[1:], len(corners)) - 1
    return RocCurve(corners[np.union1d(firsts, lasts)], whole.area)


def threshold_place(counts: Confusion) -> tuple[float, float] | None:
    """Where the decision threshold puts the model on the curve. None without both classes."""
    if counts.false_alarm_rate is None or counts.recall is None:
        return None
    return counts.false_alarm_rate, counts.recall
