"""`lrviz check`: judge a student's own gradient descent."""

import json
import sys
from argparse import Namespace

from lrviz.analysis.check.report import check
from lrviz.base.errors import Refusal
from lrviz.cli.arguments import columns_in, options_in
from lrviz.files.lab import read_steps, standard_leg
from lrviz.files.opening import open_file
from lrviz.files.tables import Columns, choose, extract
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene
from lrviz.training.rules import STANDARD


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    columns = columns_in(arguments)
    if options.settings.get("rule", STANDARD.name) != STANDARD.name:
        raise Refusal("Steps are checked against the standard rule, so leave --rule out.")
    content = open_file(arguments.file, reading=columns.reading)
    if isinstance(content, SavedModel):
        raise Refusal(f"{arguments.file.name} is a weights file, not a table or a document.")
    if isinstance(content, Document):
        if columns != Columns():
            raise Refusal(f"{arguments.file.name} is a document, whose columns are already chosen.")
        scene = content.scene
        stated = None
    else:
        table, choice = choose(content.tables_or_refusal(), columns)
        extracted = extract(table, choice)
        if extracted.account.note:
            print(extracted.account.note, file=sys.stderr)
        scene = Scene.of(extracted.dataset)
        stated = options.settings
    leg = standard_leg(options.applied_to(scene))
    steps = read_steps(arguments.steps, len(leg.start.weights))
    report = check(leg, steps, stated)
    fields = {name: getattr(report, name) for name in ("right", "step", "rule", "explanation")}
    print(json.dumps(fields) if arguments.json else report.explanation)
    return 0 if report.right else 1
