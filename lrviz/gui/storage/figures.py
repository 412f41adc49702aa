"""Views laid out afresh for a file, at their own size and without cursors or handles."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPoint, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtWidgets import QApplication, QWidget

from lrviz.gui.drawing.view import View
from lrviz.gui.session.intents import Context
from lrviz.gui.style.style_sheet import style_sheet
from lrviz.gui.style.theme import Look
from lrviz.gui.views.catalogue import make_view
from lrviz.state.snapshot import Snapshot

_SIZE = QSize(720, 480)  # six inches wide at 120 to the inch, which makes the type 9 points
_TYPE, _PER_INCH, _PRINT_PER_INCH = 15, 120, 360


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
    """By way of a recording, as Qt would turn a widget into a picture for a printer."""
    recording = QPicture()
    with QPainter(recording) as recorder:
        QWidget.render(view, recorder, QPoint())
    painter.save()
    painter.translate(at)
    scale = recording.logicalDpiX() / painter.device().logicalDpiX()
    painter.scale(scale, scale)
    painter.drawPicture(0, 0, recording)
    painter.restore()


def image_of(view: View, ratio: float) -> QImage:
    image = QImage(view.size() * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    QWidget.render(view, image)
    image.setDevicePixelRatio(1)
    return image


def figure_image(context: Context, name: str, snapshot: Snapshot) -> QImage:
    with off_screen(_for_print(context), name, snapshot, _size_of(name, snapshot)) as view:
        image = image_of(view, _PRINT_PER_INCH / _PER_INCH)
    image.setDotsPerMeterX(round(_PRINT_PER_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def figure_pdf(context: Context, name: str, snapshot: Snapshot) -> bytes:
    pdf = Pdf(_size_of(name, snapshot), _PER_INCH)
    with off_screen(_for_print(context), name, snapshot, _size_of(name, snapshot)) as view:
        draw_as_vectors(pdf.painter, view, QPoint())
    return pdf.finish()


def _for_print(context: Context) -> Context:
    return replace(context, look=Look(context.look.theme, _TYPE, is_for_print=True))


def _size_of(name: str, snapshot: Snapshot) -> QSize:
    if name == "weights":  # a row for each, up to the length of a page
        return QSize(_SIZE.width(), min(150 + 24 * len(snapshot.model.weights), 1700))
    return _SIZE + QSize(0, 120) if name in ("canvas", "step", "landscape") else _SIZE


class Pdf:
    """In memory, with pages that are measured in pixels."""

    def __init__(self, size: QSize, per_inch: int) -> None:
        self._file = QBuffer()
        self._file.open(QBuffer.OpenModeFlag.WriteOnly)
        self.writer = QPdfWriter(self._file)
        self.writer.setCreator("lrviz")
        self.writer.setResolution(per_inch)
        self.writer.setPageSize(
            QPageSize(
                QSizeF(size) / per_inch,
                QPageSize.Unit.Inch,
                "",
                QPageSize.SizeMatchPolicy.ExactMatch,
            )
        )
        self.writer.setPageMargins(QMarginsF())
        self.painter = QPainter(self.writer)

    def finish(self) -> bytes:
        self.painter.end()
        return bytes(self._file.data().data())
