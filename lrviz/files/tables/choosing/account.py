"""What became of every line of a table's file."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from lrviz.base.i18n import tr, tr_later
from lrviz.base.typing import Flags
from lrviz.base.wording import first_few, paragraph
from lrviz.files.tables.choosing.naming import quoted, short
from lrviz.files.tables.column import FIRST_FEW
from lrviz.files.tables.lines import Tally
from lrviz.files.tables.table import Table

_COUNTS = tr_later("{total:,} lines: {header}, {used:,} used, {skipped:,} skipped")
_SKIPPED = tr_later("Rows skipped: {why} ({lines}).")
_PASSED_OVER = tr_later("Lines of text passed over: {count:,} ({lines}).")


class Account(NamedTuple):
    tally: Tally  # of the lines that are no rows
    used: int
    skipped: int
    first_skipped: dict[int, str]  # their causes, by line
    note: str  # on the lines that held something and were not used, or ""

    @property
    def counts(self) -> str:
        tally = self.tally
        header = tr("header in line {line}", line=tally.header) if tally.header else tr("no header")
        text = tr(_COUNTS, total=tally.total, header=header, used=self.used, skipped=self.skipped)
        text += tr(", {count:,} passed over", count=tally.passed_over)
        if tally.continued:
            text += tr(", {count:,} within quoted cells", count=tally.continued)
        return text


def account_of(table: Table, label: int, gaps: dict[int, Flags]) -> Account:
    """Each skipped row is counted once, under the first column that has a gap in it."""
    counts = Counter(table.emptied.values())
    reasons = dict(table.emptied)  # by line
    is_counted = np.isin(table.lines, list(table.emptied))
    for j, gap in gaps.items():
        rows = np.flatnonzero(gap & ~is_counted)
        is_counted |= gap
        name = quoted(table, [j])
        others = int(np.count_nonzero(table.data[j].codes[rows] >= 0)) if j == label else 0
        counts[tr("with another {column}", column=name)] = others
        counts[tr("without a usable {column}", column=name)] = len(rows) - others
        for row in rows[:FIRST_FEW].tolist():
            cell = short(table.data[j].cell(row))
            sentence = tr_later("{column} is “{cell}”") if cell else tr_later("{column} is empty")
            reasons[int(table.lines[row])] = tr(sentence, column=name, cell=cell)
    skipped = counts.total()
    first = dict(sorted(reasons.items())[:FIRST_FEW])
    note = reading_note(table)
    if skipped:
        causes = [tr("{count:,} {why}", count=n, why=why) for why, n in counts.most_common() if n]
        told = tr(_SKIPPED, why=first_few(causes, FIRST_FEW), lines=_first_lines(first, skipped))
        note = paragraph([told, note]).strip()
    return Account(table.tally, len(table) - skipped, skipped, first, note)


def reading_note(table: Table) -> str:
    """On the lines that were passed over, and on the sheet if there are others."""
    count = table.tally.passed_over - table.tally.empty
    lines = _first_lines(table.tally.first_passed_over, count)
    passed_over = tr(_PASSED_OVER, count=count, lines=lines) if count else ""
    sheet = tr("The sheet is “{sheet}”.", sheet=table.name) if len(table.sheets) > 1 else ""
    return paragraph([passed_over, sheet]).strip()


def _first_lines(first: dict[int, str], count: int) -> str:
    texts = [tr("line {line}: {text}", line=line, text=short(first[line])) for line in first]
    return "; ".join(texts if count <= 3 else [*texts[:3], "…"])
