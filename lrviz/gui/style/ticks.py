"""Tick boxes that grow with the type, and can be seen in the dark theme even when empty."""

from lrviz.gui.style.theme import Look


def tick_style(look: Look, widget_class: str) -> str:
    side = look.px(14)
    inside = side - 2
    return f"""
{widget_class}::indicator {{ width: {side}px; height: {side}px; }}
{widget_class}::indicator:unchecked {{ width: {inside}px; height: {inside}px;
  border: 1px solid {look.theme.muted}; }}
{widget_class}::indicator:unchecked:disabled {{ border-color: {look.theme.border}; }}
"""
