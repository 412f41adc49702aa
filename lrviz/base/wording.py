"""Putting lists and sentences together."""

from collections.abc import Iterable, Sequence


def first_few(texts: Sequence[str], most: int) -> str:
    """For example "a, b, …"."""
    if len(texts) > most:
        texts = [*texts[:most], "…"]
    return ", ".join(texts)


def paragraph(sentences: Iterable[str]) -> str:
    """The sentences joined by spaces, except after a Chinese full stop, which takes none."""
    return " ".join(sentences).replace("。 ", "。")
