"""`lrviz [FILE]`: open the window."""

import sys
from argparse import Namespace

from lrviz.base.errors import Refusal
from lrviz.cli import qt_failures
from lrviz.cli.arguments import columns_in, options_in


def run(arguments: Namespace) -> int:
    options = options_in(arguments)
    if arguments.file and not arguments.file.exists():
        raise Refusal(f"There is no file {arguments.file}.")
    with qt_failures.explained():
        from lrviz.gui import app

        application = app.Application(sys.argv[:1])
    launch = app.Launch(arguments.file, columns_in(arguments), options, arguments.present)
    return app.run(application, launch)
