"""The keys of a document.

Datasets and runs are listed once and referred to by their place, as scenes share them. Names,
settings and the other fields of a scene are saved as their classes declare them, so a new field
needs nothing here.
"""

from dataclasses import fields
from typing import Any, TypeVar, get_type_hints

import msgspec

from lrviz.base.i18n import tr
from lrviz.data.notation import USUAL
from lrviz.files.envelope import Strict
from lrviz.state.scene import Scene
from lrviz.training.run import End

Declared = TypeVar("Declared")
Json = dict[str, Any]

# A scene's `run` and `pins` are places in the list of runs. These are its other fields, by key.
_TYPES = get_type_hints(Scene)
SCENE_FIELDS = {
    each.metadata.get("key", each.name): each.name
    for each in fields(Scene)
    if each.name not in ("run", "pins")
}


class Dataset(Strict):
    names: Json
    spatial: bool
    x: bytes  # float64, column after column
    y: bytes  # a byte each
    # An edit of an earlier dataset: x and y then hold only the points with these ids.
    parent: int | None
    ids: bytes  # int64; empty for 0, 1, 2, …
    erased: bytes
    next_id: int


class Leg(Strict):
    dataset: int
    settings: Json
    centre: list[float]
    scale: list[float]
    term_centre: list[float]
    term_scale: list[float]
    weights: list[float]
    after: int  # `Leg.start_step`
    clock: int  # `Leg.schedule_start`
    marked: bool


class Run(Strict):
    legs: list[Leg]
    steps: bytes  # float64 rows: alpha, loss, held-out loss, calm steps, then the weights
    end: End | None
    title: str = ""
    displaced: int | None = None  # the place of an earlier run


class Origin(Strict):
    """What a recovery copy is a copy of."""

    path: str | None = None
    fingerprint: str | None = None
    identity: str = ""  # the same in the copies of a lesson and of the changes to its scenes
    is_change: bool = False  # it holds only the change to one scene


class File(Strict, omit_defaults=True):
    format: str
    version: int
    scenes: list[Json]
    current: int | None  # null where the one scene is the work itself, and no stored scene
    draft: Json | None  # the current scene as it was left, if it was played with
    runs: list[Run]
    datasets: list[Dataset]
    notation: str = USUAL.name
    origin: Origin | None = None


def scene_fields(saved: Json) -> Json:
    """The plain fields of a saved scene, by their names in `Scene`."""
    _decline_unknown_keys(saved, dict.fromkeys(["run", "pins", *SCENE_FIELDS]))
    return {
        name: converted(saved[key], _TYPES[name])
        for key, name in SCENE_FIELDS.items()
        if key in saved
    }


def converted(saved: object, declared: type[Declared]) -> Declared:
    """JSON as the declared type. A missing key keeps its default; an unknown one is declined."""
    value = msgspec.convert(saved, declared)
    _decline_unknown_keys(saved, msgspec.to_builtins(value))
    return value


def _decline_unknown_keys(saved: object, known: object) -> None:
    """msgspec passes over the keys that a dataclass does not have."""
    if isinstance(saved, dict) and isinstance(known, dict):
        for key, part in saved.items():
            if key not in known:
                raise ValueError(tr("it has an unknown field `{key}`", key=key))
            _decline_unknown_keys(part, known[key])
    elif isinstance(saved, list) and isinstance(known, list | tuple):
        for part, known_part in zip(saved, known, strict=True):
            _decline_unknown_keys(part, known_part)
