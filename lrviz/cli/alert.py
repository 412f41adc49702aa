"""Says why the window did not open, without Qt, even to someone who has no terminal."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

_TITLE = "lrviz cannot start"
_LOWEST_SYSTEMS = {"win32": "Windows 10 (1809)", "darwin": "macOS 14.4"}
_ERROR_BOX_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
_APPLESCRIPT_ALERT = f'display alert "{_TITLE}" message (item 1 of argv)'
# Each takes the message as its last argument, and shows it as plain text.
_PROGRAMS = [
    ["osascript", "-e", "on run argv", "-e", _APPLESCRIPT_ALERT, "-e", "end run", "--"],
    ["zenity", "--error", "--title", _TITLE, "--no-markup", "--text"],
    ["kdialog", "--title", _TITLE, "--error"],
    ["notify-send", "--urgency=critical", "--", _TITLE],
    ["xmessage", "-center", "-title", _TITLE],
]


def report_failed_start(sentence: str) -> None:
    print(f"lrviz: {sentence}", file=sys.stderr, flush=True)
    if sys.platform == "win32":
        import ctypes

        process_ids = (ctypes.c_ulong * 2)()
        users_of_console = ctypes.windll.kernel32.GetConsoleProcessList(process_ids, 2)
        console_will_close = sys.stderr.isatty() and users_of_console == 1
        has_no_console = sys.__stderr__ is None
        # The box waits for a click, so a script that reads the error gets none.
        if has_no_console or console_will_close:
            ctypes.windll.user32.MessageBoxW(None, sentence, _TITLE, _ERROR_BOX_IN_FRONT)
    elif not sys.stderr.isatty():
        _show_with_a_program(sentence)


def reinstall_advice(cause: str) -> str:
    """The advice for missing or damaged files, or for a system that is too old."""
    is_bundle = getattr(sys, "frozen", False)
    remedy = "Unpack the whole archive again" if is_bundle else "Install lrviz again"
    lowest = _LOWEST_SYSTEMS.get(sys.platform)
    check = f", and check that this is {lowest} or newer" if lowest else ""
    return f"The window cannot open ({cause.strip().rstrip('.')}). {remedy}{check}."


def _show_with_a_program(message: str) -> None:
    """Use the first that is installed. It outlives lrviz, so a script is not kept waiting."""
    installed = [command for command in _PROGRAMS if shutil.which(command[0])]
    if not installed:
        return
    in_background = ["/bin/sh", "-c", '"$@" >/dev/null 2>&1 &', "sh"]
    with suppress(OSError):
        subprocess.run([*in_background, *installed[0], message], env=system_environment())


def system_environment() -> dict[str, str]:
    """The environment for the system's programs: without the bundle's libraries, which are old."""
    environment = os.environ | {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    if getattr(sys, "frozen", False):
        environment.pop("QT_PLUGIN_PATH", None)
    return environment
