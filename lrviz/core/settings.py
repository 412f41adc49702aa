"""Every setting, declared once. Its control, its flag and its file field follow from this."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from lrviz.core.dataset import MAX_ROWS
from lrviz.core.numbers import exact, parse_number
from lrviz.core.text import Refusal, tr, tr_later

MAX_STEPS = 1_000_000
MAX_DEGREE = 8

Value = float | int | str


@dataclass(frozen=True)
class Spec:
    label: str
    help: str
    default: Value
    limits: tuple[float, float] = (0, 0)
    slider: tuple[float, float] | None = None  # the useful part of the limits
    log: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)  # value → label

    def check(self, value: Value | None) -> Any:
        """The value in the setting's own type, or a refusal that gives the limits."""
        name = tr(self.label)
        if self.choices:
            if value in self.choices:
                return value
            choices = ", ".join(self.choices)
            raise Refusal(tr("{name} must be one of {choices}.", name=name, choices=choices))
        low, high = self.limits
        whole = isinstance(self.default, int)
        if isinstance(value, int | float) and low <= value <= high:
            if not whole:
                return float(value)
            if value == math.floor(value):
                return int(value)
        limits = {"name": name, "low": exact(low), "high": exact(high)}
        if whole:
            raise Refusal(tr("{name} must be a whole number from {low} to {high}.", **limits))
        raise Refusal(tr("{name} must be a number from {low} to {high}.", **limits))

    def nearest(self, value: Value) -> Value:
        """The allowed value that is closest to this one."""
        if isinstance(value, str):
            return value
        value = min(max(value, self.limits[0]), self.limits[1])
        return round(value) if isinstance(self.default, int) else float(value)

    def parse(self, text: str) -> Any:
        whole = isinstance(self.default, int)
        return self.check(text if self.choices else parse_number(text, whole=whole))

    def show(self, value: Value) -> str:
        return tr(self.choices[value]) if isinstance(value, str) else exact(value)


def declare(label: str, help: str, default: Value, *args: Any, **options: Any) -> Any:
    """A dataclass field that carries its `Spec`."""
    return field(default=default, metadata={Spec: Spec(label, help, default, *args, **options)})


def specs_of(declared: Any) -> dict[str, Spec]:
    return {each.name: each.metadata[Spec] for each in fields(declared)}


@dataclass(frozen=True)
class Settings:
    alpha: float = declare(
        tr_later("Alpha"),
        tr_later("The step size: each step moves the weights by alpha times the gradient."),
        2.0,
        (1e-12, 1e6),
        slider=(0.001, 100),
        log=True,
    )
    batch_size: int = declare(
        tr_later("Batch size"),
        tr_later("How many points each step draws to estimate the gradient."),
        50,
        (1, MAX_ROWS),
        slider=(1, 2000),
        log=True,
    )
    anneal_factor: float = declare(
        tr_later("Annealing"),
        tr_later("Alpha is multiplied by this at regular intervals. 1 turns annealing off."),
        0.5,
        (0.001, 1),
        slider=(0.1, 1),
    )
    anneal_every: int = declare(
        tr_later("Anneal every"),
        tr_later("The number of steps between two cuts of alpha."),
        1000,
        (1, MAX_STEPS),
    )
    loss_threshold: float = declare(
        tr_later("Loss threshold"),
        tr_later("Training stops once steps change the loss by less than this. 0 turns that off."),
        1e-7,
        (0, 1),
        slider=(1e-9, 0.1),
        log=True,
    )
    patience: int = declare(
        tr_later("Patience"),
        tr_later("How many steps in a row must stay under the loss threshold to stop training."),
        10,
        (1, MAX_STEPS),
    )
    max_steps: int = declare(
        tr_later("Max steps"),
        tr_later("Training stops after this many steps, whatever the loss does."),
        10_000,
        (1, MAX_STEPS),
    )
    scaling: str = declare(
        tr_later("Scaling"),
        tr_later("How the columns are centred and scaled before the steps act on them."),
        "each",
        choices={
            "each": tr_later("each column"),
            "shared": tr_later("shared"),
            "none": tr_later("none"),
        },
    )
    degree: int = declare(
        tr_later("Degree"),
        tr_later("Adds the features' products up to this degree, so that the boundary can bend."),
        1,
        (1, MAX_DEGREE),
    )
    l2: float = declare(
        tr_later("Penalty λ"),
        tr_later("Adds λ/(2m) times the squared weights to the loss, which keeps them small."),
        0.0,
        (0, 1e9),
    )
    test_fraction: float = declare(
        tr_later("Held out"),
        tr_later("The share of points kept out of training, to test the result on."),
        0.0,
        (0, 0.9),
    )
    seed: int = declare(
        tr_later("Seed"),
        tr_later("Fixes the random batches and which points are held out."),
        0,
        (0, 2**32 - 1),
    )

    def changed(self, changes: Mapping[str, Value]) -> "Settings":
        return replace(self, **{name: SPECS[name].check(new) for name, new in changes.items()})

    def differences(self, other: "Settings") -> list[str]:
        return [name for name in TRAINING if getattr(self, name) != getattr(other, name)]

    def describe(self, names: list[str]) -> str:
        return describe({name: getattr(self, name) for name in names})


TRAINING = specs_of(Settings)
# The decision threshold is no part of `Settings`, because it never touches a run.
THRESHOLD = "decision_threshold"
SPECS = TRAINING | {
    THRESHOLD: Spec(
        tr_later("Decision threshold"),
        tr_later("A point is called green where its probability is at least this."),
        0.5,
        (0.0001, 0.9999),
        slider=(0.01, 0.99),
    )
}

ARTICLE_RECIPE = Settings(
    alpha=0.5,
    anneal_factor=0.8,
    anneal_every=10,
    loss_threshold=1e-5,
    patience=1,
    max_steps=2000,
    scaling="none",
    test_fraction=0.4,
)


def describe(values: Mapping[str, Value]) -> str:
    """For example "Alpha 0.1, Batch size 8"."""
    return ", ".join(f"{tr(SPECS[n].label)} {SPECS[n].show(v)}" for n, v in values.items())
