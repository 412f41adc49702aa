import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from lrviz.data.names import Names
from lrviz.gui.dialogs.picker import Picker
from tests.examples import TABLE_CSV, Y
from tests.gui.driver import LEFT

SHIP = "PassengerId,Survived,Name,Sex,Age,Deck\n" + "".join(
    f"{i},{i % 3 % 2},Person {chr(65 + i)},{'mf'[i // 2 % 2]},{i * 7 % 50 or ''},"
    f"{i % 4 // 2 + i % 5 // 4}\n"
    for i in range(24)
)


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.key("Ctrl+V")
    picker = app.dialog(Picker)
    app.settle()
    return picker


def click_rows(picker, *rows, click=QTest.mouseClick):
    columns, keys = picker.columns, Qt.KeyboardModifier
    for row in rows:
        at = columns.visualRect(columns.model().index(row, 0)).center()
        click(
            columns.viewport(),
            LEFT,
            keys.NoModifier if row == rows[0] else keys.ControlModifier,
            at,
        )


def give(app, button, *rows):
    click_rows(app.dialog(Picker), *rows)
    app.press(button, app.dialog(Picker))
    app.settle()


def roles(app):
    return [role for _, role, *_ in app.cells(app.dialog(Picker).columns)[1:]]


def accept(app):
    QTest.keyClick(app.dialog(Picker).columns, Qt.Key.Key_Return)
    app.settle()
    return app.scene.dataset.names


def pick(app, box, text):
    combo = app.dialog(Picker).boxes[box]
    wanted = combo.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert wanted >= 0
    combo.setCurrentIndex(wanted)
    combo.activated.emit(wanted)
    app.settle()


def test_a_plain_table_opens_at_once_and_skipped_rows_are_told(app, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE_CSV + "1,NA,0\n")
    app.open(tmp_path / "t.csv")
    assert (len(app.points), app.scene.settings.scaling, app.dialogs()) == (10, "each", [])
    assert "line 12" in app.message and app.window.preferences.recent == [tmp_path / "t.csv"]
    app.act("pick_columns")
    pick(app, "green", "0")
    app.press("Open", app.dialog())
    app.settle()
    assert (app.scene.dataset.names.classes, app.points.y.tolist()) == (
        ("1", "0"),
        (Y == 0).tolist(),
    )


def test_a_stray_label_is_never_guessed_green(app):
    QGuiApplication.clipboard().setText("a,y\n1,no\n2,no\n3,yes\n4,maybe\n5,yes\n")
    app.key("Ctrl+V")
    picker = app.dialog(Picker)
    app.settle()
    assert [picker.boxes[box].currentData() for box in ("green", "red")] == ["yes", "no"]
    assert "line 5" in picker.message.text()


def test_every_column_is_listed_with_its_reason_and_enter_takes_the_guess(app):
    picker = paste(app, SHIP)
    assert [row[:3] for row in app.cells(picker.columns)[1:]] == [
        ["PassengerId", "left out", "identifies the rows"],
        ["Survived", "label", "has 2 values"],
        ["Name", "left out", "text that seldom repeats"],
        ["Sex", "category", "text with 2 values"],
        ["Age", "feature", "numbers"],
        ["Deck", "feature", "numbers"],
    ]
    assert "23 used, 1 skipped" in picker.message.text() and "usable “Age”" in picker.message.text()
    assert picker.preview.snapshot.scene.dataset.names.features == ("Age", "Deck")
    names = accept(app)
    assert (names.features, names.label) == (("Sex=m", "Age", "Deck"), "Survived")


def test_roles_can_be_changed(app):
    picker = paste(app, SHIP)
    give(app, "Feature", 3)  # it holds no numbers
    give(app, "Category", 5)
    give(app, "Leave out", 1)
    assert "label" in picker.message.text() and not picker.ok.isEnabled()
    give(app, "Label", 3)
    click_rows(picker, 4)
    click_rows(picker, 4, click=QTest.mouseDClick)
    app.settle()
    assert roles(app) == ["left out"] * 3 + ["label", "left out", "category"]
    names = accept(app)
    assert (names.features, names.classes) == (("Deck=1", "Deck=2"), ("f", "m"))


def test_counts_are_asked_about(app):
    picker = paste(app, "dose,Freq,y\n1,4,1\n2,6,1\n1,7,0\n2,3,0\n")
    assert "“Freq”" in picker.doubt.text() and roles(app) == ["feature", "count", "label"]
    accept(app)
    assert len(app.points) == 20


def test_two_features_of_a_sample_are_quickly_chosen(app):
    app.act("sample_iris")
    picker = app.dialog(Picker)
    give(app, "Leave out", *range(5))
    assert "one feature" in picker.message.text() and not picker.ok.isEnabled()
    give(app, "Use only these", 1, 3)
    pick(app, "green", "virginica")
    assert len(picker.preview.snapshot.matrix.points) == 150
    pick(app, "red", "setosa")
    features = "sepal width (cm)", "petal width (cm)"
    assert accept(app) == Names(features, ("setosa", "virginica"), "class")
    assert len(app.points) == 100


@pytest.mark.parametrize("first", ["id", "c"])
def test_a_left_out_column_or_a_third_feature_is_shown_first(app, first):
    picker = paste(app, f"{first},a,b,y\n7,1,2,0\n4,2,1,1\n9,3,5,1\n")
    assert picker.ok.isEnabled() and not picker.doubt.isVisible()
