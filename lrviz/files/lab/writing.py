"""The folder of a lab: a document, its points and batches, and a program to finish."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import Template

import numpy as np

from lrviz.analysis.check.telling_start import telling_start
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.typing import Progress, unwatched
from lrviz.data.model import Model
from lrviz.data.notation import USUAL, Notation
from lrviz.files.atomic import not_saved, saving
from lrviz.files.documents import save_document
from lrviz.files.lab.checking import standard_leg
from lrviz.files.resources import RESOURCES
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.slide import Slide
from lrviz.training.run import Leg, Run

_MAX_POINTS = 100_000
_MAX_NUMBERS = 1_000_000
_STEPS = 100  # or fewer, where their batches would be more than _MAX_NUMBERS
_FILES = "lab.lrviz", "points.txt", "batches.txt", "starter.py"


def save_lab(
    folder: Path, scene: Scene, progress: Progress = unwatched, notation: Notation = USUAL
) -> None:
    """Into a new or empty folder. If it fails or is cancelled, it leaves no file there."""
    leg = standard_leg(scene)
    _check_size(leg)
    start = Model(leg.start.basis, telling_start(leg, lambda share: progress(share / 4)))
    leg = Leg.of(leg.dataset, leg.settings, start, leg.matrices)
    lab = replace(scene.with_run(Run.begin(leg)), pins=(), slide=Slide())
    _make_empty(folder)
    paths = [folder / name for name in _FILES]
    document, points, batches, starter = paths
    try:
        save_document(document, Document(lab, notation=notation))
        progress(0.25)
        _save_points(points, leg)
        progress(0.75)
        _save_batches(batches, leg)
        with saving(starter) as file:
            file.write(_starter(leg).encode())
    except BaseException:
        for path in paths:
            with suppress(OSError):
                path.unlink()
        raise


def _check_size(leg: Leg) -> None:
    rows = len(leg.matrix.points)
    terms = len(leg.start.weights) - 1
    if rows > _MAX_POINTS or rows * terms > _MAX_NUMBERS:
        message = tr(
            "A lab is plain text to hand out, so it holds at most {most:,} points and "
            "{numbers:,} numbers. This one would have {rows:,} points and {cells:,} numbers.",
            most=_MAX_POINTS,
            numbers=_MAX_NUMBERS,
            rows=rows,
            cells=rows * terms,
        )
        raise Refusal(message)


def _make_empty(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            message = tr(
                "{name} is not an empty folder, and may hold someone's work. Choose a new one.",
                name=folder.name or folder,
            )
            raise Refusal(message)
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise not_saved(folder, error) from error


def _save_points(path: Path, leg: Leg) -> None:
    """As the step sees them, so that the student has nothing to scale or multiply out."""
    train = leg.matrix.train
    basis = leg.matrix.basis
    names = leg.dataset.names
    # JSON keeps a name on one line and in ASCII, which np.loadtxt reads on any system.
    lines = [f"x{j + 1} is {json.dumps(name)}" for j, name in enumerate(names.features)]
    lines.append(f"y is 1 for {json.dumps(names.classes[1])}")
    if not basis.is_plain:
        lines.append("The columns are already centred and scaled.")
    terms = [
        "*".join(f"x{j + 1}" for j in np.repeat(np.arange(basis.features), powers))
        for powers in basis.powers[:-1]
    ]
    header = "\n".join([*lines, " ".join([*terms, "y"])])
    with saving(path) as file:
        np.savetxt(file, np.c_[train.X[:, :-1], train.y], "%s", header=header)


def _save_batches(path: Path, leg: Leg) -> None:
    steps = min(_STEPS, _MAX_NUMBERS // len(leg.batches.of(1)))
    header = "A line for each step: its rows of points.txt, counted from 0."
    # In file order the last batch may be short, so the lines need not make a table.
    lines = [" ".join(map(str, leg.batches.of(t + 1))) for t in range(steps)]
    with saving(path) as file:
        np.savetxt(file, lines, "%s", header=header)


def _starter(leg: Leg) -> str:
    """Only numbers go into it, so no name of the user's can become code."""
    settings = leg.settings
    return Template((RESOURCES / "starter.py.template").read_text("utf-8")).substitute(
        start=leg.start.weights.tolist(),
        alpha=settings.alpha,
        anneal_factor=settings.anneal_factor,
        anneal_every=settings.anneal_every,
        l2=settings.l2,
    )
