"""The roles of a table's columns, and whether the columns can play them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.cells import spelt
from lrviz.files.tables.choosing.naming import short
from lrviz.files.tables.choosing.roles import USED, Role, guess_role, non_counts
from lrviz.files.tables.column import MAX_VALUES, Kind
from lrviz.files.tables.options import Doubt
from lrviz.files.tables.table import Table

_TWICE = tr_later("“{column}” is chosen twice, as {first} and as {second}.")
_TOO_VARIED = tr_later("“{column}” is empty or has over {limit} values, so it cannot be a {role}.")
_NO_NUMBERS = tr_later("“{column}” holds no usable numbers (line {line} has “{cell}”).")
_NO_COUNTS = tr_later("Counts are whole numbers from 0, but “{column}” has {cell} in line {line}.")
_AMBIGUOUS = tr_later("In “{column}”, does {cell} (line {line}) have a decimal or thousands mark?")
_PERCENTAGES = tr_later(
    "“{column}” mixes percentages, such as {cell} in line {line}, with bare numbers above 1. "
    "Write them all in one way, or leave the column out."
)


@dataclass(frozen=True)
class Choice:
    """What is taken from a table. In the picker it may for now lack a label or features."""

    roles: Mapping[int, Role]  # the features are in this order; any other column is left out
    positive: str = ""
    negative: str | None = None  # None: all other values are red
    baselines: Mapping[int, str] = field(default_factory=dict)  # of categories, if not the first

    @property
    def features(self) -> tuple[int, ...]:
        return tuple(j for j, role in self.roles.items() if role in USED)

    def role_of(self, j: int) -> Role:
        return self.roles.get(j, Role.LEFT_OUT)

    def column_with(self, wanted: Role) -> int | None:
        return next((j for j, role in self.roles.items() if role is wanted), None)


def left_out(table: Table, choice: Choice) -> dict[str, str]:
    """The name of each column without a role, and the reason."""
    reasons = {}
    for j, name in enumerate(table.columns):
        if choice.role_of(j) is Role.LEFT_OUT:
            guess = guess_role(table, j)
            reasons[name] = guess.reason if guess.role is Role.LEFT_OUT else tr("not chosen")
    return reasons


def check_roles(table: Table, roles: Sequence[tuple[int, Role]]) -> None:
    """Decline columns that are given two roles, or one that they cannot play."""
    given: dict[int, Role] = {}
    for j, role in roles:
        if j in given:
            first = tr(given[j].value)
            raise Refusal(tr(_TWICE, column=table.columns[j], first=first, second=tr(role.value)))
        if reason := unfit_for(table, j, role):
            raise Refusal(reason)
        given[j] = role


def unfit_for(table: Table, j: int, role: Role) -> str:
    """Why the column cannot play the role, or ""."""
    name = table.columns[j]
    column = table.data[j]
    is_long_text = role is Role.FEATURE and not column.usable and column.packed_text
    if is_long_text or (role in (Role.LABEL, Role.CATEGORY) and not column.values):
        return tr(_TOO_VARIED, column=name, limit=MAX_VALUES, role=tr(role.value))
    if role in (Role.FEATURE, Role.COUNT) and not column.usable:
        return tr(_NO_NUMBERS, column=name, line=table.lines[0], cell=short(table.first_rows[0][j]))
    if role is Role.COUNT and (rows := non_counts(column)):
        cell = spelt(float(column.numbers[rows[0]]))
        return tr(_NO_COUNTS, column=name, cell=cell, line=table.lines[rows[0]])
    return ""


def doubt_about_numbers(table: Table, roles: Mapping[int, Role]) -> Doubt | None:
    """About the first column whose numbers are used, and could be read in two ways."""
    for j, role in roles.items():
        column = table.data[j]
        if column.doubt and role in (Role.FEATURE, Role.COUNT):
            row, cell = min(column.examples[column.doubt].items())
            facts = {"column": table.columns[j], "cell": cell.strip(), "line": table.lines[row]}
            if column.doubt is Kind.PERCENTAGE:
                return Doubt(tr(_PERCENTAGES, **facts), tr("--drop leaves a column out."))
            remedy = tr('Give the decimal mark, with --decimal "." or --decimal ",".')
            return Doubt(tr(_AMBIGUOUS, **facts), remedy)
    return None
