"""Which columns and values to use: what the user asked for, and the rest if it is plain."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.files.tables import roles
from lrviz.files.tables.cells import folded
from lrviz.files.tables.column import MAX_VALUES
from lrviz.files.tables.labels import green_of, identity, opposite
from lrviz.files.tables.table import Table

Result = TypeVar("Result")

_MOST_LISTED = 40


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
    categorical: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    count: str | None = None


class Unclear(Refusal):
    """The file leaves a doubt, which the user can settle starting from `guess`.

    `reason` is the doubt alone. The message adds the command-line options that settle it.
    """

    def __init__(self, message: str, reason: str, table: Table, guess: Choice) -> None:
        super().__init__(message)
        self.reason = reason
        self.table = table
        self.guess = guess


class _Doubt(NamedTuple):
    reason: str
    remedy: str


_NOTHING = Columns()


def choose(
    tables: Sequence[Table], asked: Columns = _NOTHING, max_features: int | None = None
) -> tuple[Table, Choice]:
    """Fill in what was not asked for, or raise `Unclear` with a guess."""
    found = where_possible(tables, lambda table: _choose_in(table, asked, max_features))
    table, choice, doubts = found[0]
    if len(found) > 1 and not (asked.x or asked.label):
        table, choice, _ = min(found, key=lambda each: bool(each[2]))
        reason = tr("The sheets {sheets} all hold data.", sheets=listed(t.name for t, *_ in found))
        remedy = tr(
            "Give --x and --label to use the first that has those columns ({sheet} has {columns}).",
            sheet=table.name,
            columns=listed_columns(table),
        )
        doubts = [_Doubt(reason, remedy)]
    if doubts:
        message = " ".join(f"{doubt.reason} {doubt.remedy}" for doubt in doubts)
        raise Unclear(message, " ".join(doubt.reason for doubt in doubts), table, choice)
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


def listed(items: Iterable[object], most: int = _MOST_LISTED) -> str:
    texts = [text if len(text := str(item)) <= 60 else text[:59] + "…" for item in items]
    return ", ".join(texts[:most] + ["…"] * (len(texts) > most))


def quoted(table: Table, columns: Sequence[int]) -> str:
    """The columns' names for a sentence. Of many, those at both ends, where labels usually are."""
    names = [f"“{listed([table.columns[j]])}”" for j in columns]
    return ", ".join(names if len(names) <= 10 else [*names[:5], "…", *names[-4:]])


def listed_columns(table: Table) -> str:
    """All the columns; of many, those at both ends and those that look most like a label."""
    everything = range(len(table.columns))
    if len(everything) <= _MOST_LISTED:
        return listed(table.columns)
    named = {*everything[:10], *everything[-5:]}
    if candidates := [j for j in everything if table.data[j].values]:
        best, possible = roles.likely_label(table, candidates)
        named |= {best, *possible[:10]}
    # One ellipsis stands for each run of columns that are left out.
    return listed(
        (table.columns[j] if j in named else "…" for j in everything if named & {j, j - 1}),
        len(everything),
    )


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
            columns=listed_columns(table),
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


def _choose_in(
    table: Table, asked: Columns, most: int | None
) -> tuple[Table, Choice, list[_Doubt]]:
    """The best choice in one sheet, and the doubts about it."""
    features = [column_asked(table, wanted) for wanted in asked.x]
    label = None if asked.label is None else column_asked(table, asked.label)
    check_roles(table, features, label)
    if not features and not table.numeric:
        raise _no_features(table)
    label_doubt = None
    if label is None:
        label, label_doubt = _label(table, features, asked)
    positive, negative, classes_are_plain = _classes(table, label, asked)
    reasons: list[str] = []
    if not features:
        features, reasons = _features(table, label)
    if most is not None and len(features) > most:
        reasons.append(
            tr(
                "Of the {count:,} features, only {most} can be shown.",
                count=len(features),
                most=most,
            )
        )
        green = table.data[label].codes == table.data[label].find(positive)
        features = features[:most] if asked.x else roles.most_telling(table, features, green, most)
    doubts = []
    if reasons:
        remedy = tr("Give --x for each feature, from: {columns}.", columns=listed_columns(table))
        doubts.append(_Doubt(" ".join(reasons), remedy))
    if not classes_are_plain:
        doubts.append(_classes_doubt(table, label))
    choice = Choice(tuple(features), label, positive, negative)
    # The other doubts depend on which column is the label, so they wait until that is settled.
    return table, choice, [label_doubt] if label_doubt else doubts


def _label(table: Table, features: list[int], asked: Columns) -> tuple[int, _Doubt | None]:
    candidates = _label_candidates(table, features, asked)
    label, possible = roles.likely_label(table, candidates)
    if possible == [label] or (len(candidates) == 1 and asked.positive is not None):
        return label, None
    if all(len(column.values) != 2 for column in table.data):
        reason = tr("No column of {name} has just two values.", name=table.name)
    elif len(rivals := sorted({label, *possible})) > 1:
        reason = tr(
            "Each of {columns} has few enough values to be the label.",
            columns=quoted(table, rivals),
        )
    else:
        reason = tr(
            "The likeliest label is “{column}”, but it does not have just two values.",
            column=table.columns[label],
        )
    columns = listed_columns(table)
    if asked.positive is None and len(table.values(label)) > 2:
        remedy = tr(
            "Choose the label with --label and its green value with --positive, from: {columns}.",
            columns=columns,
        )
    else:
        remedy = tr("Choose the label with --label, from: {columns}.", columns=columns)
    return label, _Doubt(reason, remedy)


def _classes_doubt(table: Table, label: int) -> _Doubt:
    column, values = table.columns[label], _values_of(table, label)
    if (green := table.greens[label]) and table.data[label].find(green) is None:
        reason = tr(
            "The heading of “{column}” makes “{value}” green, but its values are {values}.",
            column=column,
            value=green,
            values=values,
        )
    else:
        reason = tr("“{column}” has more than two values: {values}.", column=column, values=values)
    remedy = tr(
        "Choose the green one with --positive, "
        "and the red one with --negative unless it is all the others."
    )
    return _Doubt(reason, remedy)


def _values_of(table: Table, label: int) -> str:
    return listed((f"{value} ({count})" for value, count in table.values(label)), MAX_VALUES)


def _no_features(table: Table) -> Refusal:
    return Refusal(
        tr(
            "{name} needs a column of numbers beside the label; its columns are {columns}.",
            name=table.name,
            columns=listed_columns(table),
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
                columns=listed_columns(table),
            )
        )
    wanted = [value for value in (asked.positive, asked.negative) if value is not None]
    free = [j for j in free if len(table.values(j)) <= 2 or not roles.is_index(table, j)] or free
    return [j for j in free if all(table.data[j].find(v) is not None for v in wanted)] or free


def _features(table: Table, label: int) -> tuple[list[int], list[str]]:
    """The likely features, and the reasons to doubt them."""
    others = [j for j in range(len(table.data)) if j != label and not roles.is_index(table, j)]
    numeric = [j for j in others if table.data[j].is_numeric]
    if not numeric:
        if not (indices := [j for j in table.numeric if j != label]):
            raise _no_features(table)
        reason = tr(
            "The only numbers are in {columns}, which may just identify the rows.",
            columns=quoted(table, indices),
        )
        return indices, [reason]
    features = [j for j in numeric if not roles.may_be_index(table, j)] or numeric
    reasons = []
    if features != numeric:
        reasons.append(
            tr(
                "“{column}” goes up by 1 in each row, so it could be a row number or a feature.",
                column=table.columns[numeric[0]],
            )
        )
    spoilt = [j for j in others if not table.data[j].is_numeric and roles.may_be_feature(table, j)]
    if empty := [j for j in spoilt if not table.data[j].words]:
        reasons.append(tr("There are no usable values in {columns}.", columns=quoted(table, empty)))
    if mixed := [j for j in spoilt if table.data[j].words]:
        reasons.append(
            tr(
                "Numbers are mixed with text in {columns}, and a feature needs plain numbers.",
                columns=quoted(table, mixed),
            )
        )
    return features, reasons


def _classes(table: Table, label: int, asked: Columns) -> tuple[str, str | None, bool]:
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

    positive, negative = known(asked.positive), known(asked.negative)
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
        green = green_of(*pair)  # such as yes and no, with a stray maybe
        return green, pair[green == pair[0]], False
    # A single value, or a third that is too common to be a slip: guess one against the rest.
    if len(rest) == 1 or (len(rest) > 2 and 3 * counts[rest[2]] > counts[rest[1]]):
        return rest[0], None, len(rest) == 1
    green = green_of(*rest[:2])  # any further values are rare, and likely to be slips
    return green, rest[green == rest[0]], len(rest) == 2 and stated is None


def check_classes(positive: str, negative: str | None) -> None:
    if negative is not None and identity(positive) == identity(negative):
        raise Refusal(tr("“{value}” cannot be both green and red.", value=positive))


def rest_of(value: str) -> str:
    return tr("not {value}", value=value)
