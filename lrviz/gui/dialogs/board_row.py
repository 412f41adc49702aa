"""The controls for one line of the board."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QPixmap
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from lrviz.base.declined import Declined
from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import named, row
from lrviz.gui.controls.buttons import Button, Chooser
from lrviz.gui.drawing.board_lines import image_of_picture
from lrviz.gui.style.theme import Look
from lrviz.state.board import BoardLine, Kind

_FEWEST_LINES = 3  # that the field for a text shows
_MOST_LINES = 6


class _TextField(QPlainTextEdit):
    """It grows with its text, and has the usual key for bold."""

    def __init__(self) -> None:
        hint = tr("Words, **bold** and $x^2$. Start a line with -, 1. or A) for a list.")
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self.setAccessibleName(tr("Text"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        lines = min(max(self.document().lineCount(), _FEWEST_LINES), _MOST_LINES)
        margins = 2 * (self.frameWidth() + round(self.document().documentMargin()) + 1)
        return QSize(0, lines * self.fontMetrics().lineSpacing() + margins)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Bold):
            cursor = self.textCursor()
            lines = cursor.selectedText().splitlines()
            cursor.insertText("\n".join(map(_with_bold_toggled, lines)))
        else:
            super().keyPressEvent(event)


def _with_bold_toggled(line: str) -> str:
    """The stars must touch the words, and a double click also selects a space."""
    words = line.strip()
    is_bold = words.startswith("**") and words.endswith("**")
    toggled = words[2:-2] if is_bold else f"**{words}**"
    return line.replace(words, toggled) if words else line


class BoardRow(QWidget):
    """It has a field for each kind of line, and shows the one of its own kind."""

    changed = Signal()
    picture_wanted = Signal()
    lifted = Signal()
    removed = Signal()

    def __init__(self, look: Look, line: BoardLine) -> None:
        super().__init__()
        self._kind = line.kind
        self._picture = b""
        self.kind = Chooser(tr("A formula in LaTeX, code, a text or a picture."), self.set_kind)
        self.text = QLineEdit(line.text)
        self.words = _TextField()
        self.words.setPlainText(line.text)
        self.picture = Button(
            tr("Choose a picture…"),
            tr("Choose a picture's file. A picture can also be pasted or dropped here."),
            self.picture_wanted.emit,
            "outlined",
        )
        self.picture.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.picture.setIconSize(QSize(look.px(56), look.px(32)))
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.remark = named(QLineEdit(line.remark), tr("Remark"))
        for field in (self.text, self.remark):
            field.textChanged.connect(self.changed)
            field.setCursorPosition(0)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.words.textChanged.connect(self.changed)
        up = Button("↑", tr("Move this line up."), self.lifted.emit, "quiet")
        remove = Button("×", tr("Remove this line."), self.removed.emit, "quiet")

        box = row(self.kind, gap=look.px(4))
        top = Qt.AlignmentFlag.AlignTop
        box.setAlignment(self.kind, top)
        for content in (self.text, self.words, self.picture):
            box.addWidget(content, 3, top)
        box.addWidget(self.remark, 2, top)
        box.addWidget(up, 0, top)
        box.addWidget(remove, 0, top)
        self.setLayout(box)
        self._show_kind()
        if line.picture:
            self.set_picture(line.picture)

    @property
    def line(self) -> BoardLine:
        remark = self.remark.text().strip()
        if self._kind == "picture":
            return BoardLine("", remark, "picture", self._picture)
        return BoardLine(self._typed.rstrip(), remark, self._kind)

    @property
    def _typed(self) -> str:
        return self.words.toPlainText() if self._kind == "text" else self.text.text()

    @property
    def field(self) -> QWidget:
        """The one that is in use."""
        if self._kind == "picture":
            return self.picture
        return self.words if self._kind == "text" else self.text

    def set_kind(self, kind: Kind) -> None:
        """What was typed goes along, and a picture is kept in case its kind comes back."""
        typed = self._typed
        self._kind = kind
        self.text.setText(typed)
        self.words.setPlainText(typed)
        self._show_kind()
        self.changed.emit()

    def set_picture(self, stored: bytes) -> None:
        self._picture = stored
        self.picture.setText(tr("Choose another…"))
        try:
            image = image_of_picture(stored)
        except Declined:  # the preview says why
            self.picture.setIcon(QIcon())
        else:
            small = image.scaled(
                self.picture.iconSize() * 2,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            self.picture.setIcon(QPixmap.fromImage(small))
        self.set_kind("picture")

    def insert(self, latex: str) -> None:
        """Where the cursor is. Among words it needs dollars, unless it is between two."""
        if self._kind != "text":
            self.text.insert(f"{latex} ")
            return
        cursor = self.words.textCursor()
        before = cursor.block().text()[: cursor.positionInBlock()]
        is_in_formula = before.count("$") % 2 == 1
        cursor.insertText(latex if is_in_formula else f"${latex}$")

    def _show_kind(self) -> None:
        titles = {
            "formula": tr("Formula"),
            "code": tr("Code"),
            "text": tr("Text"),
            "picture": tr("Picture"),
        }
        self.kind.offer(titles, self._kind)
        for content in (self.text, self.words, self.picture):
            content.setVisible(content is self.field)
        self.text.setAccessibleName(titles[self._kind])
        self.text.setPlaceholderText(r"z = @w1 \cdot @x1 + @b" if self._kind == "formula" else "")
        is_picture = self._kind == "picture"
        self.remark.setPlaceholderText(
            tr("a caption that says what it shows") if is_picture else tr("a remark in plain words")
        )
