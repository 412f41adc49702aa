"""The window."""

import sys

import PySide6.QtCore  # noqa: F401 - first, so that pyqtgraph takes this binding

# PySide reads and keeps the source of every module that is imported after it, for the sake of
# `from __feature__`, which nothing here uses. With scikit-learn that costs 45 MB and 0.3 s.
if _feature := sys.modules.get("shibokensupport.feature"):
    vars(_feature)["_mod_uses_pyside"] = lambda module: False
