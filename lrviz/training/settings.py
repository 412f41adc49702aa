"""Every setting, declared once. Its control and its flag follow from this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from lrviz.base.i18n import tr, tr_later
from lrviz.base.spec import Value, declare, specs_of
from lrviz.data.dataset import MAX_ROWS
from lrviz.data.design_matrix import Preparation
from lrviz.engine.features import MAX_DEGREE
from lrviz.training.rules import KIND_HEADINGS, RULES, STANDARD, Rule

MAX_STEPS = 1_000_000


@dataclass(frozen=True)
class Settings:
    """How a run is trained."""

    alpha: float = declare(
        "Alpha",
        "The step size: each step moves the weights by alpha times the gradient.",
        2.0,
        (1e-12, 1e6),
        slider=(0.001, 100),
        log=True,
    )
    batch_size: int = declare(
        "Batch size",
        "How many points each step draws to estimate the gradient.",
        50,
        (1, MAX_ROWS),
        slider=(1, 2000),
        log=True,
    )
    batch_order: str = declare(
        "Batch order",
        "Whether each batch is drawn at random, or takes the next rows of the file.",
        "random",
        choices={"random": tr_later("random"), "file": tr_later("file order")},
    )
    anneal_factor: float = declare(
        "Annealing",
        "Alpha is multiplied by this at regular intervals. 1 turns annealing off.",
        0.5,
        (0.001, 1),
        slider=(0.1, 1),
    )
    anneal_every: int = declare(
        "Anneal every",
        "The number of steps between two cuts of alpha.",
        1000,
        (1, MAX_STEPS),
        slider=(1, 10_000),
        log=True,
    )
    loss_threshold: float = declare(
        "Loss threshold",
        "Training stops once steps change the loss by less than this. 0 turns that off.",
        1e-7,
        (0, 1),
        slider=(1e-9, 0.1),
        log=True,
    )
    patience: int = declare(
        "Patience",
        "How many steps in a row must stay under the loss threshold to stop training.",
        10,
        (1, MAX_STEPS),
        slider=(1, 100),
        log=True,
    )
    max_steps: int = declare(
        "Max steps",
        "Training stops after this many steps, whatever the loss does.",
        10_000,
        (1, MAX_STEPS),
        slider=(1, 100_000),
        log=True,
    )
    scaling: str = declare(
        "Scaling",
        "How the columns are centred and scaled before the steps act on them.",
        "each",
        choices={
            "each": tr_later("each column"),
            "shared": tr_later("shared"),
            "none": tr_later("none"),
        },
    )
    degree: int = declare(
        "Degree",
        "Adds the features' products up to this degree, so that the boundary can bend.",
        1,
        (1, MAX_DEGREE),
        slider=(1, MAX_DEGREE),
    )
    l2: float = declare(
        "Penalty λ",
        "Adds λ/(2m) times the squared weights to the loss, which keeps them small.",
        0.0,
        (0, 1e9),
        slider=(0.01, 100),
        log=True,
    )
    test_fraction: float = declare(
        "Held out",
        "The share of points kept out of training, to test the result on.",
        0.0,
        (0, 0.9),
        slider=(0, 0.9),
    )
    seed: int = declare(
        "Seed",
        "Fixes the random batches and which points are held out.",
        0,
        (0, 2**32 - 1),
        slider=(0, 20),
    )
    rule: str = declare(
        "Rule",
        "How a step is worked out: by gradient descent or Newton's method. "
        "Rivals, variants and common mistakes are there to compare with.",
        STANDARD.name,
        choices={rule.name: rule.title for rule in RULES.values()},
        headings={rule.name: KIND_HEADINGS[rule.kind] for rule in RULES.values()},
    )

    @property
    def step_rule(self) -> Rule:
        """The entry that `rule` names."""
        return RULES[self.rule]

    def uses(self, name: str) -> bool:
        """Whether this setting applies under the rule."""
        return name not in self.step_rule.ignores

    @property
    def calm_steps_to_stop(self) -> int:
        return self.patience if self.uses("patience") else 1

    @property
    def preparation(self) -> Preparation:
        seed = self.seed if self.test_fraction else 0  # so that a new seed alone rebuilds nothing
        return Preparation(self.scaling, self.degree, self.test_fraction, seed)

    def changed(self, changes: Mapping[str, Value]) -> "Settings":
        """With these values, each checked against its limits."""
        checked = {name: SPECS[name].check(value) for name, value in changes.items()}
        return replace(self, **checked)

    def differences(self, other: "Settings") -> list[str]:
        """The names of the settings that differ."""
        return [name for name in SPECS if getattr(self, name) != getattr(other, name)]

    def describe(self, names: list[str]) -> str:
        return describe({name: getattr(self, name) for name in names})


SPECS = specs_of(Settings)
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
    """For example "Alpha 0.1, Scaling: none"."""
    parts = []
    for name, value in values.items():
        spec = SPECS[name]
        joint = ": " if spec.choices else " "
        parts.append(tr(spec.label) + joint + spec.show(value))
    return ", ".join(parts)
