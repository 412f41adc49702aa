"""How fast a run is played."""

import math

from lrviz.core.scene import Scene

MAX = 0.0
AUTO = None


def steps_a_second(scene: Scene) -> float:
    """Nearly all the motion is in the first twenty steps, so auto starts slowly and speeds up.

    It reaches step 10,000 in under 12 s.
    """
    pace = scene.staging.pace
    if pace is AUTO:
        return auto_rate(scene.step - scene.leg.clock)
    return math.inf if pace == MAX else pace


def auto_rate(steps_taken: float) -> float:
    return 4 + 0.65 * steps_taken
