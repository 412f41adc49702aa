"""The weights file: readable JSON that gives the app's probabilities in any language."""

from pathlib import Path

import msgspec
import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.data.basis import Basis
from lrviz.data.dataset import MAX_VALUE
from lrviz.data.design_matrix import check_size
from lrviz.data.model import Model
from lrviz.data.names import Category, Names
from lrviz.engine.features import term_count
from lrviz.files import envelope
from lrviz.files.atomic import saving
from lrviz.files.envelope import Strict, require
from lrviz.files.tables.labels import identity
from lrviz.state.saved_model import SavedModel, Training
from lrviz.state.scene import THRESHOLD
from lrviz.training.settings import SPECS


class Terms(Strict):
    """Above degree 1, weight i multiplies the product of u[j] ** powers[i][j]."""

    centre: list[float]  # u = (x − centre) / scale
    scale: list[float]
    powers: list[list[int]]

    @staticmethod
    def of(basis: Basis) -> "Terms":
        exponents = basis.powers[:-1]
        return Terms(basis.centre.tolist(), basis.scale.tolist(), exponents.tolist())


class _Training(Strict):
    rows: int
    steps: int
    loss: float
    accuracy: float


class _Category(Strict):
    column: str
    values: tuple[str, ...]
    first: int  # the place of the feature for its second value


class _File(Strict, omit_defaults=True):
    format: str
    version: int
    features: tuple[str, ...]
    classes: tuple[str, str]
    degree: int
    decision_threshold: float
    weights: list[float]
    bias: float
    training: _Training | None
    terms: Terms | None = None
    categories: tuple[_Category, ...] = ()  # from version 2


def save_weights(path: Path, saved_model: SavedModel) -> None:
    model, names, training = saved_model.model, saved_model.names, saved_model.training
    content = _File(
        envelope.WEIGHTS,
        _version(names),
        names.features,
        names.classes,
        model.basis.degree,
        saved_model.threshold,
        model.display_weights[:-1].tolist(),
        float(model.display_weights[-1]),
        _Training(training.rows, training.steps, training.loss, training.accuracy)
        if training
        else None,
        Terms.of(model.basis) if model.basis.degree > 1 else None,
        tuple(_Category(each.column, each.values, each.first) for each in names.categories),
    )
    with saving(path) as file:
        file.write(msgspec.json.format(msgspec.json.encode(content)) + b"\n")


def _version(names: Names) -> int:
    """The lowest that can hold them, so that earlier releases read all that they can."""
    return 2 if names.categories else 1


def load_weights(path: Path) -> SavedModel:
    header, data = envelope.read(path)
    if header.format != envelope.WEIGHTS:
        raise Refusal(tr("{name} is a document, not a weights file.", name=path.name))
    with envelope.checking(path):
        return decode_weights(data)


def decode_weights(data: bytes) -> SavedModel:
    file = msgspec.json.decode(data, type=_File)
    features, degree = len(file.features), SPECS["degree"].check(file.degree)
    require(features, "features")
    names = _names(file)
    groups = names.groups
    check_size(0, term_count(features, degree, groups))
    weights = np.array([*file.weights, file.bias])
    require(len(file.weights) == term_count(features, degree, groups), "weights")
    basis = Basis.plain(features, degree, groups)
    if file.terms:
        basis = Basis.of(np.array(file.terms.centre), np.array(file.terms.scale), degree, groups)
        require(basis.features == features == len(basis.scale), "terms")
        require(file.terms.powers == Terms.of(basis).powers and (basis.scale > 0).all(), "terms")
        require((np.abs([basis.centre, basis.scale]) <= MAX_VALUE).all(), "terms")
    require(file.terms or degree == 1, "terms")
    threshold = THRESHOLD.check(file.decision_threshold)
    saved = file.training
    training = Training(saved.rows, saved.steps, saved.loss, saved.accuracy) if saved else None
    return SavedModel(names, Model(basis, weights), threshold, training)


def _names(file: _File) -> Names:
    categories = tuple(Category(each.column, each.values, each.first) for each in file.categories)
    names = Names(file.features, file.classes, categories=categories)
    require(file.version == _version(names), "categories")
    end = 0  # of the last category's features
    for each in categories:
        require(len(set(map(identity, each.values))) == len(each.values) > 1, "values")
        require(each.first >= end, "first")
        end = each.places.stop
        require(list(file.features[each.first : end]) == each.features, "categories")
    return names
