"""Colours and sizes."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication

from lrviz.base.i18n import tr_later


@dataclass(frozen=True, eq=False)
class Theme:
    title: str
    window: str
    card: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_soft: str
    faded: str  # the steps after the cursor
    # Red is dark and green is light, so the classes differ without colour too.
    red: str
    red_edge: str
    red_shade: str
    green: str
    green_edge: str
    green_shade: str
    good: tuple[str, str]  # text, background
    caution: tuple[str, str]
    bad: tuple[str, str]
    alpha: tuple[str, str]  # its text, its strip
    held_out: str
    pins: tuple[str, ...]


THEMES = {
    "light": Theme(
        tr_later("Light"),
        window="#f3f4f6",
        card="#ffffff",
        border="#d5dae3",
        text="#1a2233",
        muted="#566178",
        accent="#2257d6",
        on_accent="#ffffff",
        accent_soft="#e6edfd",
        faded="#b4c6f2",
        red="#bd2118",
        red_edge="#7f130d",
        red_shade="#f8d6d2",
        green="#3fcb8f",
        green_edge="#0c6e45",
        green_shade="#d2f2e3",
        good=("#0b5d3a", "#d5f3e4"),
        caution=("#744400", "#ffeecb"),
        bad=("#941a12", "#fde0dd"),
        alpha=("#7a4a00", "#ecd9b4"),
        held_out="#a21caf",
        pins=("#9c5a00", "#0b7285", "#6d3fd1", "#b0305f"),
    ),
    "dark": Theme(
        tr_later("Dark"),
        window="#11141b",
        card="#1b202b",
        border="#394256",
        text="#edf0f6",
        muted="#a6b0c4",
        accent="#80a8ff",
        on_accent="#0d1322",
        accent_soft="#26355a",
        faded="#3d5286",
        red="#db3327",
        red_edge="#f0766b",
        red_shade="#43232a",
        green="#7cf0bd",
        green_edge="#0f5c3c",
        green_shade="#1a4138",
        good=("#9cf0c8", "#17402f"),
        caution=("#ffd98a", "#473410"),
        bad=("#ffb8b0", "#53201d"),
        alpha=("#ffd98a", "#54401a"),
        held_out="#f0a0fa",
        pins=("#f5b544", "#56d3e6", "#bda4ff", "#ff92b8"),
    ),
    "contrast": Theme(
        tr_later("High contrast"),
        window="#ffffff",
        card="#ffffff",
        border="#000000",
        text="#000000",
        muted="#222222",
        accent="#0030c0",
        on_accent="#ffffff",
        accent_soft="#d8e2ff",
        faded="#8099dd",
        red="#990000",
        red_edge="#000000",
        red_shade="#ffc4c0",
        green="#4cf0a0",
        green_edge="#004d26",
        green_shade="#d4ffe8",
        good=("#ffffff", "#004d28"),
        caution=("#000000", "#ffd84d"),
        bad=("#ffffff", "#8a0000"),
        alpha=("#000000", "#ffd84d"),
        held_out="#800080",
        pins=("#7a4100", "#005566", "#4b14b8", "#92003f"),
    ),
}


_ZEROS = str.maketrans("123456789", "0" * 9)


@dataclass(frozen=True)
class Look:
    """A theme at a size of type. Every length follows from that size."""

    theme: Theme
    size: int = 13  # of ordinary text, in pixels
    presenting: bool = False
    is_figure: bool = False  # drawn once, for a file: without handles, cursors or controls
    is_for_print: bool = False  # with plain glyphs: a font's variants are lost from a PDF's text

    def px(self, length: float) -> int:
        """Scale a length that was designed for 13-pixel text."""
        return max(round(length * self.size / 13), 1)

    def stroke(self, width: float) -> float:
        return width * self.size / 13

    def font(self, scale: float = 1, *, bold: bool = False) -> QFont:
        if self.presenting:
            scale = max(scale, 1)  # no small print on a projector
        return _font(round(self.size * scale), bold, is_plain=self.is_for_print)

    def width(self, text: str, scale: float = 1, *, bold: bool = False) -> float:
        if not self.is_for_print:
            # On screen digits are all as wide as a 0, so few different texts ever need measuring.
            text = text.translate(_ZEROS)
        return _width(self, text, scale, bold)

    @property
    def is_for_a_report(self) -> bool:
        """Whether this is a figure for a reader, from whom nothing is kept back."""
        return self.is_figure and not self.presenting

    @property
    def heading(self) -> float:
        """The scale of a view's first line."""
        return 1.25 if self.presenting else 1.3

    @property
    def header(self) -> int:
        """The height of that line."""
        return self.px(22 if self.presenting else 25)

    @property
    def line(self) -> int:
        """The height of a line of text."""
        return round(self.size * (1.25 if self.presenting else 1.45))


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool, *, is_plain: bool) -> QFont:
    font = QFont(QGuiApplication.font())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setFeature(QFont.Tag("tnum"), not is_plain)  # even digits, so that numbers hold still
    font.setFeature(QFont.Tag("calt"), not is_plain)  # signs that are raised beside digits
    return font


@lru_cache(maxsize=2048)
def _width(look: Look, text: str, scale: float, bold: bool) -> float:
    return QFontMetricsF(look.font(scale, bold=bold)).horizontalAdvance(text)
