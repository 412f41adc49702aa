"""scikit-learn takes about a second to import, so it is loaded on first use, off the GUI thread."""

from threading import Lock
from typing import Any

_importing = Lock()  # two threads that import its packages at once can meet half-made modules


def load() -> Any:
    with _importing:
        import sklearn.datasets
        import sklearn.metrics
    return sklearn
