"""Which of the label's values is green, and which is red."""

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.column import MAX_VALUES
from lrviz.files.tables.labels import green_of, identity, opposite
from lrviz.files.tables.table import Table


def guess_classes(
    table: Table, label: int, asked_green: str | None, asked_red: str | None
) -> tuple[str, str | None, bool]:
    """The green value, the red one, and whether they are beyond doubt."""
    counts = dict(table.values(label))
    stated = table.greens[label]
    stated_is_absent = stated is not None and table.data[label].find(stated) is None
    if len(counts) == 1 and (absent := stated if stated_is_absent else opposite(*counts)):
        counts[absent] = 0
    spellings = {identity(value): value for value in counts}

    def known(value: str | None) -> str | None:
        if value is not None and identity(value) not in spellings:
            raise Refusal(
                tr(
                    "“{column}” has no value “{value}”; its values are {values}.",
                    column=table.columns[label],
                    value=value,
                    values=_values_of(table, label),
                )
            )
        return None if value is None else spellings[identity(value)]

    def with_opposite(value: str) -> tuple[str, str] | None:
        other = None if value.lstrip("-").isdigit() else opposite(value)
        return (
            (value, spellings[identity(other)]) if other and identity(other) in spellings else None
        )

    positive, negative = known(asked_green), known(asked_red)
    rest = sorted((v for v in counts if v not in (positive, negative)), key=lambda v: -counts[v])
    if positive is not None:
        check_classes(positive, negative)
        return positive, negative or (rest[0] if len(rest) == 1 else None), True
    if negative is not None:
        return rest[0] if rest else rest_of(negative), negative, len(rest) <= 1
    if stated is not None and (green := spellings.get(identity(stated))):
        rest.remove(green)
        return green, rest[0] if len(rest) == 1 else None, len(rest) <= 1
    if len(rest) > 2 and (pair := next(filter(None, map(with_opposite, rest)), None)):
        return *_green_and_red(*pair), False  # such as yes and no, with a stray maybe
    # A single value, or a third that is too common to be a slip: guess one against the rest.
    if len(rest) == 1 or (len(rest) > 2 and 3 * counts[rest[2]] > counts[rest[1]]):
        return rest[0], None, len(rest) == 1
    # Any further values are rare, and likely to be slips.
    return *_green_and_red(*rest[:2]), len(rest) == 2 and stated is None


def _green_and_red(a: str, b: str) -> tuple[str, str]:
    return (a, b) if green_of(a, b) == a else (b, a)


def classes_doubt(table: Table, label: int) -> str:
    column, values = table.columns[label], _values_of(table, label)
    if (green := table.greens[label]) and table.data[label].find(green) is None:
        return tr(
            "The heading of “{column}” makes “{value}” green, but its values are {values}.",
            column=column,
            value=green,
            values=values,
        )
    return tr("“{column}” has more than two values: {values}.", column=column, values=values)


def _values_of(table: Table, label: int) -> str:
    return listed((f"{value} ({count})" for value, count in table.values(label)), MAX_VALUES)


def check_classes(positive: str, negative: str | None) -> None:
    if negative is not None and identity(positive) == identity(negative):
        raise Refusal(tr("“{value}” cannot be both green and red.", value=positive))


def rest_of(value: str) -> str:
    return tr("not {value}", value=value)
