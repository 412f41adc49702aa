"""Every field of a scene is saved, and every released version opens whole."""

import json
import re
from dataclasses import MISSING, asdict, fields, replace

import pytest
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.data.notation import USUAL
from lrviz.explain.plain_text import plain_text
from lrviz.files.documents import load_document, save_document
from lrviz.files.weights import load_weights
from lrviz.state.board import BoardLine
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from tests.examples import RELEASED, X

# What document-2.lrviz holds in its second scene. No field has its default.
DISPLAY = Display(
    lead="landscape",
    panel="scores",
    filling="scores",
    dividers=(0.3, 0.4, 0.6),
    pace=15.0,
    bounds=(-1.0, 7.0, -2.0, 8.0),
    layers=("vector",),
    canvas_axes=(1, 2),
    ringed=3,
    log_loss=True,
    log_steps=False,
    epochs=True,
    weights_length=True,
    best_loss=False,
    landscape_axes=(2, 0),
    sigmoid=False,
    log_odds=True,
    held_out_scores=True,
    chosen_term=1,
    lines_shown=2,
)
SLIDE = Slide(
    chapter="My chapter",
    title="The sigmoid",
    caption="Why?",
    closing_caption="Because.",
    notes="为什么 (2 min)",
    board=(BoardLine("z = @z", "a score"), BoardLine("w -= g", "", "code")),
    plays=True,
    views=("board", "loss"),
    controls=("l2",),
    dividers=(0.45, 0.35, 0.25),
)


def plain_fields(scene):
    return {f.name: getattr(scene, f.name) for f in fields(Scene) if f.name not in ("run", "pins")}


def is_chinese(text):
    return bool(re.search("[一-龥]", text))


@pytest.fixture
def full_scene():
    scene = load_document(RELEASED / "document-2.lrviz").scenes[1]
    slide = replace(scene.slide, chinese={"Why?": "为何？"}, is_hidden=True, minutes=1.5)
    return replace(scene, slide=slide, revision="r")


def test_every_field_of_a_scene_comes_back(tmp_path, full_scene):
    for part in (full_scene, full_scene.display, full_scene.slide):
        for field in fields(part):
            default = field.default if field.default_factory is MISSING else field.default_factory()
            assert getattr(part, field.name) != default, f"give {field.name} a value here"
    save_document(tmp_path / "a.lrviz", Document(full_scene, (full_scene,)))
    assert plain_fields(load_document(tmp_path / "a.lrviz").stored) == plain_fields(full_scene)


@pytest.mark.parametrize("key", ["revision", "log_loss", "notes", "remark", "alpha", "label"])
def test_a_misspelt_key_is_declined(tmp_path, full_scene, key):
    path = tmp_path / "a.lrviz"
    save_document(path, Document(full_scene))
    path.write_bytes(path.read_bytes().replace(f'"{key}"'.encode(), f'"{key}x"'.encode()))
    with pytest.raises(Refusal, match=f"unknown field `{key}x`"):
        load_document(path)


def test_a_missing_key_keeps_its_default(tmp_path, full_scene):
    path = tmp_path / "a.lrviz"
    save_document(path, Document(full_scene))
    content = json.loads(path.read_bytes())
    del content["scenes"][0]["display"]["epochs"]
    path.write_text(json.dumps(content))
    assert load_document(path).scene.display == replace(DISPLAY, epochs=False)


def test_scenes_that_share_an_identity_get_their_own(tmp_path, full_scene):
    save_document(tmp_path / "a.lrviz", Document(full_scene, (full_scene, full_scene)))
    first, second = load_document(tmp_path / "a.lrviz").scenes
    assert first.identity != second.identity


def test_a_document_of_version_2_opens_whole():
    document = load_document(RELEASED / "document-2.lrviz")
    scene = document.stored
    assert (document.index, document.scene.threshold, scene.threshold) == (1, 0.3, 0.4)
    assert (scene.display, scene.slide, scene.probes) == (DISPLAY, SLIDE, ((1.0, 2.0, 1.0),))
    assert (scene.step, scene.pins[0].title, scene.pins[0].last) == (5, "mine.txt", 3)
    wanted = {"alpha": 0.5, "batch_size": 4, "l2": 0.5, "rule": "sum", "seed": 3}
    assert wanted.items() <= asdict(scene.settings).items()
    assert scene.model.display_weights == approx([0.55945877, 0.23359601, 1.05342046, -2.6981435])
    assert scene.dataset.points.x[:, :2].tolist() == [*X.tolist(), [6, 1]]
    assert scene.dataset.names.categories[0].values == ("a", "b")
    weights = load_weights(RELEASED / "weights-2.json")
    assert (weights.names.categories, weights.threshold) == (scene.dataset.names.categories, 0.4)
    assert weights.model.display_weights == approx(scene.at(3).model.display_weights)


def test_built_in_words_of_version_2_gain_their_chinese_and_the_users_own_do_not():
    built_in, own, edited = (s.slide for s in load_document(RELEASED / "document-2.lrviz").scenes)
    assert all(is_chinese(text) for text in built_in.in_chinese.words if text)
    assert built_in.title == own.title == own.in_chinese.title == "The sigmoid"
    assert edited.in_chinese.caption == "My own caption" and is_chinese(edited.in_chinese.notes)


def test_the_lesson_of_version_1_keeps_its_chinese():
    scenes = load_document(RELEASED / "lesson-1.lrviz").scenes
    assert all(is_chinese(scene.slide.in_chinese.caption) for scene in scenes)
    assert len({scene.identity for scene in scenes}) == len(scenes)


def test_a_least_squares_line_of_version_2_keeps_its_boundary(tmp_path):
    content = json.loads(
        (RELEASED / "document-2.lrviz").read_bytes().replace(b'"sum"', b'"no-sigmoid"')
    )
    content["scenes"][1]["decision_threshold"] = 0.6224593312018546  # σ(0.5)
    (tmp_path / "a.lrviz").write_text(json.dumps(content))
    assert load_document(tmp_path / "a.lrviz").stored.threshold == approx(0.5)


def test_every_kind_of_line_comes_back(tmp_path, full_scene):
    board = (
        BoardLine("z", "a formula"),
        BoardLine("z = 1", kind="code"),
        BoardLine("**甲**\n- $z$", kind="text"),
        BoardLine(remark="a picture", kind="picture", picture=bytes(range(256))),
    )
    scene = replace(full_scene, slide=Slide(board=board))
    save_document(tmp_path / "a.lrviz", Document(scene))
    assert load_document(tmp_path / "a.lrviz").scene.slide.board == board


@pytest.mark.parametrize(
    ("old", "shown_now"),
    [
        ("From $5 to $10", "From $5 to $10"),
        ("Pay $5+3$ or $AB$", "Pay $5+3$ or $AB$"),
        (r"A \$ sign", r"A \$ sign"),
        (r"Is $x_1$ above $\alpha$?", "Is x₁ above α?"),
    ],
)
def test_an_old_dollar_sign_stays_unless_it_is_plainly_a_formulas(tmp_path, old, shown_now):
    content = json.loads((RELEASED / "document-2.lrviz").read_bytes())
    saved = content["scenes"][1]["slide"]
    saved.update(caption=old, closing_caption=old)
    saved["board"][0]["remark"] = old
    (tmp_path / "a.lrviz").write_text(json.dumps(content))
    slide = load_document(tmp_path / "a.lrviz").stored.slide
    for text in (slide.caption, slide.closing_caption, slide.board[0].remark):
        assert plain_text(text, USUAL) == shown_now


@pytest.mark.parametrize(("pace", "wanted"), [(None, "auto"), (0, "max"), (4, 4)])
def test_every_part_of_a_staging_of_version_1_is_carried_over(tmp_path, pace, wanted):
    content = json.loads((RELEASED / "lesson-1.lrviz").read_bytes())
    content["scenes"][0]["staging"] = {
        "bounds": [1, 2, 3, 4],
        "panel": "scores",
        "layers": ["vector"],
        "controls": ["l2"],
        "pace": pace,
        "log_loss": True,
        "log_steps": False,
        "axes": [2, 1],
        "sigmoid": False,
        "held_scores": True,
        "plays": True,
        "caption": "Mine",
    }
    (tmp_path / "a.lrviz").write_text(json.dumps(content))
    scene = load_document(tmp_path / "a.lrviz").scenes[0]
    assert scene.display == Display(
        panel="scores",
        pace=wanted,
        bounds=(1, 2, 3, 4),
        layers=("vector", "shading"),
        log_loss=True,
        log_steps=False,
        landscape_axes=(2, 1),
        sigmoid=False,
        held_out_scores=True,
    )
    assert scene.slide == Slide(
        caption="Mine",
        plays=True,
        views=("canvas", "loss", "scores"),
        controls=("l2",),
        dividers=(0.5, 0.5, 0.5),
    )
