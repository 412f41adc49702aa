"""scikit-learn takes about a second to import, so it is loaded on first use, off the GUI thread."""

import gc
import sys
from threading import Lock
from typing import Any

_importing = Lock()  # two threads that import its packages at once can meet half-made modules


def load() -> Any:
    """The `sklearn` package, with `datasets` and `metrics` imported."""
    with _importing:
        # A full garbage collection walks every object of every library, and stops all threads for
        # several frames. Those objects live for ever, so they are put out of its sight.
        is_first = "sklearn.metrics" not in sys.modules
        gc.disable()
        import sklearn.datasets
        import sklearn.metrics

        if is_first:
            gc.freeze()
        gc.enable()
    return sklearn
