"""Which columns and values to use: what the user asked for, and the rest if it is plain."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.choosing.choice import USED, Choice, check_roles, choice_of, column_with
from lrviz.files.tables.choosing.classes import classes_doubt, guess_classes
from lrviz.files.tables.choosing.label import likely_label
from lrviz.files.tables.choosing.naming import column_asked, listed, listed_columns, quoted
from lrviz.files.tables.choosing.roles import (
    COUNTS,
    RISING,
    Role,
    guess_role,
    is_index,
    role_if_used,
)
from lrviz.files.tables.table import Table

Result = TypeVar("Result")

_ONLY_INDICES = tr_later("The only numbers are in {columns}, which may just identify the rows.")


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


def choose(tables: Sequence[Table], asked: Columns = _NOTHING) -> tuple[Table, Choice]:
    """Fill in what was not asked for, or raise `Unclear` with a guess."""
    found = where_possible(tables, lambda table: _choose_in(table, asked))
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


def _choose_in(table: Table, asked: Columns) -> tuple[Table, Choice, list[_Doubt]]:
    """The best choice in one sheet, and the doubts about it."""
    roles = _roles_asked(table, asked)
    label, label_doubt = column_with(roles, Role.LABEL), None
    if label is None:
        label, label_doubt = _label(table, roles, asked)
        roles[label] = Role.LABEL
    positive, negative, are_plain = guess_classes(table, label, asked.positive, asked.negative)
    guessed, doubts = _other_roles(table, roles, has_features=bool(asked.x))
    roles = roles | guessed if asked.x else dict(sorted((roles | guessed).items()))
    if not are_plain:
        remedy = tr(
            "Choose the green one with --positive, "
            "and the red one with --negative unless it is all the others."
        )
        doubts.append(_Doubt(classes_doubt(table, label), remedy))
    choice = choice_of(roles, positive, negative)
    # The other doubts depend on which column is the label, so they wait until that is settled.
    return table, choice, [label_doubt] if label_doubt else doubts


def _roles_asked(table: Table, asked: Columns) -> dict[int, Role]:
    categorical = dict.fromkeys(column_asked(table, name) for name in asked.categorical)
    features = [column_asked(table, name) for name in asked.x]
    features += [j for j in categorical if j not in features]
    roles = [(j, Role.CATEGORY if j in categorical else role_if_used(table, j)) for j in features]
    for name, role in ((asked.label, Role.LABEL), (asked.count, Role.COUNT)):
        if name is not None:
            roles.append((column_asked(table, name), role))
    roles += [(j, Role.LEFT_OUT) for j in {column_asked(table, name) for name in asked.drop}]
    check_roles(table, roles)
    return dict(roles)


def _other_roles(
    table: Table, known: dict[int, Role], *, has_features: bool
) -> tuple[dict[int, Role], list[_Doubt]]:
    """The likely roles of the remaining columns, and the doubts about them."""
    guesses = {j: guess_role(table, j) for j in range(len(table.columns)) if j not in known}
    if has_features:  # counts still matter, as the fit is another one without them
        has_count = Role.COUNT in known.values()
        guesses = {j: g for j, g in guesses.items() if g.role is Role.COUNT and not has_count}
    roles = {j: guess.role for j, guess in guesses.items()}
    doubted = {j: guess.doubt for j, guess in guesses.items() if guess.doubt}
    counts = [j for j, role in (known | roles).items() if role is Role.COUNT]
    roles |= dict.fromkeys(counts[1:], Role.LEFT_OUT if has_features else Role.FEATURE)
    if not any(role in USED for role in (known | roles).values()):
        numbers = [j for j in guesses if table.data[j].is_numeric]
        if likelier := [j for j in numbers if j in doubted]:
            numbers = likelier
        elif not numbers:
            raise _no_features(table)
        roles |= dict.fromkeys(numbers, Role.FEATURE)
        doubted = dict.fromkeys(numbers, _ONLY_INDICES) | doubted
        if [doubted[j] for j in numbers] == [RISING]:
            del doubted[numbers[0]]
    return roles, [
        _doubt(table, doubt, [j for j in doubted if doubted[j] == doubt])
        for doubt in dict.fromkeys(doubted.values())
    ]


def _doubt(table: Table, sentence: str, columns: list[int]) -> _Doubt:
    if sentence == COUNTS:
        remedy = tr("Give it as --count, or --drop it, or give --x for each feature.")
    else:
        remedy = tr(
            "Leave a column out with --drop, take its values as kinds with --categorical, "
            "or give --x for each feature, from: {columns}.",
            columns=listed_columns(table),
        )
    return _Doubt(tr(sentence, columns=quoted(table, columns)), remedy)


def _label(table: Table, taken: Collection[int], asked: Columns) -> tuple[int, _Doubt | None]:
    candidates = _label_candidates(table, taken, asked)
    label, possible = likely_label(table, candidates)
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


def _no_features(table: Table) -> Refusal:
    return Refusal(
        tr(
            "{name} needs a column of numbers, or of text with a few values, beside the label; "
            "its columns are {columns}.",
            name=table.name,
            columns=listed_columns(table),
        )
    )


def _label_candidates(table: Table, taken: Collection[int], asked: Columns) -> list[int]:
    free = [j for j, column in enumerate(table.data) if column.values and j not in taken]
    free = [j for j in free if j not in table.stated_categories]
    if len(table.numeric) == 1:  # the only numbers are the feature, unless text can be
        has_text = any(role_if_used(table, j) is Role.CATEGORY for j in range(len(table.data)))
        free = [
            j for j in free if j not in table.numeric or (has_text and len(table.values(j)) == 2)
        ]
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
    free = [j for j in free if len(table.values(j)) <= 2 or not is_index(table, j)] or free
    return [j for j in free if all(table.data[j].find(v) is not None for v in wanted)] or free
