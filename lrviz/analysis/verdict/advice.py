"""The causes that fit a run which fell short, and the few changes that might answer them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict.causes import Cause
from lrviz.analysis.verdict.outcome import CLOSE, Kind
from lrviz.base.numbers import rounded
from lrviz.base.spec import Value
from lrviz.engine.features import moments
from lrviz.training.run import Leg, Run
from lrviz.training.settings import Settings

Changes = dict[str, Value]

_CERTAIN_SCORE = 30  # beyond it, p·(1 − p) is under 1e-13
_DEFAULT = Settings()
_DEFAULT_ANNEALING: Changes = {
    "anneal_factor": _DEFAULT.anneal_factor,
    "anneal_every": _DEFAULT.anneal_every,
}


class Repair(NamedTuple):
    """A setting that may be to blame, and the change that would then help."""

    cause: Cause
    changes: Changes


def repairs(run: Run, best: BestFit, kind: Kind) -> list[Repair]:
    """The likeliest cause comes first."""
    if run.leg_of(run.last).settings.step_rule.uses_the_hessian:
        return list(_newton_repairs(run, kind))
    return list(_descent_repairs(run, best, kind))


def _newton_repairs(run: Run, kind: Kind) -> Iterator[Repair]:
    leg = run.leg_of(run.last)
    settings = leg.settings
    if kind == "unfinished" and settings.max_steps < _DEFAULT.max_steps:
        yield Repair(Cause.SLOW, {"max_steps": _DEFAULT.max_steps})
    if kind == "stalled" and settings.loss_threshold > _DEFAULT.loss_threshold:
        yield Repair(Cause.HASTY, {"loss_threshold": _DEFAULT.loss_threshold})
    if _is_badly_scaled(leg):
        yield Repair(Cause.LOST_DIGITS, {"scaling": _better_scaling(leg)})


def wrong_start(run: Run, kind: Kind) -> Cause | None:
    """How Newton's method failed, if it was for being too far from the best fit."""
    leg = run.leg_of(run.last)
    losses = np.append(leg.start_loss, run.losses[leg.start_step + 1 :])
    has_risen = losses[-1] > losses.min() + CLOSE * leg.matrix.baseline
    if has_risen or kind == "diverged":
        return Cause.OVERSHOT
    scores = leg.matrix.train.scores(run.model_at(run.last).weights)
    unsure_points = np.count_nonzero(np.abs(scores) < _CERTAIN_SCORE)
    # With fewer of them than there are weights, the Hessian is singular.
    has_no_curvature = unsure_points < min(len(leg.start.weights), len(scores))
    return Cause.NO_CURVATURE if has_no_curvature else None


def _descent_repairs(run: Run, best: BestFit, kind: Kind) -> Iterator[Repair]:
    leg = run.leg_of(run.last)
    settings = leg.settings
    safe_alpha = min(_DEFAULT.alpha, _steady_alpha(leg, settings.l2))

    if strain(leg) >= 2:
        yield Repair(Cause.PENALTY, {"alpha": safe_alpha})
    if _is_badly_scaled(leg):
        yield Repair(Cause.SCALE, {"scaling": _better_scaling(leg), "alpha": safe_alpha})
    if _takes_rows_in_turn(leg) and _is_sorted_by_class(leg):
        yield Repair(Cause.SORTED, {"batch_order": _DEFAULT.batch_order})
    if kind == "diverged" or _rattles(run, best):
        much_smaller = rounded(min(settings.alpha / 5, safe_alpha), 1)
        yield Repair(Cause.TOO_LARGE, {"alpha": much_smaller})
        no_larger = min(settings.alpha, safe_alpha)
        yield Repair(Cause.TOO_LARGE, {"alpha": no_larger, **_DEFAULT_ANNEALING})
        if settings.batch_size < min(_DEFAULT.batch_size, leg.training_rows):
            yield Repair(Cause.NOISY, {"batch_size": _DEFAULT.batch_size})
    if _has_frozen(run):
        yield Repair(Cause.FROZEN, _DEFAULT_ANNEALING)
    stops_easily = settings.patience < _DEFAULT.patience or settings.loss_threshold > 1e-5
    if kind == "stalled" and stops_easily:
        yield Repair(Cause.LUCKY, _patient_stop_rule(settings))
    if settings.alpha < safe_alpha / 4:
        yield Repair(Cause.SLOW, {"alpha": safe_alpha})
    if kind == "unfinished" and settings.max_steps < _DEFAULT.max_steps:
        yield Repair(Cause.SLOW, {"max_steps": _DEFAULT.max_steps})


def hard_problem(leg: Leg, best: BestFit) -> Cause:
    """What makes descent slow where the settings are sound."""
    if leg.settings.step_rule.uses_the_hessian:  # none of these slows Newton's method
        return Cause.SLOW
    if best.kind == "separable":
        return Cause.THIN_GAP
    train = leg.matrix.train
    rarer_share = min(train.greens, len(train) - train.greens) / len(train)
    if rarer_share * leg.batches.size < 0.5:
        return Cause.RARE_CLASS
    if leg.settings.degree > 2:
        return Cause.HIGH_POWERS
    return Cause.SLOW


def with_sound_settings(leg: Leg, changes: Changes) -> Changes:
    """These changes, and the defaults for whatever else could hold descent back."""
    settings = leg.settings
    l2 = float(changes.get("l2", settings.l2))
    sound: Changes = {
        "alpha": min(_DEFAULT.alpha, _steady_alpha(leg, l2)),
        "batch_size": max(settings.batch_size, _DEFAULT.batch_size),
        "max_steps": int(np.clip(settings.max_steps, _DEFAULT.max_steps, 2 * _DEFAULT.max_steps)),
        "scaling": _better_scaling(leg) if _is_badly_scaled(leg) else settings.scaling,
        **_patient_stop_rule(settings),
        **_DEFAULT_ANNEALING,
    }
    if _takes_rows_in_turn(leg):
        sound["batch_order"] = _DEFAULT.batch_order
    return sound | changes


def bold_descent(leg: Leg, hardship: Cause) -> Changes:
    """Long steps, on batches that are large enough to keep them steady."""
    # Beside a thin gap hardly any point has an error left, so the gradient is tiny.
    long_step = 300 if hardship is Cause.THIN_GAP else 20
    alpha = min(long_step, _steady_alpha(leg, leg.settings.l2))
    batch_size = max(1000, leg.settings.batch_size)
    return with_sound_settings(leg, {"alpha": alpha, "batch_size": batch_size})


def stronger_penalties(leg: Leg) -> list[Changes]:
    """A larger λ with an alpha that can bear it, and then with sound settings throughout."""
    l2 = max(10 * leg.settings.l2, 1)
    alpha = min(leg.settings.alpha, _DEFAULT.alpha, _steady_alpha(leg, l2))
    return [{"l2": l2, "alpha": alpha}, with_sound_settings(leg, {"l2": l2})]


def simpler_models(leg: Leg) -> list[Changes]:
    """A stronger penalty, and failing that a straight line."""
    return [*stronger_penalties(leg), with_sound_settings(leg, {"degree": 1})]


def final_alpha(run: Run) -> float:
    return float(run.alphas[-1]) if run.last else run.legs[0].settings.alpha


def strain(leg: Leg) -> float:
    """α·λ/m. From 2 up, the penalty alone throws the weights further out at every step."""
    return leg.settings.alpha * leg.settings.l2 / len(leg.matrix.train)


def _steady_alpha(leg: Leg, l2: float) -> float:
    """The largest alpha that leaves the penalty's strain well under 2."""
    return rounded(0.5 * len(leg.matrix.train) / l2, 1) if l2 else np.inf


def _patient_stop_rule(settings: Settings) -> Changes:
    return {
        "patience": max(settings.patience, _DEFAULT.patience),
        "loss_threshold": min(settings.loss_threshold, _DEFAULT.loss_threshold),
    }


def _takes_rows_in_turn(leg: Leg) -> bool:
    return leg.batches.in_file_order and not leg.batches.are_whole


def _is_sorted_by_class(leg: Leg) -> bool:
    """Whether the class changes from row to row far less often than it would if shuffled."""
    train = leg.matrix.train
    changes = np.count_nonzero(np.diff(train.y))
    if_shuffled = 2 * train.greens * (len(train) - train.greens) / len(train)
    return bool(changes < if_shuffled / 4)


def _better_scaling(leg: Leg) -> str:
    return "shared" if leg.dataset.spatial and leg.settings.scaling == "none" else "each"


def _is_badly_scaled(leg: Leg) -> bool:
    if leg.settings.scaling == "each":
        return False
    centre, spread = moments(leg.matrix.train.X[:, :-1])
    furthest_centre = np.abs(centre).max()
    if not spread.any():
        return bool(furthest_centre > 10)
    widest = spread.max()
    narrowest = spread[spread > 0].min()
    is_off_centre = furthest_centre > 1.5 * narrowest
    is_uneven = widest > 5 * narrowest
    has_usual_size = 0.2 < widest < 30
    return bool(is_off_centre or is_uneven or not has_usual_size)


def _has_frozen(run: Run) -> bool:
    """Whether annealing, quicker than the default's, has left almost nothing of alpha."""
    settings = run.leg_of(run.last).settings
    cuts_in_a_default_interval = _DEFAULT.anneal_every / settings.anneal_every
    anneals_quickly = settings.anneal_factor**cuts_in_a_default_interval < 0.4
    return bool(anneals_quickly and final_alpha(run) < 0.05 * settings.alpha)


def _rattles(run: Run, best: BestFit) -> bool:
    """Whether the loss jumps about, by a good part of the gap that is left."""
    losses = run.losses[run.leg_of(run.last).start_step + 1 :]
    latest = losses[~np.isnan(losses)][-40:]
    if len(latest) < 5:
        return False
    rises = np.maximum(np.diff(latest), 0)
    gap = latest[-1] - best.loss
    return bool(rises.mean() > 0.05 * gap)
