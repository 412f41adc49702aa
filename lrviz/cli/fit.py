"""`lrviz fit`: train without a window."""

import json
import sys
import time
import unicodedata
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.coefficients import Coefficient, coefficients
from lrviz.analysis.verdict.judge import judge
from lrviz.base.errors import Refusal
from lrviz.base.numbers import p_value
from lrviz.base.typing import Progress
from lrviz.cli.arguments import columns_in, options_in
from lrviz.data.design_matrix import MatrixCache
from lrviz.data.term_names import term_names
from lrviz.explain.notation import scalings
from lrviz.explain.odds import ratio_digits
from lrviz.files.exports import save_trace
from lrviz.files.opening import open_tables
from lrviz.files.overwriting import Content, what_would_be_lost
from lrviz.files.tables import choose, extract, left_out
from lrviz.files.weights import Terms, save_weights
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene, default_settings
from lrviz.state.snapshot import Snapshot
from lrviz.training.loop import finish
from lrviz.training.run import Leg, Run

# The keys of a coefficient in the JSON, with their headings in the text.
_COLUMNS = {
    "weight": "this run",
    "best": "best fit",
    "error": "std error",
    "odds_ratio": "odds ratio",
    "low": "95% from",
    "high": "to",
    "p": "p",
}


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    _check_outputs(arguments)
    with _Meter() as meter:
        tables = open_tables(arguments.file, meter.stage("reading"))
        table, choice = choose(tables, columns_in(arguments))
        extracted = extract(table, choice)
        settings = default_settings(extracted.dataset).changed(options.settings)
        leg = Leg.of(extracted.dataset, settings, None, MatrixCache())
        scene = options.applied_to(Scene(Run.begin(leg)))
        scene = scene.with_run(finish(scene.run, meter.stage("training")))
        best = best_fit(scene.matrix, scene.settings.l2, meter.stage("finding the best fit"))
        verdict = judge(scene.run, best, meter.stage("trying the advice"))
        if arguments.weights:
            save_weights(arguments.weights, SavedModel.of(scene))
        if arguments.trace:
            save_trace(arguments.trace, scene.run, meter.stage("writing the trace"))
    best_rows = coefficients(scene.matrix, scene.settings.l2, best)
    report = _report(scene, best) | {
        "skipped": extracted.skipped,
        "left_out": left_out(table, choice),
        "coefficients": _coefficients(scene, best_rows),
        "verdict": verdict.kind,
        "advice": verdict.advice,
        "changes": dict(verdict.changes),
    }
    if extracted.note:
        print(extracted.note, file=sys.stderr)
    print(json.dumps(report) if arguments.json else _as_text(report, scene, best_rows))
    return 0


def _check_outputs(arguments: Namespace) -> None:
    paths = [path for path in (arguments.file, arguments.weights, arguments.trace) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise Refusal("FILE, --weights and --trace must be different files, or one would be lost.")
    outputs: dict[Content, Path | None] = {"weights": arguments.weights, "trace": arguments.trace}
    for kind, path in outputs.items():
        if path and (lost := what_would_be_lost(path, kind)):
            raise Refusal(f"{lost} Give --{kind} another name, or delete that file first.")


def _report(scene: Scene, best: BestFit) -> dict[str, Any]:
    shown, names, basis = Snapshot(scene), scene.dataset.names, scene.model.basis.display_basis
    report: dict[str, Any] = {
        "rows": len(scene.dataset.points),
        "features": names.features,
        "classes": names.classes,
        "weights": scene.model.display_weights[:-1].tolist(),
        "bias": scene.model.display_weights[-1],
        "steps": scene.step,
        "loss": shown.loss,
        "accuracy": shown.counts().accuracy,
        "test": None,
        "best": None,
        "settings": asdict(scene.settings) | {"decision_threshold": scene.threshold},
    }
    if basis.degree > 1:
        terms = Terms.of(basis)
        report["terms"] = {name: getattr(terms, name) for name in terms.__struct_fields__}
    if len(shown.matrix.held_out):
        held = shown.matrix.held_out
        report["test"] = {
            "loss": shown.held_out_loss,
            "accuracy": shown.counts(held_out=True).accuracy,
            "lacks": {0: names.classes[1], len(held): names.classes[0]}.get(held.greens),
        }
    if best.model:
        *weights, bias = best.model.weights_in(basis).tolist()
        report["best"] = {"weights": weights, "bias": bias, "loss": best.loss}
    return report


def _coefficients(scene: Scene, best: list[Coefficient]) -> list[dict[str, Any]]:
    names, basis = scene.dataset.names, scene.model.basis.display_basis
    terms = term_names(basis, names) if basis.degree > 1 else names.features
    rows = zip([*terms, "bias"], scene.model.display_weights.tolist(), best, strict=True)
    return [
        {"term": term, "weight": weight} | {k: v for k, v in asdict(row).items() if k in _COLUMNS}
        for term, weight, row in rows
    ]


def _as_text(report: dict[str, Any], scene: Scene, best: list[Coefficient]) -> str:
    red, green = report["classes"]
    basis = scene.model.basis.display_basis
    notes = [] if basis.is_plain else scalings(basis, scene.dataset.names, 6)
    lines = [
        ("rows", f"{report['rows']:,} ({report['skipped']:,} skipped)"),
        ("classes", f"red (0) is {red}, green (1) is {green}"),
        ("steps", f"{report['steps']:,}"),
        ("loss", f"{report['loss']:.6g}"),
        ("accuracy", f"{report['accuracy']:.2%}"),
    ]
    if test := report["test"]:
        lacks = f" (no point of class {test['lacks']} is held out)" if test["lacks"] else ""
        figures = f"loss {test['loss']:.6g}, accuracy {test['accuracy']:.2%}"
        lines.append(("held out", figures + lacks))
    lines += [("scaled", note) for note in notes]
    lines += [("left out", f"{name}: {reason}") for name, reason in report["left_out"].items()]
    lines.append(("verdict", report["verdict"]))
    summary = [f"{name:8}  {value}" for name, value in lines]
    table = _weights_table(report["coefficients"], best)
    return "\n".join([*summary[:-1], "", *table, "", summary[-1], report["advice"]])


def _weights_table(rows: list[dict[str, Any]], best: list[Coefficient]) -> list[str]:
    """A line for each term. The reasons for what is withheld are footnotes, each given once."""
    reasons = dict.fromkeys(found.withheld for found in best if found.withheld)
    notes = {reason: f"[{n}]" for n, reason in enumerate(reasons, 1)}
    keys = [key for key in _COLUMNS if any(row[key] is not None for row in rows)]
    lines = [["", *(_COLUMNS[key] for key in keys), ""]]
    for row, found in zip(rows, best, strict=True):
        name = "bias" if row is rows[-1] else f"w[{row['term']}]"
        cells = [_cell(key, row[key], found) for key in keys]
        lines.append([name, *cells, notes.get(found.withheld, "")])
    name_width, *widths = (max(map(_width, column)) for column in zip(*lines, strict=True))
    return [
        "  ".join(
            [name + " " * (name_width - _width(name)), *map(str.rjust, cells, widths)]
        ).rstrip()
        for name, *cells in lines
    ] + [f"{mark} {reason}" for reason, mark in notes.items()]


def _cell(key: str, number: float | None, found: Coefficient) -> str:
    if number is None:
        return "-"
    if key == "p":
        return p_value(number, 3).replace("−", "-")
    return f"{number:.{ratio_digits(found, 5) if key in ('odds_ratio', 'low', 'high') else 6}g}"


def _width(text: str) -> int:
    """On a terminal, where a Chinese character takes two places."""
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


class _Meter:
    """A progress line, on a terminal only, and only once the work has proved long."""

    def __init__(self) -> None:
        self.due = time.monotonic() + 0.5
        self.shown = False

    def __enter__(self) -> "_Meter":
        return self

    def __exit__(self, *_: object) -> None:
        if self.shown:
            print(f"\r{'':40}\r", end="", file=sys.stderr, flush=True)

    def stage(self, name: str) -> Progress:
        def progress(share: float) -> None:
            if time.monotonic() >= self.due and sys.stderr.isatty():
                self.due, self.shown = time.monotonic() + 0.1, True
                print(f"\r{f'{name} {share:.0%}':40}", end="", file=sys.stderr, flush=True)

        return progress
