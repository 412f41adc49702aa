"""Starting weights from which every mistake shows. From zero, several give the right step."""

from itertools import combinations

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import rounded
from lrviz.base.typing import Floats, Progress
from lrviz.training.rules import STANDARD, other_rules
from lrviz.training.run import Leg

_TRIES = 20
_PLAIN, _FAINT = 1e-3, 1e-8  # shares of a weight; the first shows in four digits


def telling_start(leg: Leg, progress: Progress) -> Floats:
    """Weights in the basis of `leg`, from which each rule takes another first step."""
    X = leg.matrix.train.X
    # Scores of about ±1 keep the sigmoid off its flat ends, where it hides mistakes.
    sizes = np.sqrt(np.mean(X**2, axis=0) * X.shape[1])
    rng, best, widest = np.random.default_rng(0), None, _FAINT
    for attempt in range(_TRIES):
        progress(attempt / _TRIES)
        draws = rng.uniform(0.4, 1.4, len(sizes)) * rng.choice([-1, 1], len(sizes))
        w = np.array([rounded(each) for each in draws / np.where(sizes > 0, sizes, 1)])
        if (gap := _narrowest_gap(leg, w)) > widest:
            best, widest = w, gap
        if widest > _PLAIN:
            break
    if best is None:
        raise Refusal(
            tr(
                "On these points and with this alpha, some mistakes take the same step as right "
                "code does. Add points that differ, or raise alpha."
            )
        )
    return best


def _narrowest_gap(leg: Leg, w: Floats) -> float:
    """How far apart the first steps of the two most alike rules end."""
    train, s, rows = leg.matrix.train, leg.settings, leg.batches.of(1)
    X, y = train.X[rows], train.y[rows].astype(float)
    with np.errstate(all="ignore"):
        ends = [
            rule.step(w, X, y, s.alpha, s.l2 / len(train)).w
            for rule in (STANDARD, *other_rules(len(rows), s.l2, has_red=not y.all()))
        ]
        gaps = [np.max(abs(a - b) / (abs(a) + abs(w))) for a, b in combinations(ends, 2)]
    return float(np.min(gaps))
