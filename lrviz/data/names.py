"""What a dataset's columns and classes are called."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lrviz.engine.features import Groups

# Dashes and apostrophes as word processors set them, and marks that cannot be seen.
_TYPOGRAPHY = str.maketrans("−–’", "--'", "\u200b\u200e\u200f\ufeff")


@dataclass(frozen=True)
class Category:
    """A column of text, which became a 0/1 feature for each of its values but the first."""

    column: str
    values: tuple[str, ...]
    first: int  # the place of its first feature

    @property
    def places(self) -> range:
        return range(self.first, self.first + len(self.values) - 1)

    @property
    def features(self) -> list[str]:
        return [f"{self.column}={value}" for value in self.values[1:]]


@dataclass(frozen=True)
class Names:
    """The names of the features, of the two classes, and of the column that held the label."""

    features: tuple[str, ...] = ("x1", "x2")
    classes: tuple[str, str] = ("0", "1")  # red, green
    label: str = "y"
    categories: tuple[Category, ...] = ()

    @property
    def groups(self) -> Groups:
        return tuple(category.places for category in self.categories)

    def category_of(self, feature: int) -> Category | None:
        return next((each for each in self.categories if feature in each.places), None)


def place_of(name: str, names: Sequence[str]) -> int | None:
    """Where `name` is among `names`. This is how saved weights find their columns.

    A name that is spelt exactly the same wins. Failing that, case, spacing and typography are
    ignored, as long as that leaves only one match.
    """
    if name in names:
        return names.index(name)
    wanted = _plain_spelling(name)
    places = [place for place, other in enumerate(names) if _plain_spelling(other) == wanted]
    return places[0] if len(places) == 1 else None


def are_alike(name: str, other: str) -> bool:
    """Whether two names differ at most in case, spacing and typography."""
    return _plain_spelling(name) == _plain_spelling(other)


@lru_cache(maxsize=8192)  # matching a wide table compares each name with thousands of others
def _plain_spelling(name: str) -> str:
    text = unicodedata.normalize("NFKC", name).translate(_TYPOGRAPHY)
    return " ".join(text.split()).casefold()
