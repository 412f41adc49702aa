"""The canvas's first line: the boundary's equation, and how many points it gets right."""

from PySide6.QtCore import QRectF

from lrviz.base.i18n import tr
from lrviz.explain.equation import equation
from lrviz.gui.drawing.ink import LEFT, RIGHT, Ink
from lrviz.state.snapshot import Snapshot

# Size and digits follow the room for these, or they would flicker as the numbers change.
_LONG_EQUATION = "−0.888x₁ − 0.888x₂ − 0.888 = 0"
_SHORT_EQUATION = "0.88x₁ − 0.88x₂ − 0.88 = 0"
_MOST_TERMS = 5


def equation_text(snapshot: Snapshot, terms: int = _MOST_TERMS, digits: int = 3) -> str:
    scene = snapshot.scene
    model = scene.model.sliced(scene.plane, scene.matrix.points.means)
    return equation(model, scene.sigmoid_threshold, terms, scene.plane, digits, snapshot.notation)


def tally_text(snapshot: Snapshot) -> str:
    wants_count = "count" in snapshot.scene.display.layers
    can_count = len(snapshot.matrix.train) > 0 and not snapshot.is_hurried
    if not (wants_count and can_count):
        return snapshot.accuracy_text
    counts = snapshot.counts()
    return tr("{count:,} wrong", count=counts.false_red + counts.false_green)


def draw_header(ink: Ink, rect: QRectF, snapshot: Snapshot) -> None:
    scene = snapshot.scene
    look = ink.look
    if not scene.model.weights.any():
        return
    tally_width = look.width(tr("{share} right", share="88.8%"), bold=True) + look.px(8)
    has_room = rect.width() - tally_width > look.width(_SHORT_EQUATION, bold=True)
    # Beside the held-out points' scores, that of the training points would be taken for theirs.
    is_ambiguous = scene.display.held_out_scores and "scores" in scene.slide.views
    is_offered = look.presenting and has_room and not is_ambiguous
    if is_offered or "count" in scene.display.layers:
        ink.text(rect, tally_text(snapshot), RIGHT, bold=True)
        rect = rect.adjusted(0, 0, -tally_width, 0)
    _draw_equation(ink, rect, snapshot)


def _draw_equation(ink: Ink, rect: QRectF, snapshot: Snapshot) -> None:
    """In the fullest form that fits."""
    look = ink.look
    is_straight = snapshot.model.basis.degree == 1
    is_roomy = rect.width() > look.width(_LONG_EQUATION, look.heading, bold=True)
    scale = look.heading if is_roomy and is_straight else 1
    most_digits = 3 if rect.width() > look.width(_LONG_EQUATION, bold=True) else 2
    # Terms and digits. A line gives up its digits before any term, and a curve its terms first.
    forms = [(_MOST_TERMS, most_digits), (_MOST_TERMS, 2)]
    if is_straight:
        forms += [(_MOST_TERMS, 1), (1, 2)]
    else:
        forms += [(3, 2), (2, 2), (1, 2)]
    for terms, digits in forms:
        text = equation_text(snapshot, terms, digits)
        if look.width(text, scale, bold=True) <= rect.width():
            ink.text(rect, text, LEFT, scale=scale, bold=True)
            return
