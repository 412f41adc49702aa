"""What a view offers to turn on and off. Its menu and the button on the view follow from this."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from lrviz.state.display import Display


@dataclass(frozen=True)
class Switch:
    name: str
    title: str
    help: str
    turned: Callable[[Display, bool], Display]  # the display with it on or off


@dataclass(frozen=True)
class Options:
    name: str
    menu_title: str
    button_title: str
    help: str
    switches: tuple[Switch, ...]
    offers_fit: bool = False  # the menu begins with Fit to view


def flag(field: str, title: str, help: str) -> Switch:
    """For a field of `Display` that is true or false."""

    def turned(display: Display, on: bool) -> Display:
        change: dict[str, Any] = {field: on}
        return replace(display, **change)

    return Switch(field, title, help, turned)


def layer(name: str, title: str, help: str) -> Switch:
    def turned(display: Display, on: bool) -> Display:
        if on == (name in display.layers):
            return display
        return replace(display, layers=tuple(sorted({*display.layers} ^ {name})))

    return Switch(f"layer_{name}", title, help, turned)
