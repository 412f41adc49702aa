"""Sentences for the user, translatable without importing Qt."""

from collections.abc import Callable

_lookup: Callable[[str], str] = str


class Refusal(Exception):
    """Input that is declined. Its text is one sentence for the user, and names the cause."""


def translate_with(lookup: Callable[[str], str]) -> None:
    global _lookup
    _lookup = lookup


def tr(template: str, /, **values: object) -> str:
    """The template in the user's language, with its `{fields}` filled in."""
    return _lookup(template).format(**values)


def tr_later(template: str) -> str:
    """Mark a constant for translation; `tr` translates it when it is shown."""
    return template
