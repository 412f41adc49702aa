"""What a dataset's columns and classes are called."""

from dataclasses import dataclass

from lrviz.engine.features import Groups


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
    features: tuple[str, ...] = ("x1", "x2")
    classes: tuple[str, str] = ("0", "1")  # red, green
    label: str = "y"
    categories: tuple[Category, ...] = ()

    @property
    def groups(self) -> Groups:
        return tuple(category.places for category in self.categories)

    def category_of(self, feature: int) -> Category | None:
        return next((each for each in self.categories if feature in each.places), None)
