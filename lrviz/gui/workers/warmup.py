"""Loads scikit-learn in the background, without stuttering the window."""

import gc
import sys

from lrviz.base import scikit


def load_libraries(_: object) -> None:
    if "sklearn.metrics" in sys.modules:
        return
    # A full garbage collection walks every object of every library, and stops all threads for
    # several frames. Those objects live for ever, so they are put out of its sight.
    gc.disable()
    try:
        scikit.load()
        gc.freeze()
    finally:
        gc.enable()
