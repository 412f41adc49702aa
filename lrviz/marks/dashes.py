"""A path cut into dashes."""

import numpy as np

from lrviz.base.typing import Floats

_MOST_REPEATS = 2000  # of the pattern, for a path that runs far out of view


def dash_segments(path: Floats, pattern: Floats) -> Floats:
    """(n, 4): the start and end of each segment. `pattern` has lengths drawn and skipped."""
    lengths = np.hypot(*np.diff(path, axis=0).T)
    travelled = np.append(0, np.cumsum(lengths))
    total = travelled[-1]
    repeats = min(int(total / pattern.sum()) + 1, _MOST_REPEATS)
    switches = np.cumsum(np.tile(pattern, repeats))  # where the pen is lifted or put down
    stops = np.union1d(travelled, switches[switches < total])
    places = np.column_stack([np.interp(stops, travelled, axis) for axis in path.T])
    is_drawn = np.searchsorted(switches, stops[:-1], "right") % 2 == 0
    return np.compress(is_drawn, np.hstack([places[:-1], places[1:]]), axis=0)
