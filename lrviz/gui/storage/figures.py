"""Views laid out afresh for a file, at their own size and without cursors or handles."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtWidgets import QApplication, QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.gui.controls.table import Report
from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.storage.printout import Printout, Strip, draw_strips, height_of, pages_of
from lrviz.gui.style.style_sheet import style_sheet
from lrviz.gui.style.theme import Look
from lrviz.gui.views.board import Board
from lrviz.gui.views.catalogue import VIEWS, make_view
from lrviz.state.snapshot import Snapshot

MOST_LINES = 1_000  # of a report in one picture
MOST_INCHES = 100  # of a view that grows, each way

_PER_INCH = 120
_TYPE = 15  # 9 points
_SIZE = QSize(6 * _PER_INCH, 4 * _PER_INCH)
_TALL_SIZE = QSize(6 * _PER_INCH, 5 * _PER_INCH)
_LARGEST_PAGE = QSize(11 * _PER_INCH, 10 * _PER_INCH)  # of a report
_MARGIN = 8

_PICTURE_PER_INCH = 360
# A larger picture gets fewer to the inch. Qt paints none with a longer side.
_MOST_PIXELS = 50_000_000
_LONGEST_SIDE = 32_000
METRES_PER_INCH = 0.0254


@runtime_checkable
class Tabular(Protocol):
    """A view whose tables scroll on screen. On paper its report stands in for it."""

    def report(self) -> Report: ...


@runtime_checkable
class Growing(Protocol):
    """A view that may need more than the usual size to show everything."""

    def figure_size(self, usual: QSize) -> QSize: ...


class Page(NamedTuple):
    """A page that has yet to be drawn."""

    size: QSize
    draw: Callable[[QPainter], None]


def figure_image(context: Context, name: str, snapshot: Snapshot) -> QImage:
    with _figure(context, name, snapshot) as view:
        if isinstance(view, Tabular):
            (page,) = _report_pages(view.report(), view.look, has_pages=False)
            per_inch = _picture_per_inch(page.size)
            image = _image_of_page(page, per_inch / _PER_INCH)
        else:
            per_inch = _picture_per_inch(view.size())
            image = image_of(view, per_inch / _PER_INCH)
    image.setDotsPerMeterX(round(per_inch / METRES_PER_INCH))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def figure_pdf(context: Context, name: str, snapshot: Snapshot) -> bytes:
    with _figure(context, name, snapshot) as view:
        if isinstance(view, Tabular):
            pages = _report_pages(view.report(), view.look, has_pages=True)
        else:
            pages = [Page(view.size(), partial(draw_as_vectors, view=view, at=QPoint()))]
        pdf = Pdf(pages[0].size, _PER_INCH)
        for page in pages:
            pdf.start_page(page.size)
            page.draw(pdf.painter)
    return pdf.finish()


@contextmanager
def _figure(context: Context, name: str, snapshot: Snapshot) -> Iterator[View]:
    context = replace(context, look=Look(context.look.theme, _TYPE, is_for_print=True))
    usual = _TALL_SIZE if VIEWS[name].has_tall_figure else _SIZE
    with off_screen(context, name, snapshot, usual) as view:
        if isinstance(view, Growing):
            size = view.figure_size(usual)
            if max(size.width(), size.height()) > MOST_INCHES * _PER_INCH:
                raise Refusal(
                    tr(
                        "This figure would be more than {inches} inches wide or high. "
                        "Use fewer or shorter lines.",
                        inches=MOST_INCHES,
                    )
                )
            view.setFixedSize(size)
        yield view


def _report_pages(report: Report, look: Look, *, has_pages: bool) -> list[Page]:
    printout = Printout(report, look)
    margins = 2 * _MARGIN
    width = min(max(printout.width + margins, _SIZE.width()), _LARGEST_PAGE.width())
    strips = printout.strips(width - margins)
    line_count = sum(1 for strip in strips if strip.texts)
    if not has_pages and line_count > MOST_LINES:
        raise Refusal(
            tr(
                "This figure has {count:,} lines, and a picture holds at most {most:,}. "
                "Save it as a PDF, which has pages.",
                count=line_count,
                most=MOST_LINES,
            )
        )
    pages = pages_of(strips, _LARGEST_PAGE.height() - margins) if has_pages else [strips]
    size = QSize(width, max(map(height_of, pages)) + margins)

    def draw(page: list[Strip], painter: QPainter) -> None:
        paper = QRectF(QRect(QPoint(), size))
        painter.fillRect(paper, look.theme.card)
        draw_strips(painter, look, page, paper.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))

    return [Page(size, partial(draw, page)) for page in pages]


def _picture_per_inch(size: QSize) -> int:
    for_its_area = math.sqrt(_MOST_PIXELS / (size.width() * size.height()))
    for_its_side = _LONGEST_SIDE / max(size.width(), size.height())
    return min(_PICTURE_PER_INCH, int(_PER_INCH * min(for_its_area, for_its_side)))


def _image_of_page(page: Page, ratio: float) -> QImage:
    image = QImage(page.size * ratio, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(image.width() / page.size.width(), image.height() / page.size.height())
        page.draw(painter)
    return image


@contextmanager
def off_screen(context: Context, name: str, snapshot: Snapshot, size: QSize) -> Iterator[View]:
    look = replace(context.look, is_figure=True)
    view = make_view(name, Context(look, context.intents, None), snapshot)
    view.setFont(look.font())
    view.setStyleSheet(f"* {{ font-size: {look.size}px; }}" + style_sheet(look))
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    view.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    view.setFixedSize(size)
    view.show()
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    view.refresh()
    try:
        yield view
    finally:
        view.deleteLater()


def draw_as_vectors(painter: QPainter, view: View, at: QPoint) -> None:
    painter.save()
    painter.translate(at)
    if isinstance(view, Board):  # it has no widgets, and a recording is slow to store photographs
        painter.setClipRect(view.rect())
        painter.fillRect(view.rect(), view.theme.card)
        view.drawForeground(painter, view.rect())
    else:
        _draw_recorded(painter, view)
    painter.restore()


def _draw_recorded(painter: QPainter, view: View) -> None:
    """By way of a recording, as Qt would turn a widget into a picture for a printer."""
    recording = QPicture()
    with QPainter(recording) as recorder:
        QWidget.render(view, recorder, QPoint())
    scale = recording.logicalDpiX() / painter.device().logicalDpiX()
    painter.scale(scale, scale)
    painter.drawPicture(0, 0, recording)


def image_of(view: View, ratio: float) -> QImage:
    image = QImage(view.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    QWidget.render(view, image)
    image.setDevicePixelRatio(1)
    return image


class Pdf:
    """In memory, with pages that are measured in pixels."""

    def __init__(self, first_size: QSize, per_inch: int) -> None:
        self._file = QBuffer()
        self._file.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._file)
        self._writer.setCreator("lrviz")
        self._writer.setResolution(per_inch)
        self._set_size(first_size)
        self._is_blank = True
        self.painter = QPainter(self._writer)

    def start_page(self, size: QSize) -> None:
        """Also for the first page, which has the size that the PDF was made with."""
        if not self._is_blank:
            self._set_size(size)
            self._writer.newPage()
        self._is_blank = False

    def _set_size(self, size: QSize) -> None:
        inches = QSizeF(size) / self._writer.resolution()
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        self._writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", exactly))
        self._writer.setPageMargins(QMarginsF())

    def finish(self) -> bytes:
        self.painter.end()
        return bytes(self._file.data().data())
