"""The report of `lrviz fit`, laid out for a terminal."""

import unicodedata

from lrviz.analysis.coefficients import Coefficient
from lrviz.base.numbers import p_value
from lrviz.cli.fit_report import Report
from lrviz.data.notation import Notation
from lrviz.explain.equation import scalings
from lrviz.explain.odds import ratio_digits
from lrviz.files.tables.choosing.account import Account
from lrviz.state.scene import Scene

# The keys of a coefficient in the report, with their headings.
_HEADINGS = {
    "weight": "this run",
    "best": "best fit",
    "error": "std error",
    "odds_ratio": "odds ratio",
    "low": "95% CI from",
    "high": "to",
    "p": "p",
}
_LINES_QUOTED = 3  # of each kind


def as_text(
    report: Report,
    scene: Scene,
    estimates: list[Coefficient],
    account: Account,
    notation: Notation,
) -> str:
    lines = [*_reading(report, account), *_summary(report, scene), ""]
    lines += _weights_table(report["coefficients"], estimates, notation)
    verdict = ", ".join([report["verdict"], *report["cautions"]])
    lines += ["", _entry("verdict", verdict), report["advice"]]
    return "\n".join(lines)


def _entry(name: str, text: str) -> str:
    return f"{name:8}  {text}"


def _reading(report: Report, account: Account) -> list[str]:
    """How the file was read, where that is not the usual way, and what became of its lines."""
    lines = []
    if report["sheet"] is not None:
        lines.append(_entry("sheet", report["sheet"]))
    if report["encoding"] not in (None, "utf-8"):
        lines.append(_entry("encoding", report["encoding"]))
    if report["decimal"] == ",":
        lines.append(_entry("decimal", "comma"))
    lines.append(_entry("read", account.counts))
    for line, why in list(account.first_skipped.items())[:_LINES_QUOTED]:
        lines.append(_entry("", f"line {line} skipped: {why}"))
    for line, text in list(account.tally.first_passed_over.items())[:_LINES_QUOTED]:
        lines.append(_entry("", f"line {line} passed over: {text}"))
    return lines


def _summary(report: Report, scene: Scene) -> list[str]:
    red, green = report["classes"]
    lines = [
        _entry("rows", f"{report['rows']:,} ({report['skipped']:,} skipped)"),
        _entry("classes", f"red (0) is {red}, green (1) is {green}"),
        _entry("steps", f"{report['steps']:,}"),
        _entry("loss", f"{report['loss']:.6g}"),
        _entry("accuracy", f"{report['accuracy']:.2%}"),
    ]
    if test := report["test"]:
        figures = f"loss {test['loss']:.6g}, accuracy {test['accuracy']:.2%}"
        if test["lacks"]:
            figures += f" (no point of class {test['lacks']} is among them)"
        lines.append(_entry("test", figures))
    basis = scene.model.basis.display_basis
    if not basis.is_plain:
        lines += [_entry("scaled", note) for note in scalings(basis, scene.dataset.names, 6)]
    lines += [_entry("left out", f"{name}: {why}") for name, why in report["left_out"].items()]
    return lines


def _weights_table(
    rows: list[Report], estimates: list[Coefficient], notation: Notation
) -> list[str]:
    """A line for each term. The reasons for what is withheld are footnotes, each given once."""
    # A bias that leads the list is numbered like the other weights.
    bias_name = f"{notation.bias} (bias)" if notation.bias_is_first else "bias"
    names = notation.in_order([notation.weight_of(row["term"]) for row in rows[:-1]] + [bias_name])
    rows = notation.in_order(rows)
    estimates = notation.in_order(estimates)
    reasons = dict.fromkeys(estimate.withheld for estimate in estimates if estimate.withheld)
    marks = {reason: f"[{number}]" for number, reason in enumerate(reasons, 1)}
    keys = [key for key in _HEADINGS if any(row[key] is not None for row in rows)]
    grid = [["", *(_HEADINGS[key] for key in keys), ""]]
    for name, row, estimate in zip(names, rows, estimates, strict=True):
        cells = [_cell(key, row[key], estimate) for key in keys]
        grid.append([name, *cells, marks.get(estimate.withheld, "")])
    footnotes = [f"{mark} {reason}" for reason, mark in marks.items()]
    return _aligned(grid) + footnotes


def _aligned(grid: list[list[str]]) -> list[str]:
    """The first column stands to the left, and the others to the right."""
    name_width, *widths = (max(map(_width, column)) for column in zip(*grid, strict=True))
    lines = []
    for name, *cells in grid:
        padded_name = name + " " * (name_width - _width(name))
        padded_cells = [cell.rjust(width) for cell, width in zip(cells, widths, strict=True)]
        lines.append("  ".join([padded_name, *padded_cells]).rstrip())
    return lines


def _cell(key: str, number: float | None, estimate: Coefficient) -> str:
    if number is None:
        return "-"
    if key == "p":
        return p_value(number, 3).replace("−", "-")
    is_ratio = key in ("odds_ratio", "low", "high")
    digits = ratio_digits(estimate, 5) if is_ratio else 6
    return f"{number:.{digits}g}"


def _width(text: str) -> int:
    """On a terminal, where a Chinese character takes two places."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
