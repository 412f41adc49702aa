"""Without a question, only an empty file or one of the kind being written is replaced."""

import json

import pytest

from lrviz.files.documents import save_document
from lrviz.files.exports import save_points, save_trace
from lrviz.files.overwriting import what_would_be_lost
from lrviz.files.weights import save_weights
from lrviz.state.document import Document
from lrviz.state.saved_model import SavedModel
from tests.examples import TABLE, TABLE_CSV, scene_of, stepped

KINDS = "document", "weights", "trace", "points", "picture"
FOREIGN = {
    "words.csv": b"name,town\nAda,York\n",
    "one.csv": b"height\n1.5\n1.7\n",
    "table.csv": TABLE_CSV.encode(),
    "excel.csv": TABLE_CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "log.csv": b"step,alpha,loss,my notes\n1,2,3,good\n",
    "a.arff": b"@relation r\n@attribute a numeric\n@data\n1\n",
    "newer.lrviz": json.dumps({"format": "lrviz-document", "version": 99}).encode(),
    "newer.json": json.dumps({"format": "lrviz-weights", "version": 99}).encode(),
    "damaged.lrviz": b'{"format": "lrviz-document", "version": 2, "sce',
    "other.json": b'{"name": "mine"}',
    "notes.png": b"my notes",
}


def replaced_by(path, rows=10):
    return [k for k in KINDS if not what_would_be_lost(path, k, ("x1", "x2", "y"), rows)]


@pytest.mark.parametrize("name", FOREIGN)
def test_any_other_file_is_spared(tmp_path, name):
    (tmp_path / name).write_bytes(FOREIGN[name])
    assert replaced_by(tmp_path / name) == []
    assert name in what_would_be_lost(tmp_path / name, "trace")


def test_each_kind_replaces_only_its_own_and_an_empty_file(tmp_path):
    scene, path = stepped(scene_of(), 3), tmp_path / "file.png"
    writers = {
        "document": lambda: save_document(path, Document(scene)),
        "weights": lambda: save_weights(path, SavedModel.of(scene)),
        "trace": lambda: save_trace(path, scene.run),
        "picture": lambda: path.write_bytes(b"\x89PNG\r\n"),
        "points": lambda: save_points(path, TABLE),
    }
    for kind, write in writers.items():
        write()
        assert replaced_by(path) == [kind]
    assert replaced_by(path, rows=9) == []
    path.write_bytes(b"")
    assert replaced_by(path) == replaced_by(tmp_path / "none") == list(KINDS)
