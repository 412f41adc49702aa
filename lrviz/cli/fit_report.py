"""What `lrviz fit` reports, under the keys of its JSON."""

from dataclasses import asdict
from typing import Any

import msgspec

from lrviz.analysis.best_fit import BestFit
from lrviz.analysis.coefficients import Coefficient
from lrviz.analysis.verdict.judge import Verdict
from lrviz.data.term_names import term_names
from lrviz.files.tables.choosing.account import Account
from lrviz.files.tables.choosing.choice import Choice, left_out
from lrviz.files.tables.table import Table
from lrviz.files.weights import Terms
from lrviz.state.scene import Scene
from lrviz.state.snapshot import Snapshot

Report = dict[str, Any]

_ESTIMATE_KEYS = ("best", "error", "odds_ratio", "low", "high", "p")


def run_report(scene: Scene, best: BestFit, estimates: list[Coefficient]) -> Report:
    snapshot = Snapshot(scene)
    names = scene.dataset.names
    basis = scene.model.basis.display_basis
    *weights, bias = scene.model.display_weights.tolist()
    report: Report = {
        "rows": len(scene.dataset.points),
        "features": names.features,
        "classes": names.classes,
        "weights": weights,
        "bias": bias,
        "steps": scene.step,
        "loss": snapshot.loss,
        "accuracy": snapshot.counts().accuracy,
        "test": _held_out(snapshot),
        "best": None,
        "settings": asdict(scene.settings) | {"decision_threshold": scene.threshold},
        "coefficients": _coefficients(scene, estimates),
    }
    if basis.degree > 1:
        report["terms"] = msgspec.structs.asdict(Terms.of(basis))
    if best.model:
        *best_weights, best_bias = best.model.weights_in(basis).tolist()
        report["best"] = {"weights": best_weights, "bias": best_bias, "loss": best.loss}
    return report


def table_report(table: Table, choice: Choice, account: Account) -> Report:
    tally = account.tally
    lines = {
        "total": tally.total,
        "header": tally.header,
        "used": account.used,
        "skipped": account.skipped,
        "passed_over": tally.passed_over,
        "empty": tally.empty,
        "continued": tally.continued,
        "first_skipped": [
            {"line": line, "why": why} for line, why in account.first_skipped.items()
        ],
        "first_passed_over": [
            {"line": line, "text": text} for line, text in tally.first_passed_over.items()
        ],
    }
    return {
        "skipped": account.skipped,
        "left_out": left_out(table, choice),
        "sheet": table.reading.sheet,
        "decimal": table.reading.decimal,
        "encoding": table.reading.encoding,
        "lines": lines,
    }


def verdict_report(verdict: Verdict) -> Report:
    return {
        "verdict": verdict.kind,
        "cautions": verdict.cautions,
        "advice": verdict.advice,
        "changes": dict(verdict.changes),
    }


def _held_out(snapshot: Snapshot) -> Report | None:
    points = snapshot.matrix.held_out
    if not len(points):
        return None
    red, green = snapshot.scene.dataset.names.classes
    lacks = None
    if points.greens == 0:
        lacks = green
    elif points.greens == len(points):
        lacks = red
    accuracy = snapshot.counts(held_out=True).accuracy
    return {"loss": snapshot.held_out_loss, "accuracy": accuracy, "lacks": lacks}


def _coefficients(scene: Scene, estimates: list[Coefficient]) -> list[Report]:
    names = scene.dataset.names
    basis = scene.model.basis.display_basis
    terms = term_names(basis, names) if basis.degree > 1 else names.features
    weights = scene.model.display_weights.tolist()
    rows = []
    for term, weight, estimate in zip([*terms, "bias"], weights, estimates, strict=True):
        figures = {key: getattr(estimate, key) for key in _ESTIMATE_KEYS}
        rows.append({"term": term, "weight": weight} | figures)
    return rows
