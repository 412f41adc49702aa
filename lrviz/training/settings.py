"""Every setting, declared once. Its control and its flag follow from this."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from lrviz.base.i18n import tr_later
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
        "Alpha (learning rate)",
        "How long each step of training is. Too small is slow, and too large jumps past the "
        "best weights.",
        2.0,
        (1e-12, 1e6),
        slider=(0.001, 100),
        log=True,
        short="Alpha",
    )
    batch_size: int = declare(
        "Batch size",
        "How many points each step of training looks at. A few make quick but noisy steps, "
        "which is called stochastic gradient descent.",
        50,
        (1, MAX_ROWS),
        slider=(1, 2000),
        log=True,
    )
    batch_order: str = declare(
        "Batch order",
        "Whether the points for each step are drawn at random, or are the next rows of the file.",
        "random",
        choices={"random": tr_later("random"), "file": tr_later("file order")},
    )
    anneal_factor: float = declare(
        "Annealing",
        "Shortens the steps as training goes on: at regular intervals their length is "
        "multiplied by this. 1 turns that off.",
        0.5,
        (0.001, 1),
        slider=(0.1, 1),
    )
    anneal_every: int = declare(
        "Anneal every",
        "After how many steps their length is cut again.",
        1000,
        (1, MAX_STEPS),
        slider=(1, 10_000),
        log=True,
    )
    loss_threshold: float = declare(
        "Loss threshold",
        "The loss measures how wrong the model is. Training stops once steps change it by "
        "less than this. 0 turns that off.",
        1e-7,
        (0, 1),
        slider=(1e-9, 0.1),
        log=True,
    )
    patience: int = declare(
        "Patience",
        "How many steps in a row must change almost nothing before training stops.",
        10,
        (1, MAX_STEPS),
        slider=(1, 100),
        log=True,
    )
    max_steps: int = declare(
        "Max steps",
        "Training stops after this many steps, however far it has come.",
        10_000,
        (1, MAX_STEPS),
        slider=(1, 100_000),
        log=True,
    )
    scaling: str = declare(
        "Scaling",
        "How the columns are shifted and stretched to a like size before training, which "
        "then needs fewer steps.",
        "each",
        choices={
            "each": tr_later("each column"),
            "shared": tr_later("shared"),
            "none": tr_later("none"),
        },
    )
    degree: int = declare(
        "Degree",
        "1 parts the classes by a straight line. More adds the columns' powers and products "
        "up to this degree, so that it can bend.",
        1,
        (1, MAX_DEGREE),
        slider=(1, MAX_DEGREE),
    )
    l2: float = declare(
        "Regularisation λ",
        "Keeps the weights small: with m training points, the model is charged λ/(2m) times "
        "the sum of their squares. 0 turns that off.",
        0.0,
        (0, 1e9),
        slider=(0.01, 100),
        log=True,
    )
    test_fraction: float = declare(
        "Test fraction",
        "The share of points kept out of training, to test the result on.",
        0.0,
        (0, 0.9),
        slider=(0, 0.9),
    )
    seed: int = declare(
        "Seed",
        "Fixes every random choice of points, so that a run can be repeated exactly.",
        0,
        (0, 2**32 - 1),
        slider=(0, 20),
    )
    rule: str = declare(
        "Rule",
        "How each step of training is worked out. Besides the right ways, there are other "
        "models, variants and common mistakes to compare with.",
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
        parts.append(spec.name + joint + spec.show(value))
    return ", ".join(parts)
