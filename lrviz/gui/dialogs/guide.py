"""F1: the keys and the formulas."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QScrollArea,
    QWidget,
)

from lrviz import __version__
from lrviz.base.i18n import tr
from lrviz.data.notation import Notation
from lrviz.gui.controls.boxes import STRETCH, Item, column, framed, label, row
from lrviz.gui.style.theme import Look

Lines = list[tuple[str, str]]  # a name, and what it stands for


class Guide(QDialog):
    def __init__(
        self, parent: QWidget, look: Look, notation: Notation, actions: Iterable[QAction]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Keys and formulas"))
        gap = look.px(10)
        maths = _section(tr("Logistic regression"), _formulas(notation), look)
        pointer = _section(tr("On the canvas"), _pointer_actions(), look)
        keys = _keys(actions)
        half = (len(keys) + 1) // 2
        parts: list[Item] = [
            row(maths, pointer, gap=3 * gap),
            label(tr("Keys"), "heading"),
            row(_form(keys[:half], look), _form(keys[half:], look), gap=3 * gap),
        ]
        if sys.platform == "darwin":
            note = tr("On a laptop, hold fn for F1 and F5. ↖ ↘ ⇞ ⇟ are fn with ← → ↑ ↓.")
            parts.append(label(note, "muted"))
        content = framed(column(*parts, STRETCH, gap=gap, margin=2 * gap), "scrolled")
        scroll = QScrollArea(widgetResizable=True)
        scroll.setAccessibleName(self.windowTitle())
        scroll.setWidget(content)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        foot = row(label(f"lrviz {__version__}", "muted"), close)
        self.setLayout(column(scroll, foot, gap=gap, margin=gap))
        wanted = content.sizeHint() + QSize(4 * gap, 7 * gap)
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.95))


def _keys(actions: Iterable[QAction]) -> Lines:
    """Each key as this system writes it, such as Ctrl+S or ⌘S, with its command."""
    native = QKeySequence.SequenceFormat.NativeText
    return [
        (action.shortcut().toString(native), action.text().rstrip("…"))
        for action in actions
        if action.shortcuts()
    ]


def _formulas(notation: Notation) -> Lines:
    spell = notation.spell
    weights = ", ".join(notation.in_order(["{w}₁ … {w}ₙ", "{b}"]))
    inputs = ", ".join(notation.in_order(["x₁ … xₙ", "1"]))
    vectors = "{w} = [" + weights + "],   x = [" + inputs + "]"
    return [
        (tr("score"), spell("z = {w}·x,   " + vectors)),
        (tr("probability"), spell("{p} = σ(z) = 1 / (1 + exp(−z))")),
        (tr("class"), tr("predicted green where {p} ≥ the decision threshold", **notation.symbols)),
        (tr("decision boundary"), tr("where {p} equals that threshold", **notation.symbols)),
        (tr("loss"), spell("J = mean(−log P(y|x)) + λ/(2m) · ({w}₁² + … + {w}ₙ²)")),
        ("", tr("With λ = 0, the lowest J is the maximum likelihood.")),
        (tr("error"), spell("A = X·{w},   E = σ(A) − y")),
        (
            tr("gradient descent"),
            tr("{w} ← {w} − α · (Xᵀ·E / batch + λ/m · {w})", **notation.symbols),
        ),
        ("", tr("On a random batch, this is stochastic gradient descent.")),
        (tr("annealing"), tr("step t uses α · factor^⌊(t − 1) / every⌋")),
        (tr("stop"), tr("|ΔJ| < loss threshold, patience times in a row")),
        (tr("Newton's method"), spell("{w} ← {w} − H⁻¹·g,   g = Xᵀ·E / m + λ/m · {w}")),
        (tr("Hessian"), spell("H = Xᵀ·diag({p}(1 − {p}))·X / m + λ/m · I")),
        ("", tr("It takes all the points, has no α, and stops at the first small |ΔJ|.")),
        ("", tr("λ never acts on the bias.")),
    ]


def _pointer_actions() -> Lines:
    return [
        (tr("click"), tr("add a point of the chosen class")),
        (tr("right click"), tr("add a point of the other class, or flip one")),
        (tr("drag"), tr("move a point, the decision boundary or its handles")),
        (tr("wheel or pinch"), tr("zoom")),
        (tr("drag the background"), tr("pan")),
    ]


def _section(title: str, lines: Lines, look: Look) -> QBoxLayout:
    return column(label(title, "heading"), _form(lines, look), STRETCH, gap=look.px(10))


def _form(lines: Lines, look: Look) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(look.px(3))
    form.setHorizontalSpacing(look.px(14))
    for name, text in lines:
        form.addRow(label(name, "muted"), label(text))
    return form
