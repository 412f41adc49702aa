"""Why a run fell short, as read from the run, and the change that answers each cause."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from lrviz.core.features import moments
from lrviz.core.numbers import fixed, rounded, significant
from lrviz.core.reference import Best
from lrviz.core.run import Leg, Run
from lrviz.core.settings import MAX_DEGREE, MAX_STEPS, SPECS, Settings, Value
from lrviz.core.text import tr_later


@dataclass(frozen=True)
class Cause:
    name: str
    sentence: str  # filled in from `facts`
    changes: Mapping[str, Value] = field(default_factory=dict)
    is_caution: bool = False  # the run converged, but to something of no use


SEPARABLE = Cause(
    "separable",
    tr_later(
        "Every training point is on its right side, so no best weights exist: "
        "they would grow for ever unless a penalty λ held them."
    ),
)
CONVERGED = Cause("converged", tr_later("The loss is {loss}, and the best possible is {best}."))
NEARLY_SEPARATED = Cause(
    "converged", tr_later("The loss is {loss}, and more steps would take it to 0.")
)
NO_LINE = Cause(
    "no line",
    tr_later("Even the best boundary of this degree is hardly better than guessing."),
    is_caution=True,
)
NO_SIGNAL = Cause(
    "no line",
    tr_later(
        "Even the best boundary is hardly better than guessing, and a higher degree would not "
        "help: these columns say little about the class."
    ),
    is_caution=True,
)
HELD_BACK = Cause(
    "held back",
    tr_later("The penalty holds the weights so near 0 that every p is close to a guess."),
    is_caution=True,
)
HIGH_POWERS = Cause(
    "high powers",
    tr_later(
        "High powers make the loss steep one way and flat another, so descent ends {gap} short."
    ),
)
PENALTY = Cause(
    "penalty",
    tr_later("Alpha is too large for the penalty: α·λ/m is {strain}, and must be under 2."),
)
SCALE = Cause(
    "scale",
    tr_later("The columns differ in scale or sit off centre, so no alpha suits all the weights."),
)
TOO_LARGE = Cause(
    "too large",
    tr_later("Alpha is too large: the steps jump over the minimum and miss it by {gap}."),
)
LUCKY = Cause(
    "lucky",
    tr_later("Batches that barely moved the loss fired the stop rule at step {step}, {gap} short."),
)
FROZEN = Cause(
    "frozen", tr_later("Annealing shrank alpha to {alpha} while the loss was still {gap} too high.")
)
THIN_GAP = Cause(
    "thin gap", tr_later("A thin gap parts the classes, and descent is slow to find it.")
)
SLOW = Cause(
    "slow",
    tr_later("At step {step} the loss was still {gap} above the best possible, and falling."),
)
SEVERAL = Cause("several", tr_later("Several settings together left the loss {gap} too high."))
UNKNOWN = Cause(
    "unknown",
    tr_later("The loss ended {gap} above the best possible. Try more steps or smaller weights."),
)


def facts(run: Run, best: Best) -> dict[str, object]:
    leg = run.leg_of(run.last)
    loss = float(run.losses[-1])
    return {
        "step": f"{run.last:,}",
        "loss": fixed(loss, 4),
        "best": fixed(best.loss, 4),
        "gap": significant(loss - best.loss, 2),
        "alpha": significant(_final_alpha(run), 2),
        "strain": significant(_strain(leg)),
    }


def loosenings(leg: Leg) -> Iterator[Cause]:
    """What might let the best fit do better than guessing."""
    s = leg.settings
    lighter: list[dict[str, Value]] = [{"l2": l2} for l2 in (1, 0) if l2 < s.l2]
    for changes in lighter:
        yield replace(HELD_BACK, changes=changes)
    for degree in range(s.degree + 1, min(s.degree + 2, MAX_DEGREE) + 1):
        for changes in [{}, *lighter]:
            yield replace(NO_LINE, changes={"degree": degree, **changes})


def suspects(run: Run, best: Best, kind: str) -> Iterator[Cause]:
    """The causes that fit this run, likeliest first; for each, the smallest change first."""
    settings = run.leg_of(run.last).settings
    for cause, wanted in _suspects(run, best, kind):
        allowed = {name: SPECS[name].nearest(value) for name, value in wanted.items()}
        changes = {name: new for name, new in allowed.items() if new != getattr(settings, name)}
        if changes:
            yield replace(cause, changes=changes)


def _suspects(run: Run, best: Best, kind: str) -> Iterator[tuple[Cause, dict[str, Value]]]:
    leg = run.leg_of(run.last)
    s, usual = leg.settings, Settings()
    steady: dict[str, Value] = {
        "anneal_factor": usual.anneal_factor,
        "anneal_every": usual.anneal_every,
    }
    patient: dict[str, Value] = {
        "patience": max(s.patience, usual.patience),
        "loss_threshold": min(s.loss_threshold, usual.loss_threshold),
    }
    safe = rounded(0.5 * len(leg.design.train) / s.l2, 1) if s.l2 else np.inf
    sound = min(usual.alpha, safe)
    hasty = kind == "stalled" and (
        s.patience < usual.patience or s.loss_threshold > usual.loss_threshold
    )
    shrunk = _final_alpha(run) / s.alpha

    if _strain(leg) >= 2:
        yield PENALTY, {"alpha": sound}
        yield PENALTY, {"alpha": rounded(sound / 10, 1), **steady}
    if _badly_scaled(leg):
        scaling = "shared" if leg.dataset.spatial and s.scaling == "none" else "each"
        yield SCALE, {"scaling": scaling, "alpha": sound}
        yield SCALE, {"scaling": scaling, "alpha": sound, **patient, **steady}
    if kind == "diverged" or _rattles(run, best):
        yield TOO_LARGE, {"alpha": rounded(min(s.alpha / 5, sound), 1)}
        yield TOO_LARGE, {"alpha": rounded(min(s.alpha / 50, sound), 1)} | steady | patient
    if shrunk < 0.05 and (s.anneal_factor, s.anneal_every) != tuple(steady.values()):
        yield FROZEN, steady
    if hasty:
        yield LUCKY, patient
        yield LUCKY, patient | steady
        yield LUCKY, {"loss_threshold": 0, **steady}
    if s.alpha < sound / 4:
        yield SLOW, {"alpha": sound}
    if best.model is None:
        yield THIN_GAP, {"alpha": max(s.alpha, 10), "anneal_factor": 1, "loss_threshold": 0}
    if kind == "unfinished" and s.max_steps < usual.max_steps:
        yield SLOW, {"max_steps": usual.max_steps}
    if s.degree > 2:
        yield HIGH_POWERS, {"l2": max(s.l2, 1), "alpha": min(s.alpha, 0.3)}
        yield HIGH_POWERS, {"degree": s.degree // 2}
    slow = FROZEN if shrunk < 0.2 else LUCKY if kind == "stalled" else SLOW
    unhurried: dict[str, Value] = {"anneal_factor": 1, "loss_threshold": 0}
    yield slow, unhurried
    yield slow, unhurried | {"max_steps": min(10 * s.max_steps, MAX_STEPS)}
    yield slow, unhurried | {"alpha": min(5 * s.alpha, safe), "batch_size": 10 * s.batch_size}
    yield (
        SEVERAL,
        {
            "alpha": sound,
            "batch_size": max(s.batch_size, usual.batch_size),
            "max_steps": max(s.max_steps, usual.max_steps),
            "scaling": "each" if s.scaling == "none" else s.scaling,
            **patient,
            **steady,
        },
    )


def _final_alpha(run: Run) -> float:
    return float(run.alphas[-1]) if run.last else run.legs[0].settings.alpha


def _strain(leg: Leg) -> float:
    """α·λ/m. From 2 up, the penalty alone throws the weights further out at every step."""
    return leg.settings.alpha * leg.settings.l2 / len(leg.design.train)


def _badly_scaled(leg: Leg) -> bool:
    if leg.settings.scaling == "each":
        return False
    centre, spread = moments(leg.design.train.X[:, :-1])
    varying = spread > 0
    if not varying.any():
        return bool(np.abs(centre).max() > 10)
    widest, narrowest = spread.max(), spread[varying].min()
    off_centre = np.abs(centre).max() > 1.5 * narrowest
    return bool(off_centre or widest > 5 * narrowest or not 0.2 < widest < 30)


def _rattles(run: Run, best: Best) -> bool:
    """The loss jumps about, by a good part of the gap that is left."""
    tail = run.losses[max(run.leg_of(run.last).after + 1, run.last - 40) :]
    rises = np.maximum(np.diff(tail), 0)
    return bool(len(rises) >= 4 and rises.mean() > 0.05 * (tail[-1] - best.loss))
