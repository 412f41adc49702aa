"""The roles of a table's columns, and whether the columns can play them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.choosing.roles import Role, guess_role, non_counts
from lrviz.files.tables.column import MAX_VALUES
from lrviz.files.tables.table import Table

USED = (Role.FEATURE, Role.CATEGORY)


@dataclass(frozen=True)
class Choice:
    features: tuple[int, ...]
    label: int
    positive: str
    negative: str | None  # None: all other values are red
    categories: frozenset[int] = frozenset()  # the features whose values are kinds, not amounts
    count: int | None = None

    @property
    def roles(self) -> list[tuple[int, Role]]:
        """Of the columns that are used."""
        roles = [
            (j, Role.CATEGORY if j in self.categories else Role.FEATURE) for j in self.features
        ]
        counts = [] if self.count is None else [(self.count, Role.COUNT)]
        return [*roles, (self.label, Role.LABEL), *counts]


def choice_of(roles: Mapping[int, Role], positive: str, negative: str | None) -> Choice:
    """The features come in the order of `roles`."""
    if (label := column_with(roles, Role.LABEL)) is None:
        raise Refusal(tr("Choose a column as the label."))
    features = tuple(j for j, role in roles.items() if role in USED)
    categories = frozenset(j for j in features if roles[j] is Role.CATEGORY)
    return Choice(features, label, positive, negative, categories, column_with(roles, Role.COUNT))


def column_with(roles: Mapping[int, Role], wanted: Role) -> int | None:
    return next((j for j, role in roles.items() if role is wanted), None)


def left_out(table: Table, choice: Choice) -> dict[str, str]:
    """The name of each column without a role, and the reason."""
    used = dict(choice.roles)
    guesses = {name: guess_role(table, j) for j, name in enumerate(table.columns) if j not in used}
    return {
        name: guess.reason if guess.role is Role.LEFT_OUT else tr("not chosen")
        for name, guess in guesses.items()
    }


def check_roles(table: Table, roles: Sequence[tuple[int, Role]]) -> None:
    """Decline columns that cannot play the roles given to them."""
    check_one_role_each(table, roles)
    for j, role in roles:
        if reason := unfit_for(table, j, role):
            raise Refusal(reason)


def check_one_role_each(table: Table, roles: Sequence[tuple[int, Role]]) -> None:
    given: dict[int, Role] = {}
    for j, role in roles:
        name = table.columns[j]
        if given.get(j) is role:
            raise Refusal(tr("“{column}” is chosen twice; features must differ.", column=name))
        if j in given:
            raise Refusal(
                tr(
                    "“{column}” cannot have two roles: {first} and {second}.",
                    column=name,
                    first=tr(given[j].value),
                    second=tr(role.value),
                )
            )
        given[j] = role


def unfit_for(table: Table, j: int, role: Role) -> str:
    """Why the column cannot play the role, or ""."""
    name, column = table.columns[j], table.data[j]
    if role is Role.LABEL and not column.values:
        return tr(
            "“{column}” is empty or has over {limit} different values, so it cannot be the label.",
            column=name,
            limit=MAX_VALUES,
        )
    if role is Role.CATEGORY and not column.values:
        return tr(
            "“{column}” is empty or has over {limit} different values, so it cannot be a category.",
            column=name,
            limit=MAX_VALUES,
        )
    if role is Role.FEATURE and not column.usable and column.words and not column.values:
        return tr(
            "“{column}” is text with over {limit} different values, so it cannot be a feature.",
            column=name,
            limit=MAX_VALUES,
        )
    if role in (Role.FEATURE, Role.COUNT) and not column.usable:
        return tr(
            "“{column}” holds no usable numbers (line {line} has “{cell}”).",
            column=name,
            line=table.lines[0],
            cell=listed([table.first_rows[0][j]]),
        )
    if role is Role.COUNT and len(rows := non_counts(column)):
        return tr(
            "Counts are whole numbers from 0 up, but “{column}” has {number:g} in line {line}.",
            column=name,
            number=column.numbers[rows[0]],
            line=table.lines[rows[0]],
        )
    return ""
