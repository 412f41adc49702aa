"""The command line. Each command imports only what it needs, so that `--help` answers at once."""

import os
import sys
from collections.abc import Sequence

from lrviz.base.errors import Refusal


def main(argv: Sequence[str] | None = None) -> int:
    # With a second BLAS thread the window stutters, and sums depend on the number of cores.
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    _prepare_streams()
    from lrviz.cli.arguments import parse

    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        if arguments.command == "fit":
            from lrviz.cli.fit import run
        elif arguments.command == "predict":
            from lrviz.cli.predict import run
        elif arguments.command == "check":
            from lrviz.cli.check import run
        elif arguments.command:
            from lrviz.cli.launcher import run
        else:
            from lrviz.cli.window import run
        status = run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"lrviz: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # files report their own errors, so this one is the output's
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again
        if isinstance(error, BrokenPipeError):  # as after `| head`
            return 0
        from lrviz.files.atomic import cause_of

        print(f"lrviz: The output was not written: {cause_of(error)}.", file=sys.stderr)
        return 2
    return status


def _prepare_streams() -> None:
    """A Windows program without a console has no streams, and its pipes are not UTF-8."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
