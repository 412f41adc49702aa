"""The command line. Each command imports only what it needs, so that `--help` answers at once."""

import os
import sys
from collections.abc import Sequence

from lrviz.base.errors import Refusal
from lrviz.cli import streams

# Known here, as a broken install may fail before the arguments can be parsed.
_WITHOUT_WINDOW = ("fit", "predict", "check", "install-launcher", "remove-launcher")
_INTERRUPTED = 130  # the status that shells give after Ctrl+C


def main(argv: Sequence[str] | None = None) -> int:
    # With a second BLAS thread the window stutters, and sums depend on the number of cores.
    for library in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[library] = "1"
    streams.prepare()
    argv = sys.argv[1:] if argv is None else argv
    is_command = bool(argv) and argv[0] in _WITHOUT_WINDOW
    try:
        return _run_command(argv) if is_command else _open_window(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run_command(argv: Sequence[str]) -> int:
    from lrviz.cli.arguments import parse

    try:
        arguments = parse(argv)
        if arguments.command == "fit":
            from lrviz.cli.fit import run
        elif arguments.command == "predict":
            from lrviz.cli.predict import run

            streams.mark_utf8_for_excel()
        elif arguments.command == "check":
            from lrviz.cli.check import run
        else:
            from lrviz.cli.launcher import run
        status = run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"lrviz: {refusal}", file=sys.stderr)
        return 2
    except OSError as error:  # files report their own errors, so this one is the output's
        streams.discard_output()
        if streams.is_closed_pipe(error):  # as after `| head`
            return 0
        from lrviz.files.atomic import cause_of

        print(f"lrviz: The output was not written: {cause_of(error)}.", file=sys.stderr)
        return 2
    return status


def _open_window(argv: Sequence[str]) -> int:
    from lrviz.cli.alert import reinstall_advice, report_failed_start
    from lrviz.cli.input_method import reach_fcitx

    reach_fcitx()
    try:
        from lrviz.cli.arguments import parse

        arguments = parse(argv)
        from lrviz.cli.window import run

        return run(arguments)
    except Refusal as refusal:
        report_failed_start(str(refusal))
        return 2
    except Exception as error:  # once the window is open, it reports its own
        import traceback

        traceback.print_exc()
        report_failed_start(reinstall_advice(f"{type(error).__name__}: {error}"))
        return 1
