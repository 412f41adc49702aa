"""Runs each section in a fresh process, on a screen of its own."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from numpy._core._multiarray_umath import __cpu_dispatch__ as numpy_paths

# Each section is a function of that name in its module.
MODULES = {
    "start": "command",
    "fit": "command",
    "commands": "command",
    "frame_time": "frame_time",
    "frames": "window",
    "views": "window",
    "two_screens": "window",
    "gestures": "window",
    "freezes": "window",
    "memory": "growth",
    "growth": "growth",
    "soak": "growth",
}
LARGER_SCREENS = {"frame_time": "3760x2000", "two_screens": "3520x1080"}  # scale 2; two monitors
USUAL_SECTIONS = [section for section in MODULES if section != "soak"]
ONE_BLAS_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # as `lrviz` sets them
# Most laptops lack AVX-512, and with it numpy's exp and log are several times as quick.
WITHOUT_AVX_512 = {
    "NPY_DISABLE_CPU_FEATURES": " ".join(p for p in numpy_paths if "AVX512" in p or p == "X86_V4"),
    "OPENBLAS_CORETYPE": "Haswell",
}


def processor():
    facts = Path("/proc/cpuinfo").read_text()
    name = re.search(r"model name\s*: (.*)", facts)[1]
    flags = re.search(r"flags\s*: (.*)", facts)[1]
    if "avx512f" in flags:
        kind = "AVX-512, switched off"
    elif "avx2" in flags:
        kind = "AVX2"
    else:
        kind = "SSE"
    return f"{name}, {os.cpu_count()} cores, {kind}"


def run(section):
    module = MODULES[section]
    program = f"from benchmarks import {module}; {module}.{section}()"
    size = LARGER_SCREENS.get(section, "1880x1000")
    screen = ["xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {size}x24 -noreset"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | ONE_BLAS_THREAD | WITHOUT_AVX_512
        environment |= {"LRVIZ_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        subprocess.run([*screen, sys.executable, "-c", program], env=environment, check=True)


print(processor())
parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("sections", nargs="*", default=USUAL_SECTIONS, help=", ".join(MODULES))
for section in parser.parse_args().sections:
    print(f"\n{section}", flush=True)
    run(section)
