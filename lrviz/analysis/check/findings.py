"""What the checker has found, before it is put into words."""

from dataclasses import dataclass
from typing import Literal

from lrviz.analysis.check.tracks import Fit
from lrviz.training.rules import Rule

Cause = Literal[
    # Right.
    "right",
    # Wrong.
    "mistake",  # a known one, or a rival
    "other-settings",  # than those demanded, in steps that are right in themselves
    "overwritten",  # w =- …
    "never-zeroed",  # the gradient
    "odd-step",
    "not-the-labs",
    # Cannot tell, though in a lab the first four are wrong.
    "not-numbers",
    "may-be-overwritten",
    "may-be-never-zeroed",
    "no-copies",
    "no-start",
    "skips-steps",
    "weak-evidence",
    "unknown",
]


@dataclass(frozen=True)
class Finding:
    cause: Cause
    fit: Fit | None = None  # that says how the steps were read, as far as it reaches
    step: int | None = None  # the first wrong one
    rule: Rule | None = None  # that explains it
    also: tuple[Rule, ...] = ()  # mistakes that the digits do not exclude
    settings: tuple[str, ...] = ()  # that differ from those demanded

    @property
    def right(self) -> bool | None:
        if self.cause == "right":
            return True
        return False if self.step else None
