"""Runs each section in a fresh process, on a screen of its own."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from numpy._core._multiarray_umath import __cpu_dispatch__ as numpy_paths

MODULES = {
    **dict.fromkeys(("start", "fit", "commands"), "command"),
    "frame_time": "frame_time",
    **dict.fromkeys(("frames", "views", "gestures", "freezes", "memory", "growth"), "window"),
}
# Most laptops lack AVX-512, and with it numpy's exp and log are several times as quick.
WITHOUT_AVX_512 = {
    "NPY_DISABLE_CPU_FEATURES": " ".join(p for p in numpy_paths if "AVX512" in p or p == "X86_V4"),
    "OPENBLAS_CORETYPE": "Haswell",
}


def processor():
    facts = Path("/proc/cpuinfo").read_text()
    name, flags = (re.search(rf"{key}\s*: (.*)", facts)[1] for key in ("model name", "flags"))
    kind = "AVX-512, switched off" if "avx512f" in flags else "AVX2" if "avx2" in flags else "SSE"
    return f"{name}, {os.cpu_count()} cores, {kind}"


print(processor())
parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("sections", nargs="*", default=MODULES, help=f"{', '.join(MODULES)} or soak")
for section in parser.parse_args().sections:
    print(f"\n{section}", flush=True)
    module = MODULES.get(section, "window")
    program = f"from benchmarks import {module}; {module}.{section}()"
    with tempfile.TemporaryDirectory() as home:
        threads = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # as `lrviz` sets them
        size = "3760x2000" if section == "frame_time" else "1880x1000"
        screen = "xvfb-run", "--auto-servernum", f"--server-args=-screen 0 {size}x24 -noreset"
        environment = (
            os.environ | threads | WITHOUT_AVX_512 | {"LRVIZ_HOME": home, "QT_QPA_PLATFORM": "xcb"}
        )
        subprocess.run([*screen, sys.executable, "-c", program], env=environment, check=True)
