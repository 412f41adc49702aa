"""Commands that change the scene."""

import secrets
from dataclasses import asdict, replace

import numpy as np

from lrviz.core.comparison import compared
from lrviz.core.dataset import Dataset
from lrviz.core.features import Model
from lrviz.core.generators import Recipe, generate
from lrviz.core.handling import random_model
from lrviz.core.kinds import Progress
from lrviz.core.scene import Scene, default_settings
from lrviz.core.settings import ARTICLE_RECIPE, SPECS, THRESHOLD, Settings, Value
from lrviz.core.snapshot import Snapshot
from lrviz.core.text import tr
from lrviz.core.verdict import Verdict
from lrviz.gui.commands.host import Host
from lrviz.gui.dialogs.compare import CompareDialog
from lrviz.gui.dialogs.generate import GenerateDialog
from lrviz.gui.dialogs.prompts import open_dialog
from lrviz.gui.intents import Tool


class Editing:
    def __init__(self, host: Host) -> None:
        self._host, self._session = host, host.session
        self._shape, self._recipe = "blobs", Recipe()

    def choose_class(self, green: bool) -> None:
        self._session.choose("spray" if self._session.tool == "spray" else "point", green)

    def toggle_tool(self, tool: Tool) -> None:
        self._session.choose("point" if self._session.tool == tool else tool, self._session.green)

    def toggle_layer(self, name: str) -> None:
        layers = self._session.scene.staging.layers
        self._session.stage(layers=tuple(sorted({name}.symmetric_difference(layers))))

    def fit(self) -> None:
        self._session.stage(bounds=self._session.scene.fitted().staging.bounds)

    def clear(self) -> None:
        self._session.replace_points(Dataset.empty())
        self.choose_class(self._session.green)

    def ask_generate(self, shape: str | None = None) -> None:
        host = self._host
        open_dialog(
            GenerateDialog(
                host.window, host.context, shape or self._shape, self._recipe, self.generate
            )
        )

    def generate(self, shape: str, recipe: Recipe) -> None:
        self._shape, self._recipe, scene = shape, recipe, self._session.scene

        def work(_: Progress) -> Dataset:
            return scene.with_dataset(generate(shape, recipe)).dataset  # with its caches filled

        self._host.fetch(tr("Generating…"), work, self._session.replace_points)

    def use_defaults(self) -> None:
        self._use(default_settings(self._session.scene.dataset))

    def use_article_recipe(self) -> None:
        """The article sets no seed, so each use draws another."""
        self._use(replace(ARTICLE_RECIPE, seed=secrets.randbelow(10_000)))

    def _use(self, preset: Settings) -> None:
        self._session.set_values(asdict(preset) | {THRESHOLD: SPECS[THRESHOLD].default})

    def random_line(self) -> None:
        scene = self._session.scene
        self._session.set_model(
            random_model(scene.leg.design, scene.staging.bounds, np.random.default_rng())
        )

    def zero_weights(self) -> None:
        model = self._session.scene.model
        self._session.set_model(Model(model.basis, np.zeros_like(model.weights)))

    def follow(self, verdict: Verdict | None) -> None:
        if verdict:
            self._session.edit(lambda scene: scene.restarted(verdict.changes), play=True)

    def jump(self, shown: Snapshot) -> None:
        best = shown.best.nearest if shown.best else None
        if best and self._session.edit(lambda scene: scene.with_model(best), play=False):
            self._session.notify(tr("These weights were solved for, not found by descent."))

    def pin(self) -> None:
        self._session.edit(lambda scene: scene.pinned(scene.run))

    def unpin(self) -> None:
        self._session.edit(lambda scene: replace(scene, pins=()))

    def ask_compare(self) -> None:
        host = self._host
        open_dialog(CompareDialog(host.window, host.look, self._session.scene, self.compare))

    def compare(self, name: str, values: list[Value]) -> None:
        session = self._session
        session.pause()
        scene, version = session.scene, session.version

        def show(result: Scene) -> None:
            if session.version == version:
                session.edit(
                    lambda now: replace(now.with_run(result.run), pins=result.pins), play=True
                )
            else:
                session.notify(tr("The scene changed meanwhile, so the comparison was dropped."))

        self._host.fetch(
            tr("Training…"), lambda progress: compared(scene, name, values, progress), show
        )
