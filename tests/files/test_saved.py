"""Weights, documents, points and traces: they come back whole, or are declined with a reason."""

import base64
import csv
import errno
import json
import os
import random
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from lrviz.base.errors import Refusal
from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.files.atomic import saving
from lrviz.files.documents import save_document
from lrviz.files.exports import save_points, save_trace
from lrviz.files.opening import open_file
from lrviz.files.tables import choose, extract, read_tables
from lrviz.files.weights import load_weights, save_weights
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from lrviz.state.snapshot import Snapshot
from tests.examples import (
    RELEASED,
    TABLE,
    X,
    captioned,
    noisy,
    plain_gradient,
    plain_loss,
    scene_of,
    stepped,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("saved")


@st.composite
def scenes(draw):
    features = draw(st.integers(1, 2))
    scene = scene_of(
        noisy(draw(st.integers(20, 40)), features),
        degree=draw(st.integers(1, 3)),
        batch_size=7,
        test_fraction=draw(st.sampled_from([0, 0.25])),
        decision_threshold=draw(st.floats(0.01, 0.99)),
    )
    place = st.tuples(*[st.floats(-9, 9)] * features)
    for change in draw(
        st.lists(
            st.sampled_from(["step", "add", "move", "erase", "alpha", "pin", "back"]), max_size=10
        )
    ):
        data = scene.dataset
        match change:
            case "step" if scene.at_last:
                scene = stepped(scene, 3)
            case "add":
                scene = scene.with_points(data.add([draw(place)], True))
            case "move":
                scene = scene.with_points(data.move(data.points.ids[-1], draw(place)))
            case "erase":
                scene = scene.with_points(
                    data.erase(data.points.ids[[draw(st.sampled_from([0, -1]))]])
                )
            case "alpha":
                scene = scene.with_settings({"alpha": draw(st.floats(0.01, 1))})
            case "pin":
                scene = scene.pinned(scene.run)
            case "back":
                scene = scene.at(scene.step - 2)
    probes = tuple(draw(st.lists(place, max_size=2)))
    return captioned(replace(scene, probes=probes), draw(st.text(max_size=9)))


def contents(scene):
    def of_leg(leg):
        points = leg.dataset.points
        arrays = [a.tolist() for a in (leg.start.display_weights, points.x, points.y, points.ids)]
        return (
            leg.dataset.names,
            leg.dataset.next_id,
            leg.settings,
            leg.start_step,
            leg.schedule_start,
            leg.marked,
            arrays,
        )

    def of_run(run):
        legs = [of_leg(leg) for leg in run.legs]
        return legs, run.history.rows.tobytes(), run.end

    return (
        [of_run(run) for run in (scene.run, *scene.pins)],
        scene.step,
        scene.threshold,
        scene.probes,
        scene.display,
        scene.slide,
    )


@given(scenes(), st.lists(scenes(), max_size=2))
def test_a_document_comes_back_as_it_was_and_trains_on_alike(folder, scene, stored):
    document = Document(scene, tuple(stored), max(len(stored) - 1, 0))
    save_document(folder / "a.lrviz", document)
    back = open_file(folder / "a.lrviz")
    assert back.index == document.index
    assert [contents(s) for s in (back.scene, *back.scenes)] == [
        contents(s) for s in (scene, *stored)
    ]
    assert contents(stepped(back.scene, 4)) == contents(stepped(scene, 4))


@given(scenes())
def test_weights_come_back_and_need_only_the_documented_formula(folder, scene):
    save_weights(folder / "w.json", SavedModel.of(scene))
    back, file = load_weights(folder / "w.json"), json.loads((folder / "w.json").read_text())
    x = terms = scene.dataset.points.x
    if file["degree"] > 1:
        u = (x - file["terms"]["centre"]) / file["terms"]["scale"]
        terms = np.array([np.prod(u**powers, axis=1) for powers in file["terms"]["powers"]]).T
    assert terms @ file["weights"] + file["bias"] == approx(scene.model.score(x), abs=1e-9)
    assert back.model.display_weights.tolist() == scene.model.display_weights.tolist()
    assert (back.threshold, back.names) == (scene.threshold, scene.dataset.names)
    assert (file["training"] is None) == (scene.step == 0)


@given(
    st.lists(st.tuples(*[st.floats(-1e100, 1e100)] * 2), min_size=2, max_size=12),
    st.sampled_from(
        [
            Names(),
            Names(("=1+1", "<b>x</b>"), ("-no", "=yes"), "@y"),
            Names(("密度", 'a, "b"'), ("否", "是"), "好瓜"),
        ]
    ),
)
def test_points_read_back_the_same_and_hold_no_formula(folder, x, names):
    dataset = Dataset.of(x, np.arange(len(x)) % 2, names)
    save_points(folder / "p.csv", dataset)
    back = extract(*choose(read_tables(folder / "p.csv"))).dataset
    assert (back.names, back.points.x.tolist()) == (names, dataset.points.x.tolist())
    assert (back.points.y == dataset.points.y).all()
    header, *rows = csv.reader((folder / "p.csv").read_text("utf-8-sig").splitlines())
    assert not any(text[0] in "=+-@" for text in [*header, *(row[2] for row in rows)])


def test_a_student_can_replay_the_trace(tmp_path):
    data = noisy(40)
    scene = stepped(scene_of(data, scaling="none", alpha=0.1, batch_size=5, test_fraction=0.3), 150)
    scene = stepped(scene.with_settings({"batch_size": 99}), 2)
    save_trace(tmp_path / "t.csv", scene.run)
    header, *rows = csv.reader((tmp_path / "t.csv").read_text().splitlines())
    assert header == ["step", "alpha", "loss", "w1", "w2", "bias", "batch"]
    assert (rows[0][1], rows[0][6], rows[-1][0], rows[-1][6]) == ("", "", "152", "all")
    w = np.zeros(3)
    for row in rows[1:-2]:
        batch = [int(number) - 1 for number in row[6].split()]
        w = w - float(row[1]) * np.array(
            plain_gradient(w, data.points.x[batch], data.points.y[batch])
        )
        assert [float(cell) for cell in row[3:6]] == approx(w, rel=1e-12)


def test_a_large_run_is_saved_with_its_checkpoints_and_traced_exactly(tmp_path):
    scene = stepped(scene_of(noisy(20_001)), 130)
    save_document(tmp_path / "a.lrviz", Document(scene))
    back = open_file(tmp_path / "a.lrviz").scene
    assert contents(stepped(back, 20)) == contents(stepped(scene, 20))
    save_trace(tmp_path / "t.csv", back.run)
    trace = np.genfromtxt(tmp_path / "t.csv", delimiter=",", usecols=range(6), skip_header=1)
    step, points = np.flatnonzero(np.isnan(scene.run.losses))[0], scene.dataset.points
    assert trace[step, 2] == approx(plain_loss(trace[step, 3:], points.x, points.y))


def test_erased_points_are_not_handed_out(tmp_path):
    scene = scene_of(TABLE.add([(123.456, 7)], True))
    save_document(
        tmp_path / "a.lrviz", Document(scene.with_points(scene.dataset.erase(np.array([10]))))
    )
    (dataset,) = json.loads((tmp_path / "a.lrviz").read_text())["datasets"]
    assert len(base64.b64decode(dataset["x"])) == 10 * 2 * 8


def test_files_of_format_version_1_still_open():
    document = open_file(RELEASED / "document-1.lrviz")
    scene = document.scene
    assert (len(document.scenes), scene.step, len(scene.pins), scene.slide.caption) == (
        2,
        4,
        1,
        "Why?",
    )
    assert scene.at(2).model.display_weights == approx([0.054342, 0.044828, -0.004617], abs=1e-6)
    assert scene.dataset.points.x.tolist() == [*X.tolist(), [6, 1]]
    line, curve = (load_weights(RELEASED / f"weights-1-{kind}.json") for kind in ("line", "curve"))
    assert line.model.display_weights == approx([0.054342, 0.044828, -0.004617], abs=1e-6)
    assert Snapshot(curve.applied_to(scene_of())).loss == approx(curve.training.loss)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[1, 2]", "not a document or weights file"),
        (lambda text: '{"name": "other"}', "not a document or weights file"),
        (lambda text: json.dumps(json.loads(text) | {"version": 4, "scenes": 0}), "newer"),
        (
            lambda text: json.dumps(
                {k: [] if k in ("weights", "scenes") else v for k, v in json.loads(text).items()}
            ),
            "does not fit",
        ),
        (lambda text: text.replace('"degree"', '"degre"'), "unknown field `degre`"),
        (lambda text: "[" * 100_000, "damaged|not a document"),
    ],
)
@pytest.mark.parametrize("name", ["document-1.lrviz", "weights-1-line.json"])
def test_a_bad_file_is_declined_with_the_reason(tmp_path, name, damage, reason):
    (tmp_path / name).write_text(damage((RELEASED / name).read_text()))
    with pytest.raises(Refusal, match=reason):
        open_file(tmp_path / name)


def test_weights_saved_again_by_notepad(tmp_path):
    (tmp_path / "w.json").write_text(
        (RELEASED / "weights-1-line.json").read_text(), "utf-8-sig", newline="\r\n"
    )
    assert load_weights(tmp_path / "w.json").training.steps == 2


def mutated(value, rng):
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.05:
            del value[key]
        else:
            value[key] = mutated(value[key], rng)
        return value
    if isinstance(value, str) and len(value) > 8:
        at = rng.randrange(len(value) - 4)
        return rng.choice([value[:at] + "//9/" + value[at + 4 :], value[: at // 4 * 4]])
    return rng.choice([0, -1, 1, 2, 9, 10**12, 1e308, -1e308, 1e-320, None, "", "x", [], [0], True])


@pytest.mark.parametrize(
    "name", ["document-1.lrviz", "document-2.lrviz", "weights-1-line.json", "weights-1-curve.json"]
)
def test_mutated_files_are_declined_or_usable(tmp_path, name):
    rng, opened = random.Random(0), 0
    for _ in range(700):
        (tmp_path / name).write_text(
            json.dumps(mutated(json.loads((RELEASED / name).read_text()), rng))
        )
        with suppress(Refusal):
            content = open_file(tmp_path / name)
            shown = (
                [content.applied_to(scene_of())]
                if isinstance(content, SavedModel)
                else [content.scene, *content.scenes]
            )
            for scene in shown:
                for step in range(scene.run.last + 1):
                    snapshot = Snapshot(scene.at(step))
                    assert np.isfinite(snapshot.model.display_weights).all()
                    assert not snapshot.matrix.trainable or np.isfinite(snapshot.loss)
                    assert (
                        not snapshot.step_detail or np.isfinite(snapshot.step_detail.step.w).all()
                    )
            opened += 1
    assert 10 < opened < 600


@pytest.mark.parametrize(
    ("code", "reason"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "protected")]
)
def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, code, reason):
    def fail(_):
        raise OSError(code, "no")

    (tmp_path / "a.lrviz").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(Refusal, match=reason):
        save_document(tmp_path / "a.lrviz", Document(scene_of()))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.lrviz": "old"}


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Refusal, match="no such file or folder"):
        save_points(tmp_path / "gone" / "p.csv", TABLE)


@pytest.mark.skipif(os.name == "nt", reason="needs symlinks and modes")
def test_a_save_keeps_the_link_and_the_mode(tmp_path):
    (tmp_path / "real").write_text("old")
    (tmp_path / "real").chmod(0o600)
    (tmp_path / "link").symlink_to("real")
    with saving(tmp_path / "link") as file:
        file.write(b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_text() == "new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("degree", [1, 6])
def test_on_an_empty_canvas_weights_keep_their_digits_and_their_boundary_is_in_view(degree):
    points = noisy().points
    data = Dataset.of(points.x * (1, 300) + (2000, 0), points.y, Names(("year", "pay")))
    trained = stepped(scene_of(data, degree=degree), 30)
    scene = SavedModel.of(trained).applied_to(scene_of(Dataset.empty()))
    assert scene.model.score(data.points.x) == approx(trained.model.score(data.points.x))
    left, right, bottom, top = scene.display.bounds
    grid = np.reshape(
        np.meshgrid(np.linspace(left, right, 30), np.linspace(bottom, top, 30)), (2, -1)
    ).T
    assert 0.05 < (scene.model.score(grid) > 0).mean() < 0.95


def test_a_reopened_run_may_end_without_another_step(tmp_path):
    save_document(tmp_path / "a.lrviz", Document(scene_of(line=(1e145, 0, 0), alpha=1e6, l2=1e9)))
    assert stepped(open_file(tmp_path / "a.lrviz").scene, 1).run.end == "overflow"


def test_a_run_on_one_class_that_was_stepped_to_its_end_opens_again(tmp_path):
    scene = stepped(scene_of(Dataset.of([[1, 2], [3, 1]], [1, 1]), max_steps=2), 2)
    save_document(tmp_path / "d.lrviz", Document(scene))
    assert open_file(tmp_path / "d.lrviz").scene.finished
