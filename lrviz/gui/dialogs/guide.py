"""F1: the keys and the formulas."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QScrollArea, QWidget

from lrviz import __version__
from lrviz.base.i18n import tr
from lrviz.gui.controls.boxes import STRETCH, column, framed, label, row
from lrviz.gui.style.theme import Look


class Guide(QDialog):
    def __init__(self, parent: QWidget, look: Look, actions: Iterable[QAction]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys and formulas"))
        native = QKeySequence.SequenceFormat.NativeText
        keys = {
            a.shortcut().toString(native): a.text().rstrip("…") for a in actions if a.shortcuts()
        }
        formulas = {
            tr("score"): "z = w·x,   w = [w₁ … wₙ, b],   x = [x₁ … xₙ, 1]",
            tr("probability"): "p = σ(z) = 1 / (1 + exp(−z))",
            tr("class"): tr("green where p ≥ the decision threshold"),
            tr("loss"): "J = mean(−log P(y|x)) + λ/(2m) · Σ wⱼ²",
            tr("error"): "A = X·w,   E = σ(A) − y",
            tr("update"): tr("w ← w − α · (Xᵀ·E / batch + λ/m · w)"),
            tr("annealing"): tr("step t uses α · factor^⌊(t − 1) / every⌋"),
            tr("stop"): tr("|ΔJ| < loss threshold, patience times in a row"),
        }
        pointer = {
            tr("click"): tr("add a point of the chosen class"),
            tr("right click"): tr("add a point of the other class, or flip one"),
            tr("drag"): tr("move a point, the line or its handles"),
            tr("wheel"): tr("zoom"),
            tr("drag the background"): tr("pan"),
        }
        gap, half = look.px(10), (len(keys) + 1) // 2
        halves = dict([*keys.items()][:half]), dict([*keys.items()][half:])
        maths = column(label(tr("Formulas"), "heading"), _form(formulas, look), STRETCH, gap=gap)
        hands = column(
            label(tr("On the canvas"), "heading"), _form(pointer, look), STRETCH, gap=gap
        )
        parts = (
            row(maths, hands, gap=3 * gap),
            label(tr("Keys"), "heading"),
            row(*(_form(each, look) for each in halves), gap=3 * gap),
            STRETCH,
        )
        content = framed(column(*parts, gap=gap, margin=2 * gap), "scrolled")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setAccessibleName(self.windowTitle())
        scroll.setWidget(content)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        foot = row(label(f"lrviz {__version__}", "muted"), close)
        self.setLayout(column(scroll, foot, gap=gap, margin=gap))
        wanted = content.sizeHint() + QSize(4 * gap, 7 * gap)
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.95))


def _form(lines: dict[str, str], look: Look) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(look.px(3))
    form.setHorizontalSpacing(look.px(14))
    for name, text in lines.items():
        form.addRow(label(name, "muted"), label(text))
    return form
