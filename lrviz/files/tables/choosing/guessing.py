"""Which columns and values to use: what the user asked for, and the rest if it is plain."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.base.wording import paragraph
from lrviz.data.names import place_of
from lrviz.files.tables.choosing.choice import Choice, check_roles, doubt_about_numbers
from lrviz.files.tables.choosing.label import guess_classes, likely_labels, value_named, values_of
from lrviz.files.tables.choosing.naming import column_asked, listed, listed_columns, quoted
from lrviz.files.tables.choosing.roles import Guess, Role, guess_roles, role_if_used
from lrviz.files.tables.options import Columns, Doubt
from lrviz.files.tables.table import Table

Result = TypeVar("Result")

_NOTHING = Columns()
_RIVALS = tr_later("Each of {columns} has few enough values to be the label.")
_NO_PAIR = tr_later("The likeliest label is {columns}, but it does not have just two values.")
_WHICH_GREEN = tr_later("It is unclear which value of “{column}” is green: {values}.")
_NO_LABEL = tr_later("{name} needs a label, with few different values; its columns are {columns}.")
_NO_FEATURE = tr_later("{name} needs a column of numbers or kinds beside the label, in {columns}.")
_GIVE_LABEL = tr_later("Give --label, and for over two values --positive; there are {columns}.")
_GIVE_CLASSES = tr_later("Give it as --positive, and --negative unless all the others are red.")
_GIVE_COUNT = tr_later("Give it as --count, or --drop it, or name it with --x as a feature.")
_GIVE_ROLES = tr_later("Give --drop or --categorical, or --x for each feature, from: {columns}.")


class Unclear(Doubt):
    """The doubts about a table, which the user can settle starting from `guess`."""

    def __init__(self, doubts: Sequence[Doubt], table: Table, guess: Choice) -> None:
        Refusal.__init__(self, paragraph(map(str, doubts)))
        self.reason = paragraph(doubt.reason for doubt in doubts)
        self.table = table
        self.guess = guess


def choose(tables: Sequence[Table], asked: Columns = _NOTHING) -> tuple[Table, Choice]:
    """Fill in what was not asked for, or raise `Unclear` with a guess."""
    found = where_possible(tables, lambda table: _choose_in(table, asked))
    table = min(found, key=lambda table: len(found[table][1]))
    choice, doubts = found[table]
    if len(found) > 1:
        doubts = [doubt_about_sheets(list(found))]
    if doubts:
        raise Unclear(doubts, table, choice)
    return table, choice


def where_possible(tables: Sequence[Table], work: Callable[[Table], Result]) -> dict[Table, Result]:
    """The results on the sheets that allow the work, else the largest sheet's refusal."""
    results = {}
    refusals = {}
    for table in tables:
        try:
            results[table] = work(table)
        except Refusal as refusal:
            refusals[table] = refusal
    if not results:
        raise refusals[max(tables, key=lambda table: len(table) * len(table.numeric))]
    return results


def doubt_about_sheets(tables: Sequence[Table]) -> Doubt:
    reason = tr("The sheets {sheets} all hold data.", sheets=listed(each.name for each in tables))
    return Doubt(reason, tr("Choose one with --sheet."))


def _choose_in(table: Table, asked: Columns) -> tuple[Choice, list[Doubt]]:
    """The best choice in one sheet, and the doubts about it."""
    given = _choice_asked(table, asked)
    label = given.column_with(Role.LABEL)
    label_doubt = None
    if label is None:
        label, label_doubt = _label(table, given, asked)
    known = {**given.roles, label: Role.LABEL}
    guesses = guess_roles(table, known, has_features=bool(asked.x))
    roles = known | {j: guess.role for j, guess in guesses.items()}
    classes = guess_classes(table, label, asked.positive, asked.negative)
    in_order = roles if asked.x else dict(sorted(roles.items()))
    choice = Choice(in_order, classes.positive, classes.negative, given.baselines)
    if not choice.features:
        raise Refusal(tr(_NO_FEATURE, name=table.name, columns=listed_columns(table)))
    if first_doubt := table.doubt or label_doubt:  # the others depend on its answer
        return choice, [first_doubt]
    doubts = list(_doubts_about_roles(table, guesses))
    if not classes.are_plain:
        reason = tr(_WHICH_GREEN, column=table.columns[label], values=values_of(table, label))
        doubts.append(Doubt(reason, tr(_GIVE_CLASSES)))
    if doubt := doubt_about_numbers(table, roles):
        doubts.append(doubt)
    return choice, doubts


def _doubts_about_roles(table: Table, guesses: dict[int, Guess]) -> Iterator[Doubt]:
    """One for each kind, with all the columns that it concerns."""
    for sentence in dict.fromkeys(guess.doubt for guess in guesses.values() if guess.doubt):
        columns = [j for j, guess in guesses.items() if guess.doubt == sentence]
        is_count = any(guesses[j].role is Role.COUNT for j in columns)
        remedy = tr(_GIVE_COUNT if is_count else _GIVE_ROLES, columns=listed_columns(table))
        yield Doubt(tr(sentence, columns=quoted(table, columns)), remedy)


def _choice_asked(table: Table, asked: Columns) -> Choice:
    categorical = {}  # each column, with its baseline or ""
    for text in asked.categorical:
        name = text if place_of(text, table.columns) is not None else text.partition("=")[0]
        categorical[column_asked(table, name)] = text[len(name) + 1 :]
    features = [column_asked(table, name) for name in asked.x]
    features += [j for j in categorical if j not in features]
    roles = [(j, Role.CATEGORY if j in categorical else role_if_used(table, j)) for j in features]
    if asked.label is not None:
        roles.append((column_asked(table, asked.label), Role.LABEL))
    if asked.count is not None:
        roles.append((column_asked(table, asked.count), Role.COUNT))
    roles += [(j, Role.LEFT_OUT) for j in {column_asked(table, name) for name in asked.drop}]
    check_roles(table, roles)
    baselines = {}
    for j, value in categorical.items():
        if value:
            baselines[j] = value_named(table, j, value, table.data[j].values)
    return Choice(dict(roles), baselines=baselines)


def _label(table: Table, given: Choice, asked: Columns) -> tuple[int, Doubt | None]:
    """The likeliest of the columns with few enough values and no other role, and any doubt."""
    free = [j for j, column in enumerate(table.data) if column.values and j not in given.roles]
    free = [j for j in free if not table.headings[j].is_category]
    if len(table.numeric) == 1 and not any(role_if_used(table, j) is Role.CATEGORY for j in free):
        free = [j for j in free if j not in table.numeric]  # the only numbers are the feature
    if not free:
        raise Refusal(tr(_NO_LABEL, name=table.name, columns=listed_columns(table)))
    wanted = [value for value in (asked.positive, asked.negative) if value is not None]
    holders = [j for j in free if all(table.data[j].find(value) is not None for value in wanted)]
    candidates = holders or free
    likely = likely_labels(table, candidates)
    label = likely[0] if likely else min(candidates[::-1], key=lambda j: len(table.data[j].values))
    is_implied = len(candidates) == 1 and asked.positive is not None
    if len(likely) == 1 or is_implied:
        return label, None
    reason = tr(_RIVALS if likely else _NO_PAIR, columns=quoted(table, sorted(likely or [label])))
    return label, Doubt(reason, tr(_GIVE_LABEL, columns=listed_columns(table)))
