"""Which columns and values to use: what the user asked for, and the rest if it is plain."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from lrviz.core.text import Refusal, tr
from lrviz.files.tables import roles
from lrviz.files.tables.cells import folded
from lrviz.files.tables.column import MAX_VALUES
from lrviz.files.tables.labels import green_of, identity, opposite
from lrviz.files.tables.table import Table

Result = TypeVar("Result")


@dataclass(frozen=True)
class Choice:
    features: tuple[int, ...]
    label: int
    positive: str
    negative: str | None  # None: all other values are red


@dataclass(frozen=True)
class Columns:
    """What the user asked for on the command line."""

    x: tuple[str, ...] = ()
    label: str | None = None
    positive: str | None = None
    negative: str | None = None


class Unclear(Refusal):
    """The file leaves a doubt, which the user can settle starting from `guess`."""

    def __init__(self, message: str, table: Table, guess: Choice) -> None:
        super().__init__(message)
        self.table = table
        self.guess = guess


_NOTHING = Columns()


def choose(
    tables: Sequence[Table], asked: Columns = _NOTHING, max_features: int | None = None
) -> tuple[Table, Choice]:
    """Fill in what was not asked for, or raise `Unclear` with a guess."""
    found = where_possible(tables, lambda table: _choose_in(table, asked, max_features))
    table, choice, doubt = found[0]
    if len(found) > 1 and not (asked.x or asked.label):
        table, choice, _ = min(found, key=lambda each: bool(each[2]))
        doubt = tr(
            "The sheets {sheets} all hold data; give --x and --label to use the first that has "
            "those columns ({sheet} has {columns}).",
            sheets=listed(each[0].name for each in found),
            sheet=table.name,
            columns=listed(table.columns),
        )
    if doubt:
        raise Unclear(doubt, table, choice)
    return table, choice


def where_possible(tables: Sequence[Table], work: Callable[[Table], Result]) -> list[Result]:
    """The results on the sheets that allow the work, else the largest sheet's refusal."""
    results, refusals = [], []
    for table in tables:
        try:
            results.append(work(table))
        except Refusal as refusal:
            refusals.append((len(table) * len(table.numeric), refusal))
    if not results:
        raise max(refusals, key=lambda each: each[0])[1]
    return results


def listed(items: Iterable[object], most: int = 40) -> str:
    texts = [text if len(text := str(item)) <= 60 else text[:59] + "…" for item in items]
    return ", ".join(texts[:most] + ["…"] * (len(texts) > most))


def column_named(table: Table, name: str) -> int | None:
    if name in table.columns:
        return table.columns.index(name)
    alike = [j for j, column in enumerate(table.columns) if folded(column) == folded(name)]
    return alike[0] if len(alike) == 1 else None


def column_asked(table: Table, wanted: str) -> int:
    """The column with this name, or this number from 1."""
    if (j := column_named(table, wanted)) is not None:
        return j
    if wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(table.columns):
        return int(wanted) - 1
    raise Refusal(
        tr(
            "{name} has no column “{column}”; its columns are {columns}.",
            name=table.name,
            column=wanted,
            columns=listed(table.columns),
        )
    )


def check_roles(table: Table, features: Sequence[int], label: int | None) -> None:
    """Decline columns that cannot play the parts given to them."""
    seen = set()
    for j in features:
        name = table.columns[j]
        if j == label:
            raise Refusal(tr("“{column}” cannot be both a feature and the label.", column=name))
        if j in seen:
            raise Refusal(tr("“{column}” is chosen twice; features must differ.", column=name))
        if not table.data[j].usable:
            raise Refusal(
                tr(
                    "“{column}” holds no usable numbers (line {line} has “{cell}”), "
                    "so it cannot be a feature.",
                    column=name,
                    line=table.lines[0],
                    cell=listed([table.first_rows[0][j]]),
                )
            )
        seen.add(j)
    if label is not None and not table.values(label):
        raise Refusal(
            tr(
                "“{column}” is empty or has over {limit} different values, "
                "so it cannot be the label.",
                column=table.columns[label],
                limit=MAX_VALUES,
            )
        )


def _choose_in(table: Table, asked: Columns, most: int | None) -> tuple[Table, Choice, str]:
    """The best choice in one sheet, and the doubt about it, if any."""
    features = [column_asked(table, wanted) for wanted in asked.x]
    label = None if asked.label is None else column_asked(table, asked.label)
    check_roles(table, features, label)
    if not features and not table.numeric:
        raise _no_features(table)
    label_is_plain = features_are_plain = True
    if label is None:
        candidates = _label_candidates(table, features, asked)
        label, label_is_plain = roles.likely_label(table, candidates)
        label_is_plain |= len(candidates) == 1 and asked.positive is not None
    positive, negative, classes_are_plain = _classes(table, label, asked)
    if not features:
        features, features_are_plain = _features(table, label)
    if most is not None and len(features) > most:
        green = table.data[label].codes == table.data[label].find(positive)
        features = features[:most] if asked.x else roles.most_telling(table, features, green, most)
        features_are_plain = False
    doubt = ""
    if not label_is_plain and all(len(column.values) != 2 for column in table.data):
        doubt = tr(
            "No column of {name} has just two values; choose a label with --label and its green "
            "value with --positive, from: {columns}.",
            name=table.name,
            columns=listed(table.columns),
        )
    elif not (label_is_plain and features_are_plain):
        doubt = tr(
            "Choose the columns of {name} with --x and --label, from: {columns}.",
            name=table.name,
            columns=listed(table.columns),
        )
    elif not classes_are_plain:
        doubt = tr(
            "“{column}” has the values {values}; choose the green one with --positive, "
            "and the red one with --negative unless it is all the others.",
            column=table.columns[label],
            values=_values_of(table, label),
        )
    return table, Choice(tuple(features), label, positive, negative), doubt


def _values_of(table: Table, label: int) -> str:
    return listed((f"{value} ({count})" for value, count in table.values(label)), MAX_VALUES)


def _no_features(table: Table) -> Refusal:
    return Refusal(
        tr(
            "{name} needs a column of numbers beside the label; its columns are {columns}.",
            name=table.name,
            columns=listed(table.columns),
        )
    )


def _label_candidates(table: Table, features: list[int], asked: Columns) -> list[int]:
    free = [j for j, column in enumerate(table.data) if column.values and j not in features]
    free = [j for j in free if table.numeric != (j,)]
    if not free:
        raise Refusal(
            tr(
                "{name} needs a label column, with a few different values, beside the features; "
                "its columns are {columns}.",
                name=table.name,
                columns=listed(table.columns),
            )
        )
    wanted = [value for value in (asked.positive, asked.negative) if value is not None]
    free = [j for j in free if len(table.values(j)) <= 2 or not roles.is_index(table, j)] or free
    return [j for j in free if all(table.data[j].find(v) is not None for v in wanted)] or free


def _features(table: Table, label: int) -> tuple[list[int], bool]:
    others = [j for j in range(len(table.data)) if j != label and not roles.is_index(table, j)]
    numeric = [j for j in others if table.data[j].is_numeric]
    if not numeric:
        if indices := [j for j in table.numeric if j != label]:
            return indices, False
        raise _no_features(table)
    features = [j for j in numeric if not roles.may_be_index(table, j)] or numeric
    spoilt = any(roles.may_be_feature(table, j) for j in others if not table.data[j].is_numeric)
    return features, features == numeric and not spoilt


def _classes(table: Table, label: int, asked: Columns) -> tuple[str, str | None, bool]:
    """The green value, the red one, and whether they are beyond doubt."""
    counts = dict(table.values(label))
    if len(counts) == 1 and (absent := opposite(*counts)):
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

    positive, negative = known(asked.positive), known(asked.negative)
    rest = sorted((v for v in counts if v not in (positive, negative)), key=lambda v: -counts[v])
    if positive is not None:
        check_classes(positive, negative)
        return positive, negative or (rest[0] if len(rest) == 1 else None), True
    if negative is not None:
        return rest[0] if rest else rest_of(negative), negative, len(rest) <= 1
    if len(rest) > 2 and (pair := next(filter(None, map(with_opposite, rest)), None)):
        green = green_of(*pair)  # such as yes and no, with a stray maybe
        return green, pair[green == pair[0]], False
    if len(rest) == 1 or (len(rest) > 2 and 3 * counts[rest[2]] > counts[rest[1]]):
        return rest[0], None, len(rest) == 1
    green = green_of(*rest[:2])  # any further values are rare, and likely to be slips
    return green, rest[green == rest[0]], len(rest) == 2


def check_classes(positive: str, negative: str | None) -> None:
    if negative is not None and identity(positive) == identity(negative):
        raise Refusal(tr("“{value}” cannot be both green and red.", value=positive))


def rest_of(value: str) -> str:
    return tr("not {value}", value=value)
