"""Runs each section in a fresh process, on a screen of its own."""

import argparse
import os
import subprocess
import sys
import tempfile

USUAL = "start", "fit", "frames", "panels", "gestures", "freezes", "memory", "growth"

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("sections", nargs="*", default=USUAL, help=f"{', '.join(USUAL)} or soak")
for section in parser.parse_args().sections:
    print(f"\n{section}", flush=True)
    module = "command" if section in ("start", "fit") else "window"
    program = f"from benchmarks import {module}; {module}.{section}()"
    with tempfile.TemporaryDirectory() as home:
        threads = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # as `lrviz` sets them
        screen = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1880x1000x24"
        environment = os.environ | threads | {"LRVIZ_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        subprocess.run([*screen, sys.executable, "-c", program], env=environment, check=True)
