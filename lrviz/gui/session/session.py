"""The state of one window, and undo. Everything else reads it and asks it for changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QWidget

from lrviz.analysis.verdict.outcome import diverged
from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.base.spec import Value
from lrviz.data.dataset import Dataset
from lrviz.data.model import Model
from lrviz.data.notation import Notation
from lrviz.gui.session.annotations import Annotations
from lrviz.gui.session.intents import Gesture, Tool
from lrviz.gui.session.waiting import wait_for
from lrviz.state.display import Display
from lrviz.state.document import Document
from lrviz.state.scene import Position, Scene
from lrviz.state.slide import Slide
from lrviz.state.work import File, State, Work

_FEW_POINTS = 2_000  # their design matrix is built in a moment, at any degree
_CONFIRMATION_MS = 4000


class _Swap(QUndoCommand):
    """The one undo command: it swaps the session's state with the one that it holds."""

    def __init__(self, session: "Session", other: State, *, keeps_view: bool = False) -> None:
        super().__init__()
        self.other = other
        self._session = session
        self._keeps_view = keeps_view

    def redo(self) -> None:
        session = self._session
        display = session.scene.display
        session.state, self.other = self.other, session.state
        # Undoing a click must not also undo the zooming and the choice of panel since then.
        if self._keeps_view and session.scene.display != display:
            session.record(replace(session.scene, display=display))

    def undo(self) -> None:
        self.redo()


class Session(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window = window
        self.state = State(Work(document, File(saved=document)))
        self.version = 0  # counts the changes, so that a job can tell that its input is stale
        self.playing = False
        self.notice = ""
        self.warning = ""  # unlike a notice, it stays for as long as it is true
        self.tool: Tool = "point"
        self.green = False
        self.pointed_row: int | None = None
        self.annotations = Annotations(self)
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(1000)
        self._gesture: Gesture | None = None

    @property
    def document(self) -> Document:
        return self.state.work.document

    @property
    def scene(self) -> Scene:
        return self.document.scene

    @property
    def file(self) -> File:
        return self.state.work.file

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def unsaved(self) -> bool:
        return self.state.work.unsaved

    @property
    def is_safe(self) -> bool:
        """Whether everything could be let go of without a question."""
        return not self.unsaved and not self.state.set_aside

    def load(self, state: State) -> None:
        """Let go of everything else, undo included."""
        self._build_matrix(state.work.document.scene)
        self.undo_stack.clear()
        self.annotations.wipe()
        self.state = state
        self._settle()

    def open(self, document: Document, path: Path | None, fingerprint: str | None = None) -> None:
        self.load(State(Work(document, File(path, fingerprint, document))))

    # Changes that can be undone

    def edit(
        self,
        change: Callable[[Scene], Scene],
        gesture: Gesture | None = None,
        *,
        play: bool | None = None,
        leaves: bool = False,
    ) -> bool:
        """Apply a change, or say why not. `play` starts or stops the run; None leaves it.

        A change that `leaves` begins other work, and sets aside what was on screen.
        """
        was_playing = self.playing
        version = self.version
        before = self.scene
        try:
            after = self._made(change, before)
        except Refusal as refusal:
            self.notify(str(refusal))
            return False
        if version != self.version:  # other work took the screen during a wait
            return False
        if play is None:
            has_left_imported_run = before.run.is_imported and not after.run.is_imported
            play = was_playing and not has_left_imported_run
        if after is not before:
            state = self._state_with(after, leaves)
            if self._continues(gesture):
                self.state = state
            else:
                self.undo_stack.push(_Swap(self, state, keeps_view=after.display == before.display))
            self.version += 1
            self._gesture = gesture
            self.notice = ""
        self._set_playing(play)
        self.changed.emit()
        return True

    def _state_with(self, scene: Scene, leaves: bool) -> State:
        document = replace(self.document, scene=scene)
        if not leaves:
            return self.state.with_document(document)
        if document.scenes:
            return self.state.leaving_scene(document)
        return self.state.leaving_for(Work(document, File()))  # never saved over the old work

    def show_comparison(self, version: int, compared: Scene, *, play: bool | None = None) -> None:
        """Take a job's runs, unless the scene has been edited since that `version`."""
        if version == self.version:
            self.edit(
                lambda now: replace(now.with_run(compared.run), pins=compared.pins), play=play
            )
        else:
            self.notify(tr("The scene changed meanwhile, so the comparison was dropped."))

    def replace_points(self, dataset: Dataset) -> bool:
        self.annotations.wipe()
        return self.edit(lambda scene: scene.with_dataset(dataset), play=False, leaves=True)

    def edit_points(self, change: Callable[[Dataset], Dataset], gesture: Gesture) -> None:
        dataset = change(self.scene.newest_dataset)
        if dataset is self.scene.newest_dataset:
            return
        marked = not self._continues(gesture)
        resumes = self.scene.finished and not diverged(self.scene.run)
        play = (resumes or self.playing) and not self.scene.run.is_imported
        self.edit(lambda scene: scene.with_points(dataset, marked=marked), gesture, play=play)

    def set_probes(self, probes: tuple[Position, ...], gesture: Gesture) -> None:
        self.edit(lambda scene: replace(scene, probes=probes), gesture)

    def set_model(self, model: Model, gesture: Gesture | None = None) -> None:
        marked = not self._continues(gesture)
        playing = self.playing
        self.edit(lambda scene: scene.with_model(model, playing=playing, marked=marked), gesture)

    def jump_to(self, best: Model) -> None:
        if self.edit(lambda scene: scene.with_model(best), play=False):
            self.notify(tr("These weights were solved for, not found by descent."))

    def set_threshold(self, threshold: float, gesture: Gesture | None = None) -> None:
        self.edit(lambda scene: scene.with_threshold(threshold), gesture)

    def set_settings(self, changes: Mapping[str, Value], gesture: Gesture | None = None) -> None:
        marked = not self._continues(gesture)
        self.edit(lambda scene: scene.with_settings(changes, marked=marked), gesture)

    def set_notation(self, notation: Notation) -> None:
        """A run plays on, as no number changes."""
        if notation != self.document.notation:
            state = self.state.with_document(replace(self.document, notation=notation))
            self.undo_stack.push(_Swap(self, state, keeps_view=True))
            self._gesture = None
            self.changed.emit()

    def rearrange(self, document: Document) -> None:
        """Change the stored scenes."""
        self._swap(self.state.with_document(document))

    def leave_for(self, state: State) -> None:
        """Change the stored scenes so that another one takes the screen."""
        self.annotations.wipe()
        self._swap(state)

    def go_to(self, index: int | None) -> None:
        if index is None or index >= len(self.document.scenes):
            return
        self.annotations.wipe()
        state = self.state.leaving_scene(self.document.showing(index))
        if self.undo_stack.count() or state.set_aside:
            self._swap(state)
        else:  # paging through a lesson that nobody has touched leaves nothing to undo
            self.load(state)

    def bring_back(self) -> None:
        newest = self.state.set_aside[-1]
        self.annotations.wipe()
        self._swap(self.state.bringing_back())
        if newest.is_change and self.scene.identity != newest.document.scene.identity:
            self.notify(tr("That scene was changed or deleted since, so this is a new scene."))

    def undo(self) -> None:
        self._turn(self.undo_stack.index() - 1, self.undo_stack.undo)

    def redo(self) -> None:
        self._turn(self.undo_stack.index(), self.undo_stack.redo)

    def _swap(self, state: State) -> None:
        self._build_matrix(state.work.document.scene)
        self.undo_stack.push(_Swap(self, state))
        self._settle()

    def _turn(self, index: int, turn: Callable[[], None]) -> None:
        command = self.undo_stack.command(index)
        if isinstance(command, _Swap):
            self._build_matrix(command.other.work.document.scene)
            turn()
            self._settle()

    # Changes that are no undo entries

    def rewrite(self, change: Callable[[State], State]) -> None:
        """Change the present state, and all that undo and redo can reach."""
        run = self.scene.run
        self.state = change(self.state)
        for index in range(self.undo_stack.count()):
            command = self.undo_stack.command(index)
            if isinstance(command, _Swap):
                command.other = change(command.other)
        if self.scene.run is not run:
            self.version += 1
        self.changed.emit()

    def record(self, scene: Scene) -> None:
        """Without `changed`, so that it is first drawn with the next change or frame."""
        self.state = self.state.with_document(replace(self.document, scene=scene))

    def show(self, scene: Scene, *, playing: bool) -> None:
        """Steps, the cursor and the view."""
        version = self.version
        self._build_matrix(scene)
        if version != self.version:  # other work took the screen during a wait
            return
        has_just_finished = scene.finished and not self.scene.finished
        if playing != self.playing or has_just_finished:
            self.notice = ""  # it would hide the verdict
        self.record(scene)
        self._set_playing(playing)
        self.changed.emit()

    def set_display(self, display: Display) -> None:
        self.show(replace(self.scene, display=display), playing=self.playing)

    def set_slide(self, slide: Slide) -> None:
        self.show(replace(self.scene, slide=slide), playing=self.playing)

    def seek(self, step: int) -> None:
        self.notice = ""
        self.show(self.scene.at(step), playing=False)

    def pause(self) -> None:
        self.seek(self.scene.step)

    def point_at(self, row: int | None) -> None:
        if row != self.pointed_row:
            self.pointed_row = row
            self.changed.emit()

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool
        self.changed.emit()

    def choose_class(self, green: bool) -> None:
        self.green = green
        self.choose_tool("spray" if self.tool == "spray" else "point")

    def notify(self, message: str) -> None:
        self.notice = message
        self.changed.emit()

    def warn(self, message: str) -> None:
        if message != self.warning:
            self.warning = message
            self.changed.emit()

    def confirm(self, message: str) -> None:
        """A notice that goes away by itself."""

        def take_back() -> None:
            if self.notice == message:
                self.notify("")

        self.notify(message)
        QTimer.singleShot(_CONFIRMATION_MS, self, take_back)

    def _made(self, change: Callable[[Scene], Scene], scene: Scene) -> Scene:
        """The changed scene. With many points, building its design matrix may take a wait."""

        def build() -> Scene:
            changed = change(scene)
            _ = changed.matrix  # its cache keeps it
            return changed

        if scene.newest_dataset.next_id <= _FEW_POINTS:
            return change(scene)
        return wait_for(self._window, build, when_slow=self.pause)

    def _build_matrix(self, scene: Scene) -> None:
        """Undo and a run's earlier steps keep no design matrix."""
        if not scene.leg.has_matrix:
            self._made(lambda same: same, scene)

    def _continues(self, gesture: Gesture | None) -> bool:
        return gesture is not None and gesture is self._gesture

    def _set_playing(self, playing: bool) -> None:
        scene = self.scene
        if playing and scene.at_last:
            try:
                scene.matrix.check_trainable()
            except Refusal as refusal:
                self.notice = str(refusal)
                playing = False
        self.playing = playing and not scene.finished

    def _settle(self) -> None:
        """After other work or another scene has taken the screen."""
        self._gesture = None
        self.playing = False
        self.notice = ""
        self.pointed_row = None
        self.version += 1
        self.changed.emit()
