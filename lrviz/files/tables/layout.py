"""Where the header and the data are, as stated or as the first rows show."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr, tr_later
from lrviz.files.tables.cells import ambiguous_mark, decimal_mark, is_number, is_word
from lrviz.files.tables.column import Marks
from lrviz.files.tables.labels import identity
from lrviz.files.tables.options import Doubt, Reading
from lrviz.files.tables.splitting import GAPS, SPACES, WIDE_GAP, Row, body_of, is_empty

MAX_COLUMNS = 2_500  # a model's 2,000 terms, with room for a label, ids and notes
_COMMENT_SIGNS = ("#", "%", "//")
_PROSE = re.compile(r":(\s|$)|\s=\s|\w{4}\.$")  # as in `rows: 10`, `n = 10` or a sentence
# Where no number settles the decimal mark: the marks that are in doubt, by the separator.
_DOUBTFUL = {";": (".",), ",": (",",), None: (",",)}
_QUALTRICS_ID = '{"ImportId":'  # starts the line below the names and the questions
FEW_ROWS = 8  # in so few, a column may have two values by chance
_HEAD_ROWS = 100
_HEAD_SIZE = 20_000  # characters
MAX_PREAMBLE = 2000  # lines of comments above the data
_TOO_WIDE = tr_later("{name} has {count:,} columns, which is over the limit of {limit:,}.")
_TITLE_OR_HEADER = tr_later("Line {line}, “{text}”, could be a title or the header.")
_MISFIT = tr_later("Line {line} names {names} columns, but the rows below it have {cells} cells.")


@dataclass(frozen=True)
class Layout:
    marks: list[Marks]  # one for each column
    header: list[str]  # a name or "" for each column
    header_line: int | None = None
    first_line: int = 1  # of the data
    numeric: list[int] = field(default_factory=list)  # the columns that are mostly numbers
    is_spaced: bool = False
    doubt: Doubt | None = None


def first_rows(rows: Iterator[Row]) -> list[Row]:
    """Those from which the layout is judged: fewer of them if they are large."""
    head = []
    sizes = []  # of the rows that are likely to be data
    comments = 0
    for line, cells in rows:
        head.append((line, cells))
        if cells and cells[0].startswith(_COMMENT_SIGNS):
            comments += 1
        elif not is_empty(cells):
            sizes.append(sum(map(len, cells)))
        is_large = len(sizes) > 12 and sum(sizes) > _HEAD_SIZE
        if len(sizes) == _HEAD_ROWS or is_large or comments == MAX_PREAMBLE:
            break
    return head


class Head:
    """The first rows of a file. A workbook has no separator, and its lines have no `texts`."""

    def __init__(self, rows: list[Row], separator: str | None, texts: Mapping[int, str]) -> None:
        self.rows = [(line, cells) for line, cells in rows if not is_empty(cells)]
        self.separator = separator
        self.texts = texts
        self.is_spaced = separator in (GAPS, SPACES)
        self.body, _ = body_of(self.rows)
        self.columns = list(zip(*self.body, strict=True))
        self.used = [j for j, column in enumerate(self.columns) if "".join(column).strip()]
        self.width = self.used[-1] + 1 if self.used else 0
        self.numeric = [j for j in self.used[:MAX_COLUMNS] if _is_numeric(self.columns[j])]
        ends = [*self.used[:20], *self.used[-20:]]  # where a label is likely to be
        self._values = {j: Counter(map(identity, self.columns[j])) for j in ends}

    def is_full(self, cells: list[str]) -> bool:
        filled = [cell for cell in cells if cell]
        return len(cells) >= self.width and 2 * len(filled) > len(self.used)

    def is_wordy(self, cells: list[str]) -> bool:
        """Whether the row has more words than numbers where the data has numbers."""
        own = [cells[j] for j in self.numeric if j < len(cells)]
        return _count(is_word, own) > _count(is_number, own)

    def is_names(self, cells: list[str]) -> bool:
        """Whether the row's cells could name the columns."""
        if len(cells) < self.width:
            return _count(is_word, cells) > _count(is_number, cells)
        if self.is_wordy(cells):
            return True
        # Each column's values in the other rows, and the columns where this row's is among them.
        copies = self.body.count(cells)
        others = {j: self._values[j] - Counter({identity(cells[j]): copies}) for j in self._values}
        familiar = {j for j in others if identity(cells[j]) in others[j]}
        if not self.numeric:  # a row of data has words that recur in their own columns
            recurring = {j for j in others if len(others[j]) < others[j].total()}
            return 2 * len(recurring & familiar) <= len(recurring)
        # Names can be whole numbers, such as years or pandas' 0, 1, 2. What gives them away is
        # that the cell above the label is neither of the label's two values.
        labels = {j for j in others if len(others[j]) == 2}
        if len(self.body) <= FEW_ROWS or not labels or labels & familiar:
            return False
        names = [cell for cell in cells if cell]
        counts_up = names == [str(j) for j in range(len(names))]
        has_fraction = any(is_number(name) and not name.isdigit() for name in names)
        labels_are_named = all(is_word(cells[j]) for j in labels)
        return counts_up or (labels_are_named and not has_fraction)

    def is_data(self, cells: list[str]) -> bool:
        if not self.is_full(cells) or cells[0] in _COMMENT_SIGNS:
            return False
        numbers = _count(is_number, [cells[j] for j in self.numeric])
        has_numbers = 2 * numbers > len(self.numeric) or not self.numeric
        return has_numbers and not self.is_names(cells)

    def names_in(self, cells: list[str]) -> list[str]:
        """The cells without the comment sign that numpy puts before a header."""
        if self.is_spaced and cells[0] in _COMMENT_SIGNS:
            return cells[1:]
        return [cells[0].removeprefix("# "), *cells[1:]]

    def is_phrase(self, line: int) -> bool:
        """Whether the line's cells are parted as words are, and not as columns are."""
        text = self.texts.get(line, "")
        if self.is_spaced:
            return not WIDE_GAP.search(text) and not text.startswith(('"', " "))
        gap = f"{self.separator} "
        return gap in text and gap not in self.texts.get(self.rows[-1][0], "")

    def is_title(self, line: int, cells: list[str], data_line: int) -> bool:
        """Whether the line is a title or a comment, however well its words fit the columns."""
        text = self.texts.get(line, "")
        names = self.names_in(cells)
        is_mostly_empty = 2 * _count(bool, names) < len(self.used)
        is_one_cell = len(names) == 1 and self.width > 1
        if is_mostly_empty or is_one_cell:
            return True
        if text.startswith(_COMMENT_SIGNS):  # as a header may too, such as `% fat,Q1: age,ill`
            is_prose = bool(_PROSE.search(text if self.is_phrase(line) else cells[0]))
            has_number = self.is_spaced and any(map(is_number, names))
            is_last = not any(line < later < data_line for later, _ in self.rows)
            is_remark = is_prose or has_number or (self.is_phrase(line) and not is_last)
            return is_remark or len(names) != len(self.columns)
        if not self.is_phrase(line) or not text[0].isupper():
            return False
        stands_apart = not self.texts.get(line + 1) and bool(self.texts.get(data_line + 1))
        data_is_aligned = self.is_spaced and not self.is_phrase(data_line)
        return stands_apart or (data_is_aligned and len(names) != self.width)


def _count(test: Callable[[str], bool], cells: Iterable[str]) -> int:
    return len([cell for cell in cells if test(cell)])


def _is_numeric(cells: tuple[str, ...]) -> bool:
    own = [cell for cell in cells if not cell.startswith("#")]  # which may be commented out
    return _count(is_number, own) >= max(_count(is_word, own), 1)


def layout_of(name: str, head: Head, reading: Reading, stated: Row | None) -> Layout | None:
    """None if there are no rows. If the header was `stated`, the head is what stands below it."""
    if not head.used:
        return None
    if head.width > MAX_COLUMNS:
        raise Refusal(tr(_TOO_WIDE, name=name, count=head.width, limit=MAX_COLUMNS))
    found, doubt = _found_header(head) if reading.header is None else (stated, None)
    header_line, cells = found or (None, [])
    header = _fitted(header_line, cells, head) if header_line else []
    width = min(max(len(head.columns), len(header)), MAX_COLUMNS)
    usual = decimal_mark(cell for cells in head.body for cell in cells)
    marks = []
    for j in range(width):
        column = head.columns[j] if j < head.width else ()
        decimal = reading.decimal or decimal_mark(column) or usual
        marks.append(Marks(decimal, () if decimal else _doubtful_marks(column, head.separator)))
    header = (header + [""] * width)[:width]
    first_line = _first_line(head, header_line or 0)
    return Layout(marks, header, header_line, first_line, head.numeric, head.is_spaced, doubt)


def _doubtful_marks(column: tuple[str, ...], separator: str | None) -> tuple[str, ...]:
    """Beside 450, both 2.460 and 2,460 may be thousands, whatever is usual with the separator."""
    is_mixed = any(map(ambiguous_mark, column)) and any(map(str.isdigit, column))
    return (".", ",") if is_mixed and separator else _DOUBTFUL.get(separator, (".", ","))


def _first_line(head: Head, header_line: int) -> int:
    """Titles and a row of units come before the data."""
    for line, cells in head.rows:
        is_whole = len(cells) >= head.width and cells[0] not in _COMMENT_SIGNS
        if line > header_line and (is_whole or header_line) and not head.is_wordy(cells):
            return line
    return header_line + 1


def _found_header(head: Head) -> tuple[Row | None, Doubt | None]:
    """The row of names, among the titles, comments, group names and units above the data."""
    full = (line for line, cells in head.rows if head.is_full(cells))
    data = (line for line, cells in head.rows if head.is_data(cells))
    data_line = next(data, None) or next(full, head.rows[0][0]) + 1
    above = {line: cells for line, cells in head.rows if line < data_line}
    above = {
        line: _completed(cells, above.get(line - 1, []), head) for line, cells in above.items()
    }
    for line, cells in above.items():
        if cells[0].startswith(_QUALTRICS_ID) and line - 2 in above:
            return (line - 2, above[line - 2]), None
    fitness = {}
    for line, cells in above.items():
        names = head.names_in(cells)
        if not head.is_title(line, cells, data_line) and head.is_names(names):
            different = {name for name in names if name and name[0] not in "(["}
            misfit = abs(len(names) - len(head.columns))
            is_prose = head.is_phrase(line) and not cells[0][:1].islower()
            fitness[line] = (min(len(different), head.width), -misfit, not is_prose)
    best = [line for line in fitness if fitness[line] == max(fitness.values())]
    if not best:
        return None, None
    line = best[0]
    doubt = None
    if len(best) > 1 and head.numeric:
        reason = tr("Line {first} or line {last} could be the header.", first=line, last=best[-1])
        doubt = Doubt(reason, tr("Give its line with --header."))
    elif _could_be_title(line, above[line], head):
        reason = tr(_TITLE_OR_HEADER, line=line, text=head.texts[line][:60])
        doubt = Doubt(reason, tr("Give --header {line} or --header none.", line=line))
    return (line, above[line]), doubt


def _completed(cells: list[str], upper: list[str], head: Head) -> list[str]:
    """Of `Habits,,pass` over `hours,sleep,`, as merged cells leave it, the lower gets `pass`."""
    is_aligned = len(upper) == len(cells) >= head.width
    upper_names_all = len(set(upper) - {""}) >= len(head.used)
    if not is_aligned or upper_names_all:
        return cells
    if all(cells[j] for j in head.used[1:]):  # the first column often has no name
        return cells
    return [name or name_above for name, name_above in zip(cells, upper, strict=True)]


def _could_be_title(line: int, cells: list[str], head: Head) -> bool:
    """A phrase could, if it is written like a sentence or lacks a name for one column."""
    first, *rest = head.names_in(cells)
    is_sentence = len(first) > 1 and first.isalpha() and first.istitle() and "".join(rest).islower()
    return head.is_phrase(line) and (is_sentence or len(rest) + 2 == head.width)


def _fitted(line: int, cells: list[str], head: Head) -> list[str]:
    """A name for each column. R leaves its first column, the rows' own names, without one."""
    names = head.names_in(cells) if cells else []
    first = head.columns[0]
    row_names = {cell for cell in first if cell.isdigit() or is_word(cell)}
    if len(names) == head.width - 1 and len(row_names) == len(first):
        return ["", *names]
    if len(names) < head.width or (len(names) > head.width and head.is_spaced):
        reason = tr(_MISFIT, line=line, names=len(names), cells=head.width)
        raise Doubt(reason, tr("Quote any cell that holds the separator, or give --header."))
    return names
