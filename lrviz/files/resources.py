"""Where the files that ship with lrviz are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# Inside the package once it is built, and beside it in a checkout.
RESOURCES = next(p for p in (_PACKAGE / "resources", _PACKAGE.parent / "resources") if p.is_dir())
