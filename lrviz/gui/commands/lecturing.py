"""Scenes, and the clicker that drives them."""

from lrviz.gui.commands.host import Host
from lrviz.gui.dialogs.prompts import open_dialog
from lrviz.gui.dialogs.scene import SceneDialog
from lrviz.gui.panels import PANELS
from lrviz.gui.player import Player


class Lecturing:
    def __init__(self, host: Host, player: Player) -> None:
        self._host, self._session, self._player = host, host.session, player

    def forward(self) -> None:
        session, scene = self._session, self._session.scene
        plays = scene.staging.plays or not session.document.scenes
        if session.playing:
            self._player.finish()
        elif plays and not scene.finished and scene.leg.design.trainable:
            self._player.toggle()
        else:
            self.go_to(session.document.index + 1)

    def back(self) -> None:
        self.go_to(max(self._session.document.index - 1, 0))

    def go_to(self, index: int) -> None:
        document = self._session.document
        if index < len(document.scenes):
            self._session.go_to(index)

    def next_panel(self) -> None:
        order, now = [None, *PANELS], self._session.scene.staging.panel
        if not self._host.look.presenting:
            order.remove(None)
        self._session.stage(panel=order[(order.index(now) + 1 if now in order else 0) % len(order)])

    def add(self) -> None:
        session = self._session
        session.pause()
        scene = session.scene.staged(caption="", plays=not session.scene.finished)

        def add(changes: dict[str, object]) -> None:
            session.rearrange(session.document.with_scene_added(scene.staged(**changes)))

        open_dialog(SceneDialog(self._host.window, self._host.look, scene, add))

    def edit_caption(self) -> None:
        session = self._session

        def change(changes: dict[str, object]) -> None:
            session.rearrange(session.document.with_scene_staged(**changes))

        stored = session.document.scenes[session.document.index]
        open_dialog(SceneDialog(self._host.window, self._host.look, stored, change))

    def update(self) -> None:
        self._session.rearrange(self._session.document.with_scene_updated())

    def move(self, by: int) -> None:
        self._session.rearrange(self._session.document.with_scene_moved(by))

    def delete(self) -> None:
        self._session.rearrange(self._session.document.without_scene())
