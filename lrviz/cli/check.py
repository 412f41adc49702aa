"""`lrviz check`: judge a student's own gradient descent."""

import json
import sys
from argparse import Namespace

from lrviz.analysis.check.report import check
from lrviz.base.errors import Refusal
from lrviz.cli.arguments import columns_in, options_in
from lrviz.data.notation import USUAL
from lrviz.files.lab import Assignment, read_steps
from lrviz.files.opening import open_file
from lrviz.files.tables import Columns, choose, extract
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.scene import Scene

_STATUSES = {True: 0, False: 1, None: 2}  # right, wrong, and cannot tell


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    columns = columns_in(arguments)
    content = open_file(arguments.file, reading=columns.reading)
    if isinstance(content, SavedModel):
        raise Refusal(f"{arguments.file.name} is a weights file, not a table or a document.")
    if isinstance(content, Document):
        if columns != Columns():
            raise Refusal(f"{arguments.file.name} is a document, whose columns are already chosen.")
        assignment = Assignment.of(content.scene.with_own_run(), options, is_document=True)
        notation = options.notation or content.notation
    else:
        table, choice = choose(content.tables_or_refusal(), columns)
        extracted = extract(table, choice)
        if extracted.account.note:
            print(extracted.account.note, file=sys.stderr)
        assignment = Assignment.of(Scene.of(extracted.dataset), options, is_document=False)
        notation = options.notation or USUAL
    steps = read_steps(arguments.steps, assignment.weight_count)
    report = check(assignment.leg, steps, assignment.demands, notation=notation)
    print(json.dumps(report.as_json()) if arguments.json else report.explanation)
    return _STATUSES[report.right]
