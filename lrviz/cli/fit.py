"""`lrviz fit`: train without a window."""

import json
import sys
import time
from argparse import Namespace
from dataclasses import asdict
from typing import Any

from lrviz.cli.arguments import columns_in, settings_in
from lrviz.core.best_fit import BestFit, best_fit
from lrviz.core.classifier import Classifier
from lrviz.core.kinds import Progress
from lrviz.core.scene import Scene
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import Refusal
from lrviz.core.training import finish
from lrviz.core.verdict import judge
from lrviz.files.exports import save_trace
from lrviz.files.opening import open_tables
from lrviz.files.overwriting import what_would_be_lost
from lrviz.files.tables import choose, extract
from lrviz.files.weights import Terms, save_weights


def run(arguments: Namespace) -> int:
    settings = settings_in(arguments)
    _check_outputs(arguments)
    with _Meter() as meter:
        tables = open_tables(arguments.file, meter.stage("reading"))
        table = extract(*choose(tables, columns_in(arguments)))
        scene = Scene.of(table.dataset).configured(settings, arguments.start)
        scene = scene.with_run(finish(scene.run, meter.stage("training")))
        best = best_fit(scene.leg.design, scene.settings.l2, meter.stage("finding the best fit"))
        verdict = judge(scene.run, best, meter.stage("trying the advice"))
        if arguments.weights:
            save_weights(arguments.weights, Classifier.of(scene))
        if arguments.trace:
            save_trace(arguments.trace, scene.run, meter.stage("writing the trace"))
    report = _report(scene, best) | {
        "skipped": table.skipped,
        "verdict": verdict.kind,
        "advice": verdict.advice,
        "changes": dict(verdict.changes),
    }
    if table.note:
        print(table.note, file=sys.stderr)
    print(json.dumps(report) if arguments.json else _as_text(report))
    return 0


def _check_outputs(arguments: Namespace) -> None:
    paths = [path for path in (arguments.file, arguments.weights, arguments.trace) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise Refusal("FILE, --weights and --trace must be different files, or one would be lost.")
    for kind, path in (("weights", arguments.weights), ("trace", arguments.trace)):
        if path and (lost := what_would_be_lost(path, kind)):
            raise Refusal(f"{lost} Give --{kind} another name, or delete that file first.")


def _report(scene: Scene, best: BestFit) -> dict[str, Any]:
    shown, names, basis = Snapshot(scene), scene.dataset.names, scene.model.basis.public
    report: dict[str, Any] = {
        "rows": len(scene.dataset.points),
        "features": names.features,
        "classes": names.classes,
        "weights": scene.model.public[:-1].tolist(),
        "bias": scene.model.public[-1],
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
    if len(shown.design.held):
        held = shown.design.held
        report["test"] = {
            "loss": shown.held_loss,
            "accuracy": shown.counts(held=True).accuracy,
            "lacks": {0: names.classes[1], len(held): names.classes[0]}.get(held.greens),
        }
    if best.model:
        *weights, bias = best.model.weights_in(basis).tolist()
        report["best"] = {"weights": weights, "bias": bias, "loss": best.loss}
    return report


def _as_text(report: dict[str, Any]) -> str:
    red, green = report["classes"]
    names, notes = report["features"], []
    if terms := report.get("terms"):
        columns = zip(names, terms["centre"], terms["scale"], strict=True)
        notes = [(f"u{j}", f"({n} - {c:.6g}) / {s:.6g}") for j, (n, c, s) in enumerate(columns, 1)]
        names = [
            " ".join(f"u{j}^{p}".removesuffix("^1") for j, p in enumerate(row, 1) if p)
            for row in terms["powers"]
        ]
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
    lines += notes
    weights = [f"{w:<12.6g}" for w in (*report["weights"], report["bias"])]
    if best := report["best"]:
        pairs = zip(weights, (*best["weights"], best["bias"]), strict=True)
        weights = [f"{own}  best {w:.6g}" for own, w in pairs]
    lines += zip([*(f"w[{n}]" for n in names), "bias"], map(str.strip, weights), strict=True)
    lines.append(("verdict", report["verdict"]))
    width = max(len(name) for name, _ in lines)
    return "\n".join([*(f"{name:{width}}  {value}" for name, value in lines), report["advice"]])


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
