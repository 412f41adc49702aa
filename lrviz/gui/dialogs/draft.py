"""The changes that the picker makes to a choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lrviz.files.tables.choosing.choice import Choice, unfit_for
from lrviz.files.tables.choosing.label import guess_classes
from lrviz.files.tables.choosing.roles import USED, Role, guess_role, role_if_used
from lrviz.files.tables.table import Table

_SINGLE = (Role.LABEL, Role.COUNT)  # roles that only one column can have


@dataclass(frozen=True)
class Draft:
    table: Table
    choice: Choice

    @property
    def values(self) -> dict[str, int]:
        """The label's, with their counts. A table of one class implies the other."""
        if (label := self.choice.column_with(Role.LABEL)) is None:
            return {}
        counts = self.table.data[label].values
        classes = (self.choice.positive, self.choice.negative)
        return counts | {value: 0 for value in classes if value and value not in counts}

    def can_give(self, columns: Sequence[int], role: Role) -> bool:
        if role in _SINGLE and len(columns) != 1:
            return False
        return any(not unfit_for(self.table, j, role) for j in columns)

    def with_role(self, columns: Sequence[int], role: Role) -> Choice:
        """For those that can play it. Among several columns, the label stays the label."""
        if len(columns) > 1:
            columns = [j for j in columns if self.choice.role_of(j) is not Role.LABEL]
        changes = {j: role for j in columns if not unfit_for(self.table, j, role)}
        old = self.choice.column_with(role)
        if role in _SINGLE and old is not None:
            guess = guess_role(self.table, old).role
            changes.setdefault(old, guess if guess in USED else Role.LEFT_OUT)
        return self._changed(changes)

    def with_only(self, columns: Sequence[int]) -> Choice:
        """These columns as the only features, beside the label and the counts."""
        changes = {j: Role.LEFT_OUT for j in self.choice.features if j not in columns}
        unused = [j for j in columns if self.choice.role_of(j) is Role.LEFT_OUT]
        return self._changed(changes | {j: role_if_used(self.table, j) for j in unused})

    def toggled(self, j: int) -> Choice:
        is_unused = self.choice.role_of(j) is Role.LEFT_OUT
        return self._changed({j: role_if_used(self.table, j) if is_unused else Role.LEFT_OUT})

    def with_green(self, value: str) -> Choice:
        """Choosing the other class's value swaps the two."""
        choice = self.choice
        red = choice.positive if value == choice.negative else choice.negative
        return replace(choice, positive=value, negative=red)

    def with_red(self, value: str | None) -> Choice:
        green = self.choice.positive
        if value == green:
            green = self.choice.negative or next((v for v in self.values if v != value), green)
        return replace(self.choice, positive=green, negative=value)

    def _changed(self, changes: Mapping[int, Role]) -> Choice:
        choice = replace(self.choice, roles=dict(sorted({**self.choice.roles, **changes}.items())))
        label = choice.column_with(Role.LABEL)
        if label is None or label == self.choice.column_with(Role.LABEL):
            return choice
        classes = guess_classes(self.table, label)
        return replace(choice, positive=classes.positive, negative=classes.negative)
