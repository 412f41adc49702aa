"""Subtotals and footers are skipped and reported, and ordinary rows are not."""

import numpy as np
import pytest

from lrviz.base.errors import Refusal
from lrviz.files.tables import Columns, choose, extract
from lrviz.files.tables.reading import parse_table

STATISTICS = {
    "Kleinster": np.min,
    "Größter": np.max,
    "Median": np.median,
    "SD": lambda numbers, axis: np.std(numbers, axis, ddof=1),
    "Range": np.ptp,
}


def load(text, **asked):
    return extract(*choose([parse_table(text, "t")], Columns(**asked)))


def line(title, numbers):
    return ",".join([title, *(f"{number:g}" for number in np.round(numbers, 2))]) + "\n"


def sample(rows, seed=0):
    random = np.random.default_rng(seed)
    columns = [random.normal(5, 2, rows), random.normal(60, 15, rows), random.integers(0, 2, rows)]
    return np.column_stack(columns).round(1)


def body(numbers, first):
    return "".join(line(first.format(i + 1), row) for i, row in enumerate(numbers))


@pytest.mark.parametrize("second", ["North", ""])
@pytest.mark.parametrize(
    "titles",
    [["North Total"], ["Total North"], ["North汇总"], ["Subtotal"], ["North Sum", "North Average"]],
)
@pytest.mark.parametrize("numbers", ["4,99,1", "2,2,1", "70,80,0"])
def test_a_subtotal_need_not_add_up(second, titles, numbers):
    north = f"North,1.2,2,0\n{second},3.1,3,1\n" + "".join(f"{t},{numbers}\n" for t in titles)
    found = load(f"region,a,b,y\n{north}{body(sample(9), 'South')}", x=("a", "b"))
    assert (found.account.used, found.account.skipped) == (11, len(titles))
    assert "line 4: with totals" in found.account.note


def test_a_brand_with_several_rows_is_no_subtotal():
    text = "brand,a,y\nCare,1,0\nCare,9,1\nCare Total,2,1\nCare Total,4,0\nCare Total,7,0\n"
    assert load(text).account.skipped == 0


@pytest.mark.parametrize(
    ("heading", "first"), [("name", "p{}"), ("id", "{}"), ("", ""), ("group", "east")]
)
@pytest.mark.parametrize("titles", [["Größter"], ["Kleinster", "Größter"], list(STATISTICS)])
@pytest.mark.parametrize("rows", [30, 6001])
def test_a_footer_is_skipped_and_reported(heading, first, titles, rows):
    numbers = sample(rows)
    footer = "".join(line(title, STATISTICS[title](numbers, axis=0)) for title in titles)
    found = load(f"{heading},a,b,y\n{body(numbers, first)}\n{footer}")
    assert found.dataset.points.x.tolist() == numbers[:, :2].tolist()
    assert found.account.skipped == len(titles)
    assert f"line {rows + 3}: with summary statistics" in found.account.note


def test_a_footer_needs_no_titles():
    numbers = sample(30)
    footer = line("", numbers.min(axis=0)) + line("", numbers.max(axis=0))
    assert load(f"name,a,b,y\n{body(numbers, 'p{}')}{footer}").account.skipped == 2


@pytest.mark.parametrize(("last", "skipped"), [("Target", 1), ("30b", 0)])
def test_text_below_row_numbers_starts_a_footer(last, skipped):
    assert load(f"id,a,b,y\n{body(sample(30), '{}')}{last},3,70,1\n").account.skipped == skipped


def test_a_footer_does_not_make_row_numbers_a_feature():
    with pytest.raises(Refusal, match="“pupil” rise evenly"):
        load(f"pupil,a,b,y\n{body(sample(30), '{}')}Total,150,1800,15\n")


@pytest.mark.parametrize("seed", range(20))
def test_ordinary_last_rows_are_used(seed):
    numbers = sample(12 + 5 * seed, seed)
    coarse = (numbers / [3, 30, 1]).round()
    for rows in (numbers, coarse, np.sort(coarse, axis=0)):
        assert not parse_table(f"name,a,b,y\n{body(rows, 'p{}')}", "t").emptied
