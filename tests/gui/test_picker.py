import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from lrviz.data.names import Names
from lrviz.files.tables.options import Columns, Reading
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


def state(app, box, text):
    app.pick(app.dialog(Picker).reading.boxes[box], text)


def open_in_picker(app, path, data):
    path.write_bytes(data)
    app.open(path)
    return app.dialog(Picker)


def test_a_doubtful_decimal_mark_is_stated_and_the_roles_stay(app):
    picker = paste(app, "rent;age;y\n2.460;40;1\n450;47;0\n1.920;45;1\n390;41;0\n")
    assert "2.460" in picker.doubt.text() and "--" not in picker.doubt.text()
    assert not picker.ok.isEnabled() and not picker.reading.boxes["encoding"].isVisible()
    give(app, "Leave out", 1)
    state(app, "decimal", "comma: 1,5")
    assert not picker.doubt.isVisible()
    assert accept(app).features == ("rent",)
    assert app.points.x[:, 0].tolist() == [2460, 450, 1920, 390]


def test_a_title_is_told_from_a_header(app):
    picker = paste(app, "Spring exam results\n2.5 6 0\n1.5 7 1\n4 5 1\n")
    assert "could be a title" in picker.doubt.text()
    assert picker.reading.boxes["header"].currentText() == "line 1"
    state(app, "header", "none")
    assert "4 lines: no header, 3 used, 0 skipped, 1 passed over" in picker.message.text()
    assert "line 1: Spring exam results" in picker.message.text()
    assert accept(app).features == ("x1", "x2")


def test_a_file_that_cannot_be_read_without_an_option_opens_the_picker(app, tmp_path):
    picker = open_in_picker(app, tmp_path / "t.csv", b'"Unclosed title\n' + TABLE_CSV.encode())
    assert "quote" in picker.doubt.text() and not picker.ok.isEnabled()
    state(app, "header", "line 25")
    assert "no rows" in picker.doubt.text() and not picker.ok.isEnabled()
    state(app, "header", "line 2")
    assert accept(app).features == ("x1", "x2") and len(app.points) == 10


def test_the_encoding_is_stated_afterwards(app, tmp_path):
    (tmp_path / "t.csv").write_bytes(TABLE_CSV.replace("x1", "ύψος").encode("cp1253"))
    app.open(tmp_path / "t.csv")
    app.act("pick_columns")
    state(app, "encoding", "UTF-8")
    assert "not written in utf-8" in app.dialog(Picker).doubt.text()
    state(app, "encoding", "Greek (1253)")
    assert accept(app).features == ("ύψος", "x2")


def test_the_sheet_is_asked_for_and_named(app, tmp_path):
    book = openpyxl.Workbook()
    for sheet, count in ((book.active, 4), (book.create_sheet("main"), 6)):
        for row in [("a", "y"), *((i + 0.5, i % 2) for i in range(count))]:
            sheet.append(row)
    book.save(tmp_path / "b.xlsx")
    app.open(tmp_path / "b.xlsx")
    assert "Sheet, main" in app.dialog(Picker).doubt.text()
    state(app, "sheet", "main")
    accept(app)
    assert len(app.points) == 6 and "“main”" in app.message


def test_the_command_lines_reading_reaches_the_window(app, tmp_path):
    (tmp_path / "t.csv").write_text("rent;y\n2.460;1\n450;0\n")
    app.window.opening.open(tmp_path / "t.csv", Columns(reading=Reading(decimal=",")))
    app.settle()
    assert (app.points.x.tolist(), app.dialogs()) == ([[2460], [450]], [])


def test_a_categorys_baseline_is_chosen(app):
    picker = paste(app, SHIP)
    assert picker.boxes["baseline"].currentText() == "Sex = f"
    give(app, "Category", 5)
    pick(app, "baseline", "Deck = 2")
    assert accept(app).features == ("Sex=m", "Age", "Deck=0", "Deck=1")
