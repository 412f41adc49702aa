"""scikit-learn takes about a second to import, so it is loaded on first use, off the GUI thread."""

import warnings
from threading import Lock
from typing import Any

_importing = Lock()  # two threads that import its packages at once can meet half-made modules


def load() -> Any:
    with _importing:
        import sklearn.datasets
        import sklearn.linear_model
        import sklearn.metrics

        # Each short round of a fit warns that it is "unconverged". A filter for just that call
        # would not be safe across threads.
        warnings.filterwarnings("ignore", module=r"sklearn\.(linear_model|utils\.optimize)")
    return sklearn
