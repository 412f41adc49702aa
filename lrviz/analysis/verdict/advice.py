"""The causes that fit a run which fell short, each with the changes that might answer it."""

from collections.abc import Iterator

import numpy as np

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.verdict import causes
from lrviz.analysis.verdict.outcome import Kind
from lrviz.base.numbers import rounded
from lrviz.base.spec import Value
from lrviz.engine.features import moments
from lrviz.training.run import Leg, Run
from lrviz.training.settings import Settings

Changes = dict[str, Value]

_USUAL = Settings()
_USUAL_ANNEALING: Changes = {
    "anneal_factor": _USUAL.anneal_factor,
    "anneal_every": _USUAL.anneal_every,
}


def wrong_settings(run: Run, best: BestFit, kind: Kind) -> Iterator[tuple[str, Changes]]:
    """Each setting that is to blame, the likeliest first, with its smallest repair first."""
    leg = run.leg_of(run.last)
    s = leg.settings
    alpha = min(_USUAL.alpha, _steady_alpha(leg, s.l2))
    if strain(leg) >= 2:
        yield causes.PENALTY, {"alpha": alpha}
    if _badly_scaled(leg):
        yield causes.SCALE, {"scaling": _scaling(leg), "alpha": alpha}
    if kind == "diverged" or _rattles(run, best):
        yield causes.TOO_LARGE, {"alpha": rounded(min(s.alpha / 5, alpha), 1)}
        yield causes.TOO_LARGE, {"alpha": min(s.alpha, alpha), **_USUAL_ANNEALING}
        if s.batch_size < min(_USUAL.batch_size, leg.training_rows):
            yield causes.NOISY, {"batch_size": _USUAL.batch_size}
    anneals_faster = s.anneal_factor ** (_USUAL.anneal_every / s.anneal_every) < 0.4
    if anneals_faster and final_alpha(run) < 0.05 * s.alpha:
        yield causes.FROZEN, _USUAL_ANNEALING
    if kind == "stalled" and (s.patience < _USUAL.patience or s.loss_threshold > 1e-5):
        yield causes.LUCKY, _patient(s)
    if s.alpha < alpha / 4:
        yield causes.SLOW, {"alpha": alpha}
    if kind == "unfinished" and s.max_steps < _USUAL.max_steps:
        yield causes.SLOW, {"max_steps": _USUAL.max_steps}


def hard_problem(leg: Leg, best: BestFit) -> str:
    """What makes descent slow where the settings are sound."""
    train = leg.matrix.train
    if best.kind == "separable":
        return causes.THIN_GAP
    if min(train.greens, len(train) - train.greens) / len(train) * leg.settings.batch_size < 0.5:
        return causes.RARE_CLASS
    return causes.HIGH_POWERS if leg.settings.degree > 2 else causes.SLOW


def harder_descents(leg: Leg) -> Iterator[Changes]:
    """The defaults, and then ever larger alphas on ever larger batches."""
    sound, steady = _sound(leg, leg.settings.l2), _steady_alpha(leg, leg.settings.l2)
    yield sound
    for alpha, batch_size in ((10, 200), (50, 500), (300, 1000)):
        if alpha < 5 * steady:
            larger = max(batch_size, leg.settings.batch_size)
            yield sound | {"alpha": min(alpha, steady), "batch_size": larger}


def easier_problems(leg: Leg, *, largest_alpha: float = np.inf) -> Iterator[Changes]:
    """A stronger penalty or a lower degree, alone and with sound settings."""
    s = leg.settings
    penalties = [{"l2": l2} for l2 in (1, 10, 100) if l2 > s.l2]
    degrees = [{"degree": d} for d in (3, 2, 1) if d < s.degree]
    easier: list[dict[str, int]] = [*penalties[:2], *degrees, *penalties[2:]]
    for change in easier:
        sound = _sound(leg, change.get("l2", s.l2))
        alpha = min(float(sound["alpha"]), largest_alpha)
        if change is easier[0]:
            yield {**change, "alpha": min(s.alpha, alpha)}
        yield {**sound, **change, "alpha": alpha}


def sound_with(leg: Leg, changes: Changes) -> Changes:
    """These changes, and the defaults for whatever else could hold descent back."""
    return _sound(leg, float(changes.get("l2", leg.settings.l2))) | changes


def final_alpha(run: Run) -> float:
    return float(run.alphas[-1]) if run.last else run.legs[0].settings.alpha


def strain(leg: Leg) -> float:
    """α·λ/m. From 2 up, the penalty alone throws the weights further out at every step."""
    return leg.settings.alpha * leg.settings.l2 / len(leg.matrix.train)


def _sound(leg: Leg, l2: float) -> Changes:
    s = leg.settings
    return {
        "alpha": min(_USUAL.alpha, _steady_alpha(leg, l2)),
        "batch_size": max(s.batch_size, _USUAL.batch_size),
        "max_steps": max(min(s.max_steps, 2 * _USUAL.max_steps), _USUAL.max_steps),
        "scaling": _scaling(leg) if _badly_scaled(leg) else s.scaling,
        **_patient(s),
        **_USUAL_ANNEALING,
    }


def _patient(s: Settings) -> Changes:
    return {
        "patience": max(s.patience, _USUAL.patience),
        "loss_threshold": min(s.loss_threshold, _USUAL.loss_threshold),
    }


def _steady_alpha(leg: Leg, l2: float) -> float:
    """The largest alpha that leaves the penalty's strain well under 2."""
    return rounded(0.5 * len(leg.matrix.train) / l2, 1) if l2 else np.inf


def _scaling(leg: Leg) -> str:
    return "shared" if leg.dataset.spatial and leg.settings.scaling == "none" else "each"


def _badly_scaled(leg: Leg) -> bool:
    if leg.settings.scaling == "each":
        return False
    centre, spread = moments(leg.matrix.train.X[:, :-1])
    varying = spread > 0
    if not varying.any():
        return bool(np.abs(centre).max() > 10)
    widest, narrowest = spread.max(), spread[varying].min()
    off_centre = np.abs(centre).max() > 1.5 * narrowest
    return bool(off_centre or widest > 5 * narrowest or not 0.2 < widest < 30)


def _rattles(run: Run, best: BestFit) -> bool:
    """The loss jumps about, by a good part of the gap that is left."""
    losses = run.losses[run.leg_of(run.last).start_step + 1 :]
    tail = losses[~np.isnan(losses)][-40:]
    rises = np.maximum(np.diff(tail), 0)
    return bool(len(rises) >= 4 and rises.mean() > 0.05 * (tail[-1] - best.loss))
