"""The window uses the field's words, and its legends list only what is drawn."""

import re
from xml.etree import ElementTree

from lrviz.data.dataset import Dataset
from lrviz.files.resources import RESOURCES
from lrviz.gui.views.catalogue import VIEWS
from lrviz.state.scene import CONTROLS
from scripts.update_translations import sentences
from tests.examples import X, Y, finished, scene_of, verdict_of

HOME_MADE = (
    r"held.out|penalty λ|ROC area|false alarm|95% interval|called (red|green|right|wrong)"
    r"|(drag|from|along) the line"
)
HOME_MADE_CHINESE = r"留出|惩罚 λ|误报率|ROC 面积|95% 区间|判为"
JARGON = r"alpha|gradient|batch|anneal|epoch|ROC|odds|sigmoid|probe|regularis|penalty|threshold"


def test_no_sentence_has_a_home_made_term():
    assert [text for text in sentences() if re.search(HOME_MADE, text, re.IGNORECASE)] == []
    source = ElementTree.parse(RESOURCES / "translations" / "lrviz_zh_CN.ts")
    chinese = [each.text or "" for each in source.iter("translation")]
    assert [text for text in chinese if re.search(HOME_MADE_CHINESE, text)] == []


def test_the_lesson_has_the_fields_terms_and_no_home_made_one():
    words = " ".join(
        line
        for path in (RESOURCES / "lesson").glob("[0-9]*.toml")
        for line in path.read_text("utf-8").splitlines()
        if line.startswith(("caption", "afterwards"))
    )
    english = "logistic regression, maximum likelihood, stochastic gradient descent, "
    english += "decision boundary, linearly separable, regularisation, test loss"
    chinese = "逻辑回归 极大似然 随机梯度下降 决策边界 线性可分 正则化 测试集"
    assert [term for term in english.split(", ") + chinese.split() if term not in words] == []
    assert not re.search(rf"held.out|called (red|green|right)|{HOME_MADE_CHINESE}", words)


def test_a_tooltip_leans_on_no_other_unknown_word():
    tips = [spec.help for spec in CONTROLS.values()] + [each.view.help for each in VIEWS.values()]
    leaned_on = [tip.replace("is called stochastic gradient descent", "") for tip in tips]
    assert [tip for tip in leaned_on if re.search(rf"\b({JARGON})", tip, re.IGNORECASE)] == []


def test_the_first_screen_names_its_subject_and_points_to_the_lesson(app):
    assert "logistic regression" in app.message and "Lesson" in app.message
    app.press("Lesson")
    app.settle()
    assert "Lesson" not in app.message


def test_only_a_straight_boundary_parts_points_linearly():
    parted = Dataset.of(X, X[:, 0] > 2.5)
    assert verdict_of(finished(scene_of(parted))).title == "Linearly separable"
    assert verdict_of(finished(scene_of(parted, degree=2))).title == "Separable"


def test_a_presented_verdict_is_named_once_so_that_its_reason_has_room(start):
    app = start(finished(scene_of(alpha=0.001, max_steps=5)))
    app.key("F5")
    app.settle()
    projector = app.window.workspace
    assert projector.pill.isVisible() and projector.message.words.isVisible()
    assert not projector.message.pill.isVisible()


def test_the_canvas_lists_only_what_is_drawn_and_holds_still(app):
    entries = {"decision boundary", "wrong side", "batch", "earlier", "best possible"}

    def listed():
        app.settle()
        return entries & set(app.texts(app.canvas))

    area = app.canvas.area
    assert listed() == {"decision boundary", "wrong side"}
    app.key("Right", "Right")
    assert listed() == entries
    app.train()
    assert listed() == {"decision boundary", "wrong side", "best possible"}
    assert app.canvas.area == area
    app.key("Ctrl+N")
    assert listed() == set()


def test_the_canvas_lists_no_class_without_points_and_no_mistake_that_is_not_made(start):
    app = start(scene_of(Dataset.of(X[Y == 0], Y[Y == 0]), line=(1, 1, -9)))
    texts = app.texts(app.canvas)
    assert "0" in texts and "1" not in texts and "wrong side" not in texts


def test_the_panels_list_only_what_is_drawn(start):
    app = start(scene_of(batch_size=2))
    assert "threshold" not in app.texts(app.show("side"))
    assert "downhill: batch" not in app.texts(app.show("landscape"))
    app.key("Right")
    app.settle()
    assert "downhill: batch" in app.texts(app.show("landscape"))
    assert "threshold" in app.texts(app.show("side"))
