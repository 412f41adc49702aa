"""A value that users set: its words, its default and its limits."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.numbers import exact, parse_number

Value = float | int | str


@dataclass(frozen=True)
class Spec:
    """A number within `limits`, or else one of `choices`. The default gives its type."""

    label: str
    help: str
    default: Value
    limits: tuple[float, float] = (0, 0)
    slider: tuple[float, float] | None = None  # the useful part of the limits
    log: bool = False  # the slider's scale
    choices: Mapping[str, str] = field(default_factory=dict)  # value → label
    headings: Mapping[str, str] = field(default_factory=dict)  # value → the heading it is under
    short: str = ""  # in place of a label that explains itself, once that has been seen

    @property
    def name(self) -> str:
        """Translated, for a sentence or a legend."""
        return tr(self.short or self.label)

    @property
    def _is_whole(self) -> bool:
        return isinstance(self.default, int)

    def check(self, value: Value | None) -> Any:
        """The value in the setting's own type, or a refusal that gives the limits."""
        name = self.name
        if self.choices:
            if value in self.choices:
                return value
            choices = ", ".join(self.choices)
            raise Refusal(tr("{name} must be one of {choices}.", name=name, choices=choices))
        low, high = self.limits
        if isinstance(value, int | float) and low <= value <= high:
            if not self._is_whole:
                return float(value)
            if value == math.floor(value):
                return int(value)
        limits = {"name": name, "low": exact(low), "high": exact(high)}
        if self._is_whole:
            raise Refusal(tr("{name} must be a whole number from {low} to {high}.", **limits))
        raise Refusal(tr("{name} must be a number from {low} to {high}.", **limits))

    def nearest(self, value: Value) -> Value:
        """The allowed value that is closest to this one."""
        if isinstance(value, str):
            return value
        low, high = self.limits
        value = min(max(value, low), high)
        return round(value) if self._is_whole else float(value)

    def parse(self, text: str) -> Any:
        """The checked value of what a user typed."""
        return self.check(text if self.choices else parse_number(text, whole=self._is_whole))

    def show(self, value: Value) -> str:
        return tr(self.choices[value]) if isinstance(value, str) else exact(value)


def declare(label: str, help: str, default: Value, *args: Any, **options: Any) -> Any:
    """A dataclass field that carries its `Spec`. Its words get translated."""
    spec = Spec(label, help, default, *args, **options)
    return field(default=default, metadata={Spec: spec})


def specs_of(declared: Any) -> dict[str, Spec]:
    """Those of a dataclass whose fields were made by `declare`, by field name."""
    return {each.name: each.metadata[Spec] for each in fields(declared)}
