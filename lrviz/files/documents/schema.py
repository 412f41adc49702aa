"""The schema of version 2, and the migration to it. The parts that it keeps are version 1's.

Datasets and runs are listed once and referred to by their place, as scenes share them.
"""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import asdict

from lrviz.files.documents import version_1
from lrviz.files.envelope import Strict

Place = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Dividers = tuple[Share, Share, Share]


class Category(Strict):
    column: str
    values: tuple[str, ...]
    first: int  # the place of the feature for its second value


class Names(version_1.Names):
    categories: tuple[Category, ...]


class Dataset(version_1.Dataset):
    names: Names


class Settings(version_1.Settings):
    rule: str


class Leg(version_1.Leg):
    settings: Settings


class Run(version_1.Run):
    legs: list[Leg]  # type: ignore[assignment]
    title: str


class Display(Strict):
    lead: str
    panel: str
    filling: str | None
    dividers: Dividers
    pace: float | Literal["auto", "max"]
    bounds: tuple[float, float, float, float]
    layers: tuple[str, ...]
    canvas_axes: tuple[Place, Place]
    ringed: Place | None
    log_loss: bool
    log_steps: bool
    epochs: bool
    weights_length: bool
    best_loss: bool
    landscape_axes: tuple[Place, Place]
    sigmoid: bool
    log_odds: bool
    held_out_scores: bool
    chosen_term: Place | None
    lines_shown: Place


class BoardLine(Strict):
    text: str
    remark: str
    is_code: bool


class Slide(Strict):
    chapter: str
    title: str
    caption: str
    closing_caption: str
    notes: str
    board: tuple[BoardLine, ...]
    plays: bool
    views: tuple[str, ...]
    controls: tuple[str, ...]
    dividers: Dividers


class Scene(Strict):
    run: int
    step: int
    decision_threshold: float
    probes: tuple[tuple[float, ...], ...]
    pins: list[int]
    display: Display
    slide: Slide


class Origin(Strict):
    """The document that a recovery copy holds the changes of."""

    path: str
    fingerprint: str | None


class File(Strict, omit_defaults=True):
    format: str
    version: int
    scenes: list[Scene]
    current: int | None  # null where the one scene is the work itself, and no stored scene
    draft: Scene | None  # the current scene as it was left, if it was played with
    runs: list[Run]
    datasets: list[Dataset]
    origin: Origin | None = None


def migrated(old: version_1.File) -> File:
    scenes = [_scene(scene, old.current is not None) for scene in old.scenes]
    draft = _scene(old.draft, True) if old.draft else None
    runs = [Run(list(map(_leg, run.legs)), run.steps, run.end, "") for run in old.runs]
    return File(old.format, 2, scenes, old.current, draft, runs, list(map(_dataset, old.datasets)))


def _dataset(old: version_1.Dataset) -> Dataset:
    fields: dict[str, Any] = asdict(old) | {"names": Names(**asdict(old.names), categories=())}
    return Dataset(**fields)


def _leg(old: version_1.Leg) -> Leg:
    settings = Settings(**asdict(old.settings), rule="standard")
    fields: dict[str, Any] = asdict(old) | {"settings": settings}
    return Leg(**fields)


def _scene(old: version_1.Scene, is_stored: bool) -> Scene:
    staging = old.staging
    display = Display(
        lead="canvas",
        panel=staging.panel or "side",
        filling=None,
        dividers=(0.6, 0.5, 0.42),
        pace="auto" if staging.pace is None else staging.pace or "max",
        bounds=staging.bounds,
        layers=(*staging.layers, "shading"),
        canvas_axes=(0, 1),
        ringed=None,
        log_loss=staging.log_loss,
        log_steps=staging.log_steps,
        epochs=False,
        weights_length=False,
        best_loss=True,
        landscape_axes=staging.axes,
        sigmoid=staging.sigmoid,
        log_odds=False,
        held_out_scores=staging.held_scores,
        chosen_term=None,
        lines_shown=1,
    )
    views = ("canvas", "loss", staging.panel) if staging.panel and is_stored else ()
    slide = Slide(
        "", "", staging.caption, "", "", (), staging.plays, views, staging.controls, (0.5,) * 3
    )
    return Scene(old.run, old.step, old.decision_threshold, old.probes, old.pins, display, slide)
