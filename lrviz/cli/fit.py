"""`lrviz fit`: train without a window."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from lrviz.analysis.best_fit import best_fit
from lrviz.analysis.coefficients import coefficients
from lrviz.analysis.verdict.judge import judge
from lrviz.base.errors import Refusal
from lrviz.cli.arguments import columns_in, options_in
from lrviz.cli.fit_report import run_report, table_report, verdict_report
from lrviz.cli.fit_text import as_text
from lrviz.cli.meter import Meter
from lrviz.data.design_matrix import MatrixCache
from lrviz.data.notation import USUAL
from lrviz.files.exports import save_trace
from lrviz.files.opening import open_tables
from lrviz.files.overwriting import Content, what_would_be_lost
from lrviz.files.tables import choose, extract
from lrviz.files.weights import save_weights
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene, default_settings
from lrviz.training.loop import finish
from lrviz.training.run import Leg, Run


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    columns = columns_in(arguments)
    _check_outputs(arguments)
    with Meter() as meter:
        tables = open_tables(arguments.file, meter.stage("reading"), columns.reading)
        table, choice = choose(tables, columns)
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
    estimates = coefficients(scene.matrix, scene.settings.l2, best)
    report = run_report(scene, best, estimates)
    report |= table_report(table, choice, extracted.account)
    report |= verdict_report(verdict)
    for name in options.settings:
        if not settings.uses(name):
            flag = name.replace("_", "-")
            print(f"{settings.step_rule.title} has no use for --{flag}.", file=sys.stderr)
    # Lines that were passed over need no second mention beside the text report.
    if extracted.account.skipped or (arguments.json and extracted.account.note):
        print(extracted.account.note, file=sys.stderr)
    if arguments.json:
        print(json.dumps(report))
    else:
        print(as_text(report, scene, estimates, extracted.account, options.notation or USUAL))
    return 0


def _check_outputs(arguments: Namespace) -> None:
    paths = [path for path in (arguments.file, arguments.weights, arguments.trace) if path]
    if len({path.resolve() for path in paths}) < len(paths):
        raise Refusal("FILE, --weights and --trace must be different files, or one would be lost.")
    outputs: dict[Content, Path | None] = {"weights": arguments.weights, "trace": arguments.trace}
    for kind, path in outputs.items():
        if path and (lost := what_would_be_lost(path, kind)):
            raise Refusal(f"{lost} Give --{kind} another name, or delete that file first.")
