"""The weights file: readable JSON that gives the app's probabilities in any language."""

from dataclasses import asdict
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
        powers = basis.powers[:-1]  # the constant's weight is saved as the bias
        return Terms(basis.centre.tolist(), basis.scale.tolist(), powers.tolist())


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
    model = saved_model.model
    names = saved_model.names
    training = saved_model.training
    content = _File(
        format=envelope.WEIGHTS,
        version=_version(names),
        features=names.features,
        classes=names.classes,
        degree=model.basis.degree,
        decision_threshold=saved_model.threshold,
        weights=model.display_weights[:-1].tolist(),
        bias=float(model.display_weights[-1]),
        training=_Training(**asdict(training)) if training else None,
        terms=Terms.of(model.basis) if model.basis.degree > 1 else None,
        categories=tuple(
            _Category(each.column, each.values, each.first) for each in names.categories
        ),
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
    degree = SPECS["degree"].check(file.degree)
    require(file.features, "features")
    names = _names(file)
    count = term_count(len(file.features), degree, names.groups)
    check_size(0, count)
    require(len(file.weights) == count, "weights")
    weights = np.array([*file.weights, file.bias])
    basis = _basis(file.terms, degree, names)
    threshold = THRESHOLD.check(file.decision_threshold)
    saved = file.training
    training = Training(saved.rows, saved.steps, saved.loss, saved.accuracy) if saved else None
    return SavedModel(names, Model(basis, weights), threshold, training)


def _basis(terms: Terms | None, degree: int, names: Names) -> Basis:
    features = len(names.features)
    if not terms:
        require(degree == 1, "terms")
        return Basis.plain(features, degree, names.groups)
    require(len(terms.centre) == len(terms.scale) == features, "terms")
    basis = Basis.of(np.array(terms.centre), np.array(terms.scale), degree, names.groups)
    require(terms.powers == Terms.of(basis).powers, "terms")
    require((basis.scale > 0).all(), "terms")
    require((np.abs([basis.centre, basis.scale]) <= MAX_VALUE).all(), "terms")
    return basis


def _names(file: _File) -> Names:
    categories = tuple(Category(each.column, each.values, each.first) for each in file.categories)
    names = Names(file.features, file.classes, categories=categories)
    require(file.version == _version(names), "categories")
    end = 0  # of the last category's features
    for each in categories:
        distinct = {identity(value) for value in each.values}
        require(len(distinct) == len(each.values) > 1, "values")
        require(each.first >= end, "first")
        end = each.places.stop
        require(list(file.features[each.first : end]) == each.features, "categories")
    return names
