"""All that a menu entry can call."""

from collections.abc import Callable

from lrviz.core.snapshot import Snapshot
from lrviz.gui.appearance import Appearance
from lrviz.gui.commands.editing import Editing
from lrviz.gui.commands.exporting import Exporting
from lrviz.gui.commands.host import Host
from lrviz.gui.commands.lecturing import Lecturing
from lrviz.gui.commands.opening import Opening
from lrviz.gui.commands.saving import Saving
from lrviz.gui.drawing.view import View
from lrviz.gui.player import Player


class Commands:
    def __init__(
        self,
        host: Host,
        player: Player,
        appearance: Appearance,
        snapshot: Callable[[], Snapshot],
        view: Callable[[str], View | None],
        guide: Callable[[], object],
        recover: Callable[[], object],
    ) -> None:
        self.host, self.session, self.player = host, host.session, player
        self.appearance, self.snapshot, self.view, self.guide = appearance, snapshot, view, guide
        self.saving = Saving(host)
        self.opening = Opening(host, self.saving, recover)
        self.editing = Editing(host)
        self.exporting = Exporting(host, self.saving.exports, snapshot, view)
        self.lecturing = Lecturing(host, player)
