"""A user's text is never read as markup."""

from PySide6.QtGui import Qt, QTextDocumentFragment
from PySide6.QtWidgets import QLabel, QWidget

from lrviz.data.dataset import Dataset
from lrviz.data.names import Category, Names
from lrviz.gui.controls.prompts import ask
from tests.examples import noisy, scene_of
from tests.gui.driver import PANELS

MARKED = "<b>age</b> & <i>sex</i>"
TEXT_COLUMN = Category("<u>port</u>", ("<s>C</s>", "<s>Q</s>"), 2)


def scene_with_markup():
    points = noisy(40, 3).points
    x = points.x.copy()
    x[:, 2] = x[:, 2] > x[:, 2].mean()
    names = Names(
        (MARKED, "<h1>fare</h1>", *TEXT_COLUMN.features),
        ("<b>no</b>", "<b>yes</b>"),
        "<b>label</b>",
        (TEXT_COLUMN,),
    )
    return scene_of(Dataset.of(x, points.y, names))


def displayed(text):
    """What Qt makes of a tooltip, or of a label that is left to guess its format."""
    return QTextDocumentFragment.fromHtml(text).toPlainText() if Qt.mightBeRichText(text) else text


def texts_read_as_markup(window):
    texts = [widget.toolTip() for widget in window.findChildren(QWidget)]
    texts += [
        label.text()
        for label in window.findChildren(QLabel)
        if label.textFormat() != Qt.TextFormat.PlainText
    ]
    tags = ("<b>", "<h1>", "<u>", "<s>")
    return [text for text in texts if any(tag in text for tag in tags)]


def test_a_probes_tooltips_give_the_columns_names_as_they_are(start):
    app = start(scene_with_markup())
    app.act("type_probe")
    tips = [displayed(editor.toolTip()) for editor in app.dialog().editors.values()]
    assert tips == [MARKED, "<h1>fare</h1>", "<u>port</u>"]


def test_no_label_or_tooltip_takes_a_name_for_markup(start):
    app = start(scene_with_markup())
    app.train()
    for panel in PANELS:
        app.show(panel)
        assert texts_read_as_markup(app.window) == []
    for command in ("type_probe", "rename"):
        app.act(command)
        assert texts_read_as_markup(app.window) == []
        app.dialog().reject()
    app.key("F5")
    app.settle()
    assert texts_read_as_markup(app.window) == []


def test_an_answer_keeps_its_ampersand(app):
    ask(app.window, MARKED, {"R&D": lambda: None})
    box = app.dialog()
    assert box.textFormat() == Qt.TextFormat.PlainText
    assert (box.defaultButton().text(), box.defaultButton().shortcut().isEmpty()) == ("R&&D", True)
