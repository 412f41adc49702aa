"""Starting weights from which every mistake shows. From zero, several give the right step."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import rounded
from lrviz.base.typing import Floats, Progress
from lrviz.training.rules import STANDARD, other_rules
from lrviz.training.run import Leg

_TRIES = 20
_PLAIN = 1e-3  # of a weight, which shows in four digits
_FAINT = 1e-8


def telling_start(leg: Leg, progress: Progress) -> Floats:
    """Weights in the basis of `leg`, from which each rule takes another first step."""
    best = None
    widest = _FAINT
    for attempt, w in enumerate(_starts(leg)):
        progress(attempt / _TRIES)
        gap = _narrowest_gap(leg, w)
        if gap > widest:
            best = w
            widest = gap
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


def is_labs_start(leg: Leg) -> bool:
    """Whether the leg starts from weights that `telling_start` may give, as only a lab's does."""
    return any(np.allclose(leg.start.weights, w, rtol=1e-9, atol=0) for w in _starts(leg))


def _starts(leg: Leg) -> Iterator[Floats]:
    """The weights to try. Labs that were handed out are known by them, so they never change."""
    X = leg.matrix.train.X
    # Scores of about ±1 keep the sigmoid off its flat ends, where it hides mistakes.
    sizes = np.sqrt(np.mean(X**2, axis=0) * X.shape[1])
    rng = np.random.default_rng(0)
    for _ in range(_TRIES):
        draws = rng.uniform(0.4, 1.4, len(sizes)) * rng.choice([-1, 1], len(sizes))
        yield np.array([rounded(each) for each in draws / np.where(sizes > 0, sizes, 1)])


def _narrowest_gap(leg: Leg, w: Floats) -> float:
    """How far apart the first steps of the two most alike rules end."""
    train = leg.matrix.train
    settings = leg.settings
    rows = leg.batches.of(1)
    X = train.X[rows]
    y = train.y[rows].astype(float)
    rules = [STANDARD, *other_rules(len(rows), settings.l2, has_red=not y.all())]
    with np.errstate(all="ignore"):
        ends = [rule.step(w, X, y, settings.alpha, settings.l2 / len(train)).w for rule in rules]
        gaps = [np.max(abs(a - b) / (abs(a) + abs(w))) for a, b in combinations(ends, 2)]
    return float(np.min(gaps))
