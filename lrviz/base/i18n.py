"""Sentences for the user, translatable without importing Qt."""

from collections.abc import Callable

_lookup: Callable[[str], str] = str


def translate_with(lookup: Callable[[str], str]) -> None:
    """From now on, `tr` passes each template through `lookup`."""
    global _lookup
    _lookup = lookup


def tr(template: str, /, **values: object) -> str:
    """The template in the user's language, with its `{fields}` filled in."""
    return _lookup(template).format(**values)


def tr_later(template: str) -> str:
    """Mark a constant for translation; `tr` translates it when it is shown."""
    return template
