"""What the command line can set in a scene and its document."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.data.model import Model
from lrviz.data.notation import Notation
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.training.pace import Pace
from lrviz.training.run import Leg, Run


@dataclass(frozen=True)
class Options:
    settings: Mapping[str, Value] = field(default_factory=dict)
    threshold: float | None = None
    start: list[float] | None = None  # a line in the data's units
    pace: Pace | None = None
    notation: Notation | None = None

    def in_notation(self, document: Document) -> Document:
        """The document keeps its own, unless one was given."""
        return replace(document, notation=self.notation or document.notation)

    def applied_to(self, scene: Scene) -> Scene:
        scene = scene.with_settings(self.settings)
        if self.threshold is not None:
            scene = scene.with_threshold(self.threshold)
        if self.pace is not None:
            scene = scene.displaying(pace=self.pace)
        if self.start is None:
            return scene
        needed = len(scene.dataset.names.features) + 1
        if len(self.start) != needed:
            message = tr(
                "--start needs {count} numbers: a weight for each feature, then the bias.",
                count=needed,
            )
            raise Refusal(message)
        line = Model.line(np.array(self.start))
        leg = Leg.of(scene.newest_dataset, scene.settings, line, scene.leg.matrices)
        return scene.with_run(Run.begin(leg))
