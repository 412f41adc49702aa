"""How fast a run is played."""

import math
from typing import Literal

from lrviz.base.i18n import tr
from lrviz.base.numbers import exact

Pace = float | Literal["auto", "max"]  # a number is steps a second


def steps_a_second(pace: Pace, steps_taken: float) -> float:
    """The speed that the pace asks for, after so many steps."""
    if not isinstance(pace, str):
        return pace
    if pace == "max":
        return math.inf
    # Nearly all the motion is in the first twenty steps, so auto starts slowly and speeds up.
    # It reaches step 10,000 in under 12 s.
    return 4 + 0.65 * steps_taken


def pace_name(pace: Pace) -> str:
    if isinstance(pace, str):
        return tr("max") if pace == "max" else tr("auto")
    return tr("{count} a second", count=exact(pace))
