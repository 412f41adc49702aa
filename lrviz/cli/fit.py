"""`lrviz fit`: train without a window."""

import json
import sys
import time
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lrviz.analysis.best_fit import BestFit, best_fit
from lrviz.analysis.verdict.judge import judge
from lrviz.base.errors import Refusal
from lrviz.base.typing import Progress
from lrviz.cli.arguments import columns_in, options_in
from lrviz.data.design_matrix import MatrixCache
from lrviz.data.term_names import term_names
from lrviz.explain.notation import scalings
from lrviz.files.exports import save_trace
from lrviz.files.opening import open_tables
from lrviz.files.overwriting import Content, what_would_be_lost
from lrviz.files.tables import choose, extract
from lrviz.files.weights import Terms, save_weights
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene, default_settings
from lrviz.state.snapshot import Snapshot
from lrviz.training.loop import finish
from lrviz.training.run import Leg, Run


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    _check_outputs(arguments)
    with _Meter() as meter:
        tables = open_tables(arguments.file, meter.stage("reading"))
        table = extract(*choose(tables, columns_in(arguments)))
        settings = default_settings(table.dataset).changed(options.settings)
        scene = options.applied_to(
            Scene(Run.begin(Leg.of(table.dataset, settings, None, MatrixCache())))
        )
        scene = scene.with_run(finish(scene.run, meter.stage("training")))
        best = best_fit(scene.matrix, scene.settings.l2, meter.stage("finding the best fit"))
        verdict = judge(scene.run, best, meter.stage("trying the advice"))
        if arguments.weights:
            save_weights(arguments.weights, SavedModel.of(scene))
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
    print(json.dumps(report) if arguments.json else _as_text(report, scene))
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


def _as_text(report: dict[str, Any], scene: Scene) -> str:
    (red, green), basis = report["classes"], scene.model.basis.display_basis
    names = term_names(basis, scene.dataset.names) if basis.degree > 1 else report["features"]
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
