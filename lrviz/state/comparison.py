"""Runs side by side, on the same seed and start."""

from dataclasses import replace
from itertools import combinations

from lrviz.base.i18n import tr
from lrviz.base.numbers import rounded
from lrviz.base.spec import Value
from lrviz.base.typing import Progress, unwatched
from lrviz.state.scene import Scene
from lrviz.training.loop import finish
from lrviz.training.rules import NEWTON, STANDARD
from lrviz.training.run import Leg, Run
from lrviz.training.settings import SPECS, Settings


def suggested_values(scene: Scene, name: str) -> list[Value]:
    spec = SPECS[name]
    now = getattr(scene.settings, name)
    usual: dict[str, list[Value]] = {
        "batch_size": [1, 50, max(len(scene.matrix.train), 51)],
        "anneal_factor": [0.1, 0.5, 1.0],
        "degree": [1, 2, 6],
        "l2": [0.0, 1.0, 10.0],
        "test_fraction": [0.0, 0.3, 0.7],
        "seed": [0, 1, 2],
    }
    if name == "rule":
        other = NEWTON.name if now == STANDARD.name else now
        return [STANDARD.name, other]
    if isinstance(now, str):
        return [*spec.choices]
    if name in usual:
        return usual[name]
    middle = now or float(spec.default)
    return [spec.nearest(rounded(middle * factor, 6)) for factor in (0.1, 1, 10)]


def compared(scene: Scene, name: str, values: list[Value], progress: Progress = unwatched) -> Scene:
    """The second value waits at step 0. The others run to their ends and are pinned."""
    first, live, *rest = (scene.restarted({name: value}) for value in values)
    others = [first, *rest]
    pins: list[Run] = []
    for other in others:
        pins.append(finish(other.run, lambda share: progress((len(pins) + share) / len(others))))
    return replace(live, pins=tuple(pins))


def _differing_settings(own: Settings, others: list[Settings]) -> list[str]:
    """Those that tell the runs apart. A setting does so only between runs that use it."""
    differing = {
        name
        for one, other in combinations([own, *others], 2)
        for name in one.differences(other)
        if one.uses(name) and other.uses(name)
    }
    if own.step_rule is not STANDARD:
        differing.add("rule")
    if len(differing) > 1:  # the chart shows how long each run is
        differing.discard("max_steps")
    return [name for name in SPECS if name in differing]


def run_labels(scene: Scene) -> list[str]:
    """For the scene's run and then each pinned one: just the settings in which they differ.

    An imported run has its title instead, and the others are then told from it as lrviz's.
    """
    own = scene.run.leg_of(scene.step)  # not a change that has yet to be tried
    runs = [scene.run, *scene.pins]
    legs = [own, *(pin.leg_of(pin.last) for pin in scene.pins)]
    known = [leg.settings for run, leg in zip(runs, legs, strict=True) if not run.is_imported]
    names = _differing_settings(known[0], known[1:]) if known else []
    has_imported_run = len(known) < len(runs)

    def label(run: Run, leg: Leg) -> str:
        if run.is_imported:
            return run.title
        used = [name for name in names if leg.settings.uses(name)]
        parts = [leg.settings.describe(used)] if used else []
        if leg.dataset is not own.dataset:
            parts.append(tr("other points"))
        if parts:
            return ", ".join(parts)
        return tr("lrviz's run") if has_imported_run else ""

    own_label, *of_pins = map(label, runs, legs)
    descriptions = [text or tr("same settings") for text in of_pins]
    labels = [own_label]
    for number, description in enumerate(descriptions, 1):
        is_shared = descriptions.count(description) > 1 or description == own_label
        labels.append(f"{description} ({number})" if is_shared else description)
    return labels
