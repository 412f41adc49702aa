"""From a document to its file."""

import base64
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple, cast

import msgspec
import numpy as np
from numpy.typing import NDArray

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.data.dataset import Dataset
from lrviz.files import envelope
from lrviz.files.atomic import MAX_BYTES, saving
from lrviz.files.documents import schema
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.training.run import Leg, Run

_PIECE = 3 * 2**16  # bytes; base64 takes them in threes


class Encoded(NamedTuple):
    """A document's JSON: texts, with an array between each and the next.

    Arrays are encoded a piece at a time, so that no copy of them has to fit in memory.
    """

    texts: list[bytes]
    arrays: list[NDArray[np.uint8]]

    @property
    def size(self) -> float:
        """In bytes, at most."""
        base64_size = sum(len(array) * 4 / 3 + 4 for array in self.arrays)
        return sum(map(len, self.texts)) + base64_size

    def pieces(self) -> Iterator[bytes]:
        for text, array in zip(self.texts, self.arrays, strict=False):
            yield text
            for start in range(0, len(array), _PIECE):
                yield base64.b64encode(array[start : start + _PIECE].data)
        yield self.texts[-1]


def save_document(path: Path, document: Document, origin: schema.Origin | None = None) -> None:
    encoded = encode_document(document, origin)
    if encoded.size > MAX_BYTES:
        raise Refusal(tr("{name} would be larger than the limit of 1 GB.", name=path.name))
    with saving(path) as file:
        for piece in encoded.pieces():
            file.write(piece)


def encode_document(document: Document, origin: schema.Origin | None = None) -> Encoded:
    writer = _Writer()
    stored = document.scenes
    content = schema.File(
        format=envelope.DOCUMENT,
        version=envelope.VERSIONS[envelope.DOCUMENT],
        scenes=[writer.scene(scene) for scene in stored or [document.scene]],
        current=document.index if stored else None,
        draft=writer.scene(document.scene) if document.has_draft else None,
        runs=list(writer.runs.values()),
        datasets=list(writer.datasets.values()),
        notation=document.notation.name,
        origin=origin,
    )
    arrays: list[NDArray[np.uint8]] = []

    def leave_gap(array: NDArray[Any]) -> msgspec.Raw:
        arrays.append(array.reshape(-1).view(np.uint8))
        return msgspec.Raw(b'"\0"')  # no text in JSON holds this byte

    texts = msgspec.json.encode(content, enc_hook=leave_gap).split(b"\0")
    return Encoded(texts, arrays)


class _Writer:
    def __init__(self) -> None:
        self.datasets: dict[Dataset, schema.Dataset] = {}
        self.runs: dict[Run, schema.Run] = {}
        self.places: dict[Dataset | Run, int] = {}

    def scene(self, scene: Scene) -> schema.Json:
        runs = {"run": self.run(scene.run), "pins": [self.run(pin) for pin in scene.pins]}
        return runs | {key: getattr(scene, name) for key, name in schema.SCENE_FIELDS.items()}

    def run(self, run: Run) -> int:
        if run not in self.runs:
            displaced = self.run(run.displaced) if run.displaced else None
            self.places[run] = len(self.runs)
            legs = [self.leg(leg) for leg in run.legs]
            steps = _bytes(run.history.rows, "<f8")
            self.runs[run] = schema.Run(legs, steps, run.end, run.title, displaced)
        return self.places[run]

    def leg(self, leg: Leg) -> schema.Leg:
        basis = leg.start.basis
        return schema.Leg(
            self.dataset(leg.dataset),
            asdict(leg.settings),
            basis.centre.tolist(),
            basis.scale.tolist(),
            basis.term_centre.tolist(),
            basis.term_scale.tolist(),
            leg.start.weights.tolist(),
            leg.start_step,
            leg.schedule_start,
            leg.marked,
        )

    def dataset(self, dataset: Dataset) -> int:
        if dataset not in self.datasets:
            # Only datasets that a step or a scene uses are written, not the edits between.
            ancestor = dataset.nearest_ancestor(self.datasets)
            edit = dataset.since(ancestor)
            has_every_id = len(edit.placed) == edit.next_id
            self.places[dataset] = len(self.datasets)
            self.datasets[dataset] = schema.Dataset(
                names=asdict(dataset.names),
                spatial=dataset.spatial,
                x=_bytes(edit.placed.x.T, "<f8"),
                y=_bytes(edit.placed.y, "u1"),
                parent=self.places[ancestor] if ancestor else None,
                ids=b"" if has_every_id else _bytes(edit.placed.ids, "<i8"),
                erased=_bytes(edit.erased, "<i8"),
                next_id=edit.next_id,
            )
        return self.places[dataset]


def _bytes(array: NDArray[Any], dtype: str) -> bytes:
    """It becomes bytes as it is written."""
    return cast(bytes, np.ascontiguousarray(array, dtype))
