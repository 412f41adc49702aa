"""`lrviz [FILE]`: open the window."""

from argparse import Namespace

from lrviz.cli.arguments import columns_in, settings_in
from lrviz.core.text import Refusal


def run(arguments: Namespace) -> int:
    settings = settings_in(arguments)
    if arguments.file and not arguments.file.exists():
        raise Refusal(f"There is no file {arguments.file}.")
    from lrviz.gui import app

    return app.run(
        app.Launch(
            arguments.file,
            columns_in(arguments),
            settings,
            arguments.start,
            arguments.pace,
            arguments.present,
        )
    )
