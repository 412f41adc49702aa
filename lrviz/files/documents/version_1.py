"""The schema of version 1. It is released, so it never changes."""

from typing import Literal

from lrviz.files.envelope import Strict


class Names(Strict):
    features: tuple[str, ...]
    classes: tuple[str, str]
    label: str


class Dataset(Strict):
    names: Names
    spatial: bool
    x: bytes  # float64, column after column
    y: bytes  # a byte each
    # An edit of an earlier dataset: x and y then hold only the points with these ids.
    parent: int | None
    ids: bytes  # int64; empty for 0, 1, 2, …
    erased: bytes
    next_id: int


class Settings(Strict):
    alpha: float
    batch_size: int
    anneal_factor: float
    anneal_every: int
    loss_threshold: float
    patience: int
    max_steps: int
    scaling: str
    degree: int
    l2: float
    test_fraction: float
    seed: int


class Leg(Strict):
    dataset: int
    settings: Settings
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
    end: Literal["calm", "limit", "overflow"] | None


class Staging(Strict):
    bounds: tuple[float, float, float, float]
    panel: str | None
    layers: tuple[str, ...]
    controls: tuple[str, ...]
    pace: float | None
    log_loss: bool
    log_steps: bool
    axes: tuple[int, int]
    sigmoid: bool
    held_scores: bool
    plays: bool
    caption: str


class Scene(Strict):
    run: int
    step: int
    decision_threshold: float
    probes: tuple[tuple[float, ...], ...]
    pins: list[int]
    staging: Staging


class File(Strict):
    format: str
    version: int
    scenes: list[Scene]
    current: int | None
    draft: Scene | None
    runs: list[Run]
    datasets: list[Dataset]
