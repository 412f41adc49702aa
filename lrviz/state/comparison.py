"""Runs side by side, on the same seed and start."""

from dataclasses import replace

from lrviz.base.i18n import tr
from lrviz.base.numbers import rounded
from lrviz.base.spec import Value
from lrviz.base.typing import Progress, unwatched
from lrviz.state.scene import Scene
from lrviz.training.loop import finish, next_steps
from lrviz.training.rules import STANDARD, rules_of_kind
from lrviz.training.run import Run
from lrviz.training.settings import SPECS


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
        other = rules_of_kind("rival")[0].name if now == STANDARD.name else now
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


def beside_the_standard_run(scene: Scene, other: Run, title: str, progress: Progress) -> Scene:
    """The standard run from the other's start and for as many steps, with the other pinned."""
    scene = scene.restarted({"rule": STANDARD.name}).with_model(other.model_at(0))
    run = scene.run
    while run.last < other.last and not run.end:
        progress(run.last / other.last)
        run = run.extended(*next_steps(run, other.last - run.last, seconds=0.05))
    earlier_tries_gone = tuple(pin for pin in scene.pins if pin.title != title)
    return replace(scene.with_run(run), pins=earlier_tries_gone).pinned(replace(other, title=title))


def run_labels(scene: Scene) -> list[str]:
    """For the scene's run and then each pinned one: just the settings in which they differ."""
    own = scene.run.leg_of(scene.step)  # not a change that has yet to be tried
    pinned = [pin.leg_of(pin.last) for pin in scene.pins]
    differing = {name for leg in pinned for name in leg.settings.differences(own.settings)}
    if own.settings.step_rule is not STANDARD:
        differing.add("rule")
    if len(differing) > 1:  # the chart shows how long each run is
        differing.discard("max_steps")
    names = [name for name in SPECS if name in differing]

    descriptions = []
    for leg in pinned:
        parts = [leg.settings.describe(names)] if names else []
        if leg.dataset is not own.dataset:
            parts.append(tr("other points"))
        descriptions.append(", ".join(parts) or tr("same settings"))

    labels = [own.settings.describe(names)]
    for number, (pin, description) in enumerate(zip(scene.pins, descriptions, strict=True), 1):
        is_shared = descriptions.count(description) > 1
        numbered = f"{description} ({number})" if is_shared else description
        labels.append(pin.title or numbered)
    return labels
