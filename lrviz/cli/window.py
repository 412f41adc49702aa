"""`lrviz [FILE]`: open the window."""

import sys
from argparse import Namespace

from lrviz.cli import qt_failures
from lrviz.cli.arguments import columns_in, settings_in
from lrviz.core.text import Refusal


def run(arguments: Namespace) -> int:
    settings = settings_in(arguments)
    if arguments.file and not arguments.file.exists():
        raise Refusal(f"There is no file {arguments.file}.")
    with qt_failures.explained():
        from lrviz.gui import app

        application = app.Application(sys.argv[:1])
    return app.run(
        application,
        app.Launch(
            arguments.file,
            columns_in(arguments),
            settings,
            arguments.start,
            arguments.pace,
            arguments.present,
        ),
    )
