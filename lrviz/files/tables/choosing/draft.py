"""A choice that is being edited, and may for now lack a label or features."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from lrviz.base.errors import Refusal
from lrviz.files.tables.choosing.choice import USED, Choice, choice_of, column_with, unfit_for
from lrviz.files.tables.choosing.classes import guess_classes
from lrviz.files.tables.choosing.guessing import Unclear, choose
from lrviz.files.tables.choosing.roles import Role, guess_role, role_if_used
from lrviz.files.tables.table import Table

_SINGLE = (Role.LABEL, Role.COUNT)  # roles that only one column can have


@dataclass(frozen=True)
class Draft:
    table: Table
    roles: Mapping[int, Role]  # any other column is left out
    positive: str = ""
    negative: str | None = None

    @staticmethod
    def of(table: Table, choice: Choice) -> Draft:
        return Draft(table, dict(choice.roles), choice.positive, choice.negative)

    @staticmethod
    def guessed(table: Table) -> Draft:
        with suppress(Refusal):
            try:
                return Draft.of(*choose([table]))
            except Unclear as unclear:
                return Draft.of(table, unclear.guess)
        return Draft(table, {})

    @property
    def choice(self) -> Choice:
        return choice_of(self.roles, self.positive, self.negative)

    @property
    def values(self) -> dict[str, int]:
        """The label's, with their counts. A table of one class implies the other."""
        if (label := column_with(self.roles, Role.LABEL)) is None:
            return {}
        counts = dict(self.table.values(label))
        return counts | {v: 0 for v in (self.positive, self.negative) if v and v not in counts}

    def role_of(self, j: int) -> Role:
        return self.roles.get(j, Role.LEFT_OUT)

    def can_give(self, columns: Sequence[int], role: Role) -> bool:
        if role in _SINGLE and len(columns) != 1:
            return False
        return any(not unfit_for(self.table, j, role) for j in columns)

    def with_role(self, columns: Sequence[int], role: Role) -> Draft:
        """For those that can play it. Among several columns, the label stays the label."""
        able = [j for j in columns if not unfit_for(self.table, j, role)]
        changes = {j: role for j in able if len(columns) == 1 or self.role_of(j) is not Role.LABEL}
        if role in _SINGLE and (old := column_with(self.roles, role)) is not None:
            guess = guess_role(self.table, old).role
            changes.setdefault(old, guess if guess in USED else Role.LEFT_OUT)
        return self._changed(changes)

    def with_only(self, columns: Sequence[int]) -> Draft:
        """These columns as the only features, beside the label and the counts."""
        changes = {j: Role.LEFT_OUT for j, role in self.roles.items() if role in USED}
        for j in columns:
            if self.role_of(j) not in _SINGLE:
                changes[j] = self.roles[j] if j in changes else role_if_used(self.table, j)
        return self._changed(changes)

    def toggled(self, j: int) -> Draft:
        if self.role_of(j) is Role.LEFT_OUT:
            return self._changed({j: role_if_used(self.table, j)})
        return self._changed({j: Role.LEFT_OUT})

    def with_green(self, value: str) -> Draft:
        """Choosing the other class's value swaps the two."""
        red = self.positive if value == self.negative else self.negative
        return replace(self, positive=value, negative=red)

    def with_red(self, value: str | None) -> Draft:
        other = self.negative or next((v for v in self.values if v != value), self.positive)
        green = other if value == self.positive else self.positive
        return replace(self, positive=green, negative=value)

    def _changed(self, changes: Mapping[int, Role]) -> Draft:
        roles = dict(sorted({**self.roles, **changes}.items()))
        label = column_with(roles, Role.LABEL)
        if label is None or label == column_with(self.roles, Role.LABEL):
            return replace(self, roles=roles)
        return Draft(self.table, roles, *guess_classes(self.table, label, None, None)[:2])
