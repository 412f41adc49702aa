"""The ROC curve, from scikit-learn."""

from typing import NamedTuple

from lrviz.base import scikit
from lrviz.base.typing import Flags, Floats


class Roc(NamedTuple):
    false_alarm_rate: Floats
    recall: Floats
    area: float


def roc(z: Floats, y: Flags) -> Roc:
    """The curve for scores `z`, and the area under it. `y` must hold both classes."""
    metrics = scikit.load().metrics
    alarms, recall, _ = metrics.roc_curve(y, z)
    return Roc(alarms, recall, float(metrics.auc(alarms, recall)))
