"""The schema of version 2, and the migration to it. The parts that it keeps are version 1's.

Datasets and runs are listed once and referred to by their place, as scenes share them.
"""

from typing import Any, Literal

from msgspec.structs import asdict

from lrviz.files.documents import version_1
from lrviz.files.envelope import Strict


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


class Display(Strict):
    bounds: tuple[float, float, float, float]
    panel: str | None
    layers: tuple[str, ...]
    pace: float | Literal["auto", "max"]
    log_loss: bool
    log_steps: bool
    landscape_axes: tuple[int, int]
    sigmoid: bool
    held_out_scores: bool


class Slide(Strict):
    caption: str
    plays: bool
    controls: tuple[str, ...]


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
    scenes, draft = list(map(_scene, old.scenes)), _scene(old.draft) if old.draft else None
    runs = [Run(list(map(_leg, run.legs)), run.steps, run.end) for run in old.runs]
    return File(old.format, 2, scenes, old.current, draft, runs, list(map(_dataset, old.datasets)))


def _dataset(old: version_1.Dataset) -> Dataset:
    fields: dict[str, Any] = asdict(old) | {"names": Names(**asdict(old.names), categories=())}
    return Dataset(**fields)


def _leg(old: version_1.Leg) -> Leg:
    settings = Settings(**asdict(old.settings), rule="standard")
    fields: dict[str, Any] = asdict(old) | {"settings": settings}
    return Leg(**fields)


def _scene(old: version_1.Scene) -> Scene:
    staging = old.staging
    display = Display(
        bounds=staging.bounds,
        panel=staging.panel,
        layers=staging.layers,
        pace="auto" if staging.pace is None else staging.pace or "max",
        log_loss=staging.log_loss,
        log_steps=staging.log_steps,
        landscape_axes=staging.axes,
        sigmoid=staging.sigmoid,
        held_out_scores=staging.held_scores,
    )
    slide = Slide(staging.caption, staging.plays, staging.controls)
    return Scene(old.run, old.step, old.decision_threshold, old.probes, old.pins, display, slide)
