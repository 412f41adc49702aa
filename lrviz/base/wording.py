"""Putting lists and sentences together."""

from collections.abc import Iterable, Sequence


def first_few(texts: Sequence[str], most: int) -> str:
    """For example "a, b, …"."""
    return ", ".join([*texts[:most], "…"] if len(texts) > most else texts)


def paragraph(sentences: Iterable[str]) -> str:
    """Chinese leaves no space after its full stop."""
    return " ".join(sentences).replace("。 ", "。")
