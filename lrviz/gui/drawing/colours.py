"""Colours that are made from a theme's."""

import numpy as np
from PySide6.QtGui import QColor

from lrviz.base.typing import Floats


def tinted(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


def blend(start: str, end: str, shares: Floats) -> Floats:
    """(n, 3) RGB from 0 to 255: each share of the way from one colour to the other."""
    start_rgb = np.array(QColor(start).getRgb())[:3]
    end_rgb = np.array(QColor(end).getRgb())[:3]
    return np.asarray(start_rgb + shares[:, None] * (end_rgb - start_rgb))


def mixed(start: str, end: str, share: float) -> QColor:
    """The opaque colour that lies `share` of the way from one to the other."""
    red, green, blue = blend(start, end, np.array([share]))[0]
    return QColor(int(red), int(green), int(blue))
