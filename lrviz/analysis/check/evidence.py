"""When a fit proves something. With enough constants to choose, any few steps can be fitted."""

import math

import numpy as np

from lrviz.analysis.check.demands import Demands
from lrviz.analysis.check.steps import Steps
from lrviz.analysis.check.tracks import Fit
from lrviz.analysis.check.updates import SLACK, Update, clarity_needed

MOST_SHRINKING = 0.5  # of the weights in one step, by a penalty that was solved for


def can_test(steps: Steps, update: Update) -> bool:
    """Whether there are enough steps and digits to solve for its constants and then test them."""
    has_digits = not update.choices or steps.clarity >= SLACK * clarity_needed(update.choices)
    return has_digits and steps.last_to_check >= 1 + 2 * update.choices


def choices(fit: Fit, demands: Demands) -> int:
    """How many things were chosen to suit the steps, besides alpha and the reading."""
    batching = fit.candidate.batching
    size_was_found = batching.order == "file" and not demands.states("batch_size")
    others = [size_was_found, batching.order == "any", fit.candidate.lacks_start]
    return fit.update.choices + others.count(True)


def is_within_bounds(fit: Fit) -> bool:
    """Whether the constants are those of a right program. Beyond them lie real bugs."""
    update = fit.update
    if not 0 <= update.momentum < 1:
        return False
    if "decay" in update.unknowns and not 0 <= update.alpha * update.decay < MOST_SHRINKING:
        return False
    if "rate" in update.unknowns and not 0 < update.share_after(np.array(1)) < 1:
        return False
    if fit.candidate.rule.uses_the_hessian and "alpha" in update.unknowns:
        # A step of 1/m comes from a summed Hessian beside a mean gradient.
        is_mismatched = math.isclose(update.alpha * len(fit.candidate.reading.y), 1, rel_tol=0.01)
        return update.alpha < 1 and not is_mismatched
    return True


def has_evidence(fit: Fit, demands: Demands, *, margin: int = 0) -> bool:
    """Whether the digits that it reproduces outweigh its choices, and `margin` more."""
    if fit.reach <= 2 * choices(fit, demands):
        return False
    chosen = choices(fit, demands) + margin
    if fit.clarity.max() < clarity_needed(chosen):
        return False
    if demands.is_document and demands.allows(fit.candidate) and not fit.update.unknowns:
        return True
    digits = np.log10(np.maximum(fit.clarity, 1))
    # A smooth run repeats itself, so only its few clearest steps count.
    clearest = digits[np.argsort(-digits.sum(axis=1))[: 3 + 2 * chosen]]
    if fit.candidate.batching.order == "any":
        digits_to_pick_a_row = math.log10(len(fit.candidate.reading.y))
        if fit.reach < 3 or clearest.sum(axis=1).mean() < digits_to_pick_a_row + 1:
            return False
        # Weights that move along one line, as without a bias, can pass for one row over and over.
        if len(set(fit.candidate.batching.picks)) < min(3, len(fit.candidate.reading.y)):
            return False
    spare = np.sort(clearest, axis=None)[::-1][len(fit.update.unknowns) :]
    return bool(spare.sum() >= 2 + chosen)
