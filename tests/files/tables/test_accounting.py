"""Every line of a file is the header, a row used, a row skipped, or a line passed over."""

import random
from collections import Counter

import pytest

from lrviz.base.errors import Refusal
from lrviz.files.tables import Columns, choose, extract
from lrviz.files.tables.options import Reading
from lrviz.files.tables.reading import parse_table


def load(text, reading=None, **asked):
    table = parse_table(text, "t", reading=reading or Reading())
    return extract(*choose([table], Columns(**asked)))


def made_up_file(rng):
    """Its text, what each of its lines is, and the points that it holds."""
    separator = rng.choice(",;\t")
    lines, fates, points = [], [], []

    def write(fate, *cells):
        lines.append(separator.join(cells))
        fates.append(fate)

    def write_row(note):
        x, y = rng.randrange(1000) + 0.5, len(points) % 2
        write("used", str(x), note, str(y))
        points.append((x, y))

    def write_long_row():
        write_row('"one\ntwo"')
        fates.append("continued")

    has_header = rng.random() < 0.7
    for _ in range(rng.randrange(4)):
        write(*rng.choice([("text", "Results"), ("text", "# rows: many"), ("empty", "")]))
    if has_header:
        write("header", "x", "note", "y")
    for _ in range(3):
        write_row("ok")
    oddities = [
        lambda: write_row(rng.choice(["#1 seed", "", '"a, b; c"'])),
        write_long_row,
        lambda: write("skipped", rng.choice(["NA", "", "?", "#N/A"]), "gap", "1"),
        lambda: write("skipped", "1.5", "no label", ""),
        lambda: write("skipped", "1.5", "third", "2"),
        lambda: write("skipped", "1.5", "long", "1", "extra"),
        lambda: write("text", "#2.5", "commented out", "1"),
        lambda: write("text", "# a remark"),
        lambda: write("text", "x", "note", "y") if has_header else None,
        lambda: write("empty", rng.choice(["", "  ", "-----", separator * 2])),
    ]
    for _ in range(rng.choice([10, 40, 150, 9000] if rng.random() < 0.05 else [10, 40, 150])):
        write_row("ok")
        if rng.random() < 0.4:
            rng.choice(oddities)()
    return "\n".join(lines).replace("\n", rng.choice(["\n", "\r\n"])) + "\n", fates, points


@pytest.mark.parametrize("seed", range(4))
def test_every_line_is_accounted_for(seed):
    rng = random.Random(seed)
    for _ in range(40):
        text, fates, points = made_up_file(rng)
        found = load(text, x=("1",), label="3", positive="1", negative="0")
        account, tally, truth = found.account, found.account.tally, Counter(fates)
        lines_of = {fate: [n for n, own in enumerate(fates, 1) if own == fate] for fate in truth}
        parts = (
            account.used,
            account.skipped,
            tally.passed_over,
            tally.continued,
            bool(tally.header),
        )
        assert tally.total == sum(parts) == len(text.splitlines())
        assert [tally.header] == lines_of.get("header", [None])
        assert (account.skipped, tally.continued) == (truth["skipped"], truth["continued"])
        assert (tally.passed_over, tally.empty) == (truth["text"] + truth["empty"], truth["empty"])
        assert list(account.first_skipped) == lines_of.get("skipped", [])[:10]
        assert list(tally.first_passed_over) == lines_of.get("text", [])[:10]
        assert bool(account.note) == bool(truth["skipped"] or truth["text"])
        read = found.dataset.points
        assert list(zip(read.x[:, 0].tolist(), read.y.tolist(), strict=True)) == points


def rows(first_cells):
    return "".join(f"{cell},{i}.5,{i % 2}\n" for i, cell in enumerate(first_cells))


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("seed", ["#1", "2nd", "3rd"] * 4),
        ("entry", ["#1 seed", "wild card", "wild card"] * 4),
        ("order", [f"#{400 + i}" for i in range(12)]),
        ("order", [f"# {400 + i}" for i in range(12)]),
        ("id", ["401", "#403", "402", *map(str, range(9))]),
    ],
)
def test_a_value_may_start_with_a_number_sign(heading, cells):
    account = load(f"{heading},a,y\n{rows(cells)}", x=("a",)).account
    assert (account.used, account.note) == (12, "")


def test_a_row_that_is_commented_out_is_passed_over_and_reported():
    found = load("b,a,y\n" + rows(["#9", "1", "# 7.5", "#8", "#6", "4"]), label="y")
    assert found.dataset.points.x.tolist() == [[1, 1.5], [4, 5.5]]
    assert "passed over: 4 (line 2: #9, 0.5, 0; line 4: # 7.5, 2.5, 0;" in found.account.note


@pytest.mark.parametrize("form", ["{0},{1},{2}\n", "{2},{0},{1}\n", "{0};{2};{1}\n"])
@pytest.mark.parametrize("last", [4, 9])
def test_two_stray_quotes_are_declined_with_both_lines(form, last):
    notes = {3: '"late start', last: 'screen 15"'}
    lines = [form.format(f"{n}.5", n % 2, notes.get(n, "fine")) for n in range(2, 14)]
    with pytest.raises(Refusal, match=f"lines 3 and {last}"):
        load(form.format("a", "y", "note") + "".join(lines))


@pytest.mark.parametrize("cell", ["two\nlines", "red\nblue, green, pink", "1 Main St\n\nLeeds, UK"])
def test_a_real_cell_of_several_lines_is_read(cell):
    account = load(f'a,y,note\n1,0,x\n2,1,"{cell}"\n4,1,z\n').account
    assert (account.used, account.tally.continued) == (3, cell.count("\n"))


def test_the_skipped_value_is_quoted():
    found = load("region,a,y\n" + rows(["EU", "EU", "NA", "AS", "AS"] * 3), label="y")
    assert "line 4: “region” is “NA”" in found.account.note


WORDS = "long,calm,yes\nlong,noisy,yes\nshort,noisy,no\nshort,calm,no\nlong,calm,yes\n"


def test_a_first_row_of_words_that_recur_is_data():
    found = load(WORDS, label="3")
    assert (found.dataset.names.features, found.account.used) == (("x1=short", "x2=noisy"), 5)


@pytest.mark.parametrize("copies", [1, 2])
def test_words_that_recur_only_as_a_whole_line_are_the_header(copies):
    found = load(f"sleep,room,passed\n{WORDS}" * copies, label="passed")
    assert (found.account.used, found.account.tally.passed_over) == (5 * copies, copies - 1)


@pytest.mark.parametrize("word", ["Total", "Subtotal", "合计", "Mean"])
def test_a_total_after_each_group_is_no_value(word):
    share = 0.5 if word == "Mean" else 1
    text = "site,a,b,y\n"
    for site, a in (("north", 1.5), ("south", 4.5), ("west", 2.5)):
        text += f"{site},{a},3,0\n{site},7,{a},1\n"
        text += f"{word},{(a + 7) * share},{(a + 3) * share},{share}\n"
    found = load(text)
    assert found.dataset.names.features == ("site=south", "site=west", "a", "b")
    assert list(found.account.first_skipped) == [4, 7, 10]


def test_total_is_a_value_where_its_rows_do_not_add_up():
    found = load("knee,a,y\n" + rows(["Partial", "Partial", "Total"] * 5), label="y")
    assert (found.dataset.names.features, found.account.used) == (("knee=Total", "a"), 15)
